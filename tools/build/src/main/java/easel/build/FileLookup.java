package easel.build;

import easel.build.SharedJava.Place;
import easel.shaders.SceneShaders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Which file a name means. For the scene, {@code "engine/shaders/line.vert"} is a shared file's full name. For code in
 * {@code engine}, {@code "shaders/line.vert"} is the same file, since code looks in its own folder and those above first.
 */
final class FileLookup {
    private final Path scene;
    private final SortedMap<String, Path> own;
    private final Set<Path> ownFiles;
    private final SortedMap<String, Path> assets;
    /** The files of the shared folders that the scene imports from, by their full names. */
    private final SortedMap<String, Path> imported = new TreeMap<>();

    private final Map<Path, String> fullNames = new HashMap<>();
    private final SortedMap<String, Path> files = new TreeMap<>();
    /** For each shared folder, the root that its files are named from. The nearest root comes first. */
    private final List<Place> tops = new ArrayList<>();

    private final NavigableSet<String> names = new TreeSet<>();

    /** Takes the scene's own files and the shared assets by their names, where its shared classes were found, and where any were. */
    FileLookup(
            Path scene,
            SortedMap<String, Path> own,
            SortedMap<String, Path> assets,
            Collection<Place> packages,
            Collection<Place> listed,
            SourceRoots roots,
            Lookups lookups)
            throws IOException {
        this.scene = scene;
        this.own = own;
        this.assets = assets;
        ownFiles = Set.copyOf(own.values());
        Set<Path> topFolders = new LinkedHashSet<>();
        for (Place place : packages) {
            topFolders.add(place.root().relativize(roots.top(place.root(), place.folder())));
        }
        for (Path root : roots.roots()) {
            for (Path top : topFolders) {
                Path folder = root.resolve(top);
                // A package may be in several roots, and a project may keep its files among the resources.
                if (roots.isInProject() || listed.stream().anyMatch(place -> isIn(place, root, folder))) {
                    add(new Place(root, folder), packages, lookups);
                }
            }
        }
        files.putAll(assets);
        files.putAll(imported);
        files.putAll(own);
        names.addAll(files.keySet());
        for (String name : imported.keySet()) {
            addShortNames(name);
        }
        for (String name : own.keySet()) {
            addShortNames(name);
        }
    }

    private static boolean isIn(Place place, Path root, Path folder) {
        return place.root().equals(root) && place.folder().startsWith(folder);
    }

    /** Another scene's folder is left out, unless a class comes from it. */
    private void add(Place top, Collection<Place> packages, Lookups lookups) throws IOException {
        tops.add(top);
        lookups.places().add(top.folder());
        FileTree.list(top.folder(), folder -> {
                    lookups.places().add(folder);
                    return !folder.equals(scene)
                            && (packages.stream()
                                            .anyMatch(place -> place.folder().startsWith(folder))
                                    || !SceneFinder.holdsScene(folder));
                })
                .values()
                .forEach(file -> {
                    fullNames.putIfAbsent(file, FileTree.name(top.root(), file));
                    imported.putIfAbsent(FileTree.name(top.root(), file), file);
                });
    }

    private void addShortNames(String name) {
        for (int slash = name.indexOf('/');
                slash >= 0 && !name.endsWith(".java");
                slash = name.indexOf('/', slash + 1)) {
            names.add(name.substring(slash + 1));
        }
    }

    /** Every name that means a file to some class. */
    NavigableSet<String> names() {
        return names;
    }

    /** The files by the names that the scene itself knows them by. */
    SortedMap<String, Path> files() {
        return files;
    }

    /** The shared folders that the scene imports from. */
    List<Path> folders() {
        return tops.stream().map(Place::folder).toList();
    }

    /** The full name of a file in a shared folder; null for any other. */
    @Nullable
    String fullNameOf(@Nullable Path file) {
        return fullNames.get(file);
    }

    /**
     * The file that a name means in a source file, or null if there is none.
     *
     * @param joined whether the name is put together, so that the scene may have passed a part of it
     */
    @Nullable
    Path find(String name, Path source, boolean joined) {
        if (ownFiles.contains(source)) {
            // In a subfolder of the scene's own folder, the scene's names come first.
            return files.containsKey(name) ? files.get(name) : upward(own, FileTree.name(scene, source), 0, name);
        }
        for (Place top : tops) {
            if (source.startsWith(top.folder())) {
                int shortest = FileTree.name(top.root(), top.folder()).length();
                Path nearby = upward(imported, FileTree.name(top.root(), source), shortest, name);
                if (nearby != null) {
                    return nearby;
                }
                if (!joined
                        && (assets.containsKey(name)
                                || SceneShaders.libraryShaders().contains(name))) {
                    return assets.get(name);
                }
            }
        }
        return files.get(name);
    }

    /** The scene's own file of a name, or null. */
    @Nullable
    Path own(String name) {
        return own.get(name);
    }

    private static @Nullable Path upward(Map<String, Path> files, String source, int shortest, String name) {
        for (int slash = source.lastIndexOf('/'); slash >= shortest; slash = source.lastIndexOf('/', slash - 1)) {
            Path file = files.get(source.substring(0, slash + 1) + name);
            if (file != null) {
                return file;
            }
        }
        return null;
    }
}
