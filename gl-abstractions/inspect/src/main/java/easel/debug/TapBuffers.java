package easel.debug;

import easel.gl.DataTypes;
import easel.gl.Gl;

/** Turns the calls on buffers and vertex arrays, and the draws, into values. */
abstract class TapBuffers extends Tap {
    TapBuffers(Gl driver) {
        super(driver);
    }

    @Override
    public final int createBuffer() {
        int result = driver.createBuffer();
        note("createBuffer", "=B", result);
        return result;
    }

    @Override
    public final void deleteBuffer(int buffer) {
        delete("deleteBuffer", "B", (gl, handles) -> gl.deleteBuffer(buffer), buffer);
    }

    @Override
    public final void bindBuffer(int target, int buffer) {
        send("bindBuffer", "eB", (gl, handles) -> gl.bindBuffer(target, handles.of(BUFFER, buffer)), target, buffer);
    }

    @Override
    public final void bindBufferBase(int target, int index, int buffer) {
        send(
                "bindBufferBase",
                "eiB",
                (gl, handles) -> gl.bindBufferBase(target, index, handles.of(BUFFER, buffer)),
                target,
                index,
                buffer);
    }

    @Override
    public final void bindBufferRange(int target, int index, int buffer, int offset, int size) {
        send(
                "bindBufferRange",
                "eiBii",
                (gl, handles) -> gl.bindBufferRange(target, index, handles.of(BUFFER, buffer), offset, size),
                target,
                index,
                buffer,
                offset,
                size);
    }

    @Override
    public final void bufferData(int target, int size, int usage) {
        send("bufferData", "eie", (gl, handles) -> gl.bufferData(target, size, usage), target, size, usage);
    }

    @Override
    public final void bufferData(int target, Object array, int usage) {
        Object copy = copyOf(array, 0, DataTypes.length(array));
        send("bufferData", "eae", (gl, handles) -> gl.bufferData(target, copy, usage), target, copy, usage);
    }

    @Override
    public final void bufferSubData(int target, int offset, Object array, int from, int length) {
        Object copy = copyOf(array, from, length);
        send(
                "bufferSubData",
                "eia",
                (gl, handles) -> gl.bufferSubData(target, offset, copy, 0, length),
                target,
                offset,
                copy);
    }

    @Override
    public final void getBufferSubData(int target, int offset, Object array) {
        driver.getBufferSubData(target, offset, array);
        note("getBufferSubData", "ei", target, offset);
    }

    @Override
    public final void copyBufferSubData(int readTarget, int writeTarget, int readOffset, int writeOffset, int size) {
        send(
                "copyBufferSubData",
                "eeiii",
                (gl, handles) -> gl.copyBufferSubData(readTarget, writeTarget, readOffset, writeOffset, size),
                readTarget,
                writeTarget,
                readOffset,
                writeOffset,
                size);
    }

    @Override
    public final int createVertexArray() {
        int result = driver.createVertexArray();
        note("createVertexArray", "=V", result);
        return result;
    }

    @Override
    public final void deleteVertexArray(int vertexArray) {
        delete("deleteVertexArray", "V", (gl, handles) -> gl.deleteVertexArray(vertexArray), vertexArray);
    }

    @Override
    public final void bindVertexArray(int vertexArray) {
        send(
                "bindVertexArray",
                "V",
                (gl, handles) -> gl.bindVertexArray(handles.of(VERTEX_ARRAY, vertexArray)),
                vertexArray);
    }

    @Override
    public final void enableVertexAttribArray(int location) {
        send("enableVertexAttribArray", "i", (gl, handles) -> gl.enableVertexAttribArray(location), location);
    }

    @Override
    public final void disableVertexAttribArray(int location) {
        send("disableVertexAttribArray", "i", (gl, handles) -> gl.disableVertexAttribArray(location), location);
    }

    @Override
    public final void vertexAttribPointer(
            int location, int size, int type, boolean normalized, int stride, int offset) {
        send(
                "vertexAttribPointer",
                "iieiii",
                (gl, handles) -> gl.vertexAttribPointer(location, size, type, normalized, stride, offset),
                location,
                size,
                type,
                normalized,
                stride,
                offset);
    }

    @Override
    public final void vertexAttribIPointer(int location, int size, int type, int stride, int offset) {
        send(
                "vertexAttribIPointer",
                "iieii",
                (gl, handles) -> gl.vertexAttribIPointer(location, size, type, stride, offset),
                location,
                size,
                type,
                stride,
                offset);
    }

    @Override
    public final void vertexAttribDivisor(int location, int divisor) {
        send(
                "vertexAttribDivisor",
                "ii",
                (gl, handles) -> gl.vertexAttribDivisor(location, divisor),
                location,
                divisor);
    }

    @Override
    public final void drawArrays(int mode, int first, int count) {
        send("drawArrays", "pii", (gl, handles) -> gl.drawArrays(mode, first, count), mode, first, count);
    }

    @Override
    public final void drawArraysInstanced(int mode, int first, int count, int instances) {
        send(
                "drawArraysInstanced",
                "piii",
                (gl, handles) -> gl.drawArraysInstanced(mode, first, count, instances),
                mode,
                first,
                count,
                instances);
    }

    @Override
    public final void drawElements(int mode, int count, int type, int offset) {
        send(
                "drawElements",
                "piei",
                (gl, handles) -> gl.drawElements(mode, count, type, offset),
                mode,
                count,
                type,
                offset);
    }

    @Override
    public final void drawElementsInstanced(int mode, int count, int type, int offset, int instances) {
        send(
                "drawElementsInstanced",
                "pieii",
                (gl, handles) -> gl.drawElementsInstanced(mode, count, type, offset, instances),
                mode,
                count,
                type,
                offset,
                instances);
    }

    @Override
    public final void beginTransformFeedback(int mode) {
        sendOnce("beginTransformFeedback", "p", (gl, handles) -> gl.beginTransformFeedback(mode), mode);
    }

    @Override
    public final void endTransformFeedback() {
        driver.endTransformFeedback();
        note("endTransformFeedback", "");
    }

    @Override
    public final int createQuery() {
        int result = driver.createQuery();
        note("createQuery", "=Q", result);
        return result;
    }

    @Override
    public final void deleteQuery(int query) {
        delete("deleteQuery", "Q", (gl, handles) -> gl.deleteQuery(query), query);
    }

    @Override
    public final void beginQuery(int target, int query) {
        driver.beginQuery(target, query);
        note("beginQuery", "eQ", target, query);
    }

    @Override
    public final void endQuery(int target) {
        driver.endQuery(target);
        note("endQuery", "e", target);
    }

    @Override
    public final int getQueryObjecti(int query, int name) {
        int result = driver.getQueryObjecti(query, name);
        note("getQueryObjecti", "Qe=i", query, name, result);
        return result;
    }
}
