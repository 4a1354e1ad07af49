package easel.gl.checked;

import easel.gl.BlockLayout;
import easel.gl.EaselException;
import easel.gl.Flattened;
import easel.gl.Gl;
import easel.gl.GlUniforms;
import easel.gl.GlslType;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.Seldom;
import easel.gl.state.BlockState;
import easel.gl.state.Limits;
import easel.gl.state.LinkedProgram;
import easel.gl.state.ProgramState;
import easel.gl.state.UniformLocation;
import easel.gl.state.UniformState;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** The checked calls of {@link GlUniforms}. A uniform that the compiler dropped is checked like any other. */
public abstract class CheckedUniforms extends CheckedPrograms {
    private final float[] floatScratch = new float[16];
    private final int[] intScratch = new int[1];

    CheckedUniforms(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public final int getUniformLocation(int program, String name) {
        return locate(program, name).handle;
    }

    /** {@link #getUniformLocation}, for the setters below that take a location itself and so skip looking it up. */
    public final UniformLocation locate(int programHandle, String name) {
        LinkedProgram program = linked(programHandle);
        UniformLocation location = program.locations.get(name);
        if (location == null) {
            location = UniformRules.locate(program, name);
            boolean kept = location.uniform != null
                    && location.start < location.uniform.activeElements * location.uniform.type.components();
            location.driverHandle = kept ? driver.getUniformLocation(program.program.driverHandle, name) : -1;
            location.label = name;
            mirror.locations.add(location);
            program.locations.put(name, location);
        }
        return location;
    }

    /** {@link #useProgram} with the location's program, and then {@link #uniformfv}. */
    public final void setUniform(UniformLocation location, GlslType type, float[] values, int length) {
        use(location);
        if (storeFloats(location, type, values, length)) {
            driver.uniformfv(location.driverHandle, type, values, length);
        }
    }

    /** The same for a {@code float}. */
    public final void setUniform(UniformLocation location, float x) {
        if (storeVector(location, 1, x, 0, 0, 0)) {
            driver.uniform1f(location.driverHandle, x);
        }
    }

    /** The same for a {@code vec2}. */
    public final void setUniform(UniformLocation location, float x, float y) {
        if (storeVector(location, 2, x, y, 0, 0)) {
            driver.uniform2f(location.driverHandle, x, y);
        }
    }

    /** The same for a {@code vec3}. */
    public final void setUniform(UniformLocation location, float x, float y, float z) {
        if (storeVector(location, 3, x, y, z, 0)) {
            driver.uniform3f(location.driverHandle, x, y, z);
        }
    }

    /** The same for a {@code vec4}. */
    public final void setUniform(UniformLocation location, float x, float y, float z, float w) {
        if (storeVector(location, 4, x, y, z, w)) {
            driver.uniform4f(location.driverHandle, x, y, z, w);
        }
    }

    /** The same for a {@code mat4}. */
    public final void setUniform(UniformLocation location, Matrix4fc m) {
        use(location);
        if (location.passedSize != 16) {
            setMatrixTheLongWay(location, m);
        } else if (!Matrices.equal(m, location.floats)) {
            storeMatrix(location, m);
        }
    }

    @Override
    public final int getUniformBlockIndex(int program, String name) {
        return UniformRules.blockIndex(linked(program), name);
    }

    @Override
    public final String getActiveUniformBlockName(int program, int blockIndex) {
        return block(program, blockIndex).name;
    }

    @Override
    public final int getActiveUniformBlocki(int program, int blockIndex, int name) {
        Require.constant(name == UNIFORM_BLOCK_DATA_SIZE, "getActiveUniformBlocki", name, "UNIFORM_BLOCK_DATA_SIZE");
        return block(program, blockIndex).size;
    }

    /** Where the members of a program's uniform block lie. */
    public final BlockLayout getUniformBlockLayout(int program, int blockIndex) {
        BlockState block = block(program, blockIndex);
        return block.declared != null
                ? block.declared
                : new Reflection(driver, program(program)).blockLayout(blockIndex, block.name);
    }

    /** Makes a program's samplers and blocks count as unset until they are set, rather than read unit or binding 0. */
    public final void requireExplicitBindings(int program) {
        program(program).explicitBindings = true;
    }

    /** Throws unless a uniform of the program in use is a sampler. */
    public final void requireSampler(int handle) {
        UniformLocation location = location(handle);
        if (location.uniform != null && !location.uniform.type.isSampler()) {
            throw Rule.UNIFORM_TYPE.broken(
                    location.owner + " declares " + location.uniform + ", and it was given a texture.");
        }
    }

    @Override
    public final void uniformBlockBinding(int program, int blockIndex, int binding) {
        BlockState block = block(program, blockIndex);
        Require.between("uniformBlockBinding", "binding", binding, 0, Limits.BLOCK_BINDINGS - 1);
        block.bindingSet = true;
        if (block.active && (block.binding != binding || !dropsRedundantCalls)) {
            block.binding = binding;
            changed(BLOCKS);
            driver.uniformBlockBinding(program(program).driverHandle, blockIndex, binding);
        }
    }

    @Override
    public final void uniform1i(int handle, int x) {
        UniformLocation location = location(handle);
        intScratch[0] = x;
        if (storeInts(location, GlslType.INT, intScratch, 1)) {
            driver.uniform1i(location.driverHandle, x);
        }
    }

    @Override
    public final void uniform1f(int handle, float x) {
        setUniform(location(handle), x);
    }

    @Override
    public final void uniform2f(int handle, float x, float y) {
        setUniform(location(handle), x, y);
    }

    @Override
    public final void uniform3f(int handle, float x, float y, float z) {
        setUniform(location(handle), x, y, z);
    }

    @Override
    public final void uniform4f(int handle, float x, float y, float z, float w) {
        setUniform(location(handle), x, y, z, w);
    }

    @Override
    public final void uniformfv(int handle, GlslType type, float[] values, int length) {
        UniformLocation location = location(handle);
        if (storeFloats(location, type, values, length)) {
            driver.uniformfv(location.driverHandle, type, values, length);
        }
    }

    @Override
    public final void uniformiv(int handle, GlslType type, int[] values, int length) {
        UniformLocation location = location(handle);
        if (storeInts(location, type, values, length)) {
            driver.uniformiv(location.driverHandle, type, values, length);
        }
    }

    /** As {@link #storeFloats}, and quicker where nothing can be wrong. */
    private boolean storeVector(UniformLocation location, int size, float x, float y, float z, float w) {
        use(location);
        if (location.passedSize != size || Float.isNaN(x + y + z + w)) {
            return storeVectorTheLongWay(location, size, x, y, z, w);
        }
        return location.replaceVector(size, x, y, z, w) && location.driverHandle != -1;
    }

    @Seldom
    private boolean storeVectorTheLongWay(UniformLocation location, int size, float x, float y, float z, float w) {
        float[] values = floatScratch;
        values[0] = x;
        values[1] = y;
        values[2] = z;
        values[3] = w;
        GlslType type =
                size == 1 ? GlslType.FLOAT : size == 2 ? GlslType.VEC2 : size == 3 ? GlslType.VEC3 : GlslType.VEC4;
        boolean differs = storeFloats(location, type, values, size);
        location.passedSize = location.floats.length > 0 ? size : 0;
        return differs;
    }

    private void storeMatrix(UniformLocation location, Matrix4fc m) {
        if (Matrices.isPlain(m)) {
            Matrices.copy(m, location.floats);
            if (location.driverHandle != -1) {
                driver.uniformMatrix4fv(location.driverHandle, location.floats);
            }
        } else {
            setMatrixTheLongWay(location, m);
        }
    }

    @Seldom
    private void setMatrixTheLongWay(UniformLocation location, Matrix4fc m) {
        setUniform(location, GlslType.MAT4, m.get(floatScratch), 16);
        location.passedSize = location.uniform != null && location.uniform.arrayLength == 0 ? 16 : 0;
    }

    /** Checks a value and mirrors it. Says whether the driver needs to hear of it. */
    private boolean storeFloats(UniformLocation location, GlslType type, float[] values, int length) {
        UniformState uniform = location.uniform;
        if (uniform == null) {
            return false;
        }
        float[] stored = uniform.floats;
        int start = location.start;
        if (uniform.type != type || length != type.components() || length > values.length || stored.length == 0) {
            UniformRules.requireFit(location, uniform, type, true, length, values.length);
            if (stored.length == 0) {
                return storeBooleans(location, uniform, values, length);
            }
        }
        boolean differs = !uniform.written || !dropsRedundantCalls;
        for (int i = 0; i < length; i++) {
            if (stored[start + i] != values[i]) {
                differs = true;
                if (Float.isNaN(values[i])) {
                    throw UniformRules.notANumber(location, uniform);
                }
            }
        }
        if (!differs) {
            return false;
        }
        // Not System.arraycopy, which allocates in a browser.
        for (int i = 0; i < length; i++) {
            stored[start + i] = values[i];
        }
        if (length == 16 && values[15] == 0) {
            UniformRules.adviseIfZero(location, uniform, hints);
        }
        uniform.written = true;
        return location.driverHandle != -1;
    }

    @Seldom
    private static boolean storeBooleans(UniformLocation location, UniformState uniform, float[] values, int length) {
        for (int i = 0; i < length; i++) {
            uniform.ints[location.start + i] = values[i] == 0 ? 0 : 1;
        }
        uniform.written = true;
        return location.driverHandle != -1;
    }

    private boolean storeInts(UniformLocation location, GlslType type, int[] values, int length) {
        UniformState uniform = location.uniform;
        if (uniform == null) {
            return false;
        }
        UniformRules.requireFit(location, uniform, type, false, length, values.length);
        boolean differs = !dropsRedundantCalls;
        for (int i = 0; i < length; i++) {
            differs |= uniform.ints[location.start + i] != values[i];
            if (uniform.type.isSampler() && (values[i] < 0 || values[i] >= Limits.TEXTURE_UNITS)) {
                throw Rule.SAMPLER_UNBOUND.broken(uniform + " of " + location.owner + " was set to "
                        + (values[i] == TEXTURE0 ? "TEXTURE0" : values[i]) + ", and units run from 0 to 31.");
            }
        }
        uniform.written = true;
        if (differs) {
            for (int i = 0; i < length; i++) {
                uniform.ints[location.start + i] = values[i];
            }
            if (uniform.type.isSampler()) {
                location.owner.plainUnits = LinkedProgram.NOT_PLAIN;
                unjudged |= UNITS;
                samplerVersion++;
            }
        }
        return differs && location.driverHandle != -1;
    }

    private void use(UniformLocation location) {
        if (location.owner != inUse || !isOnOwnThread()) {
            useOwner(location);
        }
    }

    @Flattened
    private void useOwner(UniformLocation location) {
        useProgram(location.owner.program);
        if (location.closed) {
            throw misplaced(location.handle, mirror.program);
        }
        if (!dropsRedundantCalls) {
            location.passedSize = 0;
        }
    }

    /** Starts a call that sets a uniform of the program in use. */
    private UniformLocation location(int handle) {
        enter();
        ProgramState program = mirror.program;
        if (mirror.locations.find(handle) instanceof UniformLocation location
                && program != null
                && location.owner == program.linked) {
            return location;
        }
        throw misplaced(handle, program);
    }

    @Seldom
    private EaselException misplaced(int handle, @Nullable ProgramState program) {
        if (!(mirror.locations.find(handle) instanceof UniformLocation location)) {
            return Rule.BAD_HANDLE.broken(
                    handle + " was passed as a uniform location, but getUniformLocation did not give it out.");
        }
        requireOpen(location.owner.program);
        return Rule.UNIFORM_PROGRAM.broken("uniform " + location.label + " of " + location.owner + " is set "
                + (location.closed
                        ? "through a location from before its last link."
                        : "while " + (program == null ? "no program" : program) + " is in use."));
    }

    private BlockState block(int program, int blockIndex) {
        BlockState[] blocks = linked(program).blocks;
        Require.between("a uniform block call", "block index", blockIndex, 0, blocks.length - 1);
        return blocks[blockIndex];
    }
}
