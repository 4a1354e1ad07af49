package easel.web.gl;

import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** The browser's context, with the overloads that TeaVM does not declare: those that take part of any typed array. */
interface WebGl2Context extends WebGL2RenderingContext {
    void bufferSubData(int target, int offset, ArrayBufferView data, int from, int length);

    void clearBufferuiv(int buffer, int drawBuffer, ArrayBufferView value);

    void uniform1fv(JSObject location, ArrayBufferView data, int from, int length);

    void uniform2fv(JSObject location, ArrayBufferView data, int from, int length);

    void uniform3fv(JSObject location, ArrayBufferView data, int from, int length);

    void uniform4fv(JSObject location, ArrayBufferView data, int from, int length);

    void uniform1iv(JSObject location, ArrayBufferView data, int from, int length);

    void uniform2iv(JSObject location, ArrayBufferView data, int from, int length);

    void uniform3iv(JSObject location, ArrayBufferView data, int from, int length);

    void uniform4iv(JSObject location, ArrayBufferView data, int from, int length);

    void uniform1uiv(JSObject location, ArrayBufferView data, int from, int length);

    void uniform2uiv(JSObject location, ArrayBufferView data, int from, int length);

    void uniform3uiv(JSObject location, ArrayBufferView data, int from, int length);

    void uniform4uiv(JSObject location, ArrayBufferView data, int from, int length);

    void uniformMatrix2fv(JSObject location, boolean transpose, ArrayBufferView data, int from, int length);

    void uniformMatrix3fv(JSObject location, boolean transpose, ArrayBufferView data, int from, int length);

    void uniformMatrix4fv(JSObject location, boolean transpose, ArrayBufferView data, int from, int length);

    void uniformMatrix2x3fv(JSObject location, boolean transpose, ArrayBufferView data, int from, int length);

    void uniformMatrix2x4fv(JSObject location, boolean transpose, ArrayBufferView data, int from, int length);

    void uniformMatrix3x2fv(JSObject location, boolean transpose, ArrayBufferView data, int from, int length);

    void uniformMatrix3x4fv(JSObject location, boolean transpose, ArrayBufferView data, int from, int length);

    void uniformMatrix4x2fv(JSObject location, boolean transpose, ArrayBufferView data, int from, int length);

    void uniformMatrix4x3fv(JSObject location, boolean transpose, ArrayBufferView data, int from, int length);
}
