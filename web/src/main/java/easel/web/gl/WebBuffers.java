package easel.web.gl;

import easel.gl.GlBuffers;
import org.teavm.jso.typedarrays.ArrayBufferView;

/** Buffers and vertex arrays on WebGL2. */
abstract class WebBuffers extends WebObjects implements GlBuffers {
    WebBuffers(WebGl2Context gl) {
        super(gl);
    }

    @Override
    public final int createBuffer() {
        return objects.add(gl.createBuffer());
    }

    @Override
    public final void deleteBuffer(int buffer) {
        gl.deleteBuffer(objects.remove(buffer));
    }

    @Override
    public final void bindBuffer(int target, int buffer) {
        gl.bindBuffer(target, objects.get(buffer));
    }

    @Override
    public final void bindBufferBase(int target, int index, int buffer) {
        gl.bindBufferBase(target, index, objects.get(buffer));
    }

    @Override
    public final void bindBufferRange(int target, int index, int buffer, int offset, int size) {
        gl.bindBufferRange(target, index, objects.get(buffer), offset, size);
    }

    @Override
    public final void bufferData(int target, int size, int usage) {
        gl.bufferData(target, size, usage);
    }

    @Override
    public final void bufferData(int target, Object array, int usage) {
        gl.bufferData(target, TypedArrays.of(array), usage);
    }

    @Override
    public final void bufferSubData(int target, int offset, Object array, int from, int length) {
        ArrayBufferView data = TypedArrays.of(array);
        if (length == data.getLength()) {
            gl.bufferSubData(target, offset, data); // Chromium takes 60 ns longer over the form with a range.
        } else if (length > 0) { // To WebGL, a length of 0 means the rest of the array.
            gl.bufferSubData(target, offset, data, from, length);
        }
    }

    @Override
    public final void getBufferSubData(int target, int offset, Object array) {
        gl.getBufferSubData(target, offset, TypedArrays.of(array));
    }

    @Override
    public final void copyBufferSubData(int readTarget, int writeTarget, int readOffset, int writeOffset, int size) {
        gl.copyBufferSubData(readTarget, writeTarget, readOffset, writeOffset, size);
    }

    @Override
    public final int createVertexArray() {
        return objects.add(gl.createVertexArray());
    }

    @Override
    public final void deleteVertexArray(int vertexArray) {
        gl.deleteVertexArray(objects.remove(vertexArray));
    }

    @Override
    public final void bindVertexArray(int vertexArray) {
        gl.bindVertexArray(objects.get(vertexArray));
    }

    @Override
    public final void enableVertexAttribArray(int location) {
        gl.enableVertexAttribArray(location);
    }

    @Override
    public final void disableVertexAttribArray(int location) {
        gl.disableVertexAttribArray(location);
    }

    @Override
    public final void vertexAttribPointer(
            int location, int size, int type, boolean normalized, int stride, int offset) {
        gl.vertexAttribPointer(location, size, type, normalized, stride, offset);
    }

    @Override
    public final void vertexAttribIPointer(int location, int size, int type, int stride, int offset) {
        gl.vertexAttribIPointer(location, size, type, stride, offset);
    }

    @Override
    public final void vertexAttribDivisor(int location, int divisor) {
        gl.vertexAttribDivisor(location, divisor);
    }
}
