package easel.web.gl;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Gives WebGL's objects the int handles that GL's have. Handle 0 is null, and a freed handle is used again. */
final class Handles {
    // Plain JavaScript arrays: a Java array or list would cost a bounds check, a wrapper and a cast at each call.
    private final JSObject slots = onlyNull();
    private final JSObject freed = empty();

    int add(JSObject object) {
        return add(slots, freed, object);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // JavaScript objects have no Java class to check.
    <T extends JSObject> T get(int handle) {
        return get(slots, handle);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    <T extends JSObject> T remove(int handle) {
        T object = get(handle);
        free(slots, freed, handle);
        return object;
    }

    @JSBody(script = "return [null];")
    private static native JSObject onlyNull();

    @JSBody(script = "return [];")
    private static native JSObject empty();

    @JSBody(
            params = {"slots", "freed", "object"},
            script = "var handle = freed.pop() || slots.length; slots[handle] = object; return handle;")
    private static native int add(JSObject slots, JSObject freed, JSObject object);

    @SuppressWarnings("TypeParameterUnusedInFormals")
    @JSBody(
            params = {"slots", "handle"},
            script = "return slots[handle];")
    private static native <T extends JSObject> T get(JSObject slots, int handle);

    @JSBody(
            params = {"slots", "freed", "handle"},
            script = "if (slots[handle]) { slots[handle] = null; freed.push(handle); }")
    private static native void free(JSObject slots, JSObject freed, int handle);
}
