package easel;

import easel.assets.Image;
import easel.assets.Panorama;
import easel.gl.Gl;
import easel.gl.Rule;

/** Fills textures from images. Files list their top row first and GL its bottom row, so this is where rows flip. */
final class TextureFiles {
    private TextureFiles() {}

    /** Colors need no more than 8 bits, which sRGB spends where the eye sees most. Heights and normals do. */
    static Texture load(Gpu gpu, String file, ColorSpace colorSpace) {
        if (gpu.assets().isHdrImage(file)) {
            return HdrTextures.plain(gpu, file, gpu.assets().hdrImage(file));
        }
        Image image = gpu.assets().image(file);
        return image.has16Bits() && colorSpace == ColorSpace.LINEAR
                ? HdrTextures.plain(gpu, file, image)
                : plain(gpu, file, image, colorSpace);
    }

    static Texture plain(Gpu gpu, String label, Image image, ColorSpace colorSpace) {
        Texture texture = new Texture(
                gpu,
                label,
                Gl.TEXTURE_2D,
                colorSpace.format(),
                Region.of(0, 0, image.width(), image.height()),
                Sampling.TRILINEAR);
        texture.upload(image.flipped().rgba());
        return texture;
    }

    /** Cube faces are the one exception: GL wants their top row first, as files have it. */
    static Texture cube(Gpu gpu, ColorSpace colorSpace, String... files) {
        return cube(gpu, files[0], alike(gpu, Rule.CUBE_FACES, files), colorSpace);
    }

    static Texture panorama(Gpu gpu, String file, ColorSpace colorSpace) {
        Panorama panorama = Panorama.of(gpu.assets().image(file));
        Image[] faces = new Image[6];
        for (int i = 0; i < faces.length; i++) {
            float[] texels = panorama.face(i);
            byte[] rgba = new byte[texels.length];
            for (int at = 0; at < rgba.length; at++) {
                rgba[at] = (byte) Math.round(texels[at]);
            }
            faces[i] = new Image(panorama.faceSize(), panorama.faceSize(), rgba);
        }
        return cube(gpu, file, faces, colorSpace);
    }

    private static Texture cube(Gpu gpu, String label, Image[] faces, ColorSpace colorSpace) {
        Region face = Region.of(0, 0, faces[0].width(), faces[0].height());
        Texture texture = new Texture(
                gpu, label, Gl.TEXTURE_CUBE_MAP, colorSpace.format(), face, Sampling.TRILINEAR.withWrap(Wrap.CLAMP));
        for (int i = 0; i < faces.length; i++) {
            texture.write(face.inLayer(i), faces[i].rgba());
        }
        texture.generateMipmaps();
        return texture;
    }

    static Texture array(Gpu gpu, ColorSpace colorSpace, String... files) {
        Image[] layers = alike(gpu, Rule.TEXTURE_RANGE, files);
        Region layer = Region.of(0, 0, layers[0].width(), layers[0].height());
        Region whole = new Region(0, 0, 0, 0, layer.width(), layer.height(), layers.length);
        Texture texture =
                new Texture(gpu, files[0], Gl.TEXTURE_2D_ARRAY, colorSpace.format(), whole, Sampling.TRILINEAR);
        for (int i = 0; i < layers.length; i++) {
            texture.write(layer.inLayer(i), layers[i].flipped().rgba());
        }
        texture.generateMipmaps();
        return texture;
    }

    /** Loads images that must be of one size, and names one that is not of the most common size. */
    private static Image[] alike(Gpu gpu, Rule rule, String... files) {
        if (files.length == 0) {
            throw Rule.BAD_VALUE.broken("a texture was loaded from no files.");
        }
        Image[] images = gpu.assets().images(files);
        int usual = images.length > 2 && size(images[1]).equals(size(images[2])) ? 1 : 0;
        for (int i = 0; i < images.length; i++) {
            if (!size(images[i]).equals(size(images[usual]))) {
                throw rule.broken("\"" + files[i] + "\" is " + size(images[i]) + ", and \"" + files[usual] + "\" is "
                        + size(images[usual]) + ".");
            }
        }
        return images;
    }

    private static String size(Image image) {
        return image.width() + "x" + image.height();
    }
}
