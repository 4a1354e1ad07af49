package easel.web.gl;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * What the topics of {@link WebGl} share. Each topic extends the one before, so that a call reaches the context
 * through one field and no delegate.
 */
abstract class WebObjects {
    final WebGl2Context gl;
    final Handles objects = Handles.create();
    /** The objects that {@link #locations} has numbered. The setters read it directly. */
    final Handles places = Handles.create();

    final UniformLocations locations = new UniformLocations(places);
    final TypedArrays arrays = new TypedArrays();

    WebObjects(WebGl2Context gl) {
        this.gl = gl;
    }

    /** A boolean or a number as GL's integer getters give it: 1 or 0, or clamped to an int. */
    @JSBody(params = "value", script = "return Math.min(value, 0x7FFFFFFF) | 0;")
    static native int toInt(JSObject value);

    /** The same for GL's unsigned getters. */
    @JSBody(params = "value", script = "return Math.min(value, 0xFFFFFFFF) | 0;")
    static native int toUnsigned(JSObject value);
}
