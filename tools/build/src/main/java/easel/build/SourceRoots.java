package easel.build;

import easel.shaders.SharedFolders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The folders in which a scene's imports are looked for: its own, those above it, and then the checkout's samples. In a
 * Maven project they are Maven's. This is the one place that decides whose code a scene may be built from.
 */
final class SourceRoots implements SharedFolders {
    /** Each folder in a folder of this name belongs to one person. */
    private static final String STUDENTS = "students";

    private final Path scene;
    private final Path samples;
    private final boolean inProject;
    private final List<Path> roots = new ArrayList<>();
    /** Why the search goes no higher, as the end of a sentence. */
    private String whyNoHigher = "the project's sources are in src/main/java";

    /** Takes the real path of the scene's folder. The search does not go above any of the {@code classFolders}. */
    SourceRoots(Path scene, Checkout checkout, @Nullable ProjectFolder project, Collection<Path> classFolders) {
        this.scene = scene;
        samples = real(checkout.samples());
        inProject = project != null;
        if (project != null) {
            roots.addAll(List.of(project.sources(), project.resources()));
            return;
        }
        List<Path> everyones = List.of(
                real(Path.of(System.getProperty("user.home"))),
                real(Path.of(System.getProperty("user.home"), "Downloads")),
                real(Path.of(System.getProperty("java.io.tmpdir"))));
        Path zips = real(checkout.unpackedZips());
        roots.add(scene);
        for (Path folder = scene, above = scene.getParent(); above != null; folder = above, above = above.getParent()) {
            if (folder.equals(samples) || Files.exists(folder.resolve(".git"))) {
                whyNoHigher = "the search ends at " + folder + ", which holds a repository's scenes";
            } else if (above.equals(zips)) {
                whyNoHigher = "it is not in the zip";
            } else if (classFolders.contains(folder) && !folder.startsWith(samples)) {
                whyNoHigher = "the command was given " + folder + ", and looks no higher";
            } else if (above.getParent() == null || holdsAny(above, everyones)) {
                whyNoHigher = above + " holds too many other things. Put the scene and the package into one new folder";
            } else {
                roots.add(above);
                continue;
            }
            break;
        }
        if (!roots.contains(samples)) {
            roots.add(samples);
        }
    }

    private static boolean holdsAny(Path folder, List<Path> others) {
        return others.stream().anyMatch(other -> other.startsWith(folder));
    }

    @Override
    public List<Path> roots() {
        return roots;
    }

    @Override
    public boolean allows(Path root, Path path) {
        return objection(root, path) == null;
    }

    boolean isInProject() {
        return inProject;
    }

    /** Why the scene may not use a file or folder that is there, as the end of a sentence; null if it may. */
    private @Nullable String objection(Path root, Path path) {
        if (!real(path).toString().equals(path.toString())) {
            return "it is a link, or its name has another letter case. Other computers would not find it";
        }
        for (Path folder = path; !inProject && folder != null && folder.startsWith(root); folder = folder.getParent()) {
            if (!scene.startsWith(folder) && isNamedStudents(folder.getParent())) {
                return "it belongs to another student. Code for the whole class goes directly into " + samples;
            }
            if (!isInCourse(scene) && isInCourse(folder) && holdsScene(folder)) {
                return "it belongs to one of the course's samples. Copy the files that you need";
            }
        }
        return !inProject && isNamedStudents(path) ? "it holds the students' folders" : null;
    }

    private static boolean isNamedStudents(@Nullable Path folder) {
        return folder != null && STUDENTS.equalsIgnoreCase(String.valueOf(folder.getFileName()));
    }

    private boolean isInCourse(Path path) {
        return path.startsWith(samples) && SceneFinder.isInCourse(samples, path);
    }

    private static boolean holdsScene(Path folder) {
        try {
            return Files.isDirectory(folder) && SceneFinder.holdsScene(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The whole of the shared folder that a package's folder is part of: the highest one that does not hold the scene. */
    Path top(Path root, Path packageFolder) {
        Path top = packageFolder;
        for (Path above = top.getParent();
                above != null && above.startsWith(root) && !above.equals(root) && !scene.startsWith(above);
                above = above.getParent()) {
            top = above;
        }
        return top;
    }

    /** A file's path from the nearest root that holds it; null if none does. */
    @Nullable
    String nameOf(Path file) {
        return roots.stream()
                .filter(file::startsWith)
                .findFirst()
                .map(root -> FileTree.name(root, file))
                .orElse(null);
    }

    /** What to try when javac cannot find a package. */
    String adviceOn(String javaPackage) {
        String name = javaPackage.replace('.', '/');
        List<Path> above = new ArrayList<>(roots);
        for (Path folder = scene; folder != null; folder = folder.getParent()) {
            above.add(folder);
        }
        for (Path root : above) {
            Path folder = root.resolve(name);
            String reason =
                    !Files.isDirectory(folder) ? null : roots.contains(root) ? objection(root, folder) : whyNoHigher;
            if (reason != null) {
                return folder + " is not used, since " + reason + ".";
            }
        }
        return inProject
                ? "Try: put its Java files in " + roots.get(0).resolve(name) + ", or add its library to pom.xml."
                : "Try: if it is your own code, put its Java files in a folder " + name + ", in one of these:"
                        + roots.stream().map(root -> "\n  " + root).collect(Collectors.joining());
    }

    private static Path real(Path path) {
        try {
            return Files.exists(path)
                    ? path.toRealPath()
                    : path.toAbsolutePath().normalize();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
