package easel.gl.checked;

import easel.gl.EaselException;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Rule;
import easel.gl.Scalar;
import easel.gl.state.Attachment;
import easel.gl.state.FramebufferState;
import easel.gl.state.LinkedProgram;
import easel.gl.state.Mirror;
import easel.gl.state.SamplerState;
import easel.gl.state.SamplingState;
import easel.gl.state.Storage;
import easel.gl.state.TextureState;
import easel.gl.state.UniformState;

/** Whether the textures that a draw samples are there, complete, and not being drawn to. */
final class TextureRules {
    private final Mirror mirror;

    TextureRules(Mirror mirror) {
        this.mirror = mirror;
    }

    void validate(LinkedProgram program, Hints hints) {
        int unitsSeen = 0;
        for (UniformState sampler : program.samplers) {
            for (int element = 0; element < sampler.activeElements; element++) {
                int unit = sampler.ints[element];
                if ((unitsSeen >>> unit & 1) != 0) {
                    requireOneType(program, sampler, unit);
                }
                unitsSeen |= 1 << unit;
                TextureState texture = mirror.textures[Mirror.textureSlot(unit, sampler.type.textureTarget())];
                if (texture == null) {
                    throw unbound(program, sampler, unit, likelyMixUp(program, unit));
                }
                if (texture.closed) {
                    throw CheckedCalls.usedAfterClose(texture);
                }
                SamplerState override = mirror.samplers[unit];
                if (override != null) {
                    requireFit(program, sampler, texture, override.sampling);
                } else if (texture.fitFor != sampler.type) {
                    requireFit(program, sampler, texture, texture.sampling);
                    texture.fitFor = sampler.type;
                }
                if (texture.holdsFloats && sampler.lowp) {
                    hintAtPrecision(program, sampler, texture, hints);
                }
                if (texture.mayBeAttachedTo(mirror.drawFramebuffer)) {
                    boolean mipmapped =
                            texture.sampling.usesMipmaps() || (override != null && override.sampling.usesMipmaps());
                    requireNoLoop(mirror.drawFramebuffer, program, sampler, unit, texture, mipmapped);
                }
            }
        }
    }

    static EaselException unbound(LinkedProgram program, UniformState sampler, int unit, String advice) {
        // Two samplers that were left on one unit are the likelier mistake.
        requireOneType(program, sampler, unit);
        return Rule.SAMPLER_UNBOUND.broken(sampler + " of " + program + " reads unit " + unit + ", which has no "
                + GlNames.of(sampler.type.textureTarget()) + "." + advice);
    }

    /** A texture that is made level by level can be drawn to only at a level that sampling could reach. */
    void requireAttachable(FramebufferState framebuffer, int point) {
        Attachment attachment = framebuffer.attachments[point];
        if (attachment.object instanceof TextureState texture && texture.fixedLevels == 0) {
            Storage base = requireBaseLevel(texture);
            if (attachment.level != texture.baseLevel) {
                requireMipmaps(texture, base);
            }
            if (attachment.level < texture.baseLevel || attachment.level > texture.lastLevel()) {
                throw FramebufferRules.incomplete(
                        framebuffer, point, "is attached at a level outside its base and max levels");
            }
        }
    }

    /** The storage of a texture's base level, which must be alike on every face. */
    static Storage requireBaseLevel(TextureState texture) {
        int level = texture.firstLevel();
        Storage base = texture.image(0, level);
        for (int face = 0; face < texture.faces(); face++) {
            Storage image = texture.image(face, level);
            if (face > 0
                    && (image == null || base == null || !image.matches(base.format(), base.width(), base.height()))) {
                throw Rule.CUBE_FACES.broken("in " + texture + ", " + GlNames.of(Gl.TEXTURE_CUBE_MAP_POSITIVE_X + face)
                        + " is " + (image == null ? "missing" : image) + ", and the first face is " + base + ".");
            }
            if (image == null) {
                break;
            }
        }
        if (base == null) {
            throw Rule.TEXTURE_STORAGE.broken(texture + " has no storage at its base level, " + level + ".");
        }
        return base;
    }

    /** Every level from the base down is there, at its proper size. */
    static void requireMipmaps(TextureState texture, Storage base) {
        int first = texture.firstLevel();
        if (texture.lastLevel() < first) {
            throw Rule.MIPMAP_INCOMPLETE.broken(texture + " has a base level beyond its max level.");
        }
        for (int level = first + 1; texture.fixedLevels == 0 && level <= texture.lastLevel(); level++) {
            int width = Math.max(1, base.width() >> (level - first));
            int height = Math.max(1, base.height() >> (level - first));
            for (int face = 0; face < texture.faces(); face++) {
                Storage image = texture.image(face, level);
                if (image == null || !image.matches(base.format(), width, height)) {
                    throw Rule.MIPMAP_INCOMPLETE.broken("level " + level + " of " + texture + " is "
                            + (image == null ? "missing" : image) + ", and its base level is " + base + ".");
                }
            }
        }
    }

    /** What was probably meant for a unit that lacks its texture: a sentence, or nothing. */
    private String likelyMixUp(LinkedProgram program, int unit) {
        if (!program.program.explicitBindings && mirror.objects.find(unit) instanceof TextureState texture) {
            return " " + unit + " is the handle of " + texture + ".";
        }
        int first = Mirror.textureSlot(unit, Gl.TEXTURE_2D);
        for (int slot = first; slot < Mirror.textureSlot(unit + 1, Gl.TEXTURE_2D); slot++) {
            TextureState other = mirror.textures[slot];
            if (other != null && !other.closed) {
                return " It has " + other + ", a " + GlNames.of(other.target) + ".";
            }
        }
        return "";
    }

    private static void requireFit(
            LinkedProgram program, UniformState sampler, TextureState texture, SamplingState sampling) {
        Storage base = requireBaseLevel(texture);
        Format format = base.format();
        texture.holdsFloats = format.isFloat();
        boolean compares = format.hasDepth() && sampling.compareMode != Gl.NONE;
        if (format.scalar() != sampler.type.scalar() || compares != sampler.type.isShadowSampler()) {
            throw Rule.SAMPLER_TYPE.broken(sampler + " of " + program + " reads " + texture + ", which is " + format
                    + (format.hasDepth()
                            ? (compares ? " with" : " without") + " depth comparison."
                            : " and holds " + format.scalar() + " colors."));
        }
        if (sampling.usesMipmaps()) {
            requireMipmaps(texture, base);
        }
        // Mesa's software driver crashes on this.
        if (sampling.anisotropic && format.scalar() != Scalar.FLOAT) {
            throw Rule.UNFILTERABLE.broken(texture + " is " + format + ", and is sampled with anisotropy.");
        }
        if (sampling.interpolates() && !format.isFilterable() && !compares) {
            throw Rule.UNFILTERABLE.broken(texture + " is " + format + ", and is sampled with "
                    + GlNames.of(sampling.minFilter) + " and " + GlNames.of(sampling.magFilter) + ".");
        }
    }

    private static void hintAtPrecision(
            LinkedProgram program, UniformState sampler, TextureState texture, Hints hints) {
        if (hints.wants(Rule.LOWP_SAMPLER)) {
            hints.give(
                    Rule.LOWP_SAMPLER,
                    "lowp " + sampler + " of " + program + " reads " + texture + ", which is "
                            + requireBaseLevel(texture).format() + ".");
        }
    }

    private static void requireOneType(LinkedProgram program, UniformState sampler, int unit) {
        for (UniformState other : program.samplers) {
            for (int element = 0; other.type != sampler.type && element < other.activeElements; element++) {
                if (other.ints[element] == unit) {
                    throw Rule.SAMPLER_CLASH.broken(
                            other + " and " + sampler + " of " + program + " both read unit " + unit + ".");
                }
            }
        }
    }

    private static void requireNoLoop(
            FramebufferState target,
            LinkedProgram program,
            UniformState sampler,
            int unit,
            TextureState texture,
            boolean mipmapped) {
        for (int point = 0; point < target.attachments.length; point++) {
            Attachment attachment = target.attachments[point];
            if (attachment.object == texture
                    && attachment.level >= texture.firstLevel()
                    && attachment.level <= (mipmapped ? texture.lastLevel() : texture.firstLevel())) {
                throw Rule.FEEDBACK_LOOP.broken(program + " samples " + texture + " (uniform " + sampler.name
                        + ", unit " + unit + "),\nwhile that texture is " + FramebufferState.pointName(point)
                        + " of the framebuffer being drawn to, \"" + target.name() + "\".");
            }
        }
    }
}
