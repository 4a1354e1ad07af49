package week02.hellotexture;

import easel.Attribute;
import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.IndexBuffer;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.input.Key;

/**
 * A picture on a quad. Each corner has a texture coordinate, from (0, 0) at the picture's bottom left to (1, 1) at its
 * top right. They are blended across the triangles just as colors were, and the fragment shader looks the picture up
 * there. The small quad shows the coordinates themselves: red is u and green is v. Space, a click or a tap swaps the two.
 */
public final class HelloTexture implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.07f, 0.08f, 0.14f);

    @Tweak
    private boolean swapped;
    /** Multiplies the coordinates. Past 1, the picture repeats. */
    @Tweak(min = 0.05f, max = 4)
    private float repeats = 1;

    private final Pipeline pipeline;
    private final VertexInput quad;

    public HelloTexture(Gpu gpu) {
        gpu.multisample(4);
        float[] vertices = {
            -1.5f, -1, 0, 0, // x, y, then u, v
            +1.5f, -1, 1, 0, //
            +1.5f, +1, 1, 1, //
            -1.5f, +1, 0, 1,
        };
        quad = VertexInput.create(gpu)
                .perVertex(VertexBuffer.of(gpu, vertices), Attribute.vec2(0), Attribute.vec2(1))
                .indices(IndexBuffer.of(gpu, 0, 1, 2, 2, 3, 0));
        pipeline = Pipeline.load(gpu, "postcard.vert", "postcard.frag", RenderState.FLAT);
        // SRGB says that the file holds colors for the eye, as nearly all pictures do.
        pipeline.setTexture("picture", Texture.load(gpu, "postcard.png", ColorSpace.SRGB));
    }

    @Override
    public void draw(Frame frame) {
        if (frame.input().wasPressed(Key.SPACE) || frame.input().wasTapped()) {
            swapped = !swapped;
        }
        float sway = 0.04f * (float) Math.cos(0.8f * frame.time());
        frame.backbuffer().begin(BACKGROUND);
        pipeline.setFloat("aspect", frame.aspect());
        pipeline.setFloat("repeats", repeats);
        drawCard(0.22f, 0.04f, 0.78f, sway, swapped);
        drawCard(-1.12f, -0.48f, 0.3f, -3 * sway, !swapped);
    }

    private void drawCard(float x, float y, float size, float tilt, boolean showCoordinates) {
        pipeline.setVec2("center", x, y);
        pipeline.setFloat("size", size);
        pipeline.setFloat("tilt", tilt);
        pipeline.setBool("showCoordinates", showCoordinates);
        pipeline.draw(quad);
    }
}
