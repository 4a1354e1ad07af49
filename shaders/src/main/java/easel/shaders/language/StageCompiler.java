package easel.shaders.language;

import easel.gl.Rule;
import easel.shaders.preprocessor.Preprocessed;
import easel.shaders.preprocessor.Preprocessor;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.Fatal;
import easel.shaders.source.SourceFile;
import java.util.Comparator;
import java.util.Optional;

/**
 * Validates one stage as a browser does. This package reads its grammar, names and declarations, and applies WebGL's
 * rules; glslang then checks the types, operands, built-in calls and constants of a {@link Restatement}.
 */
public final class StageCompiler {
    private StageCompiler() {}

    /** The stage, unless it has errors or {@code diagnostics} had some already. */
    public static Optional<Stage> compile(String name, int kind, Preprocessed source, Diagnostics diagnostics) {
        Compilation unit = new Compilation(kind, source, Constants::askGlslang);
        return compile(name, unit, source, diagnostics, whole -> {
            if (whole) {
                unit.restatement.check(kind, unit.faults);
            } else {
                unit.restatement.checkBefore(unit.in.position(), kind, unit.faults);
            }
        });
    }

    /**
     * The same with no native code. Types are checked only once there is no other error.
     *
     * @param constants gives the numbers of a constant expression, and none for a faulty one
     */
    public static Optional<Stage> compileInPage(
            String name,
            int kind,
            Preprocessed source,
            Diagnostics diagnostics,
            java.util.function.Function<Expression, double[]> constants,
            BrowserCompiler browser) {
        Compilation unit = new Compilation(kind, source, (unused, constant) -> constants.apply(constant));
        return compile(name, unit, source, diagnostics, whole -> {
            if (whole && unit.faults.isEmpty() && !diagnostics.failed()) {
                BrowserCheck.run(unit, source.tokens(), browser);
            }
        });
    }

    /** Adds the faults of types to those of a stage that has been read whole, or only up to a fault. */
    private interface TypeCheck {
        void run(boolean whole);
    }

    private static Optional<Stage> compile(
            String name, Compilation unit, Preprocessed source, Diagnostics diagnostics, TypeCheck types) {
        try {
            unit.read();
        } catch (Fatal fault) {
            types.run(false);
            unit.faults.reportTo(diagnostics);
            fault.reportTo(diagnostics);
            return Optional.empty();
        }
        unit.loops.check();
        unit.calls.check(unit.in.position());
        types.run(true);
        if (unit.faults.isEmpty()) {
            unit.earlyReads.check();
        }
        unit.faults.reportTo(diagnostics);
        if (diagnostics.failed()) {
            return Optional.empty();
        }
        return Optional.of(new Stage(
                name,
                unit.stage,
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

    /**
     * Rewrites a stage so that a desktop driver runs it as a browser does. It is still GLSL ES 3.00, with the same line
     * numbers, but lacks its {@code #version} and all precisions. {@link DesktopNames} says what the driver will call each name.
     *
     * @param source a stage that has been validated, with its includes in place
     * @param lacksPacking whether the driver lacks {@code packHalf2x16} and its like, so that no constant can call them
     */
    public static String forDesktop(int kind, String source, boolean lacksPacking) {
        Diagnostics diagnostics = new Diagnostics();
        try {
            Compilation unit = new Compilation(
                    kind,
                    Preprocessor.exactly(new SourceFile("source", source), kind, diagnostics),
                    Constants::askGlslang);
            unit.desktop.foldsPacking = lacksPacking;
            unit.read();
            unit.calls.check(unit.in.position());
            for (Symbol input : unit.inputs) {
                // A browser does not compare an unused input with its output. With another name, it has none.
                if (!unit.isVertex() && !input.used) {
                    input.desktopName = "easel_unused" + input.alias;
                }
            }
            unit.zeros.apply();
            return unit.desktop.toString();
        } catch (Fatal fault) {
            fault.reportTo(diagnostics);
            throw Rule.SHADER_COMPILE.broken(
                    diagnostics.list().get(diagnostics.list().size() - 1).toString());
        }
    }
}
