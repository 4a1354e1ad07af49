package week07.gamma;

import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.assets.Image;
import easel.camera.OrbitCamera;
import easel.gl.Gl;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.text.Labels;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * The same room, lit with the numbers in the files and with real amounts of light. A byte in a picture is not
 * proportional to light: 128 is a fifth of 255, not half. The left side ignores that, so its lamps burn out up close
 * and die away too soon. The right side decodes its textures, adds up light, and encodes the sum for the screen. Step
 * back from the charts: stripes give half of the light above them, and only the right side computes a half to match.
 */
public final class Gamma implements Scene {
    @Tweak
    private boolean decodeTextures = true;

    @Tweak
    private boolean encodeOutput = true;

    @Tweak(min = 0, max = 3)
    private float brightness = 1;

    @Tweak
    private boolean showCharts = true;

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(42)
            .target(0, 0.85f, 0)
            .distance(5.6f)
            .anglesDegrees(0, 12)
            .stayAbove(0.2f);
    private final Textures asStored;
    private final Textures decoded;
    private final RoomBindings room;
    private final ChartBindings chart;
    private final Mesh quad;
    private final Mesh ball;
    private final Labels labels;
    private final Matrix4f matrix = new Matrix4f();

    /** The color space is all that differs: it picks RGBA8, or SRGB8_ALPHA8, which the GPU decodes as it reads. */
    private record Textures(Texture brick, Texture wood, Texture ramp) {
        static Textures load(Gpu gpu, ColorSpace colorSpace) {
            byte[] grays = new byte[4 * 256];
            for (int i = 0; i < grays.length; i++) {
                grays[i] = (byte) (i / 4);
            }
            return new Textures(
                    Texture.load(gpu, "brick-color.jpg", colorSpace),
                    Texture.load(gpu, "wood-color.jpg", colorSpace),
                    Texture.of(gpu, "every byte", new Image(256, 1, grays), colorSpace)
                            .sampling(Sampling.NEAREST));
        }
    }

    public Gamma(Gpu gpu) {
        gpu.multisample(4);
        asStored = Textures.load(gpu, ColorSpace.LINEAR);
        decoded = Textures.load(gpu, ColorSpace.SRGB);
        room = RoomBindings.load(gpu, RenderState.OPAQUE);
        room.setBall(0, 0.6f, 0.2f, 0.6f);
        chart = ChartBindings.load(gpu, RenderState.FLAT);
        quad = Mesh.upload(gpu, Shapes.quad());
        ball = Mesh.upload(gpu, Shapes.sphere(1, 48));
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(Clear.BLACK);
        // Each side is half as wide as the frame that the camera knows.
        room.setViewProjection(matrix.scaling(2, 1, 1).mul(camera.viewProjection()));
        room.setBrightness(brightness);
        drawSide(frame, 0, asStored, false);
        drawSide(frame, frame.width() - frame.width() / 2, decodeTextures ? decoded : asStored, encodeOutput);
        labels.draw("Gamma ignored", 0.25f, 1);
        labels.draw(decodeTextures && encodeOutput ? "Linear light" : "A step left out", 0.75f, 1);
    }

    private void drawSide(Frame frame, int left, Textures textures, boolean encode) {
        Gl gl = frame.gpu().gl();
        gl.viewport(left, 0, frame.width() / 2, frame.height());
        room.setEncode(encode);
        room.setPainted(false);
        room.setAlbedo(textures.brick());
        draw(quad, matrix.translation(0, 2, -1).scale(12));
        room.setAlbedo(textures.wood());
        draw(quad, matrix.rotationX((float) -Math.PI / 2).scale(12));
        room.setPainted(true);
        draw(ball, matrix.translation(0, 0.6f, 0.2f).scale(0.6f));

        if (showCharts) {
            gl.viewport(left, 0, frame.width() / 2, frame.height() / 6);
            chart.setRamp(textures.ramp());
            chart.setEncode(encode);
            chart.drawFullScreen();
        }
    }

    private void draw(Mesh mesh, Matrix4fc model) {
        room.setModel(model);
        room.draw(mesh);
    }
}
