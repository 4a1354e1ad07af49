package easel.conformance.cli;

import static easel.conformance.cli.StudentsComputer.launch;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import easel.build.Checkout;
import easel.build.PictureDifference;
import easel.build.browser.Chromium;
import easel.desktop.Images;
import easel.testing.ChildProcess;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.Scenes;
import easel.testing.SharedChromium;
import easel.testing.Tab;
import easel.testing.VirtualDesktop;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * A student clones Easel, works in it, takes a scene along as a project and deletes the clone, all with the real launcher
 * and real Maven. The tests run in order, since each needs the costly builds of those before.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@ExtendWith(SharedChromium.class)
class CloneAndProjectTest {
    private static final String LIBRARY = "gl-abstractions/core/src/main/java/easel/";
    private static final String BLUR = """
            #version 300 es
            precision highp float;
            // vertex: fullscreen.vert
            #include "glow.glsl"
            void main() {}
            """;
    private static final String HELPER_TEST = """
            import static org.junit.jupiter.api.Assertions.*;
            class HelperTest {
                @org.junit.jupiter.api.Test
                void failsAndUpdates() {
                    easel.junit.Shot shot = easel.junit.Shot.of(cafeboats.CafeBoats.class);
                    System.out.println(assertThrows(AssertionError.class, () -> shot.assertMatches("other.png")));
                    System.setProperty("updatePictures", "true");
                    shot.size(32, 18).frames(1).assertMatches("small.png");
                    System.clearProperty("updatePictures");
                }
            }
            """;

    private static final String OLD_LIBRARY =
            "<dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>2.6</version></dependency>";
    private static final String NOON_TEST = """
            class HelperTest {
                @org.junit.jupiter.api.Test
                void drawsWithTheLibrary() {
                    int red = easel.junit.Shot.of(noon.Noon.class).render().channel(0, 180, 0);
                    org.junit.jupiter.api.Assertions.assertEquals(255 * (0.6 + 0.1) / 2, red, 2);
                }
            }
            """;

    private Path folder;
    private StudentsComputer computer;
    private Path project;

    @BeforeAll
    void cloneTheCheckout(@TempDir Path temporary) throws Exception {
        folder = temporary;
        computer = new StudentsComputer(folder);
        project = folder.resolve("Café boats");
    }

    @AfterAll
    void removeLinks() throws IOException {
        computer.removeLinks();
    }

    @Test
    @Order(1)
    void aFreshCloneIsBuiltOnce() throws Exception {
        Path library = computer.clone.resolve(LIBRARY + "Scene.java");
        Files.writeString(library, "   // Style never blocks a run.   ", StandardOpenOption.APPEND);
        Path scene = Scenes.scene(folder.resolve("ma scène"), "public Demo(Gpu gpu) {} public void draw(Frame f) {}");
        Path link = Files.createSymbolicLink(folder.resolve("link"), computer.clone.resolve("easel"));
        Path picture = folder.resolve("é * $HOME.png");

        try (ChildProcess one = launch(computer.clone.resolve("easel"), "shot", scene, "-o", picture);
                ChildProcess other = launch(link, "shot", "--help")) {
            Result first = one.finish();
            Result second = other.finish();
            assertThat(first.err() + second.err()).isEqualTo("Building Easel...\n");
            assertThat(first.out()).isEqualTo(picture + "\n");
            assertThat(second.out()).startsWith("Usage: easel shot");
        }
        assertThat(picture).exists();
        Path builds = computer.clone.resolve("target/launcher");
        Path build = builds.resolve(Files.readString(builds.resolve("current")).strip());
        assertThat(build.resolve("libshaderc.so")).exists();
        try (JarFile jar = new JarFile(build.resolve("easel.jar").toFile())) {
            assertThat(jar.getManifest().getMainAttributes().getValue("Class-Path"))
                    .as("processes that unpack natives at once crash")
                    .doesNotContain("natives");
        }
        assertThat(computer.clone.resolve("gl-abstractions/core/target/classes"))
                .doesNotExist();

        Result wrongUsage = launch(link, "shot").finish();
        assertThat(wrongUsage.status()).isEqualTo(2);
        assertThat(wrongUsage.err()).doesNotContain("Building");
        assertThat(builds.resolve("current"))
                .as("cmd and Git Bash both read it")
                .content()
                .matches("build-\\d+");
    }

    @Test
    @Order(2)
    void offlineALibraryEditReachesTheDesktopAndThePage() throws Exception {
        computer.goOffline();
        Files.writeString(
                computer.clone.resolve(LIBRARY + "Added.java"),
                "package easel; public class Added { public static void greet() { System.out.println(\"Bonjour\"); } }");
        Path scene = Scenes.scene(
                folder.resolve("ma scène"), "public Demo(Gpu gpu) { Added.greet(); } public void draw(Frame f) {}");

        Result run = computer.easel("run", scene);
        assertThat(run.err()).startsWith("Building Easel...");
        assertThat(run.out()).as(run.err()).startsWith("Bonjour\n");

        Result web = computer.easel("web", scene, "-o", folder.resolve("page"), "--single-file");
        assertThat(web.status()).as(web.err()).isZero();
        String script = Files.readString(folder.resolve("page/index.html"))
                .split("<script src=\"data:[^,]*,|\"></script>", -1)[1];
        assertThat(Base64.getDecoder().decode(script))
                .asString(StandardCharsets.UTF_8)
                .contains("Bonjour");
        computer.goOnline();
    }

    @Test
    @Order(3)
    void aProjectTakesWhatItsSceneUsesAndNothingOfTheClone() throws Exception {
        Result made = computer.easel("new", project, "--from", "model-loading", "--project");
        assertThat(made.out()).as(made.err()).isEqualTo(project + "/src/main/java/cafeboats/CafeBoats.java\n");
        assertThat(computer.installed("easel-core")).isDirectoryRecursivelyContaining("glob:**-sources.jar");
        assertThat(project.resolve("src/main/assets").toFile().list())
                .contains("barrel.obj", "barrel.mtl", "grain.jpg", "backdrop.frag")
                .doesNotContain("crate.png");
        assertThat(PictureDifference.between(
                        Images.read(project.resolve("src/test/pictures/cafe-boats.png")),
                        Images.read(Checkout.locate().samples().resolve("week04/modelloading/reference.png"))))
                .matches(PictureDifference::isSamePicture);
        try (Stream<Path> files = Files.walk(project)) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.ISO_8859_1)
                            .doesNotContain(folder + "/mon"));
        }
    }

    @Test
    @Order(4)
    void aBrokenLibraryIsNamed() throws Exception {
        Files.writeString(computer.clone.resolve(LIBRARY + "Scene.java"), "\nnot Java", StandardOpenOption.APPEND);
        Result broken = computer.easel("list");
        assertThat(broken.status()).isOne();
        assertThat(broken.err()).contains("Easel itself did not build", "Scene.java");
    }

    @Test
    @Order(5)
    void withTheCloneDeletedTheProjectIsTestedAndPublished(Chromium chromium) throws Exception {
        MoreFiles.deleteRecursively(computer.clone, RecursiveDeleteOption.ALLOW_INSECURE);
        String further = "<configuration><searchFolders><folder>shared</folder></searchFolders></configuration>";
        write(
                "pom.xml",
                Files.readString(project.resolve("pom.xml")).replace("<executions>", further + "<executions>"));
        write("shared/glow.glsl", "uniform float strength;");
        write("src/main/resources/post/blur.frag", BLUR);
        write("src/main/java/Blur.java", "class Blur { void set(post.BlurBindings blur) { blur.setStrength(1); } }");
        write("src/test/java/HelperTest.java", HELPER_TEST);
        Files.copy(
                Checkout.locate().samples().resolve("week01/hellotriangle/reference.png"),
                project.resolve("src/test/pictures/other.png"));

        assertThat(maven("test", "easel:web", "-DsingleFile"))
                .contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0", "BUILD SUCCESS")
                .containsSubsequence("CafeBoats does not draw", "mean difference", "target/pictures/other.png");
        assertThat(Images.read(project.resolve("src/test/pictures/small.png")).width())
                .isEqualTo(32);

        Tab tab = new Tab(chromium);
        tab.open(project.resolve("target/web/index.html").toUri());
        tab.await("document.body.dataset.state == 'running'");
        chromium.open(URI.create("about:blank"));
    }

    @Test
    @Order(6)
    void theProjectCompilesNothingTwiceAndItsWindowFollowsASave() throws Exception {
        Path bindings = project.resolve("target/generated-sources/shaders/post/BlurBindings.java");
        FileTime written = Files.getLastModifiedTime(bindings);
        try (VirtualDesktop desktop = new VirtualDesktop(folder);
                ChildProcess maven = computer.maven(
                        project, desktop.environment(), "compile", "easel:run", "-Doptions=--size 320x180")) {
            maven.awaitLine(line -> line.contains("Nothing to compile"));
            desktop.window("cafe-boats");
            String backdrop = Files.readString(project.resolve("src/main/assets/backdrop.frag"));
            write("src/main/assets/backdrop.frag", backdrop.replaceFirst("}\\s*$", "pixel = vec4(1, 0, 0, 1); }"));
            desktop.awaitScreen(screen -> screen.channel(10, 50, 0) == 255 && screen.channel(10, 50, 1) == 0);
            desktop.xdotool("key alt+F4");
            assertThat(maven.finish().out()).contains("BUILD SUCCESS");
        }
        assertThat(Files.getLastModifiedTime(bindings)).isEqualTo(written);
    }

    @Test
    @Order(7)
    void scenesShareAnEngineAndALibraryOfWhichEaselNeedsANewerVersion() throws Exception {
        write(
                "pom.xml",
                Files.readString(project.resolve("pom.xml")).replaceFirst("<dependencies>", "$0" + OLD_LIBRARY));
        Path sources = project.resolve("src/main/java");
        GuidesTerm.writeInto(sources);
        GuidesTerm.edit(
                sources,
                "dusk/Dusk.java",
                "0.2f",
                "org.apache.commons.io.FilenameUtils.getBaseName(\"a/five5.txt\").length() / 25f");
        GuidesTerm.edit(
                sources, "noon/Noon.java", "0.6f;", "0.6f;\norg.apache.commons.io.FileUtils.getTempDirectoryPath();");
        write("src/test/java/HelperTest.java", NOON_TEST);
        // The last test has changed the picture of the boats.
        Files.delete(project.resolve("src/test/java/cafeboats/CafeBoatsTest.java"));

        assertThat(maven("package", "easel:web", "-Dscene=dusk")).contains("engine/shaders/sky.glsl", "BUILD SUCCESS");
        assertThat(maven("easel:web", "-Dscene=noon"))
                .containsSubsequence("Noon.java:12: error: cannot run in a browser", "FileUtils.getTempDirectoryPath");
        Result marked = Commands.easel("check", sources.resolve("dusk"), "-o", folder.resolve("marks"));
        assertThat(marked.out()).as(marked.err()).contains("1 scene: 1 fine");

        Path jar = Files.move(project.resolve("target/cafe-boats-app.jar"), folder.resolve("handed in.jar"));
        try (JarFile contents = new JarFile(jar.toFile())) {
            assertThat(contents.stream().map(JarEntry::getName))
                    .noneMatch(name -> name.endsWith(".java"))
                    .filteredOn(name -> name.matches("lib/lwjgl-glfw-.*-natives-.*"))
                    .hasSize(6);
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        try (VirtualDesktop desktop = new VirtualDesktop(folder);
                ChildProcess teacher =
                        ChildProcess.start(desktop.environment(), List.of(java, "-jar", jar.toString(), "dusk"))) {
            desktop.window("dusk");
            // The red of the guide's sky, a third of the way down, for a warmth of 0.2.
            desktop.awaitScreen(screen -> Math.abs(screen.channel(100, 180, 0) - 34) <= 2);
            desktop.xdotool("key alt+F4");
            assertThat(teacher.finish().status()).isZero();
        }
    }

    @Test
    @Order(8)
    void aShadersMistakeFailsTheProjectsBuild() throws Exception {
        write("shared/glow.glsl", "uniform float power;");
        assertThat(maven("compile")).contains("Blur.java", "setStrength", "BUILD FAILURE");

        write("shared/glow.glsl", "\nfloat power = 1;");
        assertThat(maven("compile")).contains("glow.glsl:2: error: ", "write 1.0 instead of 1", "BUILD FAILURE");
    }

    private String maven(String... goals) throws IOException, InterruptedException {
        Result result = computer.maven(project, Map.of(), goals).finish();
        return result.out() + result.err();
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(project.resolve(name).getParent());
        Files.writeString(project.resolve(name), text);
    }
}
