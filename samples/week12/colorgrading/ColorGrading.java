package week12.colorgrading;

import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.Primitive;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.gl.Gl;
import easel.text.Labels;
import org.joml.Matrix4f;

/**
 * One picture in four moods, each stored as a 3D lookup texture. A color's red, green and blue are used as coordinates
 * in the texture, and what is found there replaces it. However much arithmetic went into a look, applying it costs one
 * lookup. Below each strip is its table: a dot for each of some texels, drawn at the place of the color that it holds.
 */
public final class ColorGrading implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.08f, 0.09f, 0.14f);
    private static final Look[] LOOKS = Look.values();
    private static final int DOTS_A_SIDE = 6;

    @Tweak
    private boolean sideBySide = true;

    @Tweak
    private Look alone = Look.SUNSET;

    @Tweak(min = 0, max = 1)
    private float strength = 1;

    @Tweak
    private boolean showTables = true;

    private final Gl gl;
    private final Texture[] tables = new Texture[LOOKS.length];
    private final GradeBindings grade;
    private final DotBindings dots;
    private final Labels labels;
    private final Matrix4f placement = new Matrix4f();

    public ColorGrading(Gpu gpu) {
        gl = gpu.gl();
        for (Look look : LOOKS) {
            tables[look.ordinal()] = look.bake(gpu);
        }
        grade = GradeBindings.load(gpu, RenderState.FLAT);
        // Tables work on sRGB values, which spends their few texels evenly to the eye. LINEAR leaves those undecoded.
        grade.setPicture(Texture.load(gpu, "town.jpg", ColorSpace.LINEAR).sampling(Sampling.LINEAR));
        dots = DotBindings.load(gpu, RenderState.OPAQUE);
        dots.setDotsASide(DOTS_A_SIDE);
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(BACKGROUND);

        grade.setStrength(strength);
        int strips = sideBySide ? LOOKS.length : 1;
        int bottom = showTables ? frame.height() * 3 / 10 : 0;
        grade.setAspect(frame.width() / (float) (frame.height() - bottom));
        for (int i = 0; i < strips; i++) {
            Look look = sideBySide ? LOOKS[i] : alone;
            int left = frame.width() * i / strips;
            gl.viewport(0, bottom, frame.width(), frame.height() - bottom);
            gl.enable(Gl.SCISSOR_TEST);
            gl.scissor(left, bottom, frame.width() * (i + 1) / strips - left, frame.height() - bottom);
            grade.setTable(tables[look.ordinal()]);
            grade.drawFullScreen();
            gl.disable(Gl.SCISSOR_TEST);
            gl.viewport(0, 0, frame.width(), frame.height());

            float middle = (i + 0.5f) / strips;
            if (showTables) {
                drawTable(frame, tables[look.ordinal()], middle);
            }
            labels.draw(look.caption, middle, 1);
        }
    }

    private void drawTable(Frame frame, Texture table, float middle) {
        float size = Math.min(1, frame.aspect() / 1.6f); // Smaller in a narrow frame, so that four still fit.
        placement.translation(2 * middle - 1, -0.7f, 0).scale(0.33f * size / frame.aspect(), 0.33f * size, -0.3f);
        dots.setPlacement(placement.rotateX(0.3f).rotateY(-0.6f + 0.3f * frame.time()));
        dots.setDotSize(0.019f * size / frame.aspect(), 0.019f * size);
        dots.setTable(table);
        dots.drawVertices(Primitive.TRIANGLES, 3 * DOTS_A_SIDE * DOTS_A_SIDE * DOTS_A_SIDE);
    }
}
