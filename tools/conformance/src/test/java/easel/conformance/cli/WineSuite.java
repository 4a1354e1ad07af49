package easel.conformance.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.PictureDifference;
import easel.common.HeldFiles;
import easel.desktop.Images;
import easel.testing.ChildProcess;
import easel.testing.Colors;
import easel.testing.Scenes;
import easel.testing.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * The main commands on a Windows JDK, which {@code easel test --wine} runs. Maven leaves this class out otherwise, since
 * its name does not end in Test. The first step makes the clone and builds it. Each of the others can then be run again alone.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class WineSuite {
    private static final String PLAIN_SCENE = """
            private boolean said;
            public Demo(Gpu gpu) {}
            public void draw(Frame frame) {
                frame.backbuffer().begin(Clear.color(%s));
                if (!said) System.out.println("Drew in %s");
                said = true;
            }""";

    /** A FileInputStream keeps a file from being renamed, as a virus scanner does. */
    private static final String SCANNER = """
            import java.io.*;
            import java.nio.file.*;
            class Scanner {
                public static void main(String[] args) throws Exception {
                    Path file = Files.writeString(Path.of("held.txt"), "old");
                    easel.common.WholeFile.save(file, "warm".getBytes());
                    InputStream held = new FileInputStream(file.toFile());
                    System.out.println("Renamed while held: " + file.toFile().renameTo(new File("moved.txt")));
                    new Thread(() -> { try (held) { Thread.sleep(700); } catch (Exception e) {} }).start();
                    easel.common.WholeFile.save(file, "new".getBytes());
                }
            }""";

    private VirtualDesktop desktop;
    private Wine wine;
    private Path clone;

    @BeforeAll
    void switchOn(@TempDir Path screen) throws Exception {
        desktop = new VirtualDesktop(screen);
        wine = new Wine(desktop.environment());
        clone = wine.home.resolve(StudentsComputer.CLONE);
    }

    @AfterEach
    void restoreTheTemporaryFolder() {
        wine.environment.remove("TEST_TMP");
    }

    @AfterAll
    void switchOff() throws IOException {
        try {
            if (wine != null) {
                wine.close();
            }
        } finally {
            desktop.close();
        }
    }

    @Test
    @Order(1)
    void aFreshCloneIsBuiltOnceThroughMavensScript() throws Exception {
        wine.install();
        StudentsComputer computer = new StudentsComputer(wine.home);
        Files.createSymbolicLink(
                Files.createDirectories(wine.home.resolve(".m2")).resolve("repository"), computer.repository);
        downloadWhatWindowsNeeds(computer);

        assertThat(wine.type(clone, "easel list").finish(0)).contains("Building Easel...", "hello-triangle");
        assertThat(easel(clone, "shot").finish(2)).contains("Usage: easel shot").doesNotContain("Building");
    }

    /** Linux's Maven goes through the same goals and compiles nothing. Then the clone is made fresh again. */
    private void downloadWhatWindowsNeeds(StudentsComputer computer) throws IOException, InterruptedException {
        String goals = "-q -Dquick -Plauncher -Dlwjgl.natives=natives-windows -Dffmpeg.platform=windows-x86_64"
                + " -Dmaven.main.skip -Dmaven.plugin.skip -Dmaven.install.skip -pl tools/maven-plugin,tools/junit -am"
                + " package source:jar-no-fork install:install";
        Files.delete(clone.resolve(".mvn/maven.config"));
        succeeds(computer.maven(clone, Map.of(), goals.split(" ", -1)));
        StudentsComputer.git("-C", clone.toString(), "clean", "-fdxq");
    }

    @Test
    @Order(2)
    void aNewSceneDrawsTheSamplesPicture() throws Exception {
        Path folder = emptyFolder(wine.home.resolve("mis escenas"));
        assertThat(easel(folder, "new triángulo --from hello-triangle").finish(0))
                .contains("triángulo\\Triángulo.java");
        easel(folder, "shot triángulo -o \"año 1.png\"").finish(0);

        Path reference = Checkout.locate().samples().resolve("week01/hellotriangle/reference.png");
        assertThat(PictureDifference.between(Images.read(folder.resolve("año 1.png")), Images.read(reference)))
                .matches(PictureDifference::isSamePicture);
    }

    @Test
    @Order(3)
    void aWindowFollowsASaveOfJava() throws Exception {
        Path scene = Scenes.scene(emptyFolder(wine.home.resolve("en vivo")), plain("1, 0, 0", "red"));
        Wine.Program run = easel(scene, "run . --size 160x90");
        run.awaitOutput("Drew in red");
        Scenes.scene(scene, plain("0, 0, 1", "blue"));
        run.awaitOutput("Drew in blue");
        desktop.window("demo");
        desktop.awaitColor(80, 30, 0x0000FF);
        desktop.xdotool("key alt+F4");
        run.finish(0);
    }

    @Test
    @Order(4)
    void scenesOnTwoDrivesAreChecked() throws Exception {
        Path folder = emptyFolder(wine.home.resolve("entregas"));
        Scenes.scene(folder.resolve("ana/red"), plain("1, 0, 0", "red"));
        Scenes.scene(emptyFolder(wine.driveD.resolve("late")).resolve("Zoë"), "does not compile");
        // As for a user whose name is outside the code page. Java cannot load a native library from there.
        wine.environment.put("TEST_TMP", wine.nameOf(emptyFolder(wine.driveD.resolve("Łukasz"))));

        assertThat(easel(folder, "check ana\\red D:\\late\\Zoë --backend desktop -o D:\\late\\report --time-limit 240")
                        .finish(1))
                .contains("2 scenes", "D:/late/Zoë", "Demo.java:2")
                .doesNotContain("Exception");
        assertThat(wine.driveD.resolve("late/report/index.html")).exists();
    }

    @Test
    @Order(5)
    void lettersOutsideTheCodePageWorkForScenesAndAreRefusedForEasel() throws Exception {
        Path polish = emptyFolder(wine.driveC.resolve("users/Łukasz"));
        Scenes.scene(polish.resolve("łódź"), plain("0, 1, 0", "green"));
        easel(polish, "shot C:\\users\\Łukasz\\łódź --size 8x8 -o łódź.png").finish(0);
        assertThat(Colors.color(Images.read(polish.resolve("łódź.png")), 4, 4)).isEqualTo(0x00FF00);

        StudentsComputer.git("clone", clone.toString(), polish.resolve("easel").toString());
        assertThat(wine.type(polish, "easel\\easel list").finish(1))
                .contains("LATIN CAPITAL LETTER L WITH STROKE", "Try: move")
                .doesNotContain("Building");
    }

    @Test
    @Order(6)
    void aSaveWaitsForAFileThatIsHeld() throws Exception {
        Path folder = emptyFolder(wine.home.resolve("scanned"));
        Files.writeString(folder.resolve("Scanner.java"), SCANNER);
        Path builds = clone.resolve("target/launcher");
        Path jar = builds.resolve(Files.readString(builds.resolve("current"))).resolve("easel.jar");

        assertThat(wine.type(folder, "java -cp \"" + wine.nameOf(jar) + "\" Scanner.java")
                        .finish(0))
                .contains("Renamed while held: false");
        assertThat(folder.resolve("held.txt")).hasContent("new");
    }

    @Test
    @Order(7)
    void aPageIsWritten() throws Exception {
        Path folder = emptyFolder(wine.home.resolve("mi página"));
        easel(folder, "web hello-triangle -o demo --time-limit 240").finish(0);
        assertThat(folder.resolve("demo/index.html")).content().contains("scene.js");
        assertThat(folder.resolve("demo/scene.js")).content().contains("drawArrays");
    }

    @Test
    @Order(8)
    void aProjectIsMadeWithItsPicture() throws Exception {
        Path project = emptyFolder(wine.driveD.resolve("Café boats"));
        assertThat(easel(project, "new . --project").finish(0))
                .contains("Installing Easel")
                .doesNotContain("warning: the");
        assertThat(project.resolve("src/main/java/cafeboats/CafeBoats.java")).exists();
        assertThat(project.resolve("src/test/pictures/cafe-boats.png")).exists();
        assertThat(wine.home.resolve("repository/easel/easel-maven-plugin"))
                .isDirectoryRecursivelyContaining("glob:**.jar");
    }

    private Wine.Program easel(Path folder, String arguments) throws IOException {
        assertThat(clone.resolve("target/launcher/current"))
                .as("the first step's build")
                .exists();
        return wine.type(folder, '"' + wine.nameOf(clone.resolve("easel.cmd")) + "\" " + arguments);
    }

    private static String plain(String color, String name) {
        return PLAIN_SCENE.formatted(color, name);
    }

    private static Path emptyFolder(Path folder) throws IOException {
        HeldFiles.empty(Files.createDirectories(folder));
        return folder;
    }

    private static void succeeds(ChildProcess program) throws InterruptedException {
        ChildProcess.Result result = program.finish();
        assertThat(result.status()).as(result.out() + result.err()).isZero();
    }
}
