package easel.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import easel.common.TemporaryFolder;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * Puts edits of the core library into a copy of the launcher's jars, without Maven. The edited files are compiled, and if their
 * declarations have changed, so are the files of any module that use them.
 */
public final class CorePatch {
    private static final String JAVA = "/src/main/java/";
    private static final String CORE = "easel-core.jar";

    private final Path build;
    /** Every Java file, by the internal name of its class. */
    private final Map<String, Path> sources;
    /** The root folder of each of Easel's jars. */
    private final List<Path> jars;

    private CorePatch(Path build, Map<String, Path> sources, List<Path> jars) {
        this.build = build;
        this.sources = sources;
        this.jars = jars;
    }

    /**
     * Changes the jars in {@code build}. The launcher calls this by reflection, since it must compile alone.
     *
     * @param files all the files that Easel is built from, with forward slashes
     * @param edited those of core's Java files that are new or changed
     * @return the compiler's errors, or an empty text
     */
    public static String apply(Path build, Collection<String> files, Collection<String> edited) throws IOException {
        Map<String, Path> sources = new HashMap<>();
        files.stream()
                .filter(file -> file.contains(JAVA) && file.endsWith(".java"))
                .forEach(file -> sources.put(classOf(file), Path.of(file)));
        List<FileSystem> zips = new ArrayList<>();
        try (TemporaryFolder scratch = TemporaryFolder.in(build)) {
            try (Stream<Path> all = Files.list(build)) {
                for (Path jar : all.filter(file -> file.getFileName().toString().matches("easel-.*\\.jar"))
                        .toList()) {
                    zips.add(FileSystems.newFileSystem(jar));
                }
            }
            List<Path> roots = zips.stream().map(zip -> zip.getPath("/")).toList();
            Set<String> names = edited.stream().map(CorePatch::classOf).collect(Collectors.toSet());
            new CorePatch(build, sources, roots).patch(names, new ClassFiles(scratch.path()));
            return "";
        } catch (BuildException errors) {
            return String.valueOf(errors.getMessage());
        } finally {
            for (FileSystem zip : zips) {
                zip.close();
            }
        }
    }

    private static String classOf(String file) {
        return file.substring(file.lastIndexOf(JAVA) + JAVA.length(), file.length() - ".java".length());
    }

    private void patch(Set<String> edited, ClassFiles made) throws IOException {
        // As under Maven, core sees no other module.
        compile(
                edited,
                List.of(build.resolve(CORE), Checkout.codeOf(Matrix4f.class), Checkout.codeOf(Nullable.class)),
                made);
        Set<String> compiled = new TreeSet<>(edited);
        Set<String> redeclared = new HashSet<>();
        // A user's own declarations may change in turn, such as a constant that is made from another.
        while (redeclared.addAll(redeclaredAmong(compiled, made))) {
            if (compiled.addAll(usersOf(redeclared))) {
                // The manifest of easel.jar names all the others.
                compile(compiled, List.of(build.resolve("easel.jar")), made);
            }
        }
        for (String name : compiled) {
            ClassFiles jar = jarOf(name);
            jar.delete(withNested(name, jar));
            made.copyTo(jar, withNested(name, made));
        }
    }

    private Set<String> redeclaredAmong(Set<String> names, ClassFiles made) throws IOException {
        Set<String> redeclared = new HashSet<>();
        for (String name : names) {
            if (!declarations(name, jarOf(name)).equals(declarations(name, made))) {
                redeclared.add(name);
            }
        }
        return redeclared;
    }

    /** A new class belongs in core's. */
    private ClassFiles jarOf(String name) {
        return jars.stream()
                .map(ClassFiles::new)
                .filter(jar -> Files.exists(jar.file(name)))
                .findFirst()
                .orElseGet(() -> jarOf("easel/Scene"));
    }

    private static Map<String, String> declarations(String name, ClassFiles files) throws IOException {
        return new ClassContents(files).declarations(withNested(name, files));
    }

    private static List<String> withNested(String name, ClassFiles files) throws IOException {
        Path folder = files.file(name).resolveSibling("");
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        String prefix = name.substring(0, name.lastIndexOf('/') + 1);
        try (Stream<Path> all = Files.list(folder)) {
            return all.map(file -> prefix + file.getFileName())
                    .filter(file -> file.equals(name + ".class") || file.startsWith(name + "$"))
                    .map(file -> file.substring(0, file.length() - ".class".length()))
                    .toList();
        }
    }

    /**
     * The classes that mention some others, or subclasses of those. A source need not name a class whose methods it calls, and
     * a class file does not name one whose constant it has copied, so both are searched.
     */
    private Set<String> usersOf(Set<String> used) throws IOException {
        Map<ClassReader, String> classes = new HashMap<>();
        for (Path jar : jars) {
            try (Stream<Path> files = Files.walk(jar)) {
                for (Path file :
                        files.filter(each -> each.toString().endsWith(".class")).toList()) {
                    byte[] bytes = Files.readAllBytes(file);
                    classes.put(new ClassReader(bytes), new String(bytes, ISO_8859_1));
                }
            }
        }
        Set<String> family = new HashSet<>(used);
        for (int before = 0; before < family.size(); ) {
            before = family.size();
            for (ClassReader type : classes.keySet()) {
                if (Stream.concat(Stream.of(type.getSuperName()), Stream.of(type.getInterfaces()))
                        .anyMatch(parent -> family.contains(outermost(parent)))) {
                    family.add(outermost(type.getClassName()));
                }
            }
        }
        Set<String> users = new TreeSet<>();
        classes.forEach((type, text) -> {
            if (family.stream().anyMatch(text::contains)) {
                users.add(outermost(type.getClassName()));
            }
        });
        users.retainAll(sources.keySet());
        for (Map.Entry<String, Path> source : sources.entrySet()) {
            String text = Files.readString(source.getValue(), ISO_8859_1);
            // The launcher's jars leave out some modules.
            if (family.stream().anyMatch(name -> text.contains(name.substring(name.lastIndexOf('/') + 1)))
                    && Files.exists(jarOf(source.getKey()).file(source.getKey()))) {
                users.add(source.getKey());
            }
        }
        return users;
    }

    private static String outermost(String name) {
        return name.contains("$") ? name.substring(0, name.indexOf('$')) : name;
    }

    private void compile(Set<String> names, List<Path> classPath, ClassFiles output) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter messages = new StringWriter();
        try (StandardJavaFileManager disk = javac.getStandardFileManager(null, null, UTF_8)) {
            disk.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            disk.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output.folder()));
            var files = disk.getJavaFileObjectsFromPaths(
                    names.stream().map(sources::get).toList());
            if (!javac.getTask(messages, disk, null, SceneCompiler.options(), null, files)
                    .call()) {
                throw new BuildException(messages.toString().strip());
            }
        }
    }
}
