package easel.build;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The scenes in and below a folder that many people share. What cannot be read is noted, and stops nothing.
 *
 * @param scenes in the order of their paths
 * @param strays the files and folders that belong to none of them and yet may be meant as scenes, each with the reason
 *     that it is not one
 * @param others the remaining files and links that are in no scene's folder, in the order of their paths
 */
public record SceneSurvey(List<SceneSource> scenes, SortedMap<Path, String> strays, Set<Path> others) {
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
        Set<Path> others = new LinkedHashSet<>();
        Map<Path, String> texts = new HashMap<>();
        for (Path file : Files.isDirectory(folder) ? filesBelow(folder.toRealPath(), strays) : List.<Path>of()) {
            others.add(file);
            if (!(SceneSource.isJava(file) || LoneShader.isFragment(file))
                    || !javaFiles.test(file)
                    || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                continue;
            }
            try {
                String text = SceneSource.isJava(file) ? SceneSource.text(file) : "";
                SceneSource scene = text.isEmpty() ? LoneShader.read(file) : SceneSource.declaredIn(file, text);
                texts.put(file, text);
                if (scene != null) {
                    scenes.add(scene);
                } else if (text.contains("import easel.") && !text.contains("import easel.junit.")) {
                    strays.put(
                            file,
                            file + " uses Easel, but neither it nor a file beside it declares a scene.\nTry: make the"
                                    + " first class in the file a public one that implements Scene. If it is shared"
                                    + " code, declare the package that its folders spell, and import it in a scene.");
                }
            } catch (BuildException refusal) {
                strays.put(file, String.valueOf(refusal.getMessage()));
            } catch (IOException failure) {
                strays.put(file, unreadable(file, failure));
            }
        }
        // What lies in a scene's folder is for that scene's build to check.
        Set<Path> taken = new HashSet<>(scenes.stream()
                .filter(scene -> !scene.isShader())
                .map(SceneSource::folder)
                .toList());
        scenes.removeIf(scene -> scene.isShader() && isBelowAny(scene.file(), taken));
        scenes.forEach(scene -> others.remove(scene.file()));
        strays.keySet().removeIf(path -> isBelowAny(path, taken));
        removeSharedCode(strays.keySet(), texts, taken);
        others.removeIf(path -> isBelowAny(path, taken) || strays.containsKey(path));
        return new SceneSurvey(scenes, strays, others);
    }

    /** Shared code lies where an import finds it. If it also looks like a scene, something must import from its folder. */
    private static void removeSharedCode(Set<Path> strays, Map<Path, String> texts, Set<Path> sceneFolders) {
        Set<Path> aboveScenes = new HashSet<>();
        for (Path folder : sceneFolders) {
            for (Path above = folder; above != null; above = above.getParent()) {
                aboveScenes.add(above);
            }
        }
        Supplier<List<String>> imports = Suppliers.memoize(() -> texts.entrySet().stream()
                .flatMap(file -> new JavaText(file.getKey(), file.getValue()).imports().stream())
                .distinct()
                .toList());
        strays.removeIf(file -> {
            JavaText java = new JavaText(file, texts.getOrDefault(file, ""));
            Path root = java.sourceRoot();
            if (root == null || !java.resemblesScene()) {
                return root != null;
            }
            Path top = file.resolveSibling("");
            while (!root.equals(top.getParent()) && !aboveScenes.contains(top.getParent())) {
                top = top.resolveSibling("");
            }
            String start = FileTree.name(root, top).replace('/', '.') + ".";
            return imports.get().stream().anyMatch(name -> name.startsWith(start));
        });
    }

    private static boolean isBelowAny(Path path, Set<Path> folders) {
        Path parent = path.getParent();
        return parent != null && (folders.contains(parent) || isBelowAny(parent, folders));
    }

    /** No link is followed: what it leads to is either found anyway, or is outside. */
    private static List<Path> filesBelow(Path root, SortedMap<Path, String> strays) throws IOException {
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            private int files;

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                if (!folder.equals(root) && isPassedOver(folder)) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                if (!hasGoodName(folder)) {
                    strays.put(folder, badName(folder));
                    return FileVisitResult.SKIP_SUBTREE;
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (++files > MOST_FILES) {
                    throw new BuildException(root + " holds more than " + MOST_FILES
                            + " files, which is too many to look for scenes in.\nTry: give a folder further down.");
                }
                if (isHidden(file)) {
                    return FileVisitResult.CONTINUE;
                }
                if (hasGoodName(file)) {
                    found.add(file);
                } else if (file.toString().matches("(?is).*\\.(java|zip)")) {
                    strays.put(file, badName(file));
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

    /** Whether something is hidden, or a build's. A student may well call a scene "target", so the name is not enough. */
    public static boolean isPassedOver(Path path) {
        return isHidden(path)
                || path.endsWith("__MACOSX")
                || (path.endsWith("target")
                        && (Files.exists(path.resolveSibling("pom.xml")) || Files.isDirectory(path.resolve("cache"))));
    }

    /** Whether a path is still the same after it has been text, as it must be for javac and for another process. */
    public static boolean hasGoodName(Path path) {
        try {
            return path.toString().indexOf('\uFFFD') < 0
                    || Path.of(path.toString()).equals(path);
        } catch (InvalidPathException notInThisLocale) {
            return false;
        }
    }

    /** The message for a path that has no {@linkplain #hasGoodName good name}. */
    public static String badName(Path path) {
        return "The name of " + path + " is not valid UTF-8, so Java cannot open it.\n"
                + "Try: rename it. If it came out of a zip, give Easel that zip as it is.";
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    private static String unreadable(Path path, IOException failure) {
        return path + " cannot be read (" + failure.getClass().getSimpleName() + ").";
    }
}
