package easel.cli;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.testing.ChildProcess.Result;
import easel.testing.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a scene is told when the file that it loads is somewhere else. */
class MissingFileTest {
    private static final String SCENE = "term/scenes/lines";

    @TempDir
    Path root;

    /** The error of a scene that loads "shaders/sky.vert", which it has, and then runs a statement. */
    private String errorOf(String statement, String... otherFiles) throws IOException {
        Scenes.scene(root.resolve(SCENE), """
                public Demo(Gpu gpu) { Shader.load(gpu, "shaders/sky.vert"); %s }
                public void draw(Frame frame) {}""".formatted(statement));
        write(SCENE + "/shaders/sky.vert");
        for (String file : otherFiles) {
            write(file);
        }
        Result result = easel("shot", root.resolve(SCENE), "-o", root.resolve("shot.png"));
        assertThat(result.err()).contains("[asset-missing]");
        return result.err();
    }

    private void write(String name) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), "#version 300 es\nvoid main() { gl_Position = vec4(0); }\n");
    }

    @Test
    void thatVeryPathNearbyIsNamedBeforeANearerFileOfThatName() throws IOException {
        assertThat(errorOf(
                        "Shader.load(gpu, \"shaders/line.vert\");",
                        "term/engine/shaders/line.vert",
                        "term/scenes/old/line.vert"))
                .contains(
                        "There is one at \"../../engine/shaders/line.vert\"",
                        "Copy it into the scene's folder, as \"shaders/line.vert\"")
                .doesNotContain("sky.vert");
    }

    @Test
    void aPathThatLeavesTheSceneIsToldWhatToDo() throws IOException {
        assertThat(errorOf("gpu.assets().text(\"../maps/cave.txt\");", "term/scenes/maps/cave.txt"))
                .contains("There is one at \"../maps/cave.txt\"", "folder, as \"maps/cave.txt\"");
    }

    @Test
    void theSameNameInAnotherOfTheScenesFoldersIsSuggested() throws IOException {
        assertThat(errorOf("Shader.load(gpu, \"shaders/line.vert\");", SCENE + "/debug/glsl/line.vert"))
                .contains("Did you mean \"debug/glsl/line.vert\"?");
    }

    @Test
    void hiddenAndDistantFilesAreNotNamed() throws IOException {
        assertThat(errorOf("Shader.load(gpu, \"shaders/skye.vert\");", "term/.old/skye.vert", "far/skye.vert"))
                .contains("Did you mean \"shaders/sky.vert\"?");
    }
}
