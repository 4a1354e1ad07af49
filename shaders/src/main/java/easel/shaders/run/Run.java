package easel.shaders.run;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a shader did for one vertex or one fragment.
 *
 * @param inputs its {@code in} variables, and the built-in inputs that it read
 * @param uniforms the uniforms and block members that it read
 * @param entries its assignments, branches, turns, calls and texture reads, in order
 * @param operations every operator, function, constructor, texture read and store, in order. Of the turns that are left
 *     out, it has only the first few operations that are undefined or give NaN or infinity
 * @param outputs its {@code out} variables at the end, and the built-in outputs that it wrote
 * @param stopped why it was not run to its end, or null
 */
public record Run(
        RunnableShader shader,
        List<Value> inputs,
        List<Value> uniforms,
        List<Entry> entries,
        List<Value> operations,
        Map<String, Value> outputs,
        boolean discarded,
        @Nullable String stopped) {

    /** Its texture reads, in order. */
    public List<Value> reads() {
        return operations.stream().filter(value -> value.read() != null).toList();
    }
}
