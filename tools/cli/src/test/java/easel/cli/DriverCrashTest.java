package easel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.desktop.GlContext;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No shader crashes every driver, so this scene goes around Easel, and hands the driver an address with nothing there. */
class DriverCrashTest {
    @TempDir
    static Path folder;

    private static String renderer;

    @BeforeAll
    static void writeScene() throws IOException {
        writeScene(
                "driver",
                "opengles.GLES30",
                "\"nglBufferData\", int.class, long.class, long.class, int.class",
                "Gl.ARRAY_BUFFER, 64L, 8L, Gl.STATIC_DRAW");
        writeScene("other", "system.libc.LibCString", "\"nmemset\", long.class, int.class, long.class", "8L, 0, 64L");
        try (GlContext context = GlContext.headless()) {
            renderer = context.gl().capabilities().renderer();
        }
    }

    private static void writeScene(String name, String owner, String method, String arguments) throws IOException {
        Path scene = Scenes.scene(folder.resolve(name), """
                Gpu gpu; Pipeline used, idle;
                public Demo(Gpu gpu) {
                    this.gpu = gpu;
                    used = Pipeline.load(gpu, "fullscreen.vert", "used.frag", RenderState.FLAT);
                    idle = Pipeline.load(gpu, "fullscreen.vert", "idle.frag", RenderState.FLAT);
                }
                public void draw(Frame frame) {
                    frame.backbuffer().begin(Clear.color(0, 0, 0));
                    used.drawVertices(Primitive.TRIANGLES, 3);
                    gpu.gl().bindBuffer(Gl.ARRAY_BUFFER, gpu.gl().createBuffer());
                    try {
                        ClassLoader.getSystemClassLoader().loadClass("org.lwjgl.%s").getMethod(%s).invoke(null, %s);
                    } catch (ReflectiveOperationException e) { throw new IllegalStateException(e); }
                }""".formatted(owner, method, arguments));
        for (String file : new String[] {"used.frag", "idle.frag"}) {
            Files.writeString(scene.resolve(file), """
                    #version 300 es
                    // vertex: fullscreen.vert
                    out lowp vec4 color;
                    void main() { color = vec4(1); }
                    """);
        }
    }

    @Test
    void aShotEndsOnTheMessage() throws Exception {
        Result shot = shot("driver");

        assertNamesAll(shot.err());
        assertThat(shot.err()).endsWith("at Demo.draw(Demo.java:13)\n");
        assertThat(shot.status()).isOne();
    }

    @Test
    void aCheckReportsIt() {
        Result check = Commands.easel(
                "check", folder.resolve("driver"), "--backend", "desktop", "-o", folder.resolve("report"));

        assertNamesAll(check.out());
        assertThat(check.out()).contains("1 crashes");
    }

    @Test
    void aCrashElsewhereIsNotBlamedOnTheDriver() throws Exception {
        Result shot = shot("other");

        assertThat(shot.err()).doesNotContain("driver");
        assertThat(shot.status()).isGreaterThan(2);
    }

    private static Result shot(String scene) throws Exception {
        Map<String, String> noCrashLog = Map.of("JAVA_TOOL_OPTIONS", "-XX:ErrorFile=" + folder.resolve("crash%p.log"));
        return Commands.startEasel(noCrashLog, "shot", folder.resolve(scene), "-o", folder.resolve("shot.png"))
                .finish();
    }

    private static void assertNamesAll(String report) {
        assertThat(report)
                .contains("The graphics driver crashed: " + renderer)
                .contains("\"fullscreen.vert\" and \"used.frag\"")
                .contains("Demo.java:13");
    }
}
