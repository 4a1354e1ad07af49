package easel.gl.state;

import easel.gl.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a link produced: the program's inputs and outputs, and its uniforms with their values. */
public final class LinkedProgram {
    public final ProgramState program;
    public String vertexSource;
    public String fragmentSource;

    /** The vertex inputs that it uses, by location. */
    public Variable[] inputs = new Variable[0];
    /** Two bits for each location: 0 if it is not read, and otherwise which scalar it takes. */
    public int inputKinds;
    /** A bit for each location that continues a matrix. Programs alike in both of these accept the same vertex arrays. */
    public int furtherColumns;
    /** The fragment output at each location; null as a whole if the outputs are unknown. */
    public @Nullable Variable @Nullable [] outputs;

    /** Every uniform that is declared or used, in order and by name. */
    public final List<UniformState> uniforms = new ArrayList<>();

    public final Map<String, UniformState> uniformsByName = new HashMap<>();
    /** False if only the uniforms that the driver kept are known. */
    public boolean knowsDeclarations;
    /** The samplers that it uses. */
    public UniformState[] samplers = new UniformState[0];
    /** The blocks that the driver kept, at their indices, and then any that it dropped. */
    public BlockState[] blocks = new BlockState[0];
    /** The block that each member of one is in, by the member's name. */
    public final Map<String, String> blockOfMember = new HashMap<>();

    /** The locations handed out so far, by the name that was asked for. */
    public final Map<String, UniformLocation> locations = new HashMap<>();
    /** Whether a draw has found every uniform set. */
    public boolean allSet;
    /** The version of the framebuffer and the render state that it last passed for. */
    public int targetValidAt = -1;

    /** How many outputs it captures. */
    public int captureCount;

    /** The bytes that each vertex writes to each transform-feedback binding. */
    public int[] captureStrides = new int[0];

    public LinkedProgram(ProgramState program, String vertexSource, String fragmentSource) {
        this.program = program;
        this.vertexSource = vertexSource;
        this.fragmentSource = fragmentSource;
    }

    /** Adds a uniform. */
    public void add(UniformState uniform) {
        uniforms.add(uniform);
        uniformsByName.put(uniform.name, uniform);
    }

    @Override
    public String toString() {
        return program.toString();
    }
}
