package easel.cli;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.Scenes;
import easel.testing.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code easel explain}, and what {@code easel run} says without being asked. */
class ExplainCommandTest {
    /** Its triangle is culled until frame 40, and from then on fills the top right. It counts its draws aloud. */
    private static final String LATE_TRIANGLE = """
            final Pipeline pipeline; final VertexInput corners;
            public Demo(Gpu gpu) {
                pipeline = Pipeline.fromSource(gpu,
                    "#version 300 es\\nin vec2 corner; void main() { gl_Position = vec4(corner, 0, 1); }",
                    "#version 300 es\\nout highp vec4 color; void main() { color = vec4(1, 0, 0, 1); }", RenderState.OPAQUE);
                corners = VertexInput.create(gpu).perVertex(VertexBuffer.of(gpu, new float[] {0, 0, 0, 2, 2, 0}), Attribute.vec2(0));
            }
            int draws;
            public void close() { System.out.println(draws + " draws"); }
            public void draw(Frame frame) {
                frame.backbuffer().begin(Clear.color(0, 0, 1));
                pipeline.setState(RenderState.OPAQUE.withClockwiseFront(++draws >= 40));
                pipeline.draw(corners);
            }""";

    private static final String CULLED = "  at Demo.draw(Demo.java:14)        [culled]";

    @TempDir
    static Path folder;

    private static Path scene;

    @BeforeAll
    static void write() throws IOException {
        scene = Scenes.scene(folder.resolve("late triangle"), LATE_TRIANGLE);
    }

    @Test
    void bothBackendsGiveTheSameAnswers() {
        Result blank = easel("explain", scene);
        assertThat(blank.status()).isZero();
        assertThat(blank.out())
                .startsWith("Blank frame: every pixel is the clear color, (0, 0, 1).")
                .contains(CULLED);
        assertThat(easel("explain", scene, "--backend", "browser").out()).isEqualTo(blank.out());

        Result pixel = easel("explain", scene, "--frames=40", "--size=20x10", "--pixel=15,2");
        assertThat(pixel.out()).containsSubsequence("Pixel 15,2 is (1, 0, 0)", "Demo.java:12", "Demo.java:14");
        assertThat(easel("explain", scene, "--frames=40", "--size=20x10", "--pixel=15,2", "--backend=browser")
                        .out())
                .isEqualTo(pixel.out());
    }

    @Test
    void aPixelsShadersAreGivenAsRecordsOrInFull() {
        Result records = easel("explain", scene, "--frames=40", "--size=20x10", "--pixel=15,2", "--json");
        assertThat(records.out().lines()).allMatch(line -> line.startsWith("{") && line.endsWith("}"));
        assertThat(records.out()).contains("\"line\":2,\"name\":\"color\",\"value\":[1,0,0,1]");
        assertThat(easel("explain", scene, "--frames=40", "--size=20x10", "--pixel=15,2", "--draw=1")
                        .out())
                .containsSubsequence("corner = (0, 0)", "corner = (0, 2)", "corner = (2, 0)", "color = (1, 0, 0, 1)");
        assertThat(easel("explain", scene, "--draw=1").err()).contains("--draw needs a pixel");
    }

    @Test
    void theFindingsAreGivenAsRecordsToo() {
        Result records = easel("explain", scene, "--json");

        assertThat(records.out().lines()).allMatch(line -> line.startsWith("{") && line.endsWith("}"));
        assertThat(records.out()).containsSubsequence("\"kind\":\"frame\"", "\"kind\":\"finding\",\"id\":\"culled\"");
        assertThat(easel("explain", scene, "--json", "--backend=browser").out()).isEqualTo(records.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"640,0", "0,360", "-1,5", "5", "1.5,2", "99999999999,1"})
    void aPixelThatIsNotInTheFrameIsWrongUsage(String pixel) {
        Result result = easel("explain", scene, "--pixel=" + pixel);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(pixel).doesNotContain("Exception");
    }

    @Test
    void aWindowSaysWhyOnceAndGoesOn() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(Files.createDirectory(folder.resolve("desktop")))) {
            Result result = Commands.startEasel(desktop.environment(), "run", scene, "--frames=30", "--size=200x100")
                    .finish();
            assertThat(result.status()).isZero();
            assertThat(result.err()).startsWith("Blank frame:").containsOnlyOnce(CULLED);
            assertThat(result.out()).isEqualToIgnoringNewLines("30 draws");
        }
    }

    @Test
    void withNoDisplayRunSaysWhyOnlyIfItsPictureIsBlank() throws Exception {
        Result blank = Commands.startEasel(Map.of(), "run", scene).finish();
        assertThat(blank.status()).isZero();
        assertThat(blank.err()).containsOnlyOnce(CULLED).contains("no display");
        assertThat(blank.out()).startsWith("3 draws");

        assertThat(Commands.startEasel(Map.of(), "run", scene, "--frames=40")
                        .finish()
                        .err())
                .contains("no display")
                .doesNotContain("Blank frame");
    }
}
