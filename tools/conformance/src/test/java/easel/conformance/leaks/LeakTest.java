package easel.conformance.leaks;

import static easel.testing.Commands.easel;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.CourseSettings;
import easel.build.Handout;
import easel.build.ProjectCopy;
import easel.build.SceneCopy;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.site.CourseSite;
import easel.testing.ChildProcess.Result;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plants marked files beside a scene, and searches all that Easel writes for other people. */
class LeakTest {
    /** The marks of the files that the scene uses. Finding them shows that the search can read an output. */
    private static final String LEVEL = "MARK_LEVEL";

    private static final String SHADER = "MARK_SHADER";
    private static final String JAVA = "MARK_JAVA";
    private static final String TASK = "MARK_TASK";
    private static final String GLSL_SOLUTION = "MARK_SOLVEDGLSL";
    private static final String JAVA_SOLUTION = "MARK_SOLVEDJAVA";
    private static final String HELPER = "MARK_HELPER";

    private static final String SCENE = """
            import easel.*;

            public final class Boat implements Scene {
                private final Pipeline lit; // MARK_JAVA

                public Boat(Gpu gpu) {
                    lit = Pipeline.load(gpu, "fullscreen.vert", "lit.frag", RenderState.FLAT);
                    for (int i = 1; i < 2; i++) {
                        String texture = gpu.assets().text("level" + i + ".txt").substring(0, 3);
                        lit.setTexture("wood", Texture.load(gpu, "textures/" + texture + ".jpg", ColorSpace.SRGB));
                    }
                    // exercise: Greet the reader.
                    System.out.println(Answer.greeting() + " MARK_SOLVEDJAVA");
                    // end exercise
                }

                private void unused(Gpu gpu) {
                    gpu.assets().text("grades.csv");
                }

                public void draw(Frame frame) {
                    frame.backbuffer().begin(Clear.color(0, 0, 0));
                    lit.drawVertices(Primitive.TRIANGLES, 3);
                }
            }
            """;
    private static final String LIT = """
            #version 300 es
            // vertex: fullscreen.vert
            precision highp float;
            uniform sampler2D wood; // MARK_SHADER
            in vec2 uv;
            out vec4 pixel;
            void main() {
                pixel = vec4(texture(wood, uv).rgb * uv.x, 1);
                // exercise: Dim the light.
                float MARK_SOLVEDGLSL = 0.9;
                pixel.rgb *= MARK_SOLVEDGLSL;
                // end exercise
            }
            """;

    @TempDir
    static Path root;

    private static Path boat;

    @BeforeAll
    static void plantTheClass() throws IOException {
        boat = plant(root.resolve("class/Núñez, José_12345/boat"));
        plant(root.resolve("class/Wu, Li_67890/boat"));
    }

    @AfterEach
    void endExam() {
        new CourseSettings(false).apply();
    }

    private static Path plant(Path folder) throws IOException {
        write(folder, "Boat.java", SCENE);
        write(folder, "Answer.java", "class Answer { static String greeting() { return \"MARK_HELPER\"; } }");
        write(folder, "lit.frag", LIT);
        write(folder, "level1.txt", "oak\nMARK_LEVEL\n");
        write(folder, "README.md", TASK);
        paint(folder.resolve("textures/oak.jpg"), Color.ORANGE);

        write(folder, "grades.csv", "MARK_GRADES");
        write(folder, "report.pdf", "%PDF MARK_REPORT");
        write(folder, "marking-scheme.txt", "MARK_SCHEME");
        write(folder, "textures/sources.txt", "MARK_SOURCES");
        write(folder, "MARK_NAME.dat", "");
        write(folder, "lit.frag~", LIT + "// MARK_TILDE");
        write(folder, "lit.frag.bak", LIT + "// MARK_BACKUP");
        write(folder, "Draft.java", "class Draft { String notes = \"notes.txt\"; } // MARK_DRAFT");
        write(folder, "solution/answers.txt", "MARK_ANSWERS");
        write(folder, "solution/answer.frag", LIT + "// MARK_UNUSED");
        write(folder, "stray.obj", "o MARK_MODEL\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        Files.writeString(folder.resolve("notes.txt"), "MARK_NOTES", UTF_16);
        paint(folder.resolve("id-photo.jpg"), Marks.PHOTO_COLOR);
        paint(folder.resolve("textures/me.jpg"), Marks.PHOTO_COLOR);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("handin.zip")))) {
            zip.putNextEntry(new ZipEntry("Boat.java"));
            zip.write("MARK_HANDIN ".repeat(9).getBytes(UTF_8));
        }
        try (OutputStream out =
                new GZIPOutputStream(Base64.getEncoder().wrap(Files.newOutputStream(folder.resolve("capture.html"))))) {
            out.write("\\u004dARK&#95;CAPTUR%45".getBytes(UTF_8));
        }
        return folder;
    }

    private static void write(Path folder, String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private static void paint(Path file, Color color) throws IOException {
        BufferedImage image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
        Graphics brush = image.getGraphics();
        brush.setColor(color);
        brush.fillRect(0, 0, 16, 16);
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "jpg", file.toFile());
    }

    private static Result succeed(Object... command) {
        Result result = easel(command);
        assertThat(result.status()).as(result.out() + result.err()).isZero();
        return result;
    }

    @Test
    void theSearchSeesThroughEachPacking() throws IOException {
        assertThat(Marks.in(boat)).contains(Marks.PHOTO, "MARK_HANDIN", "MARK_CAPTURE", "MARK_NOTES", "MARK_NAME");
    }

    @Test
    void aFolderHoldsWhatTheSceneUsesAndSaysSo() throws IOException {
        Result result = succeed("web", boat, "-o", root.resolve("folder"));

        assertThat(Marks.in(root.resolve("folder"))).containsOnly(LEVEL, SHADER, GLSL_SOLUTION, JAVA_SOLUTION, HELPER);
        assertThat(result.out())
                .containsSubsequence(
                        "Published", "3 files", "level1.txt", "lit.frag", "textures/oak.jpg", "Left out: 17 files");
    }

    @Test
    void aSingleFileDoesToo() throws IOException {
        succeed("web", boat, "-o", root.resolve("single"), "--single-file");
        assertThat(Marks.in(root.resolve("single"))).containsOnly(LEVEL, SHADER, GLSL_SOLUTION, JAVA_SOLUTION, HELPER);
    }

    @Test
    void aDebugPageAddsOnlyTheJavaThatItIsBuiltFrom() throws IOException {
        succeed("web", boat, "-o", root.resolve("debug"), "--debug");
        assertThat(Marks.in(root.resolve("debug")))
                .containsOnly(LEVEL, SHADER, JAVA, GLSL_SOLUTION, JAVA_SOLUTION, HELPER);
    }

    @Test
    void aCaptureHoldsOnlyTheScenesOwnCode() throws IOException {
        succeed("capture", boat, "-o", root.resolve("capture.html"), "--size", "64x64");
        assertThat(Marks.in(root.resolve("capture.html")))
                .containsOnly(SHADER, JAVA, GLSL_SOLUTION, JAVA_SOLUTION, HELPER);
    }

    @Test
    void aReportDoesToo() throws IOException {
        succeed("check", boat, "-o", root.resolve("report"), "--backend", "desktop");
        assertThat(Marks.in(root.resolve("report"))).containsOnly(SHADER, JAVA, GLSL_SOLUTION, JAVA_SOLUTION, HELPER);
    }

    @Test
    void aGalleryHoldsItsScenesAloneAndNoStudentsNameInAnAddress() throws IOException {
        Path gallery = root.resolve("gallery");
        Result result = succeed("web", root.resolve("class"), "-o", gallery);

        assertThat(Marks.in(gallery)).containsOnly(LEVEL, SHADER, JAVA, GLSL_SOLUTION, JAVA_SOLUTION, HELPER);
        assertThat(gallery.toFile().list()).doesNotContain("notes", "manual", "api", "source", "files");
        assertThat(result.out())
                .containsSubsequence("will be public", "Núñez, José_12345 / Boat", "Wu, Li_67890 / Boat");
        try (Stream<Path> files = Files.walk(gallery)) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".html")).toList()) {
                String addresses = gallery.relativize(page) + " "
                        + Jsoup.parse(page)
                                .select("[href]")
                                .not("[href^=data:]")
                                .eachAttr("href");
                assertThat(addresses.toLowerCase()).doesNotContain("12345", "67890", "jos", "wu");
            }
        }
    }

    @Test
    void aStarterHoldsNoSolutionAndNamesWhatItLeftBehind() throws IOException {
        Path starter = root.resolve("starter");
        Result result = succeed("new", starter, "--from", boat, "--starter");

        assertThat(Marks.in(starter)).containsOnly(LEVEL, SHADER, JAVA, TASK);
        assertThat(result.err())
                .containsSubsequence("Left behind", "Answer.java", "lit.frag.bak", "lit.frag~", "marking-scheme.txt");
        succeed("shot", starter, "-o", root.resolve("starter.png"));
    }

    /** Through the classes behind {@code --project}, since the command would install into the user's repository. */
    @Test
    void aProjectHoldsWhatTheSceneUses() throws IOException {
        SceneSource scene = new SceneFinder(boat).only();
        Handout handout = Handout.of(Checkout.locate(), scene);
        new ProjectCopy(scene, handout, new SceneCopy(scene, handout, "mine", false), root.resolve("project")).write();

        assertThat(Marks.in(root.resolve("project")))
                .containsOnly(LEVEL, SHADER, JAVA, TASK, GLSL_SOLUTION, JAVA_SOLUTION, HELPER);
    }

    @Test
    void theCoursesSiteFoldsSolutionsAndInAnExamHasNone() throws Exception {
        Path course = root.resolve("course");
        plant(course.resolve("samples/week01/boat"));
        write(course, "course-notes/week01.md", """
                # Week 1: Boats

                See [the shader](../samples/week01/boat/lit.frag).

                <!-- from: samples/week01/boat/lit.frag -->
                ```glsl
                pixel = vec4(texture(wood, uv).rgb * uv.x, 1);
                float MARK_SOLVEDGLSL = 0.9;
                // ...
                pixel.rgb = pixel.rgb * MARK_SOLVEDGLSL;
                ```
                """);
        CourseSite site = new CourseSite(new Checkout(course), Duration.ofSeconds(60), progress -> {});
        Path output = root.resolve("site");

        assertThat(site.build(List.of(), true, output).leftOut()).isEmpty();
        assertThat(Marks.in(output)).containsOnly(LEVEL, SHADER, JAVA, GLSL_SOLUTION, JAVA_SOLUTION, HELPER);
        for (String page : Set.of("notes/week01.html", "samples/boat/index.html")) {
            var html = Jsoup.parse(output.resolve(page));
            assertThat(html.select("details.solution:not([open])").remove().text())
                    .contains("Dim the light.", GLSL_SOLUTION);
            assertThat(html.text()).contains("texture(wood, uv)").doesNotContain(GLSL_SOLUTION, JAVA_SOLUTION);
        }

        new CourseSettings(true).apply();
        assertThat(site.build(List.of(), true, output).leftOut()).isEmpty();
        assertThat(Marks.in(output)).containsOnly(LEVEL, SHADER, JAVA);
        assertThat(output.resolve("samples/boat/index.html")).content().contains("// TODO: Dim the light.");
    }
}
