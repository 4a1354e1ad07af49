package easel.desktop.gl;

import easel.gl.Gl;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.opengles.KHRDebug;
import org.lwjgl.system.MemoryUtil;

/** Names objects and groups of calls for GPU debuggers such as RenderDoc. Without KHR_debug it does nothing. */
final class DebugLabels {
    /** KHR_debug promises room for 255 bytes, and a character takes up to three. */
    private static final int MOST_CHARACTERS = 85;

    /** KHR_debug promises a stack of 64 groups, of which one is there from the start. */
    private static final int DEEPEST_GROUP = 63;

    /** The waiting labels are looked at in every frame, so objects that are never bound must not pile up. */
    private static final int MOST_WAITING = 256;

    private final boolean available;

    /** GL makes an object only when its handle is first bound, and refuses to label it before then. */
    private final List<Label> waiting = new ArrayList<>();

    /** LWJGL allocates to encode a String, but not to encode this. */
    private final StringBuilder groupName = new StringBuilder();

    private final ByteBuffer groupBytes = BufferUtils.createByteBuffer(3 * MOST_CHARACTERS);

    private int depth;

    DebugLabels(boolean available) {
        this.available = available;
    }

    void label(int kind, int handle, String text) {
        if (available) {
            forget(kind, handle);
            Label label = new Label(kind, handle, text.substring(0, Math.min(text.length(), MOST_CHARACTERS)));
            if (waiting.size() == MOST_WAITING) {
                applyWaiting();
            }
            if (!label.apply() && waiting.size() < MOST_WAITING) {
                waiting.add(label);
            }
        }
    }

    /** Labels the objects that have come into being since they were named. */
    void applyWaiting() {
        for (int i = waiting.size() - 1; i >= 0; i--) {
            if (waiting.get(i).apply()) {
                waiting.remove(i);
            }
        }
    }

    /** Drops a waiting label, so that it cannot land on another object that gets the same handle. */
    void forget(int kind, int handle) {
        for (int i = waiting.size() - 1; i >= 0; i--) {
            if (waiting.get(i).kind == kind && waiting.get(i).handle == handle) {
                waiting.remove(i);
            }
        }
    }

    void push(String name) {
        if (available && ++depth <= DEEPEST_GROUP) {
            groupName.setLength(0);
            groupName.append(name, 0, Math.min(name.length(), MOST_CHARACTERS));
            int bytes = MemoryUtil.memUTF8(groupName, false, groupBytes);
            KHRDebug.nglPushDebugGroupKHR(
                    KHRDebug.GL_DEBUG_SOURCE_APPLICATION_KHR, 0, bytes, MemoryUtil.memAddress(groupBytes));
        }
    }

    void pop() {
        if (available && depth-- <= DEEPEST_GROUP) {
            KHRDebug.glPopDebugGroupKHR();
        }
    }

    private record Label(int kind, int handle, String text) {
        /** Labels the object, if it exists by now. */
        boolean apply() {
            boolean exists = switch (kind) {
                case Gl.BUFFER -> GLES30.glIsBuffer(handle);
                case Gl.VERTEX_ARRAY -> GLES30.glIsVertexArray(handle);
                case Gl.TEXTURE -> GLES30.glIsTexture(handle);
                case Gl.FRAMEBUFFER -> GLES30.glIsFramebuffer(handle);
                case Gl.RENDERBUFFER -> GLES30.glIsRenderbuffer(handle);
                case Gl.QUERY -> GLES30.glIsQuery(handle);
                default -> true;
            };
            if (exists) {
                KHRDebug.glObjectLabelKHR(kind, handle, text);
            }
            return exists;
        }
    }
}
