package easel.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which Java an import finds, and that no build is stale. */
class SharedCodeTest {
    private static final String ANA = "samples/students/ana";

    private Term term;

    @BeforeEach
    void makeTerm(@TempDir Path root) throws IOException {
        term = new Term(root.toRealPath());
    }

    private Path constant(String sourceRoot, String name, String value) throws IOException {
        return term.type(sourceRoot, name, "public static final String N = \"" + value + "\";");
    }

    @Test
    void onlyWhatTheSceneReachesIsCompiled() throws Exception {
        term.type("term", "engine.debug.Lines", "public static Object n() { return engine.Size.N; }");
        constant("term", "engine.Size", "large");
        term.type("term", "engine.debug.Broken", "not Java");
        term.write("term/engine/debug/Binary.java", "\0");
        term.scene("term/lines", "import engine.debug.*;", "Lines.n()");

        assertThat(term.value("term/lines")).isEqualTo("large");
        assertThat(term.build("term/lines").files().imported())
                .containsOnlyKeys("engine/debug/Lines.java", "engine/Size.java");

        term.scene("term/lines", "", "1");
        assertThat(term.build("term/lines").classes().resolve("engine/Size.class"))
                .doesNotExist();
    }

    @Test
    void theNearestFileCountsFromTheMomentItAppears() throws Exception {
        term.scene(ANA + "/week1/lines", "", "engine.Size.N");
        assertThatThrownBy(() -> term.build(ANA + "/week1/lines"))
                .hasMessageContainingAll("package engine does not exist", "put its Java files in a folder engine");

        constant("samples", "engine.Size", "the instructor's");
        assertThat(term.value(ANA + "/week1/lines")).isEqualTo("the instructor's");
        constant(ANA, "engine.Size", "Ana's");
        assertThat(term.value(ANA + "/week1/lines")).isEqualTo("Ana's");
        Path nearest = constant(ANA + "/week1", "engine.Size", "this week's");
        assertThat(term.value(ANA + "/week1/lines")).isEqualTo("this week's");
        Files.delete(nearest);
        assertThat(term.value(ANA + "/week1/lines")).isEqualTo("Ana's");
    }

    @Test
    void theInstructorsPackageReachesASceneAnywhere() throws Exception {
        constant("samples", "course.Size", "given");
        term.scene("elsewhere/task", "", "course.Size.N");
        assertThat(term.value("elsewhere/task")).isEqualTo("given");
    }

    @Test
    void anotherStudentsCodeIsRefusedByEveryWay() throws Exception {
        constant("samples", "students.bob.engine.Size", "Bob's");
        constant("samples/students", "bob.tools.Size", "Bob's");
        constant("samples/students", "engine.Size", "a student called engine");
        for (String type : List.of("students.bob.engine.Size", "bob.tools.Size", "engine.Size")) {
            term.scene(ANA + "/lines", "import " + type + ";", "Size.N");
            assertThatThrownBy(() -> term.build(ANA + "/lines")).hasMessageContaining("belongs to another student");
        }

        constant("samples/students/bob", "linked.Size", "Bob's");
        Files.createSymbolicLink(term.root().resolve(ANA + "/linked"), Path.of("../bob/linked"));
        term.scene(ANA + "/lines", "import linked.Size;", "Size.N");
        assertThatThrownBy(() -> term.build(ANA + "/lines")).hasMessageContaining("it is a link");

        constant("samples", "students.ana.engine.Size", "her own");
        term.scene(ANA + "/lines", "import students.ana.engine.Size;", "Size.N");
        assertThat(term.value(ANA + "/lines")).isEqualTo("her own");
    }

    @Test
    void aSampleAndItsSolutionsCannotBeImported() throws Exception {
        term.scene("samples/week01/shadows", "package week01.shadows;", "1");
        term.scene(ANA + "/task", "", "new week01.shadows.S(gpu)");
        assertThatThrownBy(() -> term.build(ANA + "/task")).hasMessageContaining("one of the course's samples");
    }

    @Test
    void noClassComesFromAnotherFolderWithoutAnImport() throws Exception {
        term.write("term/Size.java", "class Size { static int N; }");
        term.scene("term/plain", "", "Size.N");
        assertThatThrownBy(() -> term.build("term/plain")).hasMessageContaining("cannot find symbol");

        constant("term", "lines.Size", "of the older copy");
        term.scene("term/lines-2", "package lines;", "Size.N");
        assertThatThrownBy(() -> term.build("term/lines-2")).hasMessageContaining("cannot find symbol");
    }

    @Test
    void theSearchEndsAtARepositoryAZipAndAClassesFolder() throws Exception {
        constant("handed-in", "engine.Size", "somebody's");
        term.scene("handed-in/class/ana/task", "", "engine.Size.N");
        assertThat(term.value("handed-in/class/ana/task")).isEqualTo("somebody's");

        String task = term.root().resolve("handed-in/class/ana/task").toString();
        SceneBuilder marking = term.builder().within(List.of(term.root().resolve("handed-in/class")));
        assertThatThrownBy(() -> marking.build(task)).hasMessageContaining("looks no higher");

        term.write("handed-in/class/ana/.git/HEAD", "");
        assertThatThrownBy(() -> term.builder().build(task)).hasMessageContaining("the search ends at");

        constant("target/cache", "engine.Size", "somebody's");
        term.scene("target/cache/zips/1/task", "", "engine.Size.N");
        assertThatThrownBy(() -> term.build("target/cache/zips/1/task")).hasMessageContaining("not in the zip");
    }

    @Test
    void faultsOfSharedFilesNameTheirLines() throws Exception {
        term.scene("term/lines", "import engine.Size;", "Size.N");
        term.type("term", "engine.Size", "public static int N = \"text\";");
        assertThatThrownBy(() -> term.build("term/lines")).hasMessageContaining("Size.java:4: error: incompatible");

        term.type("term", "engine.Size", "@Tweak public static int N;");
        assertThatThrownBy(() -> term.build("term/lines")).hasMessageContainingAll("Size.java:4", "Remove static");

        term.write("term/engine/Size.java", "public class Size { public static int N; }");
        assertThatThrownBy(() -> term.build("term/lines")).hasMessageContaining("\"package engine;\"");
    }

    @Test
    void aFileIsReadHoweverItWasSavedAndMayHoldFurtherClasses() throws Exception {
        term.write(
                "term/engine/Mesh.java",
                "\uFEFFpackage engine;\r\npublic class Mesh {}\r\nrecord Vertex(int x) {}\r\n");
        term.type("term", "engine.Size", "public static Object n() { return new Vertex(7).x(); }");
        term.scene("term/lines", "", "engine.Size.n()");
        assertThat(term.value("term/lines")).isEqualTo(7);
    }

    @Test
    void aSceneMayExtendAClassOfItsEngineWhichIsNoStray() throws Exception {
        term.write("term/engine/App.java", """
                package engine;
                import easel.*;
                public abstract class App implements Scene { public void draw(Frame frame) {} }""");
        term.type("term", "engine.sky.Sky", "public Sky(Gpu gpu) {} public void draw(Frame frame) {}");
        term.write("term/engine/Bloom.java", """
                package engine;
                import engine.sky.Sky;
                public class Bloom extends Sky { public Bloom(easel.Gpu gpu) { super(gpu); } }""");
        term.write("term/museum/Museum.java", """
                import engine.*;
                public class Museum extends App { public Museum(easel.Gpu gpu) {} }""");
        Path forgotten = term.type("term", "task.Task", "public Task(Gpu gpu) {} public void draw(Frame frame) {}");

        SceneSurvey survey = SceneSurvey.of(term.root().resolve("term"));

        assertThat(survey.scenes()).map(SceneSource::name).containsExactly("museum");
        assertThat(survey.strays()).containsOnlyKeys(forgotten);
        assertThat(term.build("term/museum").files().imported()).containsOnlyKeys("engine/App.java");
    }

    @Test
    void aSaveCompilesOnlyWhatItCanHaveChanged() throws Exception {
        term.type("term", "engine.A", "public static int n() { return B.n(); }");
        term.type("term", "engine.B", "public static int n() { return 1; }");
        term.scene("term/lines", "", "engine.A.n()");
        Path before = term.build("term/lines").classes().resolve("engine/A.class");
        // A class file may end with more bytes as far as javac and ASM care, and a new one would lose them.
        Files.write(before, new byte[] {42}, StandardOpenOption.APPEND);

        term.type("term", "engine.B", "public static int n() { return 2; }");
        term.scene("term/lines", "", "engine.A.n() + 1");
        assertThat(term.build("term/lines").classes().resolve("engine/A.class")).hasSameBinaryContentAs(before);

        term.type("term", "engine.B", "public static short n() { return 3; }");
        assertThat(term.value("term/lines")).isEqualTo(4);
    }

    @Test
    void aFileThatIsNoLongerUsedMayBreakInTheSameSave() throws Exception {
        term.type("term", "engine.A", "public static int n() { return B.n(); }");
        term.type("term", "engine.B", "public static int n() { return C.n(); }");
        term.type("term", "engine.C", "public static int n() { return 1; }");
        term.scene("term/lines", "", "engine.A.n()");
        assertThat(term.value("term/lines")).isEqualTo(1);

        term.type("term", "engine.A", "public static int n() { return 2; }");
        term.type("term", "engine.C", "not Java");
        assertThat(term.value("term/lines")).isEqualTo(2);
    }

    /** Each class adds a constant and a result of later classes to its own, so any stale class gives a wrong sum. */
    @Test
    void afterRandomSavesTheResultIsThatOfTheSourcesAsTheyAre() throws Exception {
        Random random = new Random(Long.getLong("seed", 1));
        int count = 6;
        int[][] classes = new int[count][];
        for (int save = -count; save < 25; save++) {
            int i = save < 0 ? count + save : random.nextInt(count);
            int[] made = save < 0 ? new int[] {1, 1, count, count, 0} : classes[i];
            int part = random.nextInt(made.length);
            made[part] = part == 2 || part == 3 ? i + 1 + random.nextInt(count - i) : random.nextInt(100);
            classes[i] = made;
            term.type(
                    "term",
                    "engine.C" + i,
                    "public static final int K = %d + %s; public static %s n() { return K + %d + %s; }"
                            .formatted(
                                    made[0],
                                    made[2] < count ? "C" + made[2] + ".K" : "0",
                                    made[4] % 2 == 0 ? "int" : "Integer",
                                    made[1],
                                    made[3] < count ? "C" + made[3] + ".n()" : "0"));
            if (save >= -1 && random.nextInt(4) > 0) {
                int first = random.nextInt(4) / 3;
                term.scene("term/lines", "", "engine.C" + first + ".n()");
                assertThat(term.value("term/lines")).as("save " + save).isEqualTo(result(classes, first));
            }
        }
    }

    private static int constantOf(int[][] classes, int i) {
        return i == classes.length ? 0 : classes[i][0] + constantOf(classes, classes[i][2]);
    }

    private static int result(int[][] classes, int i) {
        return i == classes.length ? 0 : constantOf(classes, i) + classes[i][1] + result(classes, classes[i][3]);
    }
}
