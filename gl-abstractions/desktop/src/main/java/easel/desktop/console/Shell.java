package easel.desktop.console;

import easel.desktop.SceneLoader;
import easel.desktop.SceneTraces;
import easel.desktop.console.Transcript.Kind;
import easel.gl.EaselException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.ExpressionSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.UnresolvedReferenceException;
import jdk.jshell.VarSnippet;
import jdk.jshell.spi.SPIResolutionException;

/** A JShell with one scene in scope. It belongs to the console's thread. */
final class Shell implements AutoCloseable {
    private static final List<String> IMPORTS = List.of(
            "easel.*",
            "easel.assets.*",
            "easel.camera.*",
            "easel.gl.*",
            "easel.input.*",
            "easel.mesh.*",
            "easel.model.*",
            "org.joml.*",
            "java.util.*",
            // JOML has classes of these names too.
            "java.lang.Math",
            "java.lang.Runtime",
            "java.util.Random");

    private final Transcript transcript;
    private final SnippetRunner runner;
    private final JShell java;

    Shell(Stage stage, Transcript transcript) {
        this.transcript = transcript;
        Class<?> sceneClass = stage.scene().getClass();
        if (!(sceneClass.getClassLoader() instanceof SceneLoader loader)) {
            throw new IllegalArgumentException(sceneClass + " did not come from a SceneLoader");
        }
        Stubs stubs = new Stubs(loader.classFiles(), sceneClass.getName());
        runner = new SnippetRunner(
                stage, new SnippetLoader(loader, stubs, new SnippetLinks(stage, transcript.printer())));
        java = JShell.builder()
                .executionEngine(runner, Map.of())
                .fileManager(files -> StubFiles.over(files, stubs, loader.libraries()))
                // The Java of scenes, and class files that ASM can read, however new the JDK is.
                .compilerOptions("-source", "17", "-target", "17", "-Xlint:-options")
                .build();
        Stream.concat(IMPORTS.stream(), stubs.imports().stream()).forEach(name -> java.eval("import " + name + ";"));
    }

    /** Takes every step of a command once, so that the user's first one finds the compiler loaded. */
    void rehearse() {
        java.sourceCodeAnalysis().analyzeCompletion("self");
        java.eval("self");
        runner.takeThrown();
        complete("self.", 5);
    }

    /** Runs the whole snippets in some text, up to the first that fails. Returns the unfinished rest. */
    String run(String text) {
        String rest = text;
        while (!rest.isBlank()) {
            SourceCodeAnalysis.CompletionInfo next = java.sourceCodeAnalysis().analyzeCompletion(rest);
            switch (next.completeness()) {
                case DEFINITELY_INCOMPLETE, CONSIDERED_INCOMPLETE -> {
                    return rest + "\n";
                }
                case EMPTY -> rest = "";
                default -> rest = evaluate(next.source()) ? next.remaining() : "";
            }
        }
        return "";
    }

    /** What could be written at the cursor. */
    Completions complete(String text, int cursor) {
        int[] start = {cursor};
        List<String> words = java.sourceCodeAnalysis().completionSuggestions(text, cursor, start).stream()
                .map(SourceCodeAnalysis.Suggestion::continuation)
                .distinct()
                .sorted()
                .toList();
        return new Completions(words.isEmpty() ? 0 : cursor - start[0], words);
    }

    private boolean evaluate(String source) {
        boolean succeeded = true;
        for (SnippetEvent event : java.eval(source)) {
            if (event.causeSnippet() == null) {
                String fault = fault(event);
                succeeded &= fault.isEmpty();
                transcript.add(fault.isEmpty() ? Kind.RESULT : Kind.ERROR, fault.isEmpty() ? result(event) : fault);
            }
        }
        return succeeded;
    }

    /** What went wrong, or nothing. */
    private String fault(SnippetEvent event) {
        if (event.status() == Snippet.Status.REJECTED) {
            String faults = java.diagnostics(event.snippet())
                    .filter(Diag::isError)
                    .flatMap(fault -> fault.getMessage(Locale.ROOT).lines())
                    // That would name JShell's wrapper.
                    .filter(line -> !line.strip().equals("location: class"))
                    .collect(Collectors.joining("\n"));
            return faults.isEmpty() ? "That is not Java." : faults;
        }
        if (event.exception() instanceof UnresolvedReferenceException unresolved) {
            runner.takeThrown();
            return missing(unresolved.getSnippet());
        }
        if (event.exception() != null) {
            Throwable thrown = runner.takeThrown();
            return report(thrown == null || thrown instanceof SPIResolutionException ? event.exception() : thrown);
        }
        boolean whole = event.status() == Snippet.Status.VALID;
        return !whole && event.snippet() instanceof DeclarationSnippet declaration ? missing(declaration) : "";
    }

    private String missing(DeclarationSnippet declaration) {
        return declaration.name() + " cannot be used until this is declared: "
                + java.unresolvedDependencies(declaration).collect(Collectors.joining(", "));
    }

    /** The user's line is just above, so only a line of the scene is worth naming. */
    private static String report(Throwable thrown) {
        if (thrown instanceof Stage.Stopped) {
            return String.valueOf(thrown.getMessage());
        }
        String line = SceneTraces.sceneLine(thrown);
        if (line != null && (line.startsWith("REPL.") || line.startsWith(Shell.class.getPackageName()))) {
            line = null;
        }
        if (thrown instanceof EaselException mistake) {
            return mistake.report(line);
        }
        return thrown + (line == null ? "" : "\n  at " + line);
    }

    private static String result(SnippetEvent event) {
        Snippet snippet = event.snippet();
        if (snippet instanceof VarSnippet variable) {
            return variable.name() + " ==> " + event.value();
        } else if (snippet instanceof ExpressionSnippet expression) {
            return expression.name() + " ==> " + event.value();
        }
        return snippet instanceof DeclarationSnippet declaration ? "declared " + declaration.name() : "";
    }

    @Override
    public void close() {
        java.close();
    }

    /** Words that could stand at the cursor, of which so many letters are there already. */
    record Completions(int typed, List<String> words) {}
}
