package easel.web.gl;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * Gives WebGL's objects the int handles that GL's have. Handle 0 is null, and a freed handle is used again. It is a
 * plain JavaScript array: a Java array or list would cost a wrapper and a cast at each call.
 */
abstract class Handles implements JSObject {
    @JSBody(script = "var slots = [null]; slots.freed = []; return slots;")
    static native Handles create();

    @JSBody(
            params = "object",
            script = "var handle = this.freed.pop() || this.length; this[handle] = object; return handle;")
    native int add(JSObject object);

    @SuppressWarnings("TypeParameterUnusedInFormals") // JavaScript objects have no Java class to check.
    @JSBody(params = "handle", script = "return this[handle];")
    native <T extends JSObject> T get(int handle);

    @SuppressWarnings("TypeParameterUnusedInFormals")
    @JSBody(
            params = "handle",
            script =
                    "var object = this[handle]; if (object) { this[handle] = null; this.freed.push(handle); } return object;")
    native <T extends JSObject> T remove(int handle);
}
