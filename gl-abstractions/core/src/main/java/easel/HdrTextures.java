package easel;

import easel.assets.Halves;
import easel.assets.HdrImage;
import easel.assets.Image;
import easel.assets.Panorama;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import java.util.function.IntFunction;

/**
 * Fills float textures from HDR and 16-bit files. They are RGBA16F, since ES 3.0 does not promise to filter 32-bit floats.
 * Only heights, which must be exact, are R32F.
 */
final class HdrTextures {
    /** Rows are uploaded so many at a time, so that a large picture is not copied whole. */
    private static final int ROWS_AT_ONCE = 256;

    /** A picture's values, with rows counted from the top. */
    private interface Values {
        float at(int x, int y, int channel);
    }

    private HdrTextures() {}

    static Texture plain(Gpu gpu, String label, HdrImage image) {
        Region whole = Region.of(0, 0, image.width(), image.height());
        Texture texture = new Texture(gpu, label, Gl.TEXTURE_2D, Format.RGBA16F, whole, sampling(gpu));
        return fill(texture, 4, (x, y, channel) -> clamped(image.channel(x, y, channel)));
    }

    static Texture plain(Gpu gpu, String label, Image image) {
        Region whole = Region.of(0, 0, image.width(), image.height());
        return fill(new Texture(gpu, label, Gl.TEXTURE_2D, Format.RGBA16F, whole, sampling(gpu)), 4, image::value);
    }

    static Texture heights(Gpu gpu, String file) {
        if (gpu.assets().isHdrImage(file)) {
            HdrImage image = gpu.assets().hdrImage(file);
            return heights(gpu, file, Region.of(0, 0, image.width(), image.height()), image::channel);
        }
        Image image = gpu.assets().image(file);
        return heights(gpu, file, Region.of(0, 0, image.width(), image.height()), image::value);
    }

    private static Texture heights(Gpu gpu, String label, Region whole, Values values) {
        return fill(new Texture(gpu, label, Gl.TEXTURE_2D, Format.R32F, whole, Sampling.NEAREST), 1, values);
    }

    private static Texture fill(Texture texture, int channels, Values values) {
        int width = texture.width();
        int height = texture.height();
        for (int bottom = 0; bottom < height; bottom += ROWS_AT_ONCE) {
            int rows = Math.min(ROWS_AT_ONCE, height - bottom);
            float[] texels = new float[channels * width * rows];
            int next = 0;
            for (int row = bottom; row < bottom + rows; row++) {
                for (int x = 0; x < width; x++) {
                    for (int channel = 0; channel < channels; channel++) {
                        texels[next++] = values.at(x, height - 1 - row, channel);
                    }
                }
            }
            texture.write(Region.of(0, bottom, width, rows), texels);
        }
        return texture.sampling().mipmaps() == null ? texture : texture.generateMipmaps();
    }

    static Texture cube(Gpu gpu, String[] files) {
        HdrImage first = gpu.assets().hdrImage(files[0]);
        return cube(gpu, files[0], first.width(), index -> {
            HdrImage face = index == 0 ? first : gpu.assets().hdrImage(files[index]);
            if (face.width() != first.width() || face.height() != first.width()) {
                throw Rule.CUBE_FACES.broken("\"" + files[index] + "\" is " + face.width() + "x" + face.height()
                        + ", and \"" + files[0] + "\" is " + first.width() + " wide.");
            }
            return face.rgba();
        });
    }

    static Texture panorama(Gpu gpu, String file) {
        Panorama panorama = Panorama.of(gpu.assets().hdrImage(file));
        return cube(gpu, file, panorama.faceSize(), panorama::face);
    }

    private static Texture cube(Gpu gpu, String label, int size, IntFunction<float[]> faces) {
        Region face = Region.of(0, 0, size, size);
        Sampling sampling = sampling(gpu).withWrap(Wrap.CLAMP);
        Texture texture = new Texture(gpu, label, Gl.TEXTURE_CUBE_MAP, Format.RGBA16F, face, sampling);
        for (int i = 0; i < 6; i++) {
            texture.write(face.inLayer(i), clamped(faces.apply(i)));
        }
        return sampling.mipmaps() == null ? texture : texture.generateMipmaps();
    }

    /** Mipmaps are made by drawing, which a few GPUs cannot do in floats. */
    private static Sampling sampling(Gpu gpu) {
        return gpu.gl().capabilities().floatTargets() ? Sampling.TRILINEAR : Sampling.TRILINEAR.withMipmaps(null);
    }

    private static float[] clamped(float[] texels) {
        for (int i = 0; i < texels.length; i++) {
            texels[i] = clamped(texels[i]);
        }
        return texels;
    }

    /** A brighter sun would become infinite, and turn all that it is mixed into to NaN. */
    private static float clamped(float value) {
        return value > Halves.LARGEST ? Halves.LARGEST : value < -Halves.LARGEST ? -Halves.LARGEST : value;
    }
}
