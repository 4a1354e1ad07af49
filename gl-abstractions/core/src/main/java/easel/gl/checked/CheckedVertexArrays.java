package easel.gl.checked;

import easel.gl.DataTypes;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.Scalar;
import easel.gl.state.AttributeState;
import easel.gl.state.BufferState;
import easel.gl.state.GlObject;
import easel.gl.state.Limits;
import easel.gl.state.Mirror;
import easel.gl.state.VertexArrayState;

/** The checked calls on vertex arrays. */
abstract class CheckedVertexArrays extends CheckedBuffers {
    private static final int LONGEST_STRIDE = 255;

    CheckedVertexArrays(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public final int createVertexArray() {
        enter();
        return register(new VertexArrayState(), driver.createVertexArray());
    }

    @Override
    public final void deleteVertexArray(int vertexArray) {
        GlObject closed = retire(VERTEX_ARRAY, vertexArray);
        if (closed != null) {
            if (mirror.vertexArray == closed) {
                bindVertexArray(0);
            }
            driver.deleteVertexArray(closed.driverHandle);
        }
    }

    @Override
    public final void bindVertexArray(int handle) {
        if (!skips(mirror.vertexArray.handle == handle)) {
            replaceVertexArray(handle);
        }
    }

    private void replaceVertexArray(int handle) {
        enter();
        mirror.vertexArray = handle == 0 ? mirror.defaultVertexArray : (VertexArrayState) find(VERTEX_ARRAY, handle);
        changed(BINDING);
        driver.bindVertexArray(mirror.vertexArray.driverHandle);
        nowExists(mirror.vertexArray);
    }

    @Override
    public final void enableVertexAttribArray(int location) {
        attribute("enableVertexAttribArray", location).enabled = true;
        mirror.vertexArray.locationsUsed = Math.max(mirror.vertexArray.locationsUsed, location + 1);
        changed(VERTICES);
        driver.enableVertexAttribArray(location);
    }

    @Override
    public final void disableVertexAttribArray(int location) {
        attribute("disableVertexAttribArray", location).enabled = false;
        changed(VERTICES);
        driver.disableVertexAttribArray(location);
    }

    @Override
    public final void vertexAttribPointer(
            int location, int size, int type, boolean normalized, int stride, int offset) {
        boolean packed = type == INT_2_10_10_10_REV || type == UNSIGNED_INT_2_10_10_10_REV;
        Require.constant(
                packed || (type >= BYTE && type <= FLOAT) || type == HALF_FLOAT,
                "vertexAttribPointer",
                type,
                "a type such as FLOAT");
        Require.between("vertexAttribPointer", "size", size, packed ? 4 : 1, 4);
        point("vertexAttribPointer", location, size, type, Scalar.FLOAT, stride, offset).normalized = normalized;
        driver.vertexAttribPointer(location, size, type, normalized, stride, offset);
    }

    @Override
    public final void vertexAttribIPointer(int location, int size, int type, int stride, int offset) {
        Require.constant(
                type >= BYTE && type <= UNSIGNED_INT, "vertexAttribIPointer", type, "an integer type such as INT");
        Require.between("vertexAttribIPointer", "size", size, 1, 4);
        Scalar scalar = DataTypes.isSigned(type) ? Scalar.INT : Scalar.UINT;
        point("vertexAttribIPointer", location, size, type, scalar, stride, offset).normalized = false;
        driver.vertexAttribIPointer(location, size, type, stride, offset);
    }

    @Override
    public final void vertexAttribDivisor(int location, int divisor) {
        Require.atLeast("vertexAttribDivisor", "divisor", divisor, 0);
        attribute("vertexAttribDivisor", location).divisor = divisor;
        changed(VERTICES);
        driver.vertexAttribDivisor(location, divisor);
    }

    private AttributeState point(String call, int location, int size, int type, Scalar scalar, int stride, int offset) {
        AttributeState attribute = attribute(call, location);
        BufferState buffer = requireBound(mirror.buffers[Mirror.bufferSlot(ARRAY_BUFFER)], call, ARRAY_BUFFER);
        int unit = DataTypes.bytes(type);
        int bytes = DataTypes.isPacked(type) ? unit : size * unit;
        // GL allows values that overlap, but only a stride counted in floats ever makes them.
        boolean overlaps = stride != 0 && stride < bytes;
        if (overlaps || stride > LONGEST_STRIDE || offset < 0 || stride % unit != 0 || offset % unit != 0) {
            throw Rule.VERTEX_LAYOUT.broken(
                    "location " + location + " of " + mirror.vertexArray + " has stride " + stride + " and offset "
                            + offset + ", for " + size + " x " + GlNames.of(type) + " (" + bytes + " bytes).");
        }
        attribute.buffer = buffer;
        attribute.size = size;
        attribute.type = type;
        attribute.scalar = scalar;
        attribute.bytes = bytes;
        attribute.stride = stride == 0 ? bytes : stride;
        attribute.offset = offset;
        changed(VERTICES);
        return attribute;
    }

    private AttributeState attribute(String call, int location) {
        enter();
        Require.between(call, "location", location, 0, Limits.ATTRIBUTES - 1);
        return mirror.vertexArray.attributes[location];
    }
}
