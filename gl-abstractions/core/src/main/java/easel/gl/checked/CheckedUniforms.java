package easel.gl.checked;

import easel.gl.BlockLayout;
import easel.gl.Gl;
import easel.gl.GlUniforms;
import easel.gl.GlslType;
import easel.gl.Host;
import easel.gl.Matrices;
import easel.gl.Rule;
import easel.gl.state.BlockState;
import easel.gl.state.HandleTable;
import easel.gl.state.Limits;
import easel.gl.state.LinkedProgram;
import easel.gl.state.ProgramState;
import easel.gl.state.UniformLocation;
import easel.gl.state.UniformState;
import org.joml.Matrix4fc;

/** The checked calls of {@link GlUniforms}. A uniform that the compiler dropped is checked like any other. */
abstract class CheckedUniforms extends CheckedPrograms {
    /** The {@link UniformLocation#validSize} of an {@code int}. */
    private static final int ONE_INT = -1;

    private final HandleTable<UniformLocation> locations = mirror.locations;
    private final float[] floatScratch = new float[16];
    private final int[] intScratch = new int[1];

    CheckedUniforms(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public final int getUniformLocation(int program, String name) {
        return locate(program, name).handle;
    }

    final UniformLocation locate(int programHandle, String name) {
        LinkedProgram program = linked(programHandle);
        UniformLocation location = program.locations.get(name);
        if (location == null) {
            location = UniformRules.locate(program, name);
            boolean kept = location.uniform != null
                    && location.start < location.uniform.activeElements * location.uniform.type.components();
            location.driverHandle = kept ? driver.getUniformLocation(program.program.driverHandle, name) : -1;
            location.label = name;
            locations.add(location);
            program.locations.put(name, location);
        }
        return location;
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

    @Override
    public final BlockLayout getUniformBlockLayout(int program, int blockIndex) {
        BlockState block = block(program, blockIndex);
        return block.declared != null
                ? block.declared
                : driver.getUniformBlockLayout(program(program).driverHandle, blockIndex);
    }

    @Override
    public final void uniformBlockBinding(int program, int blockIndex, int binding) {
        BlockState block = block(program, blockIndex);
        Require.between("uniformBlockBinding", "binding", binding, 0, Limits.BLOCK_BINDINGS - 1);
        block.bindingSet = true;
        if (block.active && !skips(block.binding == binding)) {
            block.binding = binding;
            changed(BINDING);
            driver.uniformBlockBinding(program(program).driverHandle, blockIndex, binding);
        }
    }

    @Override
    public final void uniform1i(int handle, int x) {
        UniformLocation location = location(handle);
        if (!skips(location.validSize == ONE_INT && location.ints[location.start] == x)) {
            setInt(location, x);
        }
    }

    @Override
    public final void uniform1f(int handle, float x) {
        UniformLocation location = location(handle);
        if (storeVector(location, 1, x, 0, 0, 0)) {
            driver.uniform1f(location.driverHandle, x);
        }
    }

    @Override
    public final void uniform2f(int handle, float x, float y) {
        UniformLocation location = location(handle);
        if (storeVector(location, 2, x, y, 0, 0)) {
            driver.uniform2f(location.driverHandle, x, y);
        }
    }

    @Override
    public final void uniform3f(int handle, float x, float y, float z) {
        UniformLocation location = location(handle);
        if (storeVector(location, 3, x, y, z, 0)) {
            driver.uniform3f(location.driverHandle, x, y, z);
        }
    }

    @Override
    public final void uniform4f(int handle, float x, float y, float z, float w) {
        UniformLocation location = location(handle);
        if (storeVector(location, 4, x, y, z, w)) {
            driver.uniform4f(location.driverHandle, x, y, z, w);
        }
    }

    @Override
    public final void uniformMatrix4fv(int handle, Matrix4fc matrix) {
        UniformLocation location = location(handle);
        if (skips(location.validSize == 16 && Matrices.equal(matrix, location.floats))) {
            return;
        }
        if (location.validSize != 16 || !Matrices.isPlain(matrix)) {
            setMatrixWithAllChecks(location, matrix);
            return;
        }
        Matrices.copy(matrix, location.floats);
        if (location.driverHandle != -1) {
            driver.uniformMatrix4fv(location.driverHandle, location.floats);
        }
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
        if (location.validSize != size || Double.isNaN((double) x + y + z + w)) {
            return storeVectorWithAllChecks(location, size, x, y, z, w);
        }
        return !skips(!location.replaceVector(size, x, y, z, w)) && location.driverHandle != -1;
    }

    private boolean storeVectorWithAllChecks(UniformLocation location, int size, float x, float y, float z, float w) {
        float[] values = floatScratch;
        values[0] = x;
        values[1] = y;
        values[2] = z;
        values[3] = w;
        GlslType type =
                size == 1 ? GlslType.FLOAT : size == 2 ? GlslType.VEC2 : size == 3 ? GlslType.VEC3 : GlslType.VEC4;
        boolean differs = storeFloats(location, type, values, size);
        location.validSize = location.floats.length > 0 ? size : 0;
        return differs;
    }

    private void setMatrixWithAllChecks(UniformLocation location, Matrix4fc matrix) {
        uniformfv(location.handle, GlslType.MAT4, matrix.get(floatScratch), 16);
        location.validSize = location.uniform != null && location.uniform.arrayLength == 0 ? 16 : 0;
    }

    private void setInt(UniformLocation location, int x) {
        intScratch[0] = x;
        if (storeInts(location, GlslType.INT, intScratch, 1)) {
            driver.uniform1i(location.driverHandle, x);
        }
        location.validSize = location.uniform != null ? ONE_INT : 0;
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
        boolean differs = !uniform.written;
        for (int i = 0; i < length; i++) {
            if (stored[start + i] != values[i]) {
                differs = true;
                if (Float.isNaN(values[i])) {
                    throw UniformRules.notANumber(location, uniform);
                }
            }
        }
        if (skips(!differs)) {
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
        boolean differs = false;
        for (int i = 0; i < length; i++) {
            differs |= uniform.ints[location.start + i] != values[i];
            if (uniform.type.isSampler() && (values[i] < 0 || values[i] >= Limits.TEXTURE_UNITS)) {
                throw Rule.SAMPLER_UNBOUND.broken(uniform + " of " + location.owner + " was set to "
                        + (values[i] == TEXTURE0 ? "TEXTURE0" : values[i]) + ", and units run from 0 to 31.");
            }
        }
        uniform.written = true;
        if (skips(!differs)) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            uniform.ints[location.start + i] = values[i];
        }
        if (uniform.type.isSampler()) {
            noteChange(BINDING);
        }
        return location.driverHandle != -1;
    }

    /** Starts a call that sets a uniform of the program in use. */
    final UniformLocation location(int handle) {
        UniformLocation location = locations.find(handle);
        return location != null && isReady(location.program) && !location.closed && isOnOwnThread()
                ? location
                : locationWithAllChecks(handle);
    }

    private UniformLocation locationWithAllChecks(int handle) {
        enter();
        UniformLocation location = locations.find(handle);
        if (location == null) {
            throw Rule.BAD_HANDLE.broken(
                    handle + " was passed as a uniform location, but getUniformLocation did not give it out.");
        }
        requireOpen(location.owner.program);
        ProgramState program = mirror.program;
        if (program == null || location.owner != program.linked) {
            throw Rule.UNIFORM_PROGRAM.broken("uniform " + location.label + " of " + location.owner + " is set "
                    + (location.closed
                            ? "through a location from before its last link."
                            : "while " + (program == null ? "no program" : program) + " is in use."));
        }
        return location;
    }

    private BlockState block(int program, int blockIndex) {
        BlockState[] blocks = linked(program).blocks;
        Require.between("a uniform block call", "block index", blockIndex, 0, blocks.length - 1);
        return blocks[blockIndex];
    }
}
