package easel.debug.mistakes;

import easel.debug.Finding;
import easel.debug.Reason;
import easel.debug.Step;
import easel.debug.Words;
import easel.debug.pixel.DrawCall;
import easel.debug.pixel.Fragment;
import easel.shaders.run.Run;
import easel.shaders.run.SourceLine;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Kind;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects findings: the first for each mistake and line, and only a few for each mistake. */
final class Findings {
    private static final int MOST_OF_A_KIND = 3;

    private final Map<List<Object>, Finding> found = new LinkedHashMap<>();

    /** A mistake in Java. {@code what} goes on from the draw as its subject. */
    void add(Mistake mistake, DrawCall draw, String what) {
        add(mistake, draw.step(), draw.number(), what);
    }

    void add(Mistake mistake, Step step, int number, String what) {
        String subject = Words.draw(step, number);
        put(mistake, new Finding(mistake, true, subject + " " + what, null, step.sceneLine()));
    }

    /** A mistake in a shader, at the operation that made a value. {@code what} is whole sentences. */
    void add(Mistake mistake, Fragment fragment, Value value, String what) {
        SourceLine line = ownLine(fragment, value);
        DrawCall draw = fragment.draw();
        String text = "in " + Words.draw(draw.step(), draw.number()) + ", " + what;
        Finding.ShaderLine place =
                new Finding.ShaderLine(line.file(), line.number(), line.text().strip());
        put(line, new Finding(mistake, true, text, place, draw.step().sceneLine()));
    }

    boolean has(Mistake mistake) {
        return count(mistake) > 0;
    }

    /** Takes back what has turned out to follow from another mistake. */
    void withdraw(Mistake mistake) {
        found.values().removeIf(finding -> finding.cause() == mistake);
    }

    List<Finding> list() {
        return List.copyOf(found.values());
    }

    /** The variable that holds a value, or else a description of it. */
    static String name(Value value, String otherwise) {
        return switch (value.kind()) {
            case VARIABLE, UNIFORM, VARYING, INPUT, UNSET, PART -> value.name().isEmpty() ? otherwise : value.name();
            default -> otherwise;
        };
    }

    static String numbers(Value value) {
        return Words.numbers(value.numbers(), 3);
    }

    private void put(Object place, Finding finding) {
        if (count(finding.cause()) < MOST_OF_A_KIND) {
            found.putIfAbsent(List.of(finding.cause(), place), finding);
        }
    }

    private long count(Reason reason) {
        return found.values().stream()
                .filter(finding -> finding.cause() == reason)
                .count();
    }

    /** For an operation in Easel's library, the student's own line that goes on with its result. */
    static SourceLine ownLine(Fragment fragment, Value value) {
        for (Run run : value.line().inLibrary() ? Survey.runs(fragment) : List.<Run>of()) {
            Set<Value> results = new HashSet<>(List.of(value));
            for (Value operation : run.operations()) {
                if (operation.operands().stream().anyMatch(results::contains)) {
                    if (!operation.line().inLibrary() && operation.line().number() > 0) {
                        return operation.line();
                    }
                    results.add(operation);
                }
            }
        }
        // An output that was written in parts has only the line of its declaration.
        return value.kind() == Kind.PART && !value.operands().isEmpty()
                ? ownLine(fragment, value.operands().get(0))
                : value.line();
    }
}
