package easel.web.gl;

import easel.gl.Gl;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** Shows Java arrays to WebGL without copying them. */
final class TypedArrays {
    /** The other view that each array was last needed as, kept so that a repeated upload allocates nothing. */
    private final JSObject views = newWeakMap();

    /** The typed array that TeaVM keeps a Java array in. */
    static ArrayBufferView of(Object array) {
        if (array instanceof float[] floats) {
            return Float32Array.fromJavaArray(floats);
        } else if (array instanceof byte[] bytes) {
            return Int8Array.fromJavaArray(bytes);
        } else if (array instanceof int[] ints) {
            return Int32Array.fromJavaArray(ints);
        }
        return Int16Array.fromJavaArray((short[]) array);
    }

    /** The same memory as the kind of typed array that WebGL demands for a GL type. Java has no unsigned arrays. */
    ArrayBufferView as(int type, Object array) {
        return view(
                views,
                of(array),
                switch (type) {
                    case Gl.BYTE -> int8();
                    case Gl.UNSIGNED_BYTE -> uint8();
                    case Gl.SHORT -> int16();
                    case Gl.UNSIGNED_SHORT,
                            Gl.HALF_FLOAT,
                            Gl.UNSIGNED_SHORT_4_4_4_4,
                            Gl.UNSIGNED_SHORT_5_5_5_1,
                            Gl.UNSIGNED_SHORT_5_6_5 -> uint16();
                    case Gl.INT -> int32();
                    case Gl.FLOAT -> float32();
                    default -> uint32();
                });
    }

    @JSBody(script = "return Int8Array;")
    private static native JSObject int8();

    @JSBody(script = "return Uint8Array;")
    private static native JSObject uint8();

    @JSBody(script = "return Int16Array;")
    private static native JSObject int16();

    @JSBody(script = "return Uint16Array;")
    private static native JSObject uint16();

    @JSBody(script = "return Int32Array;")
    private static native JSObject int32();

    @JSBody(script = "return Uint32Array;")
    private static native JSObject uint32();

    @JSBody(script = "return Float32Array;")
    private static native JSObject float32();

    @JSBody(script = "return new WeakMap();")
    private static native JSObject newWeakMap();

    @JSBody(
            params = {"views", "array", "Kind"},
            script = """
            if (array instanceof Kind) return array;
            var view = views.get(array);
            if (!(view instanceof Kind)) {
                view = new Kind(array.buffer, array.byteOffset, array.byteLength / Kind.BYTES_PER_ELEMENT | 0);
                views.set(array, view);
            }
            return view;""")
    private static native ArrayBufferView view(JSObject views, ArrayBufferView array, JSObject kind);
}
