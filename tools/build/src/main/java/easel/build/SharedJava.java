package easel.build;

import easel.shaders.SceneShaders;
import easel.shaders.bindings.Bindings;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * The Java outside a scene's own files, as one build sees it. Each package is listed once and each file is read once,
 * so that a save in mid-build cannot put new code under an old key.
 */
final class SharedJava {
    /** A folder above a scene may well be called "easel" or "java". */
    private static final Pattern OF_LIBRARIES =
            Pattern.compile("(java|javax|easel|org\\.joml|org\\.jspecify)(\\..*)?|org");

    private static final Pattern TYPE_WITHOUT_FILE = Pattern.compile(
            "(?:(?:final|abstract|sealed|non-sealed) +)*+(?:class|record|enum|interface) +([^\\s<({]+)");

    /** The folder of a package, and the root that it was found in. */
    record Place(Path root, Path folder) {}

    /** Generates the bindings of some shaders, in a package. */
    interface BindingsMaker {
        SceneShaders make(Place place, String javaPackage, Collection<Path> files) throws IOException;
    }

    private final SceneSource scene;
    private final SourceRoots roots;
    private final Set<Path> own;
    private final Map<Path, String> texts;
    private final BindingsMaker bindings;
    private final Lookups lookups;
    private final Map<String, SortedMap<String, Path>> packages = new HashMap<>();
    private final Map<Path, Place> places = new HashMap<>();
    private final Set<String> shaderFaults = new LinkedHashSet<>();
    private final Map<Path, SceneShaders> shadersOfBindings = new HashMap<>();
    private boolean withBindings;

    /** {@code standIns} is text to compile in place of what those files hold. */
    SharedJava(
            SceneSource scene,
            Collection<Path> own,
            SourceRoots roots,
            Map<Path, String> standIns,
            BindingsMaker bindings,
            Lookups lookups) {
        this.scene = scene;
        this.own = Set.copyOf(own);
        this.roots = roots;
        texts = new HashMap<>(standIns);
        this.bindings = bindings;
        this.lookups = lookups;
    }

    /** Whether a source may use typed bindings. They are generated for shared folders only then, since that takes time. */
    static boolean mayUseBindings(String text) {
        return (text.contains("Bindings") || text.contains("Block")) && !text.startsWith(Bindings.MARK);
    }

    /** Whether a package or a class is Java's, Easel's or JOML's. */
    static boolean isOfLibrary(String name) {
        return OF_LIBRARIES.matcher(name).matches();
    }

    void offerBindings(boolean offered) {
        if (offered != withBindings) {
            withBindings = offered;
            packages.clear();
        }
    }

    boolean offersBindings() {
        return withBindings;
    }

    /** Whether the folders are searched for a package at all. */
    boolean isSearched(String javaPackage) {
        // Without an import, a class would come from a stray file or an older copy of the scene, and nobody would
        // notice.
        boolean needsNoImport = javaPackage.isEmpty() || javaPackage.equals(scene.javaPackage());
        return !isOfLibrary(javaPackage) && (!needsNoImport || roots.isInProject());
    }

    /** The files of a package's classes, by the classes' simple names. Of two with one name, the nearer counts. */
    SortedMap<String, Path> classesIn(String javaPackage) throws IOException {
        SortedMap<String, Path> classes = packages.get(javaPackage);
        if (classes == null) {
            classes = new TreeMap<>();
            for (Path root : roots.roots()) {
                Path folder = root.resolve(javaPackage.replace('.', '/'));
                lookups.places().add(folder);
                if (Files.isDirectory(folder) && Files.isReadable(folder) && roots.allows(root, folder)) {
                    lookups.trees().add(roots.top(root, folder));
                    add(new Place(root, folder), javaPackage, classes);
                }
            }
            packages.put(javaPackage, classes);
        }
        return classes;
    }

    private void add(Place place, String javaPackage, SortedMap<String, Path> classes) throws IOException {
        List<Path> files = filesIn(place.folder);
        List<Path> java = new ArrayList<>(files);
        java.removeIf(file -> !SceneSource.isJava(file) || own.contains(file));
        lookups.places().addAll(java);
        if (withBindings && !place.folder.equals(scene.folder())) {
            java.addAll(bindingsOf(place, javaPackage, files));
        }
        java.removeIf(file -> !SourceVersion.isIdentifier(SceneSource.simpleName(file)));
        for (Path file : java) {
            places.put(file, place);
            classes.putIfAbsent(FileTree.composed(SceneSource.simpleName(file)), file);
        }
        for (Path file : java) {
            if (file.equals(classes.get(SceneSource.simpleName(file)))) {
                furtherTypesIn(file).forEach(name -> classes.putIfAbsent(name, file));
            }
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                if (!child.getFileName().toString().startsWith(".")
                        && Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
                    files.add(child);
                }
            }
        }
        files.sort(null);
        return files;
    }

    /** A folder with a scene has the bindings that its scene has. Any other has those of the shaders directly in it. */
    private Collection<Path> bindingsOf(Place place, String javaPackage, List<Path> files) throws IOException {
        Collection<Path> shaders = !SceneFinder.holdsScene(place.folder)
                ? files.stream().filter(SceneShaders::isShader).toList()
                : ProjectShaders.ownFiles(place.folder);
        if (shaders.isEmpty()) {
            return List.of();
        }
        SceneShaders built = bindings.make(place, javaPackage, shaders);
        lookups.places().addAll(built.filesRead());
        if (built.failed()) {
            shaderFaults.add(built.report());
        }
        Collection<Path> generated = FileTree.list(built.sources()).values();
        generated.forEach(file -> shadersOfBindings.put(file, built));
        return generated;
    }

    /** A file may declare classes that are not public beside its own. They start at the left edge of a line. */
    private List<String> furtherTypesIn(Path file) {
        List<String> names = new ArrayList<>();
        String text = textIfReadable(file);
        Matcher type = TYPE_WITHOUT_FILE.matcher(text);
        for (int start = text.indexOf('\n') + 1; start > 0; start = text.indexOf('\n', start) + 1) {
            if (start < text.length()
                    && text.charAt(start) > ' '
                    && type.region(start, text.length()).lookingAt()) {
                names.add(type.group(1));
            }
        }
        return names;
    }

    /** @throws BuildException if the file is no text, or too long */
    String text(Path file) throws IOException {
        String text = texts.get(file);
        if (text == null) {
            text = SceneSource.text(file);
            texts.put(file, text);
        }
        return text;
    }

    /** A file that cannot be read stops only the scenes that use it. */
    String textIfReadable(Path file) {
        try {
            return text(file);
        } catch (BuildException | IOException reportedByJavac) {
            return "";
        }
    }

    /** Where a listed file was found. For bindings, that is the folder of their shaders. Null for the scene's own. */
    @Nullable
    Place placeOf(Path file) {
        return places.get(file);
    }

    /** The folders in which Java has been found, whether it is used or not. */
    Set<Place> places() {
        return Set.copyOf(places.values());
    }

    /** The shaders that a shared folder's bindings were generated from; null for any other file. */
    @Nullable
    SceneShaders shadersOf(Path bindings) {
        return shadersOfBindings.get(bindings);
    }

    /** The errors of the shaders that therefore have no bindings. */
    Set<String> shaderFaults() {
        return shaderFaults;
    }

    /** What to try when javac cannot find a package that is searched for. */
    String adviceOn(String javaPackage) {
        return roots.adviceOn(javaPackage);
    }
}
