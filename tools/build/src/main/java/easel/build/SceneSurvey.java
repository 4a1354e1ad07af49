package easel.build;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The scenes in and below a folder that many people share. What cannot be read is noted, and stops nothing.
 *
 * @param scenes in the order of their paths
 * @param strays the files and folders that belong to none of them and yet may be meant as scenes, each with the reason
 *     that it is not one
 */
public record SceneSurvey(List<SceneSource> scenes, SortedMap<Path, String> strays) {
    /** Room for a large class, and for whatever its students commit by accident. */
    private static final int MOST_FILES = 500_000;

    /** Looks at all the Java below a folder. */
    public static SceneSurvey of(Path folder) throws IOException {
        return of(folder, file -> true);
    }

    /** Reads only the Java files that a filter accepts. A folder that does not exist has none. */
    static SceneSurvey of(Path folder, Predicate<Path> javaFiles) throws IOException {
        List<SceneSource> scenes = new ArrayList<>();
        SortedMap<Path, String> strays = new TreeMap<>();
        for (Path file : Files.isDirectory(folder) ? javaBelow(folder.toRealPath(), strays) : List.<Path>of()) {
            if (!javaFiles.test(file)) {
                continue;
            }
            try {
                String text = SceneSource.text(file);
                SceneSource scene = SceneSource.declaredIn(file, text);
                if (scene != null) {
                    scenes.add(scene);
                } else if (text.contains("import easel.")) {
                    strays.put(
                            file,
                            file + " uses Easel, but neither it nor a file beside it declares a scene.\nTry: make the"
                                    + " first class in the file a public one that implements Scene.");
                }
            } catch (BuildException refusal) {
                strays.put(file, String.valueOf(refusal.getMessage()));
            } catch (IOException failure) {
                strays.put(file, unreadable(file, failure));
            }
        }
        // What lies in a scene's folder is for that scene's build to judge.
        Set<Path> taken = new HashSet<>(scenes.stream().map(SceneSource::folder).toList());
        strays.keySet().removeIf(path -> isBelowAny(path, taken));
        return new SceneSurvey(scenes, strays);
    }

    private static boolean isBelowAny(Path path, Set<Path> folders) {
        Path parent = path.getParent();
        return parent != null && (folders.contains(parent) || isBelowAny(parent, folders));
    }

    /** No link is followed: what it leads to is either found anyway, or is outside. */
    private static List<Path> javaBelow(Path root, SortedMap<Path, String> strays) throws IOException {
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            private int files;

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean skipped = !folder.equals(root) && (isHidden(folder) || folder.endsWith("target"));
                return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (++files > MOST_FILES) {
                    throw new BuildException(root + " holds more than " + MOST_FILES
                            + " files, which is too many to look for scenes in.\nTry: give a folder further down.");
                }
                if (attributes.isRegularFile() && SceneSource.isJava(file) && !isHidden(file)) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path path, IOException failure) {
                if (!isHidden(path)) {
                    strays.put(path, unreadable(path, failure));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        found.sort(Comparator.naturalOrder());
        return found;
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    private static String unreadable(Path path, IOException failure) {
        return path + " cannot be read (" + failure.getClass().getSimpleName() + ").";
    }
}
