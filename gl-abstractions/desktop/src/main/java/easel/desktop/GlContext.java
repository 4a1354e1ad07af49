package easel.desktop;

import easel.desktop.gl.Driver;
import easel.desktop.gl.LwjglGl;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.opengles.GLES;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.Platform;

/** A GL context, current on the thread that opened it. Opening another takes milliseconds, so give each scene its own. */
public final class GlContext implements AutoCloseable {
    private final Surface surface;
    private final ContextKind kind;
    private final Driver driver;
    private final LwjglGl gl;
    private final DriverCrash crash;

    GlContext(Surface surface, ContextKind kind) {
        this.surface = surface;
        this.kind = kind;
        surface.makeCurrent();
        driver = Driver.ofCurrentContext(surface.functions(), kind != ContextKind.ES, kind == ContextKind.CORE_4_1);
        gl = new LwjglGl(driver);
        crash = new DriverCrash(gl);
        crash.watch();
    }

    /**
     * Opens a context of the {@linkplain ContextKind#preferred preferred} kind that shows nothing.
     *
     * @throws PlatformException if there is no driver for it
     */
    public static GlContext headless() {
        return headless(ContextKind.preferred());
    }

    /** As {@link #headless()}, of one kind. */
    public static GlContext headless(ContextKind kind) {
        return headless(List.of(kind));
    }

    private static GlContext headless(List<ContextKind> kinds) {
        GlContext context = hidden(kinds);
        context.gl.traceErrors();
        return context;
    }

    private static GlContext hidden(List<ContextKind> kinds) {
        List<String> failures = new ArrayList<>();
        if (Platform.get() == Platform.LINUX) {
            for (ContextKind kind : kinds) {
                try {
                    return new GlContext(EglSurface.open(kind), kind);
                } catch (PlatformException e) {
                    failures.add(kind.title() + " through EGL: " + e.getMessage());
                }
            }
        }
        try {
            GlfwSurface.connect(false);
            return inWindow(kinds, Surface.HEADLESS_SIZE, Surface.HEADLESS_SIZE, failures);
        } catch (PlatformException.NoDisplay e) {
            failures.add(e.getMessage());
            throw PlatformException.noDriver(failures);
        }
    }

    /** Opens a context in a window that is not yet shown, once GLFW is connected. {@code failures} is what has been tried so far. */
    static GlContext inWindow(List<ContextKind> kinds, int width, int height, List<String> failures) {
        for (ContextKind kind : kinds) {
            try {
                return new GlContext(GlfwSurface.open(kind, width, height), kind);
            } catch (PlatformException e) {
                failures.add(kind.title() + " in a window: " + e.getMessage());
            }
        }
        throw PlatformException.noDriver(failures);
    }

    /**
     * Call this right before {@code System.exit}, on the thread that opened headless contexts. Without it, the driver's own
     * cleanup is skipped on Linux, where NVIDIA's would crash. After it, that driver gives no more contexts.
     */
    public static void beforeExit() {
        EglExit.releaseThread();
    }

    /** The context's GL, with no checks. */
    public LwjglGl gl() {
        return gl;
    }

    /**
     * If the driver crashes, a message names it and the shaders, and the process ends with status 1. This sends that message
     * somewhere other than standard error.
     */
    public void reportCrashTo(Consumer<String> listener) {
        crash.reportTo(listener);
    }

    /** The kind of context that the driver gave. */
    public ContextKind kind() {
        return kind;
    }

    /** Makes this the thread's context again, after another one was opened on it. */
    public void makeCurrent() {
        surface.makeCurrent();
        GLES.setCapabilities(driver.bindings());
        crash.watch();
    }

    Surface surface() {
        return surface;
    }

    @Override
    public void close() {
        makeCurrent();
        gl.close();
        GLES.setCapabilities(null);
        surface.destroy();
        crash.close();
    }

    /** The platform's side of a context: what makes it, and what its framebuffer 0 is. */
    interface Surface {
        /** The width and height of framebuffer 0 where nobody sees it. Scenes draw into a backbuffer of their own. */
        int HEADLESS_SIZE = 64;

        FunctionProvider functions();

        void makeCurrent();

        void destroy();
    }
}
