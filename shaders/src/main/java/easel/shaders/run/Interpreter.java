package easel.shaders.run;

import easel.shaders.language.Symbol;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs one stage of one draw, for any of its vertices or fragments. */
public final class Interpreter {
    private final RunnableShader shader;
    private final Resources resources;
    private final Uniforms uniforms;

    /** All its runs share the values of the uniforms. */
    public Interpreter(RunnableShader shader, Resources resources) {
        this.shader = shader;
        this.resources = resources;
        uniforms = new Uniforms(shader, resources);
    }

    /**
     * Runs the shader once.
     *
     * @param lanes 4 for a quad of pixels, which derivatives and mipmaps need; otherwise 1
     * @param followed the lane to tell of
     */
    public Run run(Inputs inputs, int lanes, int followed, Accuracy accuracy) {
        Machine machine = new Machine(shader.source(), lanes, followed);
        Journal journal = machine.journal;
        for (Symbol input : shader.tree().inputs()) {
            if (input.isReachable()) {
                Slot[] slots = outside(input, machine, inputs, accuracy);
                machine.variables.put(input, slots);
                journal.used(slots[followed].whole(SourceLine.NONE, true));
            }
        }
        Stop stop = null;
        try {
            Operations operations = new Operations(machine, resources, accuracy);
            new Executor(machine, shader.tree(), operations, variable -> outside(variable, machine, inputs, accuracy))
                    .runMain();
        } catch (Stop early) {
            stop = early;
        }
        journal.reportAssignments();
        return new Run(
                shader,
                List.copyOf(journal.inputs),
                List.copyOf(journal.uniforms),
                journal.entries,
                journal.operations,
                outputs(machine),
                stop != null && stop.getMessage() == null,
                stop == null ? null : stop.getMessage());
    }

    private Map<String, Value> outputs(Machine machine) {
        Map<String, Value> outputs = new LinkedHashMap<>();
        for (List<Symbol> symbols :
                List.of(shader.tree().outputs(), shader.tree().builtIns())) {
            for (Symbol output : symbols) {
                Slot[] slots = machine.variables.get(output);
                SourceLine line = shader.source().line(output.at());
                if (slots != null && output.storage().endsWith("out")) {
                    outputs.put(output.name(), slots[machine.followed].whole(line, true));
                } else if (!output.name().startsWith("gl_")) {
                    outputs.put(output.name(), Machine.unset(output, line));
                }
            }
        }
        return outputs;
    }

    /** A variable that no statement has declared. */
    private Slot[] outside(Symbol variable, Machine machine, Inputs inputs, Accuracy accuracy) {
        Slot uniform = uniforms.find(variable);
        boolean builtIn = variable.name().startsWith("gl_");
        boolean input = variable.storage().endsWith("in")
                || (builtIn && variable.storage().isEmpty());
        SourceLine line = builtIn ? SourceLine.NONE : shader.source().line(variable.at());
        Slot[] slots = new Slot[machine.lanes];
        for (int lane = 0; lane < slots.length; lane++) {
            if (uniform != null) {
                slots[lane] = uniform;
            } else if (input) {
                List<Value> sources = lane == machine.followed ? inputs.sources(variable) : List.of();
                double[] numbers = inputs.numbers(variable, lane);
                for (int i = 0; !shader.isVertex() && !builtIn && !variable.isFlat() && i < numbers.length; i++) {
                    numbers[i] = accuracy.blur(numbers[i], 0x1p-21, 0);
                }
                Value.Kind kind = shader.isVertex() || builtIn ? Value.Kind.INPUT : Value.Kind.VARYING;
                Value value = new Value(kind, variable.name(), variable.type(), numbers, line);
                value.operands = sources.toArray(Value.NO_OPERANDS);
                value.precision = builtIn ? Precision.HIGHP : Precision.of(variable.precision());
                slots[lane] = new Slot(variable.name(), value);
            } else {
                slots[lane] = new Slot(variable.name(), Machine.unset(variable, line));
            }
        }
        return slots;
    }
}
