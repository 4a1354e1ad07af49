package week12.harbor;

import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.RenderState;
import easel.Sampling;
import easel.Texture;
import easel.Tweak;
import easel.gl.Format;
import org.joml.Vector3f;

/** The last passes: lamps glow, a lookup table grades the colors, and the corners darken. */
final class Film {
    private static final int TABLE_SIZE = 16;
    private static final float GLOW_SPACING = 0.005f;

    @Tweak(min = 0, max = 3)
    private float glow = 1;

    @Tweak(min = 0, max = 1)
    private float grade = 1;

    private final BlurBindings blur;
    private final FilmBindings film;

    Film(Gpu gpu) {
        blur = BlurBindings.load(gpu, RenderState.FLAT);
        film = FilmBindings.load(gpu, RenderState.FLAT);
        film.setTable(goldenHour(gpu));
    }

    void develop(Frame frame, Targets targets) {
        blur(targets.composed, targets.streaks, 1, GLOW_SPACING / frame.aspect(), 0);
        blur(targets.streaks, targets.glow, 0, 0, GLOW_SPACING);
        show(frame, targets.composed, targets.glow, glow, grade);
    }

    void showPlain(Frame frame, Framebuffer picture) {
        show(frame, picture, picture, 0, 0);
    }

    private void blur(Framebuffer source, Framebuffer target, float threshold, float stepX, float stepY) {
        target.begin(Targets.BLACK);
        blur.setSource(source.colorTexture(0));
        blur.setThreshold(threshold);
        blur.setSpacing(stepX, stepY);
        blur.drawFullScreen();
    }

    private void show(Frame frame, Framebuffer picture, Framebuffer halo, float haloFraction, float gradeFraction) {
        frame.backbuffer().begin(Targets.BLACK);
        film.setPicture(picture.colorTexture(0));
        film.setHalo(halo.colorTexture(0));
        film.setGlow(haloFraction);
        film.setGrade(gradeFraction);
        film.drawFullScreen();
    }

    /** A little more contrast, violet in the shadows and gold in the highlights. */
    private static Texture goldenHour(Gpu gpu) {
        float[] texels = new float[4 * TABLE_SIZE * TABLE_SIZE * TABLE_SIZE];
        Vector3f color = new Vector3f();
        for (int i = 0; i < texels.length / 4; i++) {
            int blue = i / (TABLE_SIZE * TABLE_SIZE);
            int green = i / TABLE_SIZE % TABLE_SIZE;
            color.set(i % TABLE_SIZE, green, blue).div(TABLE_SIZE - 1);
            float light = color.dot(0.3f, 0.59f, 0.11f);
            float dark = (1 - light) * (1 - light);
            texels[4 * i] = contrast(color.x) + 0.02f * dark + 0.02f * light;
            texels[4 * i + 1] = contrast(color.y);
            texels[4 * i + 2] = contrast(color.z) + 0.05f * dark - 0.015f * light;
        }
        return Texture.create3D(gpu, Format.RGBA16F, TABLE_SIZE, TABLE_SIZE, TABLE_SIZE, Sampling.LINEAR)
                .upload(texels);
    }

    private static float contrast(float value) {
        return value + 0.25f * (value * value * (3 - 2 * value) - value);
    }
}
