package easel.build;

import easel.build.CompiledUnits.Unit;
import easel.build.names.FileNames;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import easel.common.TemporaryFolder;
import easel.common.WholeFile;
import easel.desktop.Libraries;
import easel.gl.Gl;
import easel.shaders.bindings.Bindings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * One scene's compiled classes, kept by the contents of their sources and by the listings of the shared packages that
 * javac looked in. Only the last build can tell which those are, so it is the starting point of the next.
 *
 * <p>After a save, only the changed files are compiled. If their declarations have changed, so are all that use them.
 */
final class ClassCache {
    private static final String CLASSES = "classes";
    private static final String UNITS = "units";
    private static final String NAMES = "names";

    /**
     * Compiled classes.
     *
     * @param names the files that their code names
     * @param sources the files that the scene's own leads to
     * @param filesByClass the source of each class, by its internal name
     */
    record Entry(Path classes, FileNames names, List<Path> sources, Map<String, Path> filesByClass) {}

    private final CacheFolder entries;
    private final Path latest;
    private final SceneSource scene;
    private final SharedJava shared;
    private final Set<Path> own;
    private final List<Path> classPath = new ArrayList<>();
    private final List<Path> libraries = new ArrayList<>();
    private final String classPathVersion;
    private final String librariesVersion;
    private final Set<Path> filesRead = new HashSet<>();
    private CompiledUnits last = CompiledUnits.NONE;
    private ClassFiles lastClasses = new ClassFiles(Path.of(""));

    /** The caller sees to it that only one build uses the folder at a time. Only a project has jars and resources. */
    ClassCache(
            Path folder,
            SceneSource scene,
            Collection<Path> own,
            SharedJava shared,
            List<Path> jars,
            List<Path> resources)
            throws IOException {
        entries = new CacheFolder(folder);
        latest = folder.resolve("latest");
        this.scene = scene;
        this.shared = shared;
        this.own = withoutUnusedBindings(own);
        // All that a scene may use outside a project: anything else would not reach the browser.
        Stream.of(Gl.class, Matrix4f.class, Nullable.class)
                .map(Checkout::codeOf)
                .forEach(classPath::add);
        classPath.addAll(jars);
        libraries.addAll(jars);
        resources.stream().filter(Files::isDirectory).forEach(libraries::add);
        classPathVersion = Libraries.versionOf(classPath);
        librariesVersion = Libraries.versionOf(libraries);
        Path entry = Files.isRegularFile(latest) ? entries.find(Files.readString(latest)) : null;
        if (entry != null && Files.isRegularFile(entry.resolve(UNITS))) {
            last = CompiledUnits.read(entry.resolve(UNITS));
            lastClasses = new ClassFiles(entry.resolve(CLASSES));
        }
    }

    /** Bindings refer to each other, so all stay or all go. Without them, a new uniform needs no new classes. */
    private Set<Path> withoutUnusedBindings(Collection<Path> files) throws IOException {
        Set<Path> written = new TreeSet<>();
        List<String> generated = new ArrayList<>();
        for (Path file : files) {
            if (shared.text(file).startsWith(Bindings.MARK)) {
                generated.add(SceneSource.simpleName(file));
            } else {
                written.add(file);
            }
        }
        boolean used = written.stream()
                .map(shared::textIfReadable)
                .anyMatch(text -> generated.stream().anyMatch(text::contains));
        return used ? new TreeSet<>(files) : written;
    }

    Entry compiled() throws IOException {
        shared.offerBindings(last.withBindings());
        String key = key(last.packages(), last.units().keySet());
        Path entry = entries.find(key);
        if (entry == null) {
            try (TemporaryFolder draft = entries.draft()) {
                Path classes = draft.path().resolve(CLASSES);
                CompiledUnits made = compileWithBindingsIfUsed(new ClassFiles(classes));
                made.write(draft.path().resolve(UNITS));
                // Not writeString, which refuses half of a surrogate pair.
                Files.write(
                        draft.path().resolve(NAMES),
                        FileNames.in(classes, scene.className()).toString().getBytes(StandardCharsets.UTF_8));
                if (!libraries.isEmpty()) {
                    List<String> paths = libraries.stream().map(Path::toString).toList();
                    Files.write(classes.resolve(Libraries.LIST), Libraries.list(librariesVersion, paths));
                }
                key = key(made.packages(), made.units().keySet());
                entry = entries.keep(key, draft);
            }
        }
        CompiledUnits units = last;
        if (!entry.resolve(CLASSES).equals(lastClasses.folder())) {
            WholeFile.write(latest, key.getBytes(StandardCharsets.UTF_8));
            units = CompiledUnits.read(entry.resolve(UNITS));
        }
        return new Entry(
                entry.resolve(CLASSES),
                FileNames.parse(Files.readString(entry.resolve(NAMES))),
                List.copyOf(units.reachedFrom(List.of(scene.file()))),
                units.filesByClass());
    }

    /** Does the work of a save of the scene's own file, for nothing, to warm javac up. */
    void rehearse() throws IOException {
        shared.offerBindings(last.withBindings());
        try (TemporaryFolder draft = entries.draft()) {
            ClassFiles output = new ClassFiles(draft.path());
            compile(own, own, output);
            FileNames.in(output.folder(), scene.className());
        }
    }

    private String key(Set<String> packages, Set<Path> files) throws IOException {
        StringBuilder inputs = new StringBuilder(conditions(packages)).append(librariesVersion);
        Set<Path> all = new TreeSet<>(own);
        // Not a file that the scene may no longer use.
        files.stream().filter(file -> shared.placeOf(file) != null).forEach(all::add);
        all.forEach(file -> inputs.append(file).append('\0').append(fingerprint(file)));
        return Fingerprint.of(inputs.toString());
    }

    private String conditions(Set<String> packages) throws IOException {
        StringBuilder inputs = new StringBuilder(System.getProperty("java.version"));
        inputs.append(classPathVersion).append(own).append(scene.className()).append(shared.offersBindings());
        for (String javaPackage : new TreeSet<>(packages)) {
            inputs.append('\0').append(javaPackage).append(shared.classesIn(javaPackage));
        }
        return Fingerprint.of(inputs.toString());
    }

    private String fingerprint(Path file) {
        return Fingerprint.of(shared.textIfReadable(file));
    }

    /** A shared file may be the first to use bindings, and that shows only once javac has read it. */
    private CompiledUnits compileWithBindingsIfUsed(ClassFiles output) throws IOException {
        shared.offerBindings(mayUseBindings(own) || mayUseBindings(last.units().keySet()));
        try {
            return compileChanges(output);
        } catch (BuildException fault) {
            if (shared.offersBindings() || !mayUseBindings(filesRead)) {
                throw fault;
            }
            shared.offerBindings(true);
            return compileChanges(output);
        }
    }

    private boolean mayUseBindings(Set<Path> files) {
        return files.stream().map(shared::textIfReadable).anyMatch(SharedJava::mayUseBindings);
    }

    private CompiledUnits compileChanges(ClassFiles output) throws IOException {
        if (last.conditions().equals(conditions(last.packages()))) {
            CompiledUnits made = compileChangedFiles(output);
            // A new class may hide one of the same name, in a file that has never used it.
            if (own.stream().allMatch(file -> last.topLevelClasses(file).equals(made.topLevelClasses(file)))) {
                return made;
            }
        }
        return compile(own, last.units().keySet(), output);
    }

    private CompiledUnits compileChangedFiles(ClassFiles output) throws IOException {
        Set<Path> changed = new TreeSet<>();
        last.units().forEach((file, unit) -> {
            if (!unit.fingerprint().equals(fingerprint(file))) {
                changed.add(file);
            }
        });
        Set<Path> affected = last.leadingTo(changed);
        if (affected.stream().anyMatch(file -> !changed.contains(file) && !file.equals(scene.file()))) {
            try {
                CompiledUnits made = compile(changed, changed, output);
                if (declareTheSame(changed, made, output)) {
                    return made;
                }
            } catch (BuildException fault) {
                // Of several files, the one with the error may no longer be used.
                if (changed.size() == 1) {
                    throw fault;
                }
            }
        }
        Set<Path> start = new TreeSet<>(affected);
        start.retainAll(own);
        return compile(start, affected, output);
    }

    private boolean declareTheSame(Set<Path> files, CompiledUnits made, ClassFiles output) throws IOException {
        for (Path file : files) {
            Unit before = last.units().get(file);
            Unit after = made.units().get(file);
            if (before == null
                    || after == null
                    || !new ClassContents(lastClasses)
                            .declarations(before.classes())
                            .equals(new ClassContents(output).declarations(after.classes()))) {
                return false;
            }
        }
        return true;
    }

    /** Compiles some files and what they lead to. Of the last build's files, all but the outdated keep their classes. */
    private CompiledUnits compile(Set<Path> start, Set<Path> outdated, ClassFiles output) throws IOException {
        output.clear();
        SortedMap<Path, Unit> units = new TreeMap<>(last.units());
        units.keySet().removeAll(outdated);
        for (Unit kept : units.values()) {
            lastClasses.copyTo(output, kept.classes());
        }
        Set<String> packages = new TreeSet<>(units.isEmpty() ? Set.of() : last.packages());
        SceneCompiler compiler = new SceneCompiler(scene, shared, packages);
        try {
            units.putAll(start.isEmpty() ? Map.of() : compiler.compile(start, units, classPath, output));
        } finally {
            filesRead.addAll(compiler.filesRead());
        }
        CompiledUnits made = new CompiledUnits(conditions(packages), shared.offersBindings(), packages, units);
        Set<Path> reached = made.reachedFrom(own);
        for (Map.Entry<Path, Unit> unit : units.entrySet()) {
            if (!reached.contains(unit.getKey())) {
                output.delete(unit.getValue().classes());
            }
        }
        units.keySet().retainAll(reached);
        return made;
    }
}
