package easel.build;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreeScanner;
import easel.Scene;
import easel.build.CompiledUnits.Unit;
import easel.common.Fingerprint;
import easel.gl.Exam;
import easel.shaders.bindings.Bindings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles one scene with the JDK's own compiler, in this process. */
final class SceneCompiler {
    private static final int JAVA_RELEASE = 17;
    private static final int MOST_ERRORS = 10;
    /** Not {@code Mth} in {@code Mth.PI.x}, which javac also takes for a package. */
    private static final Pattern MISSING_PACKAGE = Pattern.compile("package (\\p{Ll}\\S*) does not exist");

    private final SceneSource scene;
    private final SharedJava shared;
    private final Set<String> packages;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final Map<Path, CompilationUnitTree> parsed = new LinkedHashMap<>();

    /** {@code packages} takes those that javac looks for in the shared folders. */
    SceneCompiler(SceneSource scene, SharedJava shared, Set<String> packages) {
        this.scene = scene;
        this.shared = shared;
        this.packages = packages;
    }

    /**
     * Compiles some files, and the shared ones that they lead to, into a folder.
     *
     * @param kept the files whose classes are in that folder already
     * @throws BuildException with the compiler's messages
     */
    Map<Path, Unit> compile(Set<Path> sources, Map<Path, Unit> kept, List<Path> library, ClassFiles output)
            throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new BuildException(
                    "This Java (" + System.getProperty("java.home")
                            + ") has no compiler.\nTry: install a JDK, 17 or newer, from adoptium.net or your package manager.");
        }
        try (StandardJavaFileManager disk = javac.getStandardFileManager(diagnostics, null, StandardCharsets.UTF_8)) {
            disk.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    Stream.concat(Stream.of(output.folder()), library.stream()).toList());
            disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            disk.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output.folder()));
            Set<Path> hidden = new HashSet<>(sources);
            hidden.addAll(kept.keySet());
            CompilerFiles files = new CompilerFiles(disk, shared, hidden, packages);
            JavacTask task = (JavacTask) javac.getTask(
                    null,
                    files,
                    diagnostics,
                    options(),
                    null,
                    sources.stream().map(files::source).toList());
            analyze(task);
            Map<Path, Set<String>> uses = SourceUses.of(task, parsed, kept.values());
            task.generate();
            failOnErrors();
            Map<Path, Unit> units = new TreeMap<>();
            for (Path file : parsed.keySet()) {
                String text = shared.text(file);
                units.put(
                        file, new Unit(Fingerprint.of(text), files.classesOf(file), uses.getOrDefault(file, Set.of())));
                if (text.startsWith(Bindings.MARK)) {
                    // An error then ends on the line that called them.
                    new ClassContents(output).removeLineNumbers(files.classesOf(file));
                }
            }
            return units;
        }
    }

    /** The files that javac has read, even if it then failed. */
    Set<Path> filesRead() {
        return parsed.keySet();
    }

    private void analyze(JavacTask task) throws IOException {
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) {
                    parsed.put(Path.of(event.getSourceFile().toUri()), event.getCompilationUnit());
                }
            }
        });
        task.parse();
        failOnErrors();
        task.analyze();
        parsed.forEach(this::checkPackage);
        parsed.values().forEach(SceneCompiler::checkLiterals);
        failOnErrors();
        TweakCheck.run(task, List.copyOf(parsed.values()));
        failOnErrors();
        checkShape(task);
    }

    /** javac would call it a "bad source file". */
    private void checkPackage(Path file, CompilationUnitTree unit) {
        SharedJava.Place place = shared.placeOf(file);
        String expected =
                place == null ? "" : FileTree.name(place.root(), place.folder()).replace('/', '.');
        if (!expected.isEmpty() && !expected.equals(String.valueOf(unit.getPackageName()))) {
            throw new BuildException(file + ":1: error: this file is imported from the package " + expected
                    + ", but does not declare it.\nTry: make its first line \"package " + expected + ";\".");
        }
    }

    static List<String> options() {
        // A concatenation that is linked at run time would slow the first frame.
        List<String> options =
                new ArrayList<>(List.of("-g", "-proc:none", "-Xprefer:source", "-XDstringConcat=inline"));
        if (Runtime.version().feature() > JAVA_RELEASE) {
            // A scene must build for every student, whatever its author's JDK.
            options.addAll(List.of("--release", Integer.toString(JAVA_RELEASE)));
        }
        return options;
    }

    private static void checkLiterals(CompilationUnitTree unit) {
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitLiteral(LiteralTree literal, @Nullable Void unused) {
                if (literal.getValue() instanceof String text && text.indexOf('\uFFFD') >= 0) {
                    throw new BuildException(unit.getSourceFile().getName() + ": error: the string " + literal
                            + " is not in UTF-8.\nTry: save the file again, with UTF-8 as its encoding.");
                }
                return null;
            }
        }.scan(unit, null);
    }

    private void failOnErrors() {
        List<Diagnostic<? extends JavaFileObject>> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        if (errors.isEmpty()) {
            return;
        }
        List<String> lines = new ArrayList<>();
        boolean advised = Exam.isOn();
        for (Diagnostic<? extends JavaFileObject> error : errors.subList(0, Math.min(errors.size(), MOST_ERRORS))) {
            lines.add(describe(error));
            Matcher name = MISSING_PACKAGE.matcher(error.getMessage(Locale.ROOT));
            if (!advised && name.matches() && shared.isSearched(name.group(1))) {
                advised = true;
                lines.add(shared.adviceOn(name.group(1)));
            }
        }
        if (errors.size() > MOST_ERRORS) {
            lines.add("There are more errors. Fix these first.");
        }
        if (lines.stream().anyMatch(SharedJava::mayUseBindings)) {
            lines.addAll(0, shared.shaderFaults());
        }
        throw new BuildException(String.join("\n", lines));
    }

    /** javac's own text has the file, the line, and a caret under the place. */
    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        return error.getSource() == null ? error.getMessage(Locale.ROOT) : error.toString();
    }

    private void checkShape(JavacTask task) {
        TypeElement type = task.getElements().getTypeElement(scene.className());
        TypeElement contract = task.getElements().getTypeElement(Scene.class.getName());
        boolean constructible = type != null
                && task.getTypes().isAssignable(type.asType(), contract.asType())
                && type.getModifiers().contains(Modifier.PUBLIC)
                && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                        .anyMatch(constructor -> constructor.getModifiers().contains(Modifier.PUBLIC)
                                && constructor.asType().toString().equals("(easel.Gpu)void"));
        if (!constructible) {
            String name = SceneSource.simpleName(scene.file());
            throw new BuildException(scene.file() + ": error: a scene is a public class, named as its file is, with a"
                    + " public constructor that takes one Gpu:\n    public final class " + name
                    + " implements Scene {\n        public " + name + "(Gpu gpu) {");
        }
    }
}
