package easel.build;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import easel.shaders.bindings.Bindings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles one scene with the JDK's own compiler, in this process. */
final class SceneCompiler {
    private static final int JAVA_RELEASE = 17;
    private static final int MOST_ERRORS = 10;

    private final SceneSource scene;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

    SceneCompiler(SceneSource scene) {
        this.scene = scene;
    }

    /**
     * Writes the classes, and returns the sources that the scene's own refers to, directly or through others.
     *
     * @throws BuildException with the compiler's messages
     */
    Set<Path> compile(Map<Path, String> sources, List<Path> library, Path classes) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new BuildException("This Java (" + System.getProperty("java.home")
                    + ") has no compiler.\nTry: install a JDK, 17 or newer. On Debian: sudo apt install default-jdk");
        }
        List<Source> units = new ArrayList<>();
        sources.forEach((file, text) -> units.add(new Source(file, text)));
        try (StandardJavaFileManager files = javac.getStandardFileManager(diagnostics, null, StandardCharsets.UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, library);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            JavacTask task = (JavacTask) javac.getTask(null, files, diagnostics, options("-g"), null, units);
            Iterable<? extends CompilationUnitTree> trees = task.parse();
            failOnErrors();
            trees.forEach(SceneCompiler::checkLiterals);
            task.analyze();
            failOnErrors();
            TweakCheck.run(task, trees);
            failOnErrors();
            checkShape(task.getElements().getTypeElement(scene.className()));
            Set<Path> used = SourceUses.of(task, trees, scene.className());
            task.generate();
            failOnErrors();
            List<Source> bindings = units.stream()
                    .filter(unit -> unit.text.startsWith(Bindings.MARK))
                    .toList();
            if (!bindings.isEmpty()) {
                // Compiled again with no line numbers, so that an error ends on the line that called them.
                javac.getTask(null, files, diagnostics, options("-g:none"), null, bindings)
                        .call();
                failOnErrors();
            }
            return used;
        }
    }

    private static List<String> options(String debugging) {
        // A concatenation that is linked at run time would slow the first frame.
        List<String> options = new ArrayList<>(List.of(debugging, "-proc:none", "-XDstringConcat=inline"));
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
        List<String> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(SceneCompiler::describe)
                .toList();
        if (!errors.isEmpty()) {
            throw new BuildException(errors.stream().limit(MOST_ERRORS).collect(Collectors.joining("\n"))
                    + (errors.size() > MOST_ERRORS ? "\nThere are more errors. Fix these first." : ""));
        }
    }

    /** javac's own text has the file, the line, and a caret under the place. */
    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        return error.getSource() == null ? error.getMessage(Locale.ROOT) : error.toString();
    }

    private void checkShape(@Nullable TypeElement type) {
        boolean constructible = type != null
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

    /** javac itself would refuse a byte-order mark. */
    private static final class Source extends SimpleJavaFileObject {
        private final Path file;
        private final String text;

        Source(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.text = text;
        }

        @Override
        public String getName() {
            return file.toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
