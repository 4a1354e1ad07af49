package easel.gl.checked;

import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Rule;
import easel.gl.state.AttributeState;
import easel.gl.state.BufferBinding;
import easel.gl.state.BufferState;
import easel.gl.state.GlObject;
import easel.gl.state.Mirror;

/** Whether transform feedback has room, and has its buffers to itself. */
final class CaptureRules {
    private static final int[] OTHER_TARGETS = {
        Gl.ARRAY_BUFFER, Gl.UNIFORM_BUFFER, Gl.COPY_READ_BUFFER, Gl.COPY_WRITE_BUFFER
    };

    private final Mirror mirror;

    CaptureRules(Mirror mirror) {
        this.mirror = mirror;
    }

    /** A buffer that is bound for transform feedback can be used only while it is bound nowhere else. */
    void requireSingleUse(BufferState buffer) {
        if (!isIn(mirror.captureBindings, buffer)) {
            return;
        }
        Object elsewhere = isIn(mirror.blockBindings, buffer) ? "a uniform block's binding point" : null;
        for (int target : OTHER_TARGETS) {
            elsewhere = mirror.buffers[Mirror.bufferSlot(target)] == buffer ? GlNames.of(target) : elsewhere;
        }
        for (AttributeState attribute : mirror.vertexArray.attributes) {
            elsewhere = attribute.buffer == buffer ? mirror.vertexArray : elsewhere;
        }
        if (elsewhere != null) {
            throw Rule.FEEDBACK_BUFFER_IN_USE.broken(
                    buffer + " is bound for transform feedback, and also to " + elsewhere + ".");
        }
    }

    void validateDraw(int mode, int count, int instances) {
        if (mode != mirror.captureMode) {
            throw Rule.TRANSFORM_FEEDBACK.broken("a draw uses another primitive than the "
                    + (mirror.captureMode == Gl.POINTS
                            ? "POINTS"
                            : mirror.captureMode == Gl.LINES ? "LINES" : "TRIANGLES")
                    + " that beginTransformFeedback was given.");
        }
        validateBuffers();
        double vertices = (double) (count - count % (mode == Gl.TRIANGLES ? 3 : mode == Gl.LINES ? 2 : 1)) * instances;
        if (vertices > mirror.captureRoom) {
            throw Rule.TRANSFORM_FEEDBACK.broken((int) vertices + " vertices are captured, and "
                    + mirror.captureBindings[0].buffer + " has room for " + mirror.captureRoom + ".");
        }
        mirror.captureRoom -= (int) vertices;
    }

    void validateBuffers() {
        for (int i = 0; i < mirror.captureBindings.length; i++) {
            BufferState buffer = mirror.captureBindings[i].buffer;
            if (buffer != null) {
                requireSingleUse(buffer);
                for (int earlier = 0; earlier < i; earlier++) {
                    if (mirror.captureBindings[earlier].buffer == buffer) {
                        throw Rule.FEEDBACK_BUFFER_IN_USE.broken(
                                buffer + " is bound to capture bindings " + earlier + " and " + i + ".");
                    }
                }
            }
        }
    }

    /** Unbinds a buffer that is being deleted, since drivers differ in whether they do. */
    void release(Gl gl, GlObject buffer) {
        for (int index = 0; index < mirror.captureBindings.length; index++) {
            if (mirror.captureBindings[index].buffer == buffer) {
                BufferState generic = mirror.buffers[Mirror.bufferSlot(Gl.TRANSFORM_FEEDBACK_BUFFER)];
                gl.bindBufferBase(Gl.TRANSFORM_FEEDBACK_BUFFER, index, 0);
                gl.bindBuffer(Gl.TRANSFORM_FEEDBACK_BUFFER, generic == null || generic.closed ? 0 : generic.handle);
            }
        }
    }

    private static boolean isIn(BufferBinding[] bindings, BufferState buffer) {
        for (BufferBinding binding : bindings) {
            if (binding.buffer == buffer) {
                return true;
            }
        }
        return false;
    }
}
