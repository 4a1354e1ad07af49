package easel.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSByRef;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** A canvas and the files that were fetched for it, as {@code surface.js} makes them. */
interface Surface extends JSObject {
    @JSProperty
    WebGL2RenderingContext getGl();

    String[] names();

    File file(String name);

    void lockPointer(boolean locked);

    void hint(String message);

    /** The scene's innermost line in the stack of a JavaScript error, or in the present one. */
    @Nullable
    String sceneLine(@Nullable JSObject error);

    /** Gives up the context, of which a browser allows only a few. */
    void release();

    /** A fetched file. Its arrays are handed out as copies, since a scene may change them. */
    interface File extends JSObject {
        @JSByRef
        byte[] bytes();

        /** Why it is not an image, or null if it is one. */
        @JSProperty
        @Nullable
        String getFault();

        @JSProperty
        int getWidth();

        @JSProperty
        int getHeight();

        @JSByRef
        byte[] rgba();
    }
}
