package easel.cli;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.build.Checkout;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.desktop.Images;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    /** The top half's red counts the frames, and the bottom half is blue. */
    private static final String COUNTER = """
            final Gl gl; int frames;
            public Demo(Gpu gpu) { gl = gpu.gl(); }
            public void draw(Frame frame) {
                gl.disable(Gl.SCISSOR_TEST);
                gl.clearColor(++frames / 255f, 0, 0, 0);
                gl.clear(Gl.COLOR_BUFFER_BIT);
                gl.enable(Gl.SCISSOR_TEST);
                gl.scissor(0, 0, frame.width(), frame.height() / 2);
                gl.clearColor(0, 0, 1, 0);
                gl.clear(Gl.COLOR_BUFFER_BIT);
            }""";

    @TempDir
    Path folder;

    private Path scene;
    private Path picture;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Scenes.scene(folder.resolve("ma scène"), COUNTER);
        picture = folder.resolve("new folder/é.png");
    }

    private Result shoot(String body) throws IOException {
        return easel("shot", Scenes.scene(scene, body), "-o", picture);
    }

    @Test
    void shotSavesTheLastFrameUprightAndOpaqueAndCanBeRepeated() throws IOException {
        assertThat(easel("shot", scene, "-o", picture)).isEqualTo(new Result(0, picture + System.lineSeparator(), ""));
        Image usual = Images.read(picture);
        assertThat(usual.width() + "x" + usual.height()).isEqualTo("640x360");
        assertThat(usual.rgba()).startsWith(3, 0, 0, 255).endsWith(0, 0, 255, 255);

        assertThat(easel("shot", scene, "-o", picture, "--size", "1x2", "--frames", 7)
                        .status())
                .isZero();
        assertThat(Images.read(picture).rgba()).containsExactly(7, 0, 0, 255, 0, 0, 255, 255);
        assertThat(picture.getParent().toFile().list()).containsExactly("é.png");
    }

    @Test
    void shotLeavesAloneWhatEaselDidNotWrite() throws IOException {
        byte[] edited = Images.encode(new Image(1, 1, new byte[4]));
        edited[edited.length - 20]++;
        for (byte[] theirs : new byte[][] {"my holiday".getBytes(), {}, edited}) {
            Path file = Files.write(folder.resolve("theirs.png"), theirs);
            Result result = easel("shot", scene, "-o", file);
            assertThat(result.status()).isOne();
            assertThat(result.err()).contains("theirs.png already exists", "another name");
            assertThat(file).hasBinaryContent(theirs);
        }
        assertThat(easel("shot", scene, "-o", folder.resolve("a.jpg")).err()).contains("does not end in .png");
        assertThat(easel("shot", scene, "-o", folder.resolve("theirs.png/a.png"))
                        .err())
                .contains("theirs.png could not be read or written: A file is in the way");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "paint",
                "shot x",
                "shot -o a.png",
                "run",
                "list more",
                "shot x -o a.png --size 0x5",
                "shot x -o a.png --size 9000x5",
                "shot x -o a.png --frames 0"
            })
    void wrongUsageHasStatusTwo(String line) {
        Result result = line.isEmpty() ? easel() : easel((Object[]) line.split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("easel").doesNotContain("Exception");
    }

    @Test
    void aSampleThatIsNotThereSaysWhereToLook() {
        Result unknown = easel("run", "no-such-sample");
        assertThat(unknown.status()).isOne();
        assertThat(unknown.err()).contains("no sample or folder \"no-such-sample\"", "easel list");
        assertThat(easel("run", folder).err()).contains("There is no scene in " + folder);
    }

    @Test
    void aBadShaderStopsRunBeforeItLooksForADisplay() throws IOException {
        Files.writeString(scene.resolve("a.vert"), "#version 300 es\nvoid main() {\n  oops;\n}\n");
        Result result = easel("run", scene);
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("a.vert:3: error:").doesNotContain("display");
    }

    @Test
    void aMistakeEndsOnTheScenesLine() throws IOException {
        Files.writeString(scene.resolve("notes.txt"), "");
        Result result = shoot("""
                public Demo(Gpu gpu) {
                    gpu.assets().bytes("note.txt");
                }
                public void draw(Frame frame) {}""");
        assertThat(result.status()).isOne();
        assertThat(result.err().strip())
                .contains("Did you mean \"notes.txt\"?")
                .endsWith("at Demo.<init>(Demo.java:3)        [asset-missing]");
        assertThat(picture).doesNotExist();
    }

    @Test
    void anotherExceptionShowsOnlyTheScenesFramesAndTheCallThatFailed() throws IOException {
        Result result = shoot("""
                public Demo(Gpu gpu) {}
                public void draw(Frame frame) { helper(); }
                void helper() { Integer.parseInt("one"); }""");
        assertThat(result.status()).isOne();
        assertThat(result.err().lines().map(line -> line.replaceAll("Integer.java:\\d+", "")))
                .containsExactly(
                        "java.lang.NumberFormatException: For input string: \"one\"",
                        "  at java.lang.Integer.parseInt()",
                        "  at Demo.helper(Demo.java:4)",
                        "  at Demo.draw(Demo.java:3)");
    }

    @Test
    void endlessRecursionAndFailedInitializersAreShortToo() throws IOException {
        assertThat(shoot("public Demo(Gpu gpu) {} public void draw(Frame frame) { draw(frame); }")
                        .err())
                .startsWith("java.lang.StackOverflowError")
                .hasLineCount(14);
        assertThat(shoot("static int[] a = new int[-1]; public Demo(Gpu gpu) {} public void draw(Frame f) {}")
                        .err())
                .contains("NegativeArraySizeException", "at Demo.<clinit>(Demo.java:2)")
                .doesNotContain("reflect");
    }

    @Test
    void listHasALineForEachSampleWithItsNameFirst() throws IOException {
        Result result = easel("list");
        assertThat(result.status()).isZero();
        assertThat(result.out().lines().map(line -> line.split(" ")[0]))
                .containsExactlyElementsOf(new SceneFinder(Checkout.locate().samples())
                        .all().stream().map(SceneSource::name).toList());
    }

    @Test
    void withNoDisplayRunRendersAPictureAndAnUnchangedSceneLoadsNoCompiler() throws Exception {
        Files.writeString(scene.resolve("a.vert"), "#version 300 es\nvoid main() { gl_Position = vec4(0); }\n");
        Path classes = folder.resolve("classes.log");
        Map<String, String> logged =
                Map.of("JDK_JAVA_OPTIONS", "\"-Xlog:class+load:file=" + classes + "::filecount=0\"");

        Result result = Commands.startEasel(logged, "run", scene).finish();
        assertThat(result.status()).isZero();
        assertThat(result.err()).contains("no display", "easel web");
        assertThat(Images.read(Path.of(result.out().strip())).rgba()).startsWith(3, 0, 0, 255);
        assertThat(Files.readString(classes)).contains("com.sun.tools.javac", "org.lwjgl.util.shaderc");

        assertThat(Commands.startEasel(logged, "run", scene).finish().status()).isZero();
        assertThat(Files.readAllLines(classes))
                .noneMatch(line -> line.contains("com.sun.tools.javac") || line.contains("org.lwjgl.util.shaderc"));
    }

    @Test
    void doctorReportsTheGpuAndSaysHowToGetWhatIsMissing() throws Exception {
        Result result = Commands.startEasel(
                        Map.of("EASEL_CHROMIUM", folder.resolve("none").toString()), "doctor")
                .finish();
        assertThat(result.status()).isZero();
        assertThat(result.out())
                .contains(Runtime.version().toString(), "no display", "OpenGL ES 3", "color attachments")
                .contains("EASEL_CHROMIUM names", "remove the setting");
    }

    @Test
    void aMissingDriverSaysWhatToInstall() throws Exception {
        Map<String, String> noVendor =
                Map.of("__EGL_VENDOR_LIBRARY_DIRS", folder.toString(), "__EGL_VENDOR_LIBRARY_FILENAMES", "");
        Result shot =
                Commands.startEasel(noVendor, "shot", scene, "-o", picture).finish();
        assertThat(shot.status()).isOne();
        assertThat(shot.err()).startsWith("No graphics driver").contains("sudo apt install libegl1");

        Map<String, String> noLibrary = Map.of("JDK_JAVA_OPTIONS", "-Dorg.lwjgl.egl.libname=libNoSuchEgl.so");
        Result doctor = Commands.startEasel(noLibrary, "doctor").finish();
        assertThat(doctor.status()).isOne();
        assertThat(doctor.out()).contains("libEGL could not be loaded", "sudo apt install libegl1");
    }
}
