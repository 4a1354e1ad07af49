package easel.build.script;

import easel.build.BuiltScene;
import easel.gl.Exam;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
            callsLeadingTo(problem.getLocation()).forEach((line, called) -> {
                boolean ofLibrary = called != null && classes.isOwn(called.getClassName());
                byLine.putIfAbsent(
                        line,
                        line + ": error: cannot run in a browser: "
                                + (ofLibrary ? inLibrary(called, text.getText()) : text.getText() + "." + advice));
            });
        }
        return String.join("\n", byLine.values());
    }

    private static String inLibrary(@Nullable MethodReference called, String problem) {
        String owner = Objects.requireNonNull(called).getClassName();
        String call = called.getName().equals("<init>")
                ? "new " + owner
                : called.getName().equals("<clinit>") ? "the use of " + owner : owner + "." + called.getName();
        return call + " leads to code in its library that fails there: " + problem + "."
                + (Exam.isOn() ? "" : "\n  Try: do without this call, or show this scene only on the desktop.");
    }

    /** A place, and the method that is called there on the way to a problem; null at the problem itself. */
    private record Step(CallLocation place, @Nullable MethodReference called) {}

    /** The scene's lines that are the fewest calls away from a place, or else the place itself, and what each calls. */
    private Map<SourceLine, @Nullable MethodReference> callsLeadingTo(@Nullable CallLocation place) {
        if (place == null || place.getMethod() == null) {
            return Collections.singletonMap(new SourceLine("TeaVM", 0), null);
        }
        Map<SourceLine, @Nullable MethodReference> found = new HashMap<>();
        Set<MethodReference> seen = new HashSet<>();
        Queue<Step> steps = new ArrayDeque<>(List.of(new Step(place, null)));
        while (!steps.isEmpty()) {
            Step step = steps.remove();
            MethodReference method = step.place.getMethod();
            boolean inScene = classes.isScenes(method.getClassName());
            if (inScene && step.place.getSourceLocation() != null) {
                found.put(lineOf(step.place), step.called);
            } else if (found.isEmpty() && seen.add(method)) {
                callersOf(method).forEach(caller -> steps.add(new Step(caller, inScene ? step.called : method)));
            }
        }
        return found.isEmpty() ? Collections.singletonMap(lineOf(place), null) : found;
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
