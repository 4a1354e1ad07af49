package easel.desktop.gl;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Remembers which shaders the driver last compiled, linked or was told to draw with, to name them if it crashes. */
final class LastShaders {
    /** By handle, which shaders and programs never share. A program keeps the names of shaders that have been deleted. */
    private final Map<Integer, List<String>> names = new ConcurrentHashMap<>();

    private int inUse;
    /** The shader or program that was compiled or linked since the last draw, or else 0. A driver may do that later. */
    private int built;

    private boolean drawn;

    void name(int shader, String name) {
        names.put(shader, List.of('"' + name + '"'));
    }

    void attach(int program, int shader) {
        names.put(
                program,
                Stream.concat(of(program).stream(), of(shader).stream()).toList());
    }

    void forget(int handle) {
        names.remove(handle);
    }

    void use(int program) {
        inUse = program;
        drawn = false;
    }

    void build(int shaderOrProgram) {
        built = shaderOrProgram;
    }

    void draw() {
        built = 0;
        drawn = true;
    }

    /** Whether anything has been drawn since the program was changed. */
    boolean hasDrawn() {
        return drawn;
    }

    @Override
    public String toString() {
        return String.join(" and ", of(built != 0 ? built : inUse));
    }

    private List<String> of(int handle) {
        return names.getOrDefault(handle, List.of());
    }
}
