package easel.shaders;

import easel.common.RelativeNames;
import easel.gl.Spelling;
import easel.shaders.source.Fatal;
import easel.shaders.source.Library;
import easel.shaders.source.Location;
import easel.shaders.source.ShaderNames;
import easel.shaders.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Finds and reads shader files: beside the one that names them, then in the search folders, then in the library.
 * Stages are compiled in parallel, so what a compilation calls is synchronized. */
final class ShaderFiles implements ShaderLookup {
    private final ShaderSources sources;
    private final List<Path> folders;
    private final List<Path> roots;
    private final Map<Path, SourceFile> byRealPath = new HashMap<>();
    private final Map<SourceFile, Path> paths = new HashMap<>();
    private final Map<String, SourceFile> library = new HashMap<>();
    private final Map<SourceFile, Map<String, SourceFile>> ledTo = new HashMap<>();

    /** The files that a scene reaches by a path with "..". It calls them by that path, and not by their full names. */
    private final Set<SourceFile> byRelativePath = new HashSet<>();

    private final Map<Path, List<Path>> listings = new ConcurrentHashMap<>();
    private final Map<SourceFile, List<String>> givenNames = new HashMap<>();
    /** Whether the first folder is the root of a package, and not a scene's. */
    private final boolean ofPackage;

    ShaderFiles(Path sceneFolder, ShaderSources sources) {
        this(sceneFolder, sources, false);
    }

    ShaderFiles(Path sceneFolder, ShaderSources sources, boolean ofPackage) {
        this.sources = sources;
        this.ofPackage = ofPackage;
        folders = Stream.concat(Stream.of(sceneFolder), sources.searchFolders().stream())
                .toList();
        roots = folders.stream()
                .map(folder -> folder.toAbsolutePath().normalize())
                .toList();
    }

    /** The files in a folder and below it, in order, but for hidden ones and Maven's output. */
    static List<Path> under(Path folder) throws IOException {
        Set<Path> files = new TreeSet<>();
        Path real = folder.toRealPath();
        Files.walkFileTree(real, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                boolean output = directory.endsWith("target") && Files.exists(directory.resolveSibling("pom.xml"));
                return !directory.equals(real) && (output || isHidden(directory))
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!isHidden(file) && Files.isRegularFile(file)) {
                    files.add(folder.resolve(real.relativize(file)));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return List.copyOf(files);
    }

    SourceFile read(Path file) {
        try {
            Path real = file.toRealPath();
            SourceFile source = byRealPath.get(real);
            if (source == null) {
                String standIn = sources.standIns().get(file);
                source = standIn != null
                        ? new SourceFile(file.toString(), standIn)
                        : SourceFile.read(file.toString(), Files.newInputStream(file));
                byRealPath.put(real, source);
                paths.put(source, file);
            }
            return source;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The names of the library's files that have been read. */
    List<String> libraryRead() {
        return library.keySet().stream().sorted().toList();
    }

    /** Every other file that has been read. */
    List<Path> filesRead() {
        return paths.values().stream().sorted().toList();
    }

    /** What a scene calls a file: its path from the first folder that holds it, or its name in the library. */
    @Override
    public synchronized String assetName(SourceFile file) {
        Path path = paths.get(file);
        if (path == null) {
            return FilenameUtils.getName(file.name());
        }
        Path absolute = path.toAbsolutePath().normalize();

        Path root = Stream.of(
                        roots.stream().skip(ofPackage ? 1 : 0),
                        roots.stream().limit(1),
                        sources.shared().roots().stream().filter(any -> !byRelativePath.contains(file)))
                .flatMap(some -> some)
                .filter(absolute::startsWith)
                .findFirst()
                .orElse(roots.get(0));
        return composed(RelativeNames.of(root, absolute));
    }

    /** The shaders that the scene's Java loads. From now on, they go by the names that it uses. */
    List<SourceFile> namedByJava() {
        List<SourceFile> found = new ArrayList<>();
        sources.named()
                .forEach((name, path) -> path.map(this::read)
                        .or(() -> lookUp(List.of(), name))
                        .or(() -> named(name))
                        .ifPresent(file -> {
                            givenNames
                                    .computeIfAbsent(file, absent -> new ArrayList<>())
                                    .add(name);
                            found.add(file);
                        }));
        return found;
    }

    /** A shader's names in the catalog. It has none if the Java means another file by its name. */
    @Override
    public List<String> namesOf(SourceFile file) {
        String name = assetName(file);
        List<String> names = new ArrayList<>(givenNames.getOrDefault(file, List.of()));
        boolean taken = givenNames.values().stream().anyMatch(given -> given.contains(name));
        if (!taken && (names.isEmpty() || sources.named().containsKey(name))) {
            names.add(name);
        }
        return names;
    }

    @Override
    public Optional<SourceFile> vertexBeside(SourceFile fragment) {
        String stem = FilenameUtils.getBaseName(fragment.name()) + ".";
        return folderOf(fragment)
                .flatMap(folder -> ShaderNames.vertexExtensionsFor(fragment.name())
                        .flatMap(extension -> existing(folder, stem + extension).stream())
                        .findFirst())
                .map(vertex -> lead(fragment, ShaderText.OWN_VERTEX, read(vertex)));
    }

    @Override
    public SourceFile inLibrary(SourceFile shader, String name) {
        return lead(shader, ShaderText.OWN_VERTEX, library.computeIfAbsent(name, this::fromLibrary));
    }

    private SourceFile lead(SourceFile from, String key, SourceFile to) {
        if (byRelativePath.contains(from)) {
            byRelativePath.add(to);
        }
        ledTo.computeIfAbsent(from, file -> new LinkedHashMap<>()).put(key, to);
        return to;
    }

    /** The files that one names itself, by their keys in {@link ShaderText#leadsTo}. */
    Map<String, SourceFile> leadsFrom(SourceFile file) {
        return ledTo.getOrDefault(file, Map.of());
    }

    /** A shader's file, its includes, and those of its vertex shaders. */
    List<SourceFile> reachedFrom(SourceFile shader) {
        List<SourceFile> found = new ArrayList<>(List.of(shader));
        for (int i = 0; i < found.size(); i++) {
            leadsFrom(found.get(i)).values().stream()
                    .filter(next -> !found.contains(next))
                    .forEach(found::add);
        }
        return found;
    }

    /** Where those files are. The library's count if they are on disk. */
    List<Path> madeFrom(SourceFile shader) {
        List<Path> files = new ArrayList<>();
        for (SourceFile file : reachedFrom(shader)) {
            if (paths.containsKey(file)) {
                files.add(paths.get(file));
            } else if (sources.library() != null) {
                files.add(sources.library().resolve(assetName(file)));
            }
        }
        return files;
    }

    @Override
    public synchronized SourceFile find(Location directive, String written, boolean beside) {
        String name = FilenameUtils.separatorsToUnix(written);
        if (name.matches("(/|[A-Za-z]:).*|.*[\\p{Cc}<>|?*:\"].*")) {
            throw new Fatal(
                    directive, "\"" + written + "\" would not be found on other computers. Write a relative path");
        }
        List<Path> places = new ArrayList<>();
        // The library's own files include only each other.
        folderOf(directive.file()).ifPresent(folder -> {
            places.addAll(beside ? List.of(folder) : List.of());
            places.addAll(placesFor(folder, name));
        });
        try {
            return lookUp(places, name)
                    .map(found -> lead(directive.file(), ShaderText.key(written, beside), found))
                    .orElseThrow(() -> {
                        Set<String> known = new TreeSet<>(Library.FILES);
                        places.forEach(place -> entries(place)
                                .forEach(entry -> known.add(entry.getFileName().toString())));
                        known.removeIf(other -> !ShaderNames.extension(other).equals(ShaderNames.extension(name))
                                && !ShaderNames.extension(other).equals("glsl"));
                        return new Fatal(
                                directive, "there is no file \"" + written + "\". " + Spelling.suggest(name, known));
                    });
        } catch (UncheckedIOException | InvalidPathException failure) {
            throw new Fatal(directive, "\"" + written + "\" cannot be read: " + failure.getMessage());
        }
    }

    /** Where a name that is written in a folder is looked for. A shared shader does not depend on the scene that uses it. */
    private List<Path> placesFor(Path folder, String name) {
        Path absolute = folder.toAbsolutePath().normalize();
        SharedFolders shared = sources.shared();
        Path root =
                shared.roots().stream().filter(absolute::startsWith).findFirst().orElse(absolute);
        List<Path> upward = new ArrayList<>();
        for (Path above = absolute; above != null && !above.equals(root); above = above.getParent()) {
            if (isAllowed(root, above, name)) {
                upward.add(above);
            }
        }
        List<Path> places = new ArrayList<>();
        if (ofPackage || (!upward.isEmpty() && roots.stream().noneMatch(absolute::startsWith))) {
            places.addAll(upward);
            places.addAll(folders.subList(1, folders.size()));
            places.addAll(folders.subList(0, ofPackage ? 1 : 0));
        } else {
            places.addAll(folders);
            // The library comes before the folders between a scene's and one of its shaders.
            places.addAll(Library.FILES.contains(name) ? List.of() : upward);
        }
        if (name.contains("/") && !name.contains("..")) {
            shared.roots().stream().filter(each -> isAllowed(each, each, name)).forEach(places::add);
        }
        return places;
    }

    private boolean isAllowed(Path root, Path folder, String name) {
        return existing(folder, name)
                .map(file -> sources.shared().allows(root, file.normalize()))
                .orElse(true);
    }

    @Override
    public boolean exists(String name, SourceFile shader) {
        return folderOf(shader).map(folder -> placesFor(folder, name)).orElse(folders).stream()
                .anyMatch(folder -> existing(folder, name).isPresent());
    }

    /** The file that a scene's code names, if there is one. */
    Optional<SourceFile> named(String name) {
        return lookUp(folders, name);
    }

    private Optional<SourceFile> lookUp(List<Path> places, String name) {
        return places.stream()
                .flatMap(place -> existing(place, name).stream())
                .findFirst()
                .map(this::read)
                .map(file -> {
                    if (name.contains("..")) {
                        byRelativePath.add(file);
                    }
                    return file;
                })
                .or(() -> Library.FILES.stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .map(known -> library.computeIfAbsent(known, this::fromLibrary)));
    }

    private Optional<Path> folderOf(SourceFile file) {
        return Optional.ofNullable(paths.get(file)).map(path -> path.resolveSibling(""));
    }

    /** Letter case and the encoding of accents are forgiven, as on the Windows or macOS where the name was typed. */
    private Optional<Path> existing(Path folder, String name) {
        Path found = folder;
        for (String part : name.split("/", -1)) {
            Path exact = found.resolve(part);
            found = Files.exists(exact)
                    ? exact
                    : entries(found).stream()
                            .filter(entry ->
                                    composed(entry.getFileName().toString()).equalsIgnoreCase(composed(part)))
                            .findFirst()
                            .orElse(exact);
        }
        return Optional.of(found).filter(Files::isRegularFile);
    }

    private List<Path> entries(Path folder) {
        return listings.computeIfAbsent(folder, ShaderFiles::list);
    }

    private static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private SourceFile fromLibrary(String name) {
        return fromLibrary(name, sources.library());
    }

    static SourceFile fromLibrary(String name, @Nullable Path folder) {
        try {
            return SourceFile.read(
                    "shaders/library/" + name,
                    folder != null
                            ? Files.newInputStream(folder.resolve(name))
                            : Objects.requireNonNull(ShaderFiles.class.getResourceAsStream("library/" + name)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private static boolean isHidden(Path path) {
        return path.getFileName().toString().startsWith(".");
    }
}
