package easel.build.script;

import easel.build.BuiltScene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.TextLocation;

/** A line of Java, written as compilers write it, so that editors can jump there. Its number is 0 if unknown. */
record SourceLine(String file, int number) implements Comparable<SourceLine> {
    static SourceLine of(String className, @Nullable TextLocation place, @Nullable BuiltScene scene) {
        if (place == null || place.getFileName() == null) {
            return new SourceLine(className, 0);
        }
        Path file = Path.of(place.getFileName());
        if (scene != null) {
            Path shared = scene.files().imported().get(place.getFileName());
            file = shared != null ? shared : find(file, scene.folder());
        }
        return new SourceLine(file.toString(), place.getLine());
    }

    /** A class file knows only its package and its source's name, and a scene's folders need not follow packages. */
    private static Path find(Path file, Path folder) {
        Path beside = folder.resolve(file.getFileName());
        if (Files.exists(beside)) {
            return beside;
        }
        try (Stream<Path> below = Files.walk(folder)) {
            return below.filter(path -> path.endsWith(file.getFileName()))
                    .max(Comparator.comparing(path -> path.endsWith(file)))
                    .orElse(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public int compareTo(SourceLine other) {
        return Comparator.comparing(SourceLine::file)
                .thenComparingInt(SourceLine::number)
                .compare(this, other);
    }

    @Override
    public String toString() {
        return number > 0 ? file + ":" + number : file;
    }
}
