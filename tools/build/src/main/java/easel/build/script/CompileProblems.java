package easel.build.script;

import easel.build.BuiltScene;
import easel.gl.Exam;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.MethodReference;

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

    /** One error for each line of the scene that has a problem; the first says enough. */
    String describe(List<Problem> problems) {
        Map<SourceLine, String> byLine = new TreeMap<>();
        for (Problem problem : problems) {
            DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
            problem.render(text);
            // A problem's first parameter is the class or member that it is about.
            Object subject = problem.getParams().length > 0 ? problem.getParams()[0] : "";
            String advice = Exam.isOn()
                    ? ""
                    : "\n  Try: " + PortableAdvice.on(String.valueOf(subject)).replacement();
            for (SourceLine line : linesLeadingTo(problem.getLocation())) {
                byLine.putIfAbsent(line, line + ": error: cannot run in a browser: " + text.getText() + "." + advice);
            }
        }
        return String.join("\n", byLine.values());
    }

    /** The scene's lines that are the fewest calls away from a place, or else the place itself. */
    private List<SourceLine> linesLeadingTo(@Nullable CallLocation place) {
        if (place == null || place.getMethod() == null) {
            return List.of(new SourceLine("TeaVM", 0));
        }
        List<SourceLine> found = new ArrayList<>();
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

    private SourceLine lineOf(CallLocation place) {
        return SourceLine.of(place.getMethod().getClassName(), place.getSourceLocation(), scene);
    }
}
