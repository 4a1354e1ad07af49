package easel.desktop;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A context in a GLFW window, which stays hidden until someone shows it. */
record GlfwSurface(long window) implements GlContext.Surface {
    /** Connects to the display, unless that is done already. {@code shown} says whether the user will see a window. */
    static void connect(boolean shown) {
        if (Platform.get() == Platform.LINUX && isUnset("WAYLAND_DISPLAY")) {
            if (isUnset("DISPLAY")) {
                throw new PlatformException.NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set");
            }
            // Left to itself, GLFW tries Wayland first, whose library prints a complaint.
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
        // On macOS, GLFW would change the working folder.
        GLFW.glfwInitHint(GLFW.GLFW_COCOA_CHDIR_RESOURCES, GLFW.GLFW_FALSE);
        // A menu bar also gives the process an icon in the Dock.
        GLFW.glfwInitHint(GLFW.GLFW_COCOA_MENUBAR, shown ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
        if (!GLFW.glfwInit()) {
            throw new PlatformException.NoDisplay(lastError());
        }
    }

    private static boolean isUnset(String variable) {
        return System.getenv().getOrDefault(variable, "").isEmpty();
    }

    /** The size is in the desktop's units, which are larger than pixels on a HiDPI screen. */
    static GlfwSurface open(ContextKind kind, int width, int height) {
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        // The window only receives the finished picture, and an alpha channel could make it see-through.
        GLFW.glfwWindowHint(GLFW.GLFW_ALPHA_BITS, 0);
        GLFW.glfwWindowHint(GLFW.GLFW_DEPTH_BITS, 0);
        GLFW.glfwWindowHint(GLFW.GLFW_STENCIL_BITS, 0);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, kind.majorVersion());
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, kind.minorVersion());
        if (kind == ContextKind.ES) {
            GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_OPENGL_ES_API);
        } else {
            GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
            GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        }
        long window = GLFW.glfwCreateWindow(width, height, "Easel", MemoryUtil.NULL, MemoryUtil.NULL);
        if (window == MemoryUtil.NULL) {
            throw new PlatformException(lastError());
        }
        return new GlfwSurface(window);
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            GLFW.glfwGetError(description);
            return String.valueOf(MemoryUtil.memUTF8Safe(description.get(0)));
        }
    }

    @Override
    public FunctionProvider functions() {
        return GLFW::glfwGetProcAddress;
    }

    @Override
    public void makeCurrent() {
        GLFW.glfwMakeContextCurrent(window);
    }

    @Override
    public void destroy() {
        Callbacks.glfwFreeCallbacks(window);
        GLFW.glfwDestroyWindow(window);
    }
}
