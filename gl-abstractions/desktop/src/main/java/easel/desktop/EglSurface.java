package easel.desktop;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A context and a pbuffer from EGL, which need no X server. */
record EglSurface(long display, long context, long pbuffer) implements GlContext.Surface {
    private static final int PLATFORM_SURFACELESS_MESA = 0x31DD;
    private static final int MOST_DEVICES = 16;

    /** Uses the first display that has this kind of context. */
    static EglSurface open(ContextKind kind) {
        PlatformException failure = new PlatformException("EGL found no device");
        for (long display : displays()) {
            try {
                return open(display, kind);
            } catch (PlatformException e) {
                failure = e;
            }
        }
        throw failure;
    }

    /** One for each GPU, with Mesa's software renderer last. EGL's default display would need an X server. */
    private static List<Long> displays() {
        String extensions;
        try {
            extensions = String.valueOf(EGL15.eglQueryString(EGL15.EGL_NO_DISPLAY, EGL15.EGL_EXTENSIONS));
        } catch (LinkageError e) {
            throw new PlatformException("the library libEGL could not be loaded");
        }
        EglExit.guard();
        List<Long> displays = new ArrayList<>();
        if (extensions.contains("EGL_EXT_platform_device")) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                PointerBuffer devices = stack.mallocPointer(MOST_DEVICES);
                IntBuffer count = stack.callocInt(1);
                EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
                for (int i = 0; i < count.get(0); i++) {
                    displays.add(display(EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, devices.get(i)));
                }
            }
        }
        if (extensions.contains("EGL_MESA_platform_surfaceless")) {
            displays.add(display(PLATFORM_SURFACELESS_MESA, MemoryUtil.NULL));
        }
        displays.removeIf(display -> display == EGL15.EGL_NO_DISPLAY);
        return displays;
    }

    /** LWJGL's own binding refuses the null that the surfaceless platform asks for. */
    private static long display(int platform, long device) {
        return JNI.callPPP(platform, device, MemoryUtil.NULL, EGL.getCapabilities().eglGetPlatformDisplayEXT);
    }

    /** A display is shared by the whole process, so it is never terminated. */
    private static EglSurface open(long display, ContextKind kind) {
        boolean es = kind == ContextKind.ES;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            require(EGL15.eglInitialize(display, stack.mallocInt(1), stack.mallocInt(1)), "eglInitialize");
            require(EGL15.eglBindAPI(es ? EGL15.EGL_OPENGL_ES_API : EGL15.EGL_OPENGL_API), "eglBindAPI");
            IntBuffer wanted = stack.ints(
                    EGL15.EGL_SURFACE_TYPE,
                    EGL15.EGL_PBUFFER_BIT,
                    EGL15.EGL_RENDERABLE_TYPE,
                    es ? EGL15.EGL_OPENGL_ES3_BIT : EGL15.EGL_OPENGL_BIT,
                    EGL15.EGL_BUFFER_SIZE,
                    32,
                    EGL15.EGL_ALPHA_SIZE,
                    8,
                    EGL15.EGL_NONE);
            PointerBuffer config = stack.mallocPointer(1);
            IntBuffer found = stack.callocInt(1);
            require(EGL15.eglChooseConfig(display, wanted, config, found) && found.get(0) > 0, "eglChooseConfig");

            // Desktop OpenGL's default profile is core.
            IntBuffer version = stack.ints(
                    EGL15.EGL_CONTEXT_MAJOR_VERSION,
                    kind.majorVersion(),
                    EGL15.EGL_CONTEXT_MINOR_VERSION,
                    kind.minorVersion(),
                    EGL15.EGL_NONE);
            long context = EGL15.eglCreateContext(display, config.get(0), EGL15.EGL_NO_CONTEXT, version);
            require(context != EGL15.EGL_NO_CONTEXT, "eglCreateContext");
            IntBuffer size =
                    stack.ints(EGL15.EGL_WIDTH, HEADLESS_SIZE, EGL15.EGL_HEIGHT, HEADLESS_SIZE, EGL15.EGL_NONE);
            long pbuffer = EGL15.eglCreatePbufferSurface(display, config.get(0), size);
            require(pbuffer != EGL15.EGL_NO_SURFACE, "eglCreatePbufferSurface");
            return new EglSurface(display, context, pbuffer);
        }
    }

    private static void require(boolean succeeded, String call) {
        if (!succeeded) {
            throw new PlatformException(call + " failed with 0x" + Integer.toHexString(EGL15.eglGetError()));
        }
    }

    @Override
    public FunctionProvider functions() {
        return EGL15::eglGetProcAddress;
    }

    @Override
    public void makeCurrent() {
        require(EGL15.eglMakeCurrent(display, pbuffer, pbuffer, context), "eglMakeCurrent");
    }

    @Override
    public void destroy() {
        EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_CONTEXT);
        EGL15.eglDestroySurface(display, pbuffer);
        EGL15.eglDestroyContext(display, context);
    }
}
