package easel.gl.checked;

import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.state.Storage;
import easel.gl.state.TextureState;
import org.jspecify.annotations.Nullable;

/** The checked calls that allocate and fill textures. */
abstract class CheckedTextures extends CheckedSampling {
    CheckedTextures(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public final void texStorage2D(int target, int levels, int internalFormat, int width, int height) {
        Require.constant(
                target == TEXTURE_2D || target == TEXTURE_CUBE_MAP,
                "texStorage2D",
                target,
                "TEXTURE_2D or TEXTURE_CUBE_MAP");
        allocate("texStorage2D", target, levels, internalFormat, width, height, 1);
        driver.texStorage2D(target, levels, internalFormat, width, height);
    }

    @Override
    public final void texStorage3D(int target, int levels, int internalFormat, int width, int height, int depth) {
        requireLayered("texStorage3D", target);
        allocate("texStorage3D", target, levels, internalFormat, width, height, depth);
        driver.texStorage3D(target, levels, internalFormat, width, height, depth);
    }

    @Override
    public final void texImage2D(
            int target,
            int level,
            int internalFormat,
            int width,
            int height,
            int channels,
            int type,
            @Nullable Object pixels) {
        int face = faceOf("texImage2D", target);
        TextureState texture = boundTexture("texImage2D", bindingOf(target));
        requireUnfixed(texture);
        Require.between(
                "texImage2D",
                "level",
                level,
                0,
                TextureState.levelsFor(driver.getInteger(MAX_CUBE_MAP_TEXTURE_SIZE)) - 1);
        Format format = internalFormat == RGBA
                ? Format.RGBA8
                : internalFormat == RGB ? Format.RGB8 : formatOf("texImage2D", internalFormat);
        Storage storage = new Storage(format, width, height, 1, 0);
        requireFits("texImage2D", texture, storage, level);
        // GL allows a level that does not fit, but Mesa then cannot draw to the first.
        Storage first = level == 0 ? null : texture.image(face, 0);
        if (first != null
                && !storage.matches(
                        first.format(), Math.max(1, first.width() >> level), Math.max(1, first.height() >> level))) {
            throw Rule.TEXTURE_STORAGE.broken(
                    "level " + level + " of " + texture + " would be " + storage + ", and level 0 is " + first + ".");
        }
        requireFormat(texture, format, channels, type);
        if (pixels != null) {
            Require.pixels(texture, pixels, channels, type, width, height, 1);
        }
        texture.setImage(face, level, storage);
        noteChange(STORAGE);
        driver.texImage2D(target, level, format.internalFormat(), width, height, channels, type, pixels);
    }

    @Override
    public final void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int channels, int type, Object pixels) {
        int face = faceOf("texSubImage2D", target);
        TextureState texture = boundTexture("texSubImage2D", bindingOf(target));
        requireFormat(texture, requireBox(texture, face, level, x, y, 0, width, height, 1), channels, type);
        Require.pixels(texture, pixels, channels, type, width, height, 1);
        driver.texSubImage2D(target, level, x, y, width, height, channels, type, pixels);
    }

    @Override
    public final void texSubImage3D(
            int target,
            int level,
            int x,
            int y,
            int z,
            int width,
            int height,
            int depth,
            int channels,
            int type,
            Object pixels) {
        requireLayered("texSubImage3D", target);
        TextureState texture = boundTexture("texSubImage3D", target);
        requireFormat(texture, requireBox(texture, 0, level, x, y, z, width, height, depth), channels, type);
        Require.pixels(texture, pixels, channels, type, width, height, depth);
        driver.texSubImage3D(target, level, x, y, z, width, height, depth, channels, type, pixels);
    }

    @Override
    public final void generateMipmap(int target) {
        TextureState texture = boundTexture("generateMipmap", target);
        Storage base = TextureRules.requireBaseLevel(texture);
        if (!base.format().isFilterable() || !isRenderable(base.format())) {
            throw Rule.MIPMAP_FORMAT.broken(texture + " is " + base.format() + ".");
        }
        if (texture.fixedLevels == 0) {
            setLevels(texture, base, texture.firstLevel(), texture.lastLevel());
        }
        driver.generateMipmap(target);
    }

    final boolean isRenderable(Format format) {
        return format.isRenderable()
                && (!format.isFloat() || driver.capabilities().floatTargets());
    }

    static Format formatOf(String call, int internalFormat) {
        Format format = Format.of(internalFormat);
        if (format == null) {
            throw Require.badConstant(call, internalFormat, "a sized internal format such as RGBA8");
        }
        return format;
    }

    /** Which face a 2D or cube-face target names. */
    static int faceOf(String call, int target) {
        int face = target == TEXTURE_2D ? 0 : target - TEXTURE_CUBE_MAP_POSITIVE_X;
        Require.constant(face >= 0 && face < 6, call, target, "TEXTURE_2D or a cube face");
        return face;
    }

    static int bindingOf(int faceTarget) {
        return faceTarget == TEXTURE_2D ? TEXTURE_2D : TEXTURE_CUBE_MAP;
    }

    private void allocate(String call, int target, int levels, int internalFormat, int width, int height, int depth) {
        TextureState texture = boundTexture(call, target);
        requireUnfixed(texture);
        Storage storage = new Storage(formatOf(call, internalFormat), width, height, depth, 0);
        requireFits(call, texture, storage, 0);
        int mostLevels = TextureState.levelsFor(Math.max(Math.max(width, height), target == TEXTURE_3D ? depth : 1));
        if (levels < 1 || levels > mostLevels) {
            throw Rule.TEXTURE_STORAGE.broken(texture + " asks for " + levels + " levels, and " + storage
                    + " has room for 1 to " + mostLevels + ".");
        }
        if (target == TEXTURE_3D && storage.format().hasDepth()) {
            throw Rule.TEXTURE_KIND.broken(
                    texture + " is a TEXTURE_3D, which cannot hold " + storage.format() + "; a TEXTURE_2D_ARRAY can.");
        }
        for (int face = 0; face < texture.faces(); face++) {
            for (int level = 0; level < TextureState.MOST_LEVELS; level++) {
                texture.setImage(face, level, null);
            }
        }
        texture.fixedLevels = levels;
        setLevels(texture, storage, 0, levels - 1);
    }

    private void setLevels(TextureState texture, Storage base, int first, int last) {
        for (int level = first; level <= Math.min(last, TextureState.MOST_LEVELS - 1); level++) {
            int halvings = level - first;
            int depth = texture.target == TEXTURE_3D ? Math.max(1, base.depth() >> halvings) : base.depth();
            int width = Math.max(1, base.width() >> halvings);
            int height = Math.max(1, base.height() >> halvings);
            for (int face = 0; face < texture.faces(); face++) {
                Storage present = texture.image(face, level);
                if (present == null || !present.matches(base.format(), width, height)) {
                    texture.setImage(face, level, new Storage(base.format(), width, height, depth, 0));
                }
            }
        }
        noteChange(STORAGE);
    }

    private void requireFits(String call, TextureState texture, Storage storage, int level) {
        Require.atLeast(call, "width", storage.width(), 1);
        Require.atLeast(call, "height", storage.height(), 1);
        Require.atLeast(call, "depth", storage.depth(), 1);
        if (texture.faces() == 6 && storage.width() != storage.height()) {
            throw Rule.CUBE_FACES.broken("a face of " + texture + " is " + storage + ", which is not square.");
        }
        int side = (int) (Math.max(storage.width(), storage.height()) * (double) (1 << level));
        String what = "the size of " + texture;
        if (texture.target == TEXTURE_3D) {
            requireSize(what, Math.max(side, storage.depth()), MAX_3D_TEXTURE_SIZE, 256);
        } else {
            // A texture that follows the window fits whichever device shows it.
            int guaranteed = Math.max(2048, Math.max(mirror.backbuffer.width, mirror.backbuffer.height));
            requireSize(what, side, texture.faces() == 6 ? MAX_CUBE_MAP_TEXTURE_SIZE : MAX_TEXTURE_SIZE, guaranteed);
            requireSize("the layer count of " + texture, storage.depth(), MAX_ARRAY_TEXTURE_LAYERS, 256);
        }
        requireMemory(texture, storage.bytes() * texture.faces());
    }

    private static void requireLayered(String call, int target) {
        Require.constant(
                target == TEXTURE_3D || target == TEXTURE_2D_ARRAY, call, target, "TEXTURE_3D or TEXTURE_2D_ARRAY");
    }

    private static void requireUnfixed(TextureState texture) {
        if (texture.fixedLevels > 0) {
            throw Rule.TEXTURE_STORAGE.broken(
                    texture + " is allocated again after texStorage. Use texSubImage to change its pixels.");
        }
    }

    private static Format requireBox(
            TextureState texture, int face, int level, int x, int y, int z, int width, int height, int depth) {
        Storage storage = texture.image(face, level);
        if (storage == null) {
            throw Rule.TEXTURE_STORAGE.broken("level " + level + " of " + texture + " is updated, but has no storage.");
        }
        if ((x | y | z | width | height | depth) < 0
                || width > storage.width() - x
                || height > storage.height() - y
                || depth > storage.depth() - z) {
            throw Rule.TEXTURE_RANGE.broken(width + "x" + height + "x" + depth + " pixels at (" + x + ", " + y + ", "
                    + z + ") do not fit in level " + level + " of " + texture + ", which is " + storage + ".");
        }
        return storage.format();
    }

    private static void requireFormat(TextureState texture, Format format, int channels, int type) {
        if (channels != format.channels() || !format.accepts(type)) {
            String takes = format.type() == NONE
                    ? "no array; allocate it with texStorage"
                    : GlNames.of(format.channels()) + " and " + GlNames.of(format.type());
            throw Rule.PIXEL_FORMAT.broken(texture + " was given " + GlNames.of(channels) + " and " + GlNames.of(type)
                    + ", but " + format + " takes " + takes + ".");
        }
    }
}
