package easel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.debug.Recorder;
import easel.desktop.DesktopBackend;
import easel.desktop.Layer;
import easel.desktop.SceneLoader;
import easel.desktop.Window;
import easel.desktop.overlay.Overlay;
import easel.gl.Gl;
import easel.input.Key;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengles.GLES30;

/** A program that opens and folds the overlay over a scene, and fails if that leaves any mark but on the window. */
final class StateProbe implements Layer {
    /** Ends each frame in a state that would hide the overlay, and that its next frame relies on. */
    static final String SCENE = """
            @Tweak(min = 0, max = 1) float level = 0.4f;
            final Gl gl; final Pipeline pipeline; final Framebuffer target;
            public Demo(Gpu gpu) {
                gl = gpu.gl();
                target = Framebuffer.describe("target").size(8, 8).color(ColorFormat.RGBA8).depthStencil().build(gpu);
                pipeline = Pipeline.fromSource(gpu, "#version 300 es\\nvoid main() { gl_Position = vec4(0); }",
                        "#version 300 es\\nout lowp vec4 c; void main() { c = vec4(1); }", RenderState.OPAQUE);
                gl.activeTexture(Gl.TEXTURE0);
                gl.bindTexture(Gl.TEXTURE_2D, gl.createTexture());
                int sampler = gl.createSampler();
                gl.samplerParameteri(sampler, Gl.TEXTURE_MIN_FILTER, Gl.LINEAR_MIPMAP_LINEAR);
                gl.bindSampler(0, sampler);
                gl.bindBuffer(Gl.ARRAY_BUFFER, gl.createBuffer());
            }
            public void draw(Frame frame) {
                gl.disable(Gl.RASTERIZER_DISCARD);
                frame.backbuffer().begin(Clear.color(1, level, 0));
                target.begin(Clear.color(0, 0, 1));
                pipeline.drawVertices(Primitive.TRIANGLES, 3);
                gl.activeTexture(Gl.TEXTURE0 + 5);
                gl.cullFace(Gl.FRONT_AND_BACK);
                gl.colorMask(false, false, false, true);
                gl.blendEquationSeparate(Gl.MIN, Gl.MAX);
                gl.blendFuncSeparate(Gl.ZERO, Gl.DST_COLOR, Gl.ONE, Gl.SRC_COLOR);
                gl.scissor(1, 2, 3, 4);
                gl.enable(Gl.STENCIL_TEST);
                gl.enable(Gl.RASTERIZER_DISCARD);
            }""";

    private static final int WIDTH = 640;
    private static final int HEIGHT = 480;
    private static final int[] STATE = {
        Gl.BLEND,
        Gl.SCISSOR_TEST,
        Gl.CULL_FACE,
        Gl.DEPTH_TEST,
        Gl.STENCIL_TEST,
        Gl.RASTERIZER_DISCARD,
        GLES30.GL_DRAW_FRAMEBUFFER_BINDING,
        GLES30.GL_READ_FRAMEBUFFER_BINDING,
        GLES30.GL_CURRENT_PROGRAM,
        GLES30.GL_VERTEX_ARRAY_BINDING,
        GLES30.GL_ARRAY_BUFFER_BINDING,
        GLES30.GL_ELEMENT_ARRAY_BUFFER_BINDING,
        GLES30.GL_ACTIVE_TEXTURE,
        GLES30.GL_VIEWPORT,
        GLES30.GL_SCISSOR_BOX,
        GLES30.GL_COLOR_WRITEMASK,
        GLES30.GL_BLEND_EQUATION_RGB,
        GLES30.GL_BLEND_EQUATION_ALPHA,
        GLES30.GL_BLEND_SRC_RGB,
        GLES30.GL_BLEND_DST_RGB,
        GLES30.GL_BLEND_SRC_ALPHA,
        GLES30.GL_BLEND_DST_ALPHA,
        GLES30.GL_CULL_FACE_MODE,
        GLES30.GL_DEPTH_WRITEMASK,
        GLES30.GL_TEXTURE_BINDING_2D,
        GLES30.GL_SAMPLER_BINDING,
        GLES30.GL_UNPACK_ALIGNMENT
    };

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Window window;
    private final Overlay overlay;
    private SceneRunner runner;
    private int frames;
    private List<Object> plainFrame;

    private StateProbe(Window window, Overlay overlay) {
        this.window = window;
        this.overlay = overlay;
    }

    public static void main(String[] args) throws Exception {
        BuiltScene scene = new SceneBuilder(Checkout.locate(), warning -> {}).build(args[0]);
        try (Window window = Window.open(WIDTH, HEIGHT)) {
            // The probe stands between the window and the overlay, to see the state on both sides of each call.
            window.add(new StateProbe(window, new Overlay(window, scene.folder(), System.err::println)));
            DesktopBackend backend = new DesktopBackend(window.context(), scene.manifest(), hint -> {});
            window.run("probe", backend, SceneLoader.load(scene.classes(), scene.className()), Long.MAX_VALUE);
            System.out.println("untouched on " + window.context().kind());
        }
    }

    @Override
    public void sceneStarted(SceneRunner started) {
        runner = started;
        runner.gpu().statistics();
        overlay.sceneStarted(started);
    }

    @Override
    public void drawOver(int width, int height) {
        frames++;
        List<String> before = state();
        switch (frames) {
            case 3 -> {
                plainFrame = whatToolsSee();
                press(Key.F1, Key.F2);
                overlay.showMessage("Demo.java:1: error\n" + "😀".repeat(5_000));
            }
            case 5 -> {
                overlay.takesPointer(OverlayTest.LABELS, OverlayTest.attachmentsHeading(1, 2));
                overlay.takesButton(true, true);
                overlay.takesButton(true, false);
            }
            case 8 -> {
                assertThat(whatToolsSee()).isEqualTo(plainFrame);
                press(Key.F1, Key.F2);
                overlay.clearMessage();
                assertThat(bytesForAFrame()).isZero();
                GLFW.glfwSetWindowShouldClose(window.handle(), true);
            }
            default -> {}
        }
        overlay.drawOver(width, height);
        assertThat(state()).isEqualTo(before);
        assertThat(GLES30.glGetError()).isZero();
        if (frames == 7) {
            for (int[] place : new int[][] {{300, 12}, {10, HEIGHT - 100}, {WIDTH - 20, 12}}) {
                assertThat(windowPixel(place[0], place[1])[0]).as("a panel").isBetween(10, 50);
            }
            assertThat(windowPixel(3, 100)).as("the scene").containsExactly(255, 102, 0);
            assertThat(windowPixel(WIDTH - 170, HEIGHT - 60))
                    .as("its backbuffer")
                    .containsExactly(255, 102, 0);
        }
    }

    private void press(Key... keys) {
        Arrays.stream(keys).forEach(key -> overlay.takesKey(key, false, false));
    }

    private List<Object> whatToolsSee() {
        List<Object> seen = new ArrayList<>();
        seen.add(runner.gpu().statistics().draws());
        seen.add(runner.gpu().statistics().stateChanges());
        seen.add(runner.gpu().statistics().memoryBytes());
        seen.add(Arrays.hashCode(runner.screenshot().rgba()));
        Runnable frame = () -> runner.frame(0, WIDTH, HEIGHT);
        Recorder.trace(runner.gpu().gl(), frame, lines -> seen.add(lines.size()));
        return seen;
    }

    /** The least of several, since the JVM allocates when it first links a call. */
    private long bytesForAFrame() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 10; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            overlay.betweenFrames();
            overlay.drawOver(WIDTH, HEIGHT);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    private static List<String> state() {
        List<String> state = new ArrayList<>();
        int unit = GLES30.glGetInteger(GLES30.GL_ACTIVE_TEXTURE);
        for (int asked : new int[] {unit, Gl.TEXTURE0}) {
            GLES30.glActiveTexture(asked);
            for (int name : STATE) {
                int[] values = new int[4];
                GLES30.glGetIntegerv(name, values);
                state.add(Integer.toHexString(name) + Arrays.toString(values));
            }
        }
        GLES30.glActiveTexture(unit);
        return state;
    }

    private static int[] windowPixel(int x, int y) {
        int read = GLES30.glGetInteger(GLES30.GL_READ_FRAMEBUFFER_BINDING);
        int[] pixel = new int[1];
        GLES30.glBindFramebuffer(Gl.READ_FRAMEBUFFER, 0);
        GLES30.glReadPixels(x, HEIGHT - 1 - y, 1, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, pixel);
        GLES30.glBindFramebuffer(Gl.READ_FRAMEBUFFER, read);
        return new int[] {pixel[0] & 255, pixel[0] >> 8 & 255, pixel[0] >> 16 & 255};
    }

    @Override
    public void close() {
        overlay.close();
    }
}
