package easel.shaders.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps what the followed lane does. Once it is full, loops are summarized, so that memory stays small. */
final class Journal {
    /** In entries and operations, where a large array counts as several. */
    private static final int FULL = 100_000;

    private static final int MOST_ODD_OPERATIONS = 16;

    final List<Entry> entries = new ArrayList<>();
    final List<Value> operations = new ArrayList<>();
    final Set<Value> inputs = new LinkedHashSet<>();
    final Set<Value> uniforms = new LinkedHashSet<>();
    int depth;

    /** The last line that wrote each variable while turns were left out. */
    private final Map<Slot, SourceLine> unreported = new LinkedHashMap<>();

    private int size;
    private int oddOperations;
    private boolean skipping;

    boolean isFull() {
        return size > FULL;
    }

    /** Calls that branch out can outgrow it with no loop at all, so it has a second limit. */
    boolean isKeeping() {
        return !skipping && size <= 2 * FULL;
    }

    boolean isSkipping() {
        return skipping;
    }

    void add(Entry.Kind kind, SourceLine line, String name, List<Value> values, int count) {
        if (isKeeping()) {
            size += 1 + (values.isEmpty() ? 0 : values.get(0).size() / 16);
            entries.add(new Entry(kind, line, depth, name, values, count));
        }
    }

    void assigned(Slot slot, SourceLine line) {
        if (isKeeping()) {
            add(Entry.Kind.ASSIGNMENT, line, slot.name, List.of(slot.whole(line, true)), 0);
        } else {
            unreported.put(slot, line);
        }
    }

    /** For a statement that wrote one part of a variable, from the number at {@code offset}. */
    void assigned(Slot slot, SourceLine line, Value part, int offset) {
        if (isKeeping()) {
            add(Entry.Kind.ASSIGNMENT, line, slot.name, List.of(slot.whole(line, true), part), offset);
        } else {
            assigned(slot, line);
        }
    }

    /** Keeps an operation with its operands. While skipping, it keeps only what leads to the cause of a NaN. */
    void operation(Value value, Value[] operands) {
        if (isKeeping()) {
            size += 1 + value.size() / 16;
            value.operands = operands;
            operations.add(value);
            return;
        }
        value.picks = null;
        if (value.undefined == null && value.isFinite()) {
            return;
        }
        for (Value operand : operands) {
            if (!operand.isFinite()) {
                boolean passedOn = operand.operands.length == 1 && !operand.operands[0].isFinite();
                value.operands = passedOn ? operand.operands : new Value[] {operand};
                return;
            }
        }
        if (oddOperations++ < MOST_ODD_OPERATIONS) {
            value.operands = operands;
            operations.add(value);
        }
    }

    /** Notes the use of a value, if it comes from outside the shader. */
    void used(Value value) {
        if (value.kind() == Value.Kind.UNIFORM) {
            uniforms.add(value);
        } else if (value.kind() == Value.Kind.INPUT || value.kind() == Value.Kind.VARYING) {
            inputs.add(value);
        }
    }

    void startSkipping() {
        skipping = true;
    }

    void endSkipping(SourceLine loop, int turns) {
        skipping = false;
        add(Entry.Kind.SKIPPED, loop, "", List.of(), turns);
        if (isKeeping()) {
            reportAssignments();
        }
    }

    /** Adds what each variable holds that was written while nothing was kept. */
    void reportAssignments() {
        unreported.forEach((slot, line) -> entries.add(
                new Entry(Entry.Kind.ASSIGNMENT, line, depth, slot.name, List.of(slot.whole(line, true)), 0)));
        unreported.clear();
    }
}
