package easel.conformance.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.PictureDifference;
import easel.desktop.Images;
import easel.testing.ChildProcess;
import easel.testing.ChildProcess.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive, unpacked far from the checkout, on a PATH that has no Maven. And the jars that go out with it. */
class ArchiveIT {
    private static final String VERSION = System.getProperty("easel.version");
    private static final Path CHECKOUT = Checkout.locate().root();
    private static final String HOME = "mes études/easel-" + VERSION;

    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        Path zip = CHECKOUT.resolve("tools/archive/target/easel-" + VERSION + ".zip");
        String unpack = "unzip -q \"$0\" -d \"$1\" && mkdir \"$2\" && cp $(which dirname readlink) \"$2\"";
        Result result =
                start(Map.of(), "sh", "-c", unpack, zip, folder.resolve(HOME).getParent(), folder.resolve("bin"));
        assertThat(result.status()).as(result.err()).isZero();
    }

    private static Result start(Map<String, String> environment, Object... command)
            throws IOException, InterruptedException {
        return ChildProcess.start(
                        environment, Stream.of(command).map(String::valueOf).toList())
                .finish();
    }

    private static Result easel(Object... arguments) throws IOException, InterruptedException {
        return start(
                Map.of("PATH", folder.resolve("bin").toString(), "JAVA_HOME", System.getProperty("java.home")),
                Stream.concat(Stream.of(folder.resolve(HOME).resolve("easel")), Stream.of(arguments))
                        .toArray());
    }

    /** The first line of a command's output, which names the file that it wrote. */
    private static Path written(Object... arguments) throws IOException, InterruptedException {
        Result result = easel(arguments);
        assertThat(result.status()).as(result.err()).isZero();
        return Path.of(result.out().lines().findFirst().orElseThrow());
    }

    private static void assertIsTheTriangle(Path picture) throws IOException {
        Path reference = CHECKOUT.resolve("samples/week01/hellotriangle/reference.png");
        assertThat(PictureDifference.between(Images.read(picture), Images.read(reference)))
                .matches(PictureDifference::isSamePicture);
    }

    @Test
    void runsASample() throws Exception {
        Path picture = written("run", "hello-triangle", "--size", "640x360");
        assertThat(picture).startsWith(folder.resolve(HOME));
        assertIsTheTriangle(picture);
    }

    @Test
    void makesRendersAndPublishesAScene() throws Exception {
        Path scene = written("new", folder.resolve("ma scène"));
        assertIsTheTriangle(written("shot", scene, "-o", folder.resolve("shot.png")));
        Path page = written("web", scene, "-o", folder.resolve("page"));
        assertThat(page.getParent()).isDirectoryContaining("glob:**.js").isDirectoryContaining("glob:**poster*");
    }

    @Test
    void importsAndShowsAModel() throws Exception {
        Path model = folder.resolve(HOME).resolve("samples/assets/barrel.obj");
        Path picture = written("view", model, "--size", "64x64", "-o", folder.resolve("barrel.png"));
        assertThat(PictureDifference.isBlank(Images.read(picture))).isFalse();
    }

    @Test
    void saysWhyItCannotDoWhatNeedsMaven() throws Exception {
        Path project = folder.resolve("project");
        for (Result refused : List.of(easel("test"), easel("bench"), easel("new", project, "--project"))) {
            assertThat(refused.status()).isOne();
            assertThat(refused.err()).contains("this is the archive", "Try: run it in a clone");
        }
        assertThat(project).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"linux", "linux-arm64", "macos", "macos-arm64", "windows", "windows-arm64"})
    void hasEveryNativeLibraryFor(String platform) {
        List<String> jars = List.of(folder.resolve(HOME).resolve("lib").toFile().list());
        assertThat(jars.stream().filter(jar -> jar.contains("-natives-")))
                .anyMatch(jar -> jar.startsWith("lwjgl-glfw"))
                .allMatch(jar -> jars.contains(jar.replaceFirst("natives-.*", "natives-" + platform + ".jar")));
    }

    @Test
    void hasTheNotesTheDocsAndTheNotices() {
        Path home = folder.resolve(HOME);
        for (String part :
                List.of("course-notes", "docs", "shaders/library", "gl-abstractions/core/src/main/java/easel")) {
            assertThat(home.resolve(part).toFile().list())
                    .containsExactlyInAnyOrder(CHECKOUT.resolve(part).toFile().list());
        }
        assertThat(home.resolve("NOTICES.txt")).content().contains("Lightweight Java Game Library");
        assertThat(home.resolve("notices/libraries.txt"))
                .content()
                .contains("org.teavm:teavm-classlib", "org.lwjgl:lwjgl-assimp")
                .doesNotContain("Unknown license");
    }

    @ParameterizedTest
    @CsvSource({"gl-abstractions/core,easel-core,easel/Pipeline", "tools/junit,easel-junit,easel/junit/Shot"})
    void aModuleHasSourceAndJavadocJars(String module, String artifact, String type) throws IOException {
        String stem = CHECKOUT.resolve(module).resolve("target/" + artifact) + "-" + VERSION;
        try (ZipFile sources = new ZipFile(stem + "-sources.jar");
                ZipFile javadoc = new ZipFile(stem + "-javadoc.jar")) {
            assertThat(sources.getEntry(type + ".java")).isNotNull();
            assertThat(javadoc.getEntry(type + ".html")).isNotNull();
        }
    }
}
