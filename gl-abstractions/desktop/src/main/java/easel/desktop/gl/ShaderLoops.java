package easel.desktop.gl;

import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Knows which programs may be what keeps the GPU busy for ever: those that are in use and have a loop. A draw returns
 * before the GPU has done it, so the place where a thread waits does not tell.
 */
final class ShaderLoops {
    private static final Pattern LOOP = Pattern.compile("\\b(for|while)\\b");

    /** By handle, the shaders that have a loop, and the programs that have such a shader. */
    private final BitSet looping = new BitSet();
    /** Those of the programs whose draws have never been seen to end. */
    private final BitSet untried = new BitSet();

    private final Map<Integer, String> names = new ConcurrentHashMap<>();
    private final Map<Integer, String> loopingShaders = new ConcurrentHashMap<>();
    private BitSet thisFrame = new BitSet();
    private BitSet lastFrame = new BitSet();
    private int inUse;

    void source(int shader, String text) {
        looping.set(shader, LOOP.matcher(text).find());
    }

    void name(int shaderOrProgram, String name) {
        names.put(shaderOrProgram, '"' + name + '"');
    }

    void attach(int program, int shader) {
        if (looping.get(shader)) {
            looping.set(program);
            untried.set(program);
            loopingShaders.merge(program, names.getOrDefault(shader, "its shader"), (one, two) -> one + " and " + two);
        }
    }

    void forget(int handle) {
        looping.clear(handle);
        untried.clear(handle);
        names.remove(handle);
        loopingShaders.remove(handle);
    }

    /** Whether to wait for the GPU before changing the program, so that no other is blamed for the one in use. */
    boolean isOnTrial() {
        return untried.get(inUse);
    }

    void passTrial() {
        untried.clear(inUse);
    }

    void use(int program) {
        inUse = program;
        if (looping.get(program)) {
            thisFrame.set(program);
        }
    }

    void endFrame() {
        BitSet older = lastFrame;
        lastFrame = thisFrame;
        thisFrame = older;
        thisFrame.clear();
        use(inUse);
    }

    /** One line for each. Another thread may ask while the context's own waits for the GPU. */
    String suspects() {
        return loopingShaders.keySet().stream()
                .filter(program -> isOnTrial() ? program == inUse : thisFrame.get(program) || lastFrame.get(program))
                .map(program -> "  in pipeline " + names.getOrDefault(program, program.toString())
                        + ", which has a loop in " + loopingShaders.get(program))
                .distinct()
                .sorted()
                .collect(Collectors.joining("\n"));
    }
}
