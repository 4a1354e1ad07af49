package easel.build.web;

import easel.build.BuiltScene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;

/** Puts TeaVM's problems on the scene's own lines. Many are found deep in a library that the scene calls. */
final class CompileProblems {
    private final CallGraph calls;
    private final SceneClasses classes;
    private final @Nullable BuiltScene scene;

    CompileProblems(CallGraph calls, SceneClasses classes, @Nullable BuiltScene scene) {
        this.calls = calls;
        this.classes = classes;
        this.scene = scene;
    }

    /** One line for each line of the scene that has a problem; the first says enough. */
    String describe(List<Problem> problems) {
        Map<Line, String> byLine =
                new TreeMap<>(Comparator.comparing(Line::file).thenComparing(Line::number));
        for (Problem problem : problems) {
            DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
            problem.render(text);
            for (Line line : linesLeadingTo(problem.getLocation())) {
                byLine.putIfAbsent(line, text.getText());
            }
        }
        return byLine.entrySet().stream()
                        .map(entry -> entry.getKey() + ": error: cannot run in a browser: " + entry.getValue() + "\n")
                        .collect(Collectors.joining())
                + "A browser has only part of Java's class library, and no native code.\n"
                + "Try: do without it. Files come from gpu.assets(), and pictures from Texture.load.";
    }

    /** The scene's lines that are the fewest calls away from a place, or else the place itself. */
    private List<Line> linesLeadingTo(@Nullable CallLocation place) {
        if (place == null || place.getMethod() == null) {
            return List.of(new Line("TeaVM", 0));
        }
        List<Line> found = new ArrayList<>();
        Set<MethodReference> seen = new HashSet<>();
        Queue<CallLocation> callers = new ArrayDeque<>(List.of(place));
        while (!callers.isEmpty()) {
            CallLocation next = callers.remove();
            if (classes.isOwn(next.getMethod().getClassName()) && next.getSourceLocation() != null) {
                found.add(lineOf(next));
            } else if (found.isEmpty() && seen.add(next.getMethod())) {
                callers.addAll(callersOf(next.getMethod()));
            }
        }
        return found.isEmpty() ? List.of(lineOf(place)) : found;
    }

    private List<CallLocation> callersOf(MethodReference method) {
        List<CallLocation> places = new ArrayList<>();
        CallGraphNode node = calls.getNode(method);
        for (CallSite site : node == null ? List.<CallSite>of() : node.getCallerCallSites()) {
            for (CallGraphNode caller : site.getCallers()) {
                site.getLocations(caller).forEach(line -> places.add(new CallLocation(caller.getMethod(), line)));
                places.add(new CallLocation(caller.getMethod()));
            }
        }
        return places;
    }

    private Line lineOf(CallLocation place) {
        TextLocation source = place.getSourceLocation();
        if (source == null || source.getFileName() == null) {
            return new Line(place.getMethod().getClassName(), 0);
        }
        Path file = Path.of(source.getFileName());
        Path inFolder = scene == null ? file : scene.folder().resolve(file.getFileName());
        return new Line((Files.exists(inFolder) ? inFolder : file).toString(), source.getLine());
    }

    private record Line(String file, int number) {
        @Override
        public String toString() {
            return number > 0 ? file + ":" + number : file;
        }
    }
}
