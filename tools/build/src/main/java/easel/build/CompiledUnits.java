package easel.build;

import java.io.IOException;
import java.nio.file.Files;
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
import java.util.function.Function;

/**
 * What a folder of classes was compiled from. It tells the next build which files it must look at, and which classes it
 * can keep.
 *
 * @param conditions the fingerprint of all that a compilation depends on, but for the texts of its files
 * @param withBindings whether the shared folders offered their bindings
 * @param packages those that javac looked for in the shared folders
 * @param units the compiled files
 */
record CompiledUnits(String conditions, boolean withBindings, Set<String> packages, SortedMap<Path, Unit> units) {
    static final CompiledUnits NONE = new CompiledUnits("", false, Set.of(), new TreeMap<>());

    /**
     * One compiled file.
     *
     * @param fingerprint that of its text
     * @param classes the internal names of its classes
     * @param uses the top-level classes of other files that it names. Class files do not tell, as constants are copied.
     */
    record Unit(String fingerprint, Set<String> classes, Set<String> uses) {}

    /** The file of each class. */
    Map<String, Path> filesByClass() {
        Map<String, Path> files = new HashMap<>();
        units.forEach((file, unit) -> unit.classes.forEach(name -> files.put(name, file)));
        return files;
    }

    List<String> topLevelClasses(Path file) {
        Unit unit = units.get(file);
        return unit == null
                ? List.of()
                : unit.classes.stream().filter(name -> !name.contains("$")).toList();
    }

    /** Some files, and all that they use, directly or through others. */
    Set<Path> reachedFrom(Collection<Path> start) {
        Map<Path, List<Path>> used = links(false);
        return closure(start, file -> used.getOrDefault(file, List.of()));
    }

    /** Some files, and all that use them, directly or through others. */
    Set<Path> leadingTo(Collection<Path> end) {
        Map<Path, List<Path>> users = links(true);
        return closure(end, file -> users.getOrDefault(file, List.of()));
    }

    private Map<Path, List<Path>> links(boolean backward) {
        Map<String, Path> files = filesByClass();
        Map<Path, List<Path>> links = new HashMap<>();
        units.forEach((user, unit) -> unit.uses.forEach(name -> {
            Path used = files.getOrDefault(name, user);
            links.computeIfAbsent(backward ? used : user, file -> new ArrayList<>())
                    .add(backward ? user : used);
        }));
        return links;
    }

    private static Set<Path> closure(Collection<Path> start, Function<Path, List<Path>> next) {
        Set<Path> found = new LinkedHashSet<>(start);
        List<Path> open = new ArrayList<>(found);
        for (int i = 0; i < open.size(); i++) {
            next.apply(open.get(i)).stream().filter(found::add).forEach(open::add);
        }
        return found;
    }

    /** A file's name may hold any other character, so the parts are separated by zeros. */
    void write(Path file) throws IOException {
        List<String> parts = new ArrayList<>(List.of(conditions, Boolean.toString(withBindings), joined(packages)));
        units.forEach((source, unit) ->
                parts.addAll(List.of(source.toString(), unit.fingerprint, joined(unit.classes), joined(unit.uses))));
        Files.writeString(file, String.join("\0", parts));
    }

    static CompiledUnits read(Path file) throws IOException {
        String[] parts = Files.readString(file).split("\0", -1);
        SortedMap<Path, Unit> units = new TreeMap<>();
        for (int i = 3; i < parts.length; i += 4) {
            units.put(Path.of(parts[i]), new Unit(parts[i + 1], split(parts[i + 2]), split(parts[i + 3])));
        }
        return new CompiledUnits(parts[0], Boolean.parseBoolean(parts[1]), split(parts[2]), units);
    }

    /** Each name ends with a line break, since the unnamed package's is empty. */
    private static String joined(Set<String> names) {
        StringBuilder text = new StringBuilder();
        names.forEach(name -> text.append(name).append('\n'));
        return text.toString();
    }

    private static Set<String> split(String text) {
        return new LinkedHashSet<>(text.lines().toList());
    }
}
