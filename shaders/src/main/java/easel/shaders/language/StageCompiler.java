package easel.shaders.language;

import easel.shaders.preprocessor.Preprocessed;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.Fatal;
import java.util.Comparator;
import java.util.Optional;

/**
 * Gives a browser's verdict on one stage. This package reads its grammar, names and declarations, and applies WebGL's
 * rules; glslang then checks the types, operands, built-in calls and constants of a {@link Restatement}.
 */
public final class StageCompiler {
    private StageCompiler() {}

    /** The stage, unless it has errors or {@code diagnostics} had some already. */
    public static Optional<Stage> compile(String name, int kind, Preprocessed source, Diagnostics diagnostics) {
        Compilation unit = new Compilation(kind, source.tokens());
        try {
            while (!unit.in.atEnd()) {
                unit.declarations.declaration();
            }
        } catch (Fatal fault) {
            unit.restatement.checkBefore(unit.in.position(), kind, unit.faults);
            unit.faults.reportTo(diagnostics);
            fault.reportTo(diagnostics);
            return Optional.empty();
        }
        unit.loops.check();
        unit.calls.check(unit.in.position());
        unit.restatement.check(kind, unit.faults);
        unit.faults.reportTo(diagnostics);
        if (diagnostics.failed()) {
            return Optional.empty();
        }
        return Optional.of(new Stage(
                name,
                kind,
                source.source(),
                unit.uniforms,
                unit.blocks,
                unit.inputs,
                unit.outputs,
                unit.builtIns.stream()
                        .filter(variable -> variable.reachable && BuiltIns.VARYINGS.contains(variable.name()))
                        .sorted(Comparator.comparing(Symbol::name))
                        .toList()));
    }
}
