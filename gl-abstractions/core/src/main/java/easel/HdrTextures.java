package easel;

import easel.assets.HdrImage;
import easel.assets.Panorama;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import java.util.function.IntFunction;

/** Fills float textures from HDR files. They are RGBA16F, since ES 3.0 does not promise to filter 32-bit floats. */
final class HdrTextures {
    /** The largest half float. A brighter sun would become infinite, and turn all that it is mixed into to NaN. */
    private static final float BRIGHTEST = 65504;

    private HdrTextures() {}

    static Texture plain(Gpu gpu, String file) {
        HdrImage image = gpu.assets().hdrImage(file);
        int rowLength = 4 * image.width();
        float[] bottomFirst = new float[image.rgba().length];
        for (int y = 0; y < image.height(); y++) {
            System.arraycopy(image.rgba(), y * rowLength, bottomFirst, (image.height() - 1 - y) * rowLength, rowLength);
        }
        Region whole = Region.of(0, 0, image.width(), image.height());
        return new Texture(gpu, file, Gl.TEXTURE_2D, Format.RGBA16F, whole, sampling(gpu)).upload(clamped(bottomFirst));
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
            texels[i] = Math.min(texels[i], BRIGHTEST);
        }
        return texels;
    }
}
