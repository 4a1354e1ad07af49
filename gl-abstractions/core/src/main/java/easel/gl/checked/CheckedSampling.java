package easel.gl.checked;

import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.state.GlObject;
import easel.gl.state.Limits;
import easel.gl.state.Mirror;
import easel.gl.state.SamplerState;
import easel.gl.state.SamplingState;
import easel.gl.state.TextureState;

/** The checked calls that bind textures and say how they are sampled. */
abstract class CheckedSampling extends CheckedVertexArrays {
    private static final int CLAMP_TO_BORDER = 0x812D;
    private static final int BORDER_COLOR = 0x1004;

    CheckedSampling(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public final int createTexture() {
        enter();
        if (textureRules == null) {
            textureRules = new TextureRules(mirror);
        }
        return register(new TextureState(), driver.createTexture());
    }

    @Override
    public final void deleteTexture(int texture) {
        GlObject closed = retire(TEXTURE, texture);
        if (closed != null) {
            driver.deleteTexture(closed.driverHandle);
        }
    }

    @Override
    public final void activeTexture(int unit) {
        if (skips(mirror.activeUnit == unit - TEXTURE0)) {
            return;
        }
        enter();
        Require.constant(
                unit >= TEXTURE0 && unit < TEXTURE0 + Limits.TEXTURE_UNITS,
                "activeTexture",
                unit,
                "TEXTURE0 + n, for n below 32");
        // The driver hears of it only when a call acts on the unit, since most bindings that follow are redundant.
        mirror.activeUnit = unit - TEXTURE0;
    }

    @Override
    public final void bindTexture(int target, int handle) {
        int slot = slotOf("bindTexture", target);
        TextureState bound = mirror.textures[slot];
        if (!skips(bound == null ? handle == 0 : bound.handle == handle && !bound.closed)) {
            replaceTexture(slot, target, handle);
        }
    }

    private void replaceTexture(int slot, int target, int handle) {
        enter();
        TextureState texture = handle == 0 ? null : (TextureState) find(TEXTURE, handle);
        if (texture != null && texture.target != target) {
            decideKind(texture, target);
        }
        mirror.textures[slot] = texture;
        changed(BINDING);
        sendActiveUnit();
        driver.bindTexture(target, driverHandle(texture));
        nowExists(texture);
    }

    /** A texture's first binding decides its kind for good. */
    private static void decideKind(TextureState texture, int target) {
        if (texture.target != 0) {
            throw Rule.TEXTURE_KIND.broken(texture + " is a " + GlNames.of(texture.target) + ", and is being bound to "
                    + GlNames.of(target) + ".");
        }
        texture.bindAs(target);
    }

    @Override
    public final void texParameteri(int target, int name, int value) {
        TextureState texture = boundTexture("texParameteri", target);
        if (isFloatParameter(name)) {
            texParameterf(target, name, value);
            return;
        }
        if (name == TEXTURE_BASE_LEVEL || name == TEXTURE_MAX_LEVEL) {
            Require.between(
                    "texParameteri",
                    "level",
                    value,
                    0,
                    name == TEXTURE_MAX_LEVEL ? 1000 : TextureState.MOST_LEVELS - 1);
            texture.baseLevel = name == TEXTURE_BASE_LEVEL ? value : texture.baseLevel;
            texture.maxLevel = name == TEXTURE_MAX_LEVEL ? value : texture.maxLevel;
            noteChange(STORAGE);
        } else {
            set(texture, texture.sampling, name, value);
        }
        texture.fitFor = null;
        changed(BINDING);
        driver.texParameteri(target, name, value);
    }

    @Override
    public final void texParameterf(int target, int name, float value) {
        if (!isFloatParameter(name)) {
            texParameteri(target, name, (int) value);
            return;
        }
        TextureState texture = boundTexture("texParameterf", target);
        SamplingState sampling = texture.sampling;
        texture.fitFor = null;
        if (setFloat(sampling, name, value)) {
            driver.texParameterf(target, name, name == TEXTURE_MAX_ANISOTROPY ? sampling.anisotropy : value);
        }
    }

    @Override
    public final int createSampler() {
        enter();
        SamplerState sampler = new SamplerState();
        register(sampler, driver.createSampler());
        return sampler.handle;
    }

    @Override
    public final void deleteSampler(int sampler) {
        GlObject closed = retire(SAMPLER, sampler);
        if (closed != null) {
            for (int unit = 0; unit < mirror.samplers.length; unit++) {
                if (mirror.samplers[unit] == closed) {
                    mirror.samplers[unit] = null;
                }
            }
            driver.deleteSampler(closed.driverHandle);
        }
    }

    @Override
    public final void bindSampler(int unit, int handle) {
        enter();
        Require.between("bindSampler", "unit", unit, 0, Limits.TEXTURE_UNITS - 1);
        SamplerState sampler = handle == 0 ? null : (SamplerState) find(SAMPLER, handle);
        if (!skips(mirror.samplers[unit] == sampler)) {
            mirror.samplers[unit] = sampler;
            changed(BINDING);
            driver.bindSampler(unit, driverHandle(sampler));
            nowExists(sampler);
        }
    }

    @Override
    public final void samplerParameteri(int handle, int name, int value) {
        enter();
        if (isFloatParameter(name)) {
            samplerParameterf(handle, name, value);
            return;
        }
        SamplerState sampler = (SamplerState) find(SAMPLER, handle);
        set(sampler, sampler.sampling, name, value);
        changed(BINDING);
        driver.samplerParameteri(sampler.driverHandle, name, value);
    }

    @Override
    public final void samplerParameterf(int handle, int name, float value) {
        enter();
        if (!isFloatParameter(name)) {
            samplerParameteri(handle, name, (int) value);
            return;
        }
        SamplerState sampler = (SamplerState) find(SAMPLER, handle);
        if (setFloat(sampler.sampling, name, value)) {
            driver.samplerParameterf(
                    sampler.driverHandle, name, name == TEXTURE_MAX_ANISOTROPY ? sampler.sampling.anisotropy : value);
        }
    }

    /** Starts a call that acts on the texture bound to the active unit. */
    final TextureState boundTexture(String call, int target) {
        enter();
        TextureState texture = requireBound(mirror.textures[slotOf(call, target)], call, target);
        sendActiveUnit();
        return texture;
    }

    private void sendActiveUnit() {
        if (!skips(mirror.driverUnit == mirror.activeUnit)) {
            mirror.driverUnit = mirror.activeUnit;
            driver.activeTexture(TEXTURE0 + mirror.activeUnit);
        }
    }

    private int slotOf(String call, int target) {
        int slot = Mirror.textureSlot(mirror.activeUnit, target);
        Require.constant(slot >= 0, call, target, "a target such as TEXTURE_2D");
        return slot;
    }

    private static boolean isFloatParameter(int name) {
        return name == TEXTURE_MAX_ANISOTROPY || name == TEXTURE_MIN_LOD || name == TEXTURE_MAX_LOD;
    }

    /** Says whether the driver knows the parameter: anisotropy is a wish, which a GPU without it ignores. */
    private boolean setFloat(SamplingState sampling, int name, float value) {
        Require.number("texParameterf", value);
        if (name == TEXTURE_MIN_LOD) {
            sampling.minLod = value;
        } else if (name == TEXTURE_MAX_LOD) {
            sampling.maxLod = value;
        } else {
            Require.atLeast("texParameterf", "anisotropy", (int) value, 1);
            float most = driver.capabilities().maxAnisotropy();
            sampling.anisotropy = Math.min(value, most);
            sampling.anisotropic = value > 1;
            noteChange(BINDING);
            return most > 1;
        }
        return true;
    }

    private static void set(GlObject owner, SamplingState sampling, int name, int value) {
        if (value == CLAMP_TO_BORDER || name == BORDER_COLOR) {
            throw Rule.CLAMP_TO_BORDER.broken(
                    owner + " was given " + (name == BORDER_COLOR ? "a border color." : "CLAMP_TO_BORDER."));
        }
        boolean plainFilter = value == NEAREST || value == LINEAR;
        switch (name) {
            case TEXTURE_MAG_FILTER -> {
                Require.constant(plainFilter, "TEXTURE_MAG_FILTER", value, "NEAREST or LINEAR");
                sampling.magFilter = value;
            }
            case TEXTURE_MIN_FILTER -> {
                boolean mipmapFilter = value >= NEAREST_MIPMAP_NEAREST && value <= LINEAR_MIPMAP_LINEAR;
                Require.constant(plainFilter || mipmapFilter, "TEXTURE_MIN_FILTER", value, "a filter such as LINEAR");
                sampling.minFilter = value;
            }
            case TEXTURE_WRAP_S -> sampling.wrapS = wrap(value);
            case TEXTURE_WRAP_T -> sampling.wrapT = wrap(value);
            case TEXTURE_WRAP_R -> sampling.wrapR = wrap(value);
            case TEXTURE_COMPARE_MODE -> {
                Require.constant(
                        value == NONE || value == COMPARE_REF_TO_TEXTURE,
                        "TEXTURE_COMPARE_MODE",
                        value,
                        "NONE or COMPARE_REF_TO_TEXTURE");
                sampling.compareMode = value;
            }
            case TEXTURE_COMPARE_FUNC -> {
                Require.comparison("TEXTURE_COMPARE_FUNC", value);
                sampling.compareFunc = value;
            }
            default -> throw Require.badConstant("texParameteri", name, "a parameter such as TEXTURE_MIN_FILTER");
        }
    }

    private static int wrap(int mode) {
        Require.constant(
                mode == REPEAT || mode == CLAMP_TO_EDGE || mode == MIRRORED_REPEAT,
                "TEXTURE_WRAP",
                mode,
                "REPEAT, CLAMP_TO_EDGE or MIRRORED_REPEAT");
        return mode;
    }
}
