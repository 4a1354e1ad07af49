package easel.gl.checked;

import easel.gl.DataTypes;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.state.BufferBinding;
import easel.gl.state.BufferState;
import easel.gl.state.GlObject;
import easel.gl.state.IndexCopy;
import easel.gl.state.Limits;
import easel.gl.state.Mirror;
import org.jspecify.annotations.Nullable;

/** The checked calls on buffers. */
abstract class CheckedBuffers extends CheckedRenderState {
    CheckedBuffers(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public final int createBuffer() {
        enter();
        return register(new BufferState(), driver.createBuffer());
    }

    @Override
    public final void deleteBuffer(int buffer) {
        GlObject closed = retire(BUFFER, buffer);
        if (closed != null) {
            if (captureRules != null) {
                captureRules.release(this, closed);
            }
            driver.deleteBuffer(closed.driverHandle);
            // When Mesa takes a deleted buffer off a numbered binding point, it unbinds the target's buffer too.
            BufferState uniforms = mirror.buffers[Mirror.bufferSlot(UNIFORM_BUFFER)];
            if (uniforms != null && !uniforms.closed) {
                driver.bindBuffer(UNIFORM_BUFFER, uniforms.driverHandle);
            }
        }
    }

    @Override
    public final void bindBuffer(int target, int handle) {
        if (!skips(isBound(boundTo("bindBuffer", target), handle))) {
            replaceBuffer(target, handle);
        }
    }

    private void replaceBuffer(int target, int handle) {
        enter();
        BufferState buffer = bufferFor(target, handle);
        if (target == ELEMENT_ARRAY_BUFFER) {
            if (buffer != null && buffer.indices == null) {
                buffer.indices = new IndexCopy();
            }
            mirror.vertexArray.indexBuffer = buffer;
            noteChange(VERTICES);
        } else {
            mirror.buffers[Mirror.bufferSlot(target)] = buffer;
        }
        mirror.stateChanges++;
        driver.bindBuffer(target, driverHandle(buffer));
        nowExists(buffer);
    }

    @Override
    public final void bindBufferBase(int target, int index, int buffer) {
        bindNumbered(target, index, buffer, 0, BufferBinding.WHOLE);
    }

    @Override
    public final void bindBufferRange(int target, int index, int buffer, int offset, int size) {
        Require.atLeast("bindBufferRange", "offset", offset, 0);
        Require.atLeast("bindBufferRange", "size", size, 1);
        int alignment = target == UNIFORM_BUFFER ? Limits.BLOCK_ALIGNMENT : 4;
        if (offset % alignment != 0 || (target != UNIFORM_BUFFER && size % 4 != 0)) {
            throw Rule.BAD_VALUE.broken("bindBufferRange was given " + size + " bytes at offset " + offset + ", and "
                    + GlNames.of(target) + " is aligned to " + alignment + ".");
        }
        bindNumbered(target, index, buffer, offset, buffer == 0 ? BufferBinding.WHOLE : size);
    }

    @Override
    public final void bufferData(int target, int size, int usage) {
        Require.atLeast("bufferData", "size", size, 0);
        allocate(usable("bufferData", target), size, usage);
        driver.bufferData(target, size, usage);
    }

    @Override
    public final void bufferData(int target, Object array, int usage) {
        BufferState buffer = usable("bufferData", target);
        requireSuitable(buffer, array);
        int length = DataTypes.length(array);
        allocate(buffer, (double) length * DataTypes.elementBytes(array), usage);
        if (buffer.indices != null) {
            buffer.indices.write(0, array, 0, length);
        }
        driver.bufferData(target, array, usage);
    }

    @Override
    public final void bufferSubData(int target, int offset, Object array, int from, int length) {
        BufferState buffer = usable("bufferSubData", target);
        requireSuitable(buffer, array);
        if (from < 0 || length < 0 || length > DataTypes.length(array) - from) {
            throw Rule.BUFFER_RANGE.broken(buffer + " was given " + length + " elements from element " + from
                    + " of an array of " + DataTypes.length(array) + ".");
        }
        requireInside(buffer, offset, (double) length * DataTypes.elementBytes(array));
        // To WebGL2 a length of 0 means the whole array.
        if (length > 0) {
            if (buffer.indices != null) {
                buffer.indices.write(offset, array, from, length);
                noteChange(VERTICES);
            }
            driver.bufferSubData(target, offset, array, from, length);
        }
    }

    @Override
    public final void getBufferSubData(int target, int offset, Object array) {
        BufferState buffer = usable("getBufferSubData", target);
        requireInside(buffer, offset, (double) DataTypes.length(array) * DataTypes.elementBytes(array));
        if (DataTypes.length(array) > 0) {
            driver.getBufferSubData(target, offset, array);
        }
    }

    @Override
    public final void copyBufferSubData(int readTarget, int writeTarget, int readOffset, int writeOffset, int size) {
        BufferState source = usable("copyBufferSubData", readTarget);
        BufferState target = usable("copyBufferSubData", writeTarget);
        requireInside(source, readOffset, size);
        requireInside(target, writeOffset, size);
        if ((source.indices == null) != (target.indices == null)) {
            throw Rule.BUFFER_KIND.broken(source + " is copied to " + target + ", and only one of them holds indices.");
        }
        if (source == target && Math.abs(readOffset - writeOffset) < size) {
            throw Rule.BUFFER_RANGE.broken(size + " bytes of " + source + " are copied from offset " + readOffset
                    + " to offset " + writeOffset + ".");
        }
        if (source.indices != null && target.indices != null) {
            target.indices.copy(source.indices, readOffset, writeOffset, size);
            noteChange(VERTICES);
        }
        if (size > 0) {
            driver.copyBufferSubData(readTarget, writeTarget, readOffset, writeOffset, size);
        }
    }

    final void requireSingleUse(BufferState buffer) {
        if (captureRules != null) {
            captureRules.requireSingleUse(buffer);
        }
    }

    private void bindNumbered(int target, int index, int handle, int offset, int size) {
        boolean forBlocks = target == UNIFORM_BUFFER;
        Require.constant(
                forBlocks || target == TRANSFORM_FEEDBACK_BUFFER,
                "bindBufferBase",
                target,
                "UNIFORM_BUFFER or TRANSFORM_FEEDBACK_BUFFER");
        BufferBinding[] bindings = forBlocks ? mirror.blockBindings : mirror.captureBindings;
        Require.between("bindBufferBase", "index", index, 0, bindings.length - 1);
        requireNotCapturing("changing the capture buffers", !forBlocks);
        BufferBinding binding = bindings[index];
        if (skips(isBound(binding.buffer, handle) && binding.offset == offset && binding.size == size)) {
            bindBuffer(target, handle);
        } else {
            replaceNumbered(binding, target, index, handle, offset, size);
        }
    }

    private void replaceNumbered(BufferBinding binding, int target, int index, int handle, int offset, int size) {
        enter();
        BufferState buffer = bufferFor(target, handle);
        boolean forBlocks = target == UNIFORM_BUFFER;
        if (!forBlocks && captureRules == null) {
            captureRules = new CaptureRules(mirror);
        }
        binding.buffer = buffer;
        binding.offset = offset;
        binding.size = size;
        mirror.buffers[Mirror.bufferSlot(target)] = buffer;
        changed(forBlocks ? BINDING : VERTICES);
        if (size == BufferBinding.WHOLE) {
            driver.bindBufferBase(target, index, driverHandle(buffer));
        } else {
            driver.bindBufferRange(target, index, driverHandle(buffer), offset, size);
        }
        nowExists(buffer);
    }

    private static boolean isBound(@Nullable BufferState bound, int handle) {
        return bound == null ? handle == 0 : bound.handle == handle && !bound.closed;
    }

    /** The buffer behind a handle, if it may be bound to this target. */
    private @Nullable BufferState bufferFor(int target, int handle) {
        if (handle == 0) {
            return null;
        }
        BufferState buffer = (BufferState) find(BUFFER, handle);
        boolean holdsIndices = buffer.indices != null;
        boolean copies = target == COPY_READ_BUFFER || target == COPY_WRITE_BUFFER;
        if (buffer.existsInDriver && !copies && holdsIndices != (target == ELEMENT_ARRAY_BUFFER)) {
            throw Rule.BUFFER_KIND.broken(buffer + (holdsIndices ? " holds indices" : " holds other data")
                    + ", and is being bound to " + GlNames.of(target) + ".");
        }
        return buffer;
    }

    private @Nullable BufferState boundTo(String call, int target) {
        if (target == ELEMENT_ARRAY_BUFFER) {
            return mirror.vertexArray.indexBuffer;
        }
        int slot = Mirror.bufferSlot(target);
        Require.constant(slot >= 0, call, target, "a target such as ARRAY_BUFFER");
        return mirror.buffers[slot];
    }

    /** The buffer whose contents a call reads or writes. */
    private BufferState usable(String call, int target) {
        enter();
        BufferState buffer = requireBound(boundTo(call, target), call, target);
        requireSingleUse(buffer);
        requireNotCapturing("reading or writing a capture buffer", target == TRANSFORM_FEEDBACK_BUFFER);
        return buffer;
    }

    private void allocate(BufferState buffer, double size, int usage) {
        Require.constant(
                usage >= STREAM_DRAW && usage <= DYNAMIC_COPY && (usage & 3) != 3,
                "bufferData",
                usage,
                "a usage such as STATIC_DRAW");
        requireMemory(buffer, size);
        buffer.size = (int) size;
        if (buffer.indices != null) {
            buffer.indices.allocate(buffer.size);
        }
        noteChange(VERTICES);
    }

    private static void requireSuitable(BufferState buffer, Object array) {
        if (buffer.indices != null && array instanceof float[]) {
            throw Rule.ARRAY_TYPE.broken(buffer + " holds indices, and was given a float[].");
        }
    }

    private static void requireInside(BufferState buffer, int offset, double size) {
        if (offset < 0 || size < 0 || offset + size > buffer.size) {
            throw Rule.BUFFER_RANGE.broken((int) size + " bytes at offset " + offset + " do not fit in " + buffer
                    + ", which has " + buffer.size + ".");
        }
    }
}
