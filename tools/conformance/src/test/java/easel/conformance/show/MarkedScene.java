package easel.conformance.show;

import easel.Attribute;
import easel.Backend;
import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.SceneRunner;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.assets.Image;
import easel.debug.show.Show;
import easel.gl.Gl;
import easel.web.Browser;
import easel.web.BrowserProgram;
import easel.web.WebBackend;
import java.util.Arrays;
import java.util.Map;

/**
 * A wall with the code under test, whose right quarter a later draw hides. Only that code uses the attribute {@code
 * spare}, the block and the uniform, so the driver drops them from the scene's own program.
 */
public final class MarkedScene implements Scene {
    static final int WIDTH = 320;
    static final int HEIGHT = 200;

    private final Pipeline wall;
    private final Pipeline cover;
    private final VertexInput corners;

    /** Its arguments are those of {@link #run}. */
    public static final class InBrowser implements BrowserProgram {
        private static WebBackend backend;

        @Override
        public void run(Browser browser) {
            if (backend == null) {
                backend = browser.newBackend(WIDTH, HEIGHT);
            }
            MarkedScene.run(backend, browser.arguments().toArray(new String[0])).forEach(browser::reply);
            backend.checkDriver();
        }
    }

    private MarkedScene(Gpu gpu, String vertexCode, String functions, String fragmentCode) {
        String vertex = """
                #version 300 es
                layout(location = 0) in vec2 corner;
                layout(location = 3) in float spare;
                void main() {
                """ + vertexCode + "\ngl_Position = vec4(corner, 0.5, 1.0); }";
        wall = Pipeline.fromSource(
                gpu,
                vertex,
                """
                #version 300 es
                precision highp float;
                uniform float three;
                layout(std140) uniform Block { vec4 inBlock; };
                layout(location = 0) out vec4 color;
                """ + functions + "\nvoid main() {\n" + fragmentCode
                        + "\ncolor = vec4(0, 0, 1, 1); float mentioned; mentioned = three; }",
                RenderState.OPAQUE);
        cover = Pipeline.fromSource(gpu, """
                #version 300 es
                layout(location = 0) in vec2 corner;
                void main() { gl_Position = vec4(corner + vec2(1.5, 0), 0, 1); }""", """
                #version 300 es
                out lowp vec4 color;
                void main() { color = vec4(0, 1, 0, 1); }""", RenderState.OPAQUE);
        corners = VertexInput.create(gpu)
                .perVertex(VertexBuffer.of(gpu, new float[] {-1, -1, 3, -1, -1, 3}), Attribute.vec2(0))
                .perVertex(VertexBuffer.of(gpu, new float[] {7, 7, 7}), Attribute.floats(3, 1));
        wall.setFloat("three", 3);
        Gl gl = gpu.gl();
        gl.bindBufferBase(Gl.UNIFORM_BUFFER, 5, gl.createBuffer());
        gl.bufferData(Gl.UNIFORM_BUFFER, new float[] {1, 2, 3, 4}, Gl.STATIC_DRAW);
        gl.uniformBlockBinding(wall.handle(), gl.getUniformBlockIndex(wall.handle(), "Block"), 5);
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(Clear.BLACK);
        wall.draw(corners);
        cover.draw(corners);
    }

    /** Takes the code of the vertex shader's main, of some functions, and of the fragment shader's main. */
    static Map<String, String> run(Backend backend, String... code) {
        try (SceneRunner runner = new SceneRunner(
                        backend, gpu -> new MarkedScene(gpu, code[0], code[1], code[2]), WIDTH, HEIGHT);
                Show show = new Show(runner)) {
            Runnable frame = () -> runner.frame(SceneRunner.STEP, WIDTH, HEIGHT);
            frame.run();
            byte[] plain = runner.screenshot().rgba();
            show.pointAt(10, HEIGHT - 1 - 150);
            show.frame(frame);
            Image picture = show.screenshot();
            frame.run();
            return Map.of(
                    "words", String.join("\n", show.words()),
                    "left", color(picture, 10),
                    "middle", color(picture, 200),
                    "covered", color(picture, 300),
                    "undisturbed",
                            Boolean.toString(
                                    Arrays.equals(plain, runner.screenshot().rgba())));
        }
    }

    private static String color(Image picture, int x) {
        return picture.channel(x, 0, 0) + " " + picture.channel(x, 0, 1) + " " + picture.channel(x, 0, 2);
    }
}
