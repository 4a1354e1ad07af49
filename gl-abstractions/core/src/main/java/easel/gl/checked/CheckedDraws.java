package easel.gl.checked;

import easel.gl.Gl;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.state.LinkedProgram;
import easel.gl.state.Mirror;
import easel.gl.state.VertexArrayState;
import java.util.Objects;

/**
 * The checked draws and transform feedback. A draw is validated from the mirror alone, and only if something has
 * changed since the last one, so it asks the driver nothing and allocates nothing.
 */
abstract class CheckedDraws extends CheckedPixels {
    /** Whether draws of no vertices or no instances reach the driver, where a recorder can see them. */
    boolean sendsEmptyDraws;

    CheckedDraws(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public final void drawArrays(int mode, int first, int count) {
        if (validateArrays(mode, first, count, 1)) {
            driver.drawArrays(mode, first, count);
        }
    }

    @Override
    public final void drawArraysInstanced(int mode, int first, int count, int instances) {
        if (validateArrays(mode, first, count, instances)) {
            driver.drawArraysInstanced(mode, first, count, instances);
        }
    }

    @Override
    public final void drawElements(int mode, int count, int type, int offset) {
        if (validateElements(mode, count, type, offset, 1)) {
            driver.drawElements(mode, count, type, offset);
        }
    }

    @Override
    public final void drawElementsInstanced(int mode, int count, int type, int offset, int instances) {
        if (validateElements(mode, count, type, offset, instances)) {
            driver.drawElementsInstanced(mode, count, type, offset, instances);
        }
    }

    @Override
    public final void beginTransformFeedback(int mode) {
        enter();
        Require.constant(
                mode == POINTS || mode == LINES || mode == TRIANGLES,
                "beginTransformFeedback",
                mode,
                "POINTS, LINES or TRIANGLES");
        requireNotCapturing("a second beginTransformFeedback", true);
        LinkedProgram program = programInUse("beginTransformFeedback");
        if (program.captureStrides.length == 0) {
            throw Rule.TRANSFORM_FEEDBACK.broken(program + " was linked with no outputs to capture.");
        }
        int room = Integer.MAX_VALUE;
        for (int i = 0; i < program.captureStrides.length; i++) {
            if (mirror.captureBindings[i].buffer == null) {
                throw Rule.TRANSFORM_FEEDBACK.broken(program + " captures to binding " + i + ", which has no buffer.");
            }
            room = Math.min(room, mirror.captureBindings[i].reach() / program.captureStrides[i]);
        }
        Objects.requireNonNull(captureRules).validateBuffers();
        noteChange(VERTICES);
        mirror.captureMode = mode;
        mirror.captureRoom = room;
        driver.beginTransformFeedback(mode);
    }

    @Override
    public final void endTransformFeedback() {
        enter();
        if (mirror.captureMode == Mirror.NOT_CAPTURING) {
            throw Rule.TRANSFORM_FEEDBACK.broken("endTransformFeedback was called without a begin.");
        }
        mirror.captureMode = Mirror.NOT_CAPTURING;
        driver.endTransformFeedback();
    }

    private boolean validateArrays(int mode, int first, int count, int instances) {
        validate(mode, first, count, instances);
        VertexRules.requireVertices(mirror.vertexArray, first, count, instances);
        if (captureRules != null && mirror.captureMode != Mirror.NOT_CAPTURING) {
            captureRules.validateDraw(mode, count, instances);
        }
        return counted(mode, count, instances);
    }

    private boolean validateElements(int mode, int count, int type, int offset, int instances) {
        validate(mode, offset, count, instances);
        VertexArrayState vertices = mirror.vertexArray;
        if (type != vertices.safeIndexType
                || offset != vertices.safeOffset
                || count > vertices.safeCount
                || instances > vertices.safeInstances) {
            validateIndices(count, type, offset, instances);
        }
        return counted(mode, count, instances);
    }

    private void validateIndices(int count, int type, int offset, int instances) {
        int width = type == UNSIGNED_SHORT ? 2 : type == UNSIGNED_INT ? 4 : 1;
        Require.constant(
                width > 1 || type == UNSIGNED_BYTE,
                "drawElements",
                type,
                "UNSIGNED_BYTE, UNSIGNED_SHORT or UNSIGNED_INT");
        requireNotCapturing("an indexed draw", true);
        VertexArrayState vertices = mirror.vertexArray;
        VertexRules.requireIndices(vertices, width, offset, count, instances, hints);
        vertices.safeIndexType = type;
        vertices.safeOffset = offset;
        vertices.safeCount = count;
        vertices.safeInstances = instances;
    }

    private void validate(int mode, int start, int count, int instances) {
        if ((mode | start | count | instances) < 0 || mode > TRIANGLE_FAN) {
            refuseArguments(mode, start, count, instances);
        }
        if (!drawIsValid() || !isOnOwnThread()) {
            validateState();
        }
    }

    private static void refuseArguments(int mode, int start, int count, int instances) {
        Require.constant(mode >= POINTS && mode <= TRIANGLE_FAN, "a draw", mode, "a primitive such as TRIANGLES");
        Require.atLeast("a draw", "start", start, 0);
        Require.atLeast("a draw", "count", count, 0);
        Require.atLeast("a draw", "instance count", instances, 0);
    }

    private void validateState() {
        enter();
        LinkedProgram program = programInUse("a draw");
        if (!program.allSet) {
            UniformRules.requireAllSet(program);
            program.allSet = true;
        }
        VertexArrayState vertices = mirror.vertexArray;
        if (vertices.validAt != version(VERTICES)
                || vertices.validInputKinds != program.inputKinds
                || vertices.validColumns != program.furtherColumns) {
            VertexRules.validate(this, program);
            vertices.validAt = version(VERTICES);
        }
        if (program.targetValidAt != version(TARGET)) {
            complete(mirror.drawFramebuffer);
            FramebufferRules.validateDraw(mirror, program, hints);
            program.targetValidAt = version(TARGET);
        }
        if (textureRules != null) {
            textureRules.validate(program, hints);
        } else if (program.samplers.length > 0) {
            throw TextureRules.unbound(program, program.samplers[0], program.samplers[0].ints[0], "");
        }
        if (program.blocks.length > 0) {
            UniformRules.validateBlocks(this, program);
        }
        noteValidDraw();
    }

    /** Adds a draw to the frame's statistics, and says whether there is anything to draw. */
    private boolean counted(int mode, int count, int instances) {
        if (count == 0 || instances == 0) {
            return sendsEmptyDraws;
        }
        mirror.draws++;
        if (mode == TRIANGLES) {
            int whole = count / 3;
            mirror.triangles += (double) whole * instances;
        } else if (mode > TRIANGLES && count > 2) {
            mirror.triangles += (count - 2.0) * instances;
        }
        return true;
    }
}
