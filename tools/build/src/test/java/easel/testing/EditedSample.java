package easel.testing;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Exercises;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.shaders.source.ShaderNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A copy of a sample, under the same names, as a student has it part of the way through its exercise. */
public final class EditedSample {
    /** The step at which everything is solved. */
    public static final int SOLVED = Integer.MAX_VALUE;

    private final Path folder;

    /** Writes the copy, with the steps before {@code step} solved. */
    public EditedSample(SceneSource sample, Path folder, int step) throws IOException {
        this.folder = folder;
        for (Map.Entry<String, Path> file : SceneFinder.filesOf(sample).entrySet()) {
            Path copy = folder.resolve(file.getKey());
            Files.createDirectories(copy.getParent());
            if (isSource(file.getValue())) {
                Files.writeString(copy, Exercises.starter(file.getKey(), Files.readString(file.getValue()), step));
            } else if (!file.getKey().equals("reference.png")) {
                Files.copy(file.getValue(), copy);
            }
        }
    }

    /** Where the copy is. */
    public Path folder() {
        return folder;
    }

    /** Replaces some text that a file has exactly once. */
    public void replace(String name, String old, String changed) throws IOException {
        String code = Files.readString(folder.resolve(name));
        assertThat(code).as(name).containsOnlyOnce(old);
        Files.writeString(folder.resolve(name), code.replace(old, changed));
    }

    private static boolean isSource(Path file) {
        return file.toString().endsWith(".java") || ShaderNames.isGlsl(file.toString());
    }
}
