package easel.shaders.language;

import easel.shaders.preprocessor.Preprocessed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * The code of a stage that is known to be valid. Reading it needs no native code, so a page can do it too.
 *
 * @param globals the declarations of variables outside functions, in order
 * @param callees what each call of the shader's own functions runs, by the token of its name
 * @param builtIns the variables that GLSL provides
 */
public record ShaderTree(
        List<Statement> globals,
        Definition main,
        Map<Integer, Definition> callees,
        List<Symbol> blocks,
        List<Symbol> inputs,
        List<Symbol> outputs,
        List<Symbol> builtIns) {

    /** A function with its body; the token is its name. */
    public record Definition(String name, int token, List<Symbol> parameters, List<Statement> body) {}

    /**
     * Reads a stage.
     *
     * @param constants gives the numbers of a constant expression, such as an array's size
     */
    public static ShaderTree read(int stage, Preprocessed source, Function<Expression, double[]> constants) {
        Compilation unit = new Compilation(stage, source, (unused, constant) -> constants.apply(constant));
        unit.read();
        unit.calls.check(unit.in.position());
        Definition main = null;
        for (Definition definition : unit.tree.definitions.values()) {
            main = definition.name().equals("main") ? definition : main;
        }
        Map<Integer, Definition> callees = new HashMap<>();
        unit.tree.callees.forEach((token, function) -> {
            // Code that never runs may call a function that has no body.
            if (unit.tree.definitions.containsKey(function)) {
                callees.put(token, unit.tree.definitions.get(function));
            }
        });
        return new ShaderTree(
                unit.tree.close(),
                Objects.requireNonNull(main),
                callees,
                unit.blocks,
                unit.inputs,
                unit.outputs,
                unit.builtIns);
    }
}
