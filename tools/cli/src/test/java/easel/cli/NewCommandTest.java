package easel.cli;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.build.Checkout;
import easel.build.Handout;
import easel.build.PictureDifference;
import easel.build.ProjectCopy;
import easel.build.SceneCopy;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.desktop.Images;
import easel.testing.ChildProcess.Result;
import easel.testing.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NewCommandTest {
    private static final String EXERCISE = """
            public Demo(Gpu gpu) {}
            public void draw(Frame frame) {
                String name = "Demo"; // Demo stays a word here.
                // exercise: Clear to red.
                frame.backbuffer().begin(Clear.color(1, 0, 0));
                // starter: frame.backbuffer().begin(Clear.color(0, 0, 1));
                // end exercise
            }""";

    @TempDir
    Path temporary;

    @ParameterizedTest
    @CsvSource({"Zoë's first scene,ZoësFirstScene", "3d,Scene3d", "pipeline,PipelineScene", "new,New"})
    void copiesHelloTriangleUnderTheFoldersName(String name, String className) throws IOException {
        Path folder = temporary.resolve("ana").resolve(name);
        assertThat(easel("new", folder).out().strip())
                .isEqualTo(folder.resolve(className + ".java").toString());
        assertThat(folder.resolve("reference.png")).doesNotExist();

        Path shot = temporary.resolve("shot.png");
        assertThat(easel("shot", folder, "-o", shot).err()).isEmpty();
        Path reference = Checkout.locate().samples().resolve("week01/hellotriangle/reference.png");
        assertThat(PictureDifference.between(Images.read(shot), Images.read(reference)))
                .matches(PictureDifference::isSamePicture);
    }

    @Test
    void turnsExercisesIntoTasksOrDropsTheirMarkers() throws IOException {
        Path original = Scenes.scene(temporary.resolve("original"), EXERCISE.replace("\n", "\r\n"));
        easel("new", temporary.resolve("mine"), "--from", original, "--starter");
        assertThat(temporary.resolve("mine/Mine.java"))
                .content()
                .contains("public Mine(Gpu", "\"Demo\"; // Demo stays")
                .contains("    // TODO: Clear to red.\n    frame.backbuffer().begin(Clear.color(0, 0, 1));\n}")
                .doesNotContain("1, 0, 0");
        easel("new", temporary.resolve("whole"), "--from", original);
        assertThat(temporary.resolve("whole/Whole.java"))
                .content()
                .contains("1, 0, 0")
                .doesNotContain("exercise", "starter", "TODO");
    }

    @Test
    void namesTheLineOfAMarkerWithNoPartner() throws IOException {
        Path original = Scenes.scene(temporary.resolve("original"), EXERCISE.replace("// end exercise", ""));
        Result result = easel("new", temporary.resolve("mine"), "--from", original, "--starter");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("Demo.java:5: error:", "end exercise");
        assertThat(temporary.resolve("mine")).doesNotExist();
    }

    @Test
    void refusesAStarterOfASceneWithNoExercise() throws IOException {
        Path original = Scenes.scene(temporary.resolve("original"), EXERCISE.replaceAll("//.*", ""));
        assertThat(easel("new", temporary.resolve("mine"), "--from", original, "--starter")
                        .err())
                .contains("has no exercises");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// excercise: Add.",
                "// Exercise 2: Add.",
                "// exercise add",
                "/* exercise: Add. */",
                "int a; // exercise: Add.",
                "// end of exercise",
                "// end exersize",
                "// startr: int a;"
            })
    void refusesAMarkerThatIsNearlyRight(String line) throws IOException {
        Path original =
                Scenes.scene(temporary.resolve("original"), line + "\n// The exercise: it started here.\n" + EXERCISE);

        Result result = easel("new", temporary.resolve("mine"), "--from", original, "--starter");

        assertThat(result.err()).contains("Demo.java:2: error:", "nearly an exercise marker");
        assertThat(temporary.resolve("mine")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "// starter: return Guess.N;"})
    void aStarterHasWhatItsTaskNeedsButNothingThatOnlyTheSolutionUses(String standIn) throws IOException {
        Path original = Scenes.scene(temporary.resolve("original"), """
                public Demo(Gpu gpu) { answer(gpu); }
                public void draw(Frame frame) { Given.help(); }
                int answer(Gpu gpu) {
                    // exercise: Load the picture, and read heights.txt.
                    gpu.assets().image("wall.png");
                    return Answer.N + (gpu.assets().text("heights.txt") + gpu.assets().text("key.txt")).length();
                    %s
                    // end exercise
                }""".formatted(standIn));
        for (String name : List.of("Answer", "Guess", "Given")) {
            Files.writeString(
                    original.resolve(name + ".java"),
                    "class " + name + " { static final int N = 1; static void help() {} }");
        }
        for (String name : List.of("wall.png", "heights.txt", "key.txt", "TASK.md")) {
            Files.writeString(original.resolve(name), "");
        }

        Result result = easel("new", temporary.resolve("mine"), "--from", original, "--starter");

        assertThat(temporary.resolve("mine").toFile().list())
                .filteredOn(name -> !name.equals("Guess.java"))
                .containsOnly("Mine.java", "Given.java", "wall.png", "heights.txt", "TASK.md");
        assertThat(Files.exists(temporary.resolve("mine/Guess.java"))).isEqualTo(!standIn.isEmpty());
        assertThat(result.err().contains("the starter does not build")).isEqualTo(standIn.isEmpty());
    }

    @Test
    void writesNothingIfAFileOrASceneIsInTheWay() throws IOException {
        Path mine = Files.writeString(temporary.resolve("triangle.vert"), "mine");
        Result result = easel("new", temporary);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(mine + " is already there");
        assertThat(mine).hasContent("mine");
        assertThat(temporary.toFile().list()).hasSize(1);

        Path taken = Scenes.scene(temporary.resolve("taken"), "");
        assertThat(easel("new", taken).err()).contains("Demo.java is already there");
    }

    /** Through the class behind {@code --project}, since the command would install into the user's repository. */
    private static ProjectCopy project(Path original, Path folder) throws IOException {
        SceneSource scene = new SceneFinder(original).only();
        String title = ProjectCopy.withoutAccents(folder.getFileName().toString());
        Handout handout = Handout.of(Checkout.locate(), scene);
        return new ProjectCopy(scene, handout, new SceneCopy(scene, handout, title, false), folder);
    }

    @ParameterizedTest
    @CsvSource({
        "target,targetscene/Target,target",
        "test,testscene/TestScene,test-scene",
        "<é> & {{x}},ex/EX,ex",
        "海,海/海,scene"
    })
    void anyFolderNameGivesAProjectThatMavenTakes(String name, String file, String artifact) throws IOException {
        Path folder = temporary.resolve(name);
        Path scene = project(Checkout.locate().samples().resolve("week01/hellotriangle"), folder)
                .write();
        assertThat(scene).isEqualTo(folder.resolve("src/main/java/" + file + ".java"));
        assertThat(new SceneFinder(Checkout.project(folder).samples()).only().file())
                .isEqualTo(scene.toRealPath());
        assertThat(folder.resolve("pom.xml")).content().contains("<artifactId>" + artifact + "</artifactId>");
    }

    @Test
    void aSceneWithNoPackageGetsATestWithNone() throws IOException {
        Path folder = temporary.resolve("mine");
        assertThat(project(Scenes.scene(temporary.resolve("original"), EXERCISE), folder)
                        .write())
                .isEqualTo(folder.resolve("src/main/java/Mine.java"));
        assertThat(folder.resolve("src/test/java/MineTest.java")).content().startsWith("import ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pom.xml", "README.md", ".gitignore", "src", "src/test/pictures/mine.png"})
    void aProjectWritesNothingIfAFileIsInTheWay(String name) throws IOException {
        Path folder = temporary.resolve("mine");
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "mine");
        Path original = Scenes.scene(temporary.resolve("original"), EXERCISE);
        assertThatThrownBy(() -> project(original, folder)).hasMessageContaining(file + " is already there");
        assertThat(file).hasContent("mine");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void aProjectCannotLieInsideItsOriginal() throws IOException {
        Path original = Scenes.scene(temporary.resolve("original"), EXERCISE);
        assertThatThrownBy(() -> project(original, original.resolve("portfolio")))
                .hasMessageContaining("is in the scene's own folder");
    }

    @Test
    void aProjectWithSeveralScenesSaysHowToChoose() throws IOException {
        Path original = Scenes.scene(temporary.resolve("original"), EXERCISE);
        easel("new", temporary.resolve("other"), "--from", original);
        assertThatThrownBy(new SceneFinder(temporary)::only).hasMessageContaining("-Dscene=demo or -Dscene=other");
    }
}
