package easel.shaders.language;

import easel.shaders.language.Expression.Form;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the loops that Chromium refuses as endless: always true, and with no {@code break} or {@code return}. */
final class Loops {
    private final Compilation unit;
    /** For each open loop or switch, from the outermost, whether something leaves it. */
    private final BitSet exited = new BitSet();

    private final Map<Symbol, Expression> constantInitializers = new HashMap<>();
    private final Deque<Candidate> candidates = new ArrayDeque<>();
    private int open;

    private record Candidate(int keyword, @Nullable Expression condition) {}

    Loops(Compilation unit) {
        this.unit = unit;
    }

    void enter() {
        exited.clear(open++);
    }

    /** Ends a loop or switch, and says whether anything leaves it. */
    boolean leave() {
        return exited.get(--open);
    }

    void exitInnermost() {
        exited.set(Math.max(0, open - 1), open);
    }

    void exitAll() {
        exited.set(0, open);
    }

    void noteInitializer(Symbol variable, Expression value) {
        if (value.isConstant() && value.type().equals(Type.BOOL)) {
            constantInitializers.put(variable, value);
        }
    }

    /** Notes a loop that only its condition can end. */
    void noteWithoutExit(int keyword, @Nullable Expression condition) {
        candidates.add(new Candidate(keyword, condition));
    }

    /** Comes last, when it is known which variables are ever written. */
    void check() {
        for (Candidate loop : candidates) {
            if (loop.condition == null || unit.constants.isTrue(loop.condition) || staysTrue(loop.condition)) {
                unit.faults.error(
                        loop.keyword,
                        "this loop never ends, so browsers refuse it. Give it a condition that changes, a break or a return");
            }
        }
    }

    private boolean staysTrue(Expression condition) {
        Expression core = condition.withoutParentheses();
        if (core.form() == Form.SEQUENCE || core.form() == Form.CHOICE) {
            Expression kept = Targets.survivor(unit, core);
            return kept.first() != core.first() && staysTrue(kept);
        }
        Symbol variable = core.symbol();
        Expression initializer = variable == null || variable.written ? null : constantInitializers.get(variable);
        return initializer != null && unit.constants.isTrue(initializer);
    }
}
