package easel.desktop;

import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.debug.MirrorCalls;
import easel.debug.explain.BlankWatch;
import easel.debug.show.Show;
import easel.desktop.gl.Driver;
import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.state.Mirror;
import easel.staging.InputRecorder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/** A window and its frame loop. On macOS it must be used from the main thread. */
public final class Window implements AutoCloseable {
    private static final int USUAL_REFRESH_RATE = 60;

    private final GlContext context;
    private final long handle;
    private final WindowInput input;
    private final FramePacer pacer = new FramePacer();
    private final List<Layer> layers = new ArrayList<>();
    private final IntBuffer width = BufferUtils.createIntBuffer(1);
    private final IntBuffer height = BufferUtils.createIntBuffer(1);
    private long toolFrame;
    private @Nullable BiConsumer<SceneRunner, Runnable> frameTool;
    private @Nullable BiConsumer<SceneRunner, Runnable> keyTool;
    private @Nullable Consumer<Throwable> faultTool;
    private @Nullable InputRecorder recorder;
    private @Nullable PixelTool pixelTool;
    private @Nullable Shown shown;
    private @Nullable Watchdog watchdog;
    private boolean stopped;
    /** Whether the scene has the thread, and not GLFW or a layer that is drawing. */
    private boolean scenesTurn;

    private long lastFrame;

    private record Shown(SceneRunner runner, BlankWatch watch, Show show) {}

    /** Looks into one pixel of a frame, which it runs itself. */
    public interface PixelTool {
        /** The pixel counts from the top left. */
        void lookInto(SceneRunner runner, int x, int y, Runnable frame);
    }

    /** As a resource, a fault in closing cannot hide the one that ended the run. */
    private interface Ending extends AutoCloseable {
        @Override
        void close();
    }

    private Window(GlContext context) {
        this.context = context;
        handle = ((GlfwSurface) context.surface()).window();
        input = new WindowInput(handle);
    }

    /** Loads the native code that a window needs. That takes a while, and any thread can do it ahead. */
    public static void loadBindings() {
        Driver.loadBindings();
        GLFW.getLibrary();
    }

    /**
     * Makes a window that stays hidden until its scene is set up. On a HiDPI screen it has more pixels than asked for.
     *
     * @throws PlatformException if there is no display, or no driver
     */
    public static Window open(int width, int height) {
        GlfwSurface.connect(true);
        return new Window(GlContext.inWindow(ContextKind.preferred(), width, height, new ArrayList<>()));
    }

    /** The window's context, to make a {@link DesktopBackend} on. */
    public GlContext context() {
        return context;
    }

    /** The window as GLFW knows it. */
    public long handle() {
        return handle;
    }

    /** Adds a layer, above those that there are. */
    public void add(Layer layer) {
        layers.add(layer);
    }

    /** Shows all input to a filter first. */
    public void filterInput(InputFilter filter) {
        input.filterWith(filter);
    }

    /** Gives the pointer back to the user, if the scene has locked it. */
    public void freePointer() {
        input.lockPointer(false);
    }

    /** Hands one frame, counted from 1, to a tool, which runs it. */
    public void onFrame(long number, BiConsumer<SceneRunner, Runnable> tool) {
        toolFrame = number;
        frameTool = tool;
    }

    /** Hands the next frame to a tool, which runs it, whenever the user presses F9, or Command+9. */
    public void onCaptureKey(BiConsumer<SceneRunner, Runnable> tool) {
        keyTool = tool;
    }

    /** Runs an action whenever the user presses Ctrl+P, or Command+P. The scene does not see that P. */
    public void onScreenshotKey(Runnable action) {
        input.onScreenshotKey(action);
    }

    /** Sends all input through a recorder, and makes each frame one fixed step. Call this before {@link #run}. */
    public void recordInput(InputRecorder through) {
        recorder = through;
    }

    /** Hands the frame on the screen to a tool, whenever the user clicks with Shift and Control or Command. */
    public void onPixelClick(PixelTool tool) {
        pixelTool = tool;
        input.pixelClicks.listen();
    }

    /** What the user's clicks on pixels go through. */
    public PixelClicks pixelClicks() {
        return input.pixelClicks;
    }

    /** Hands what a frame throws to a tool, and stops the scene until it is replaced. Without one, that ends the run. */
    public void onSceneFault(Consumer<Throwable> tool) {
        faultTool = tool;
    }

    /** Tells a listener when the scene is stuck. Its loops can be named and stopped if they call {@link LoopHook}. */
    public void onStuck(Watchdog.Listener listener) {
        watchdog = new Watchdog(context.gl(), this::answerWhileStuck, listener);
    }

    /** Shows another scene from the next frame on, and closes it at the end. The last one is left to the caller. */
    public void replaceScene(SceneRunner runner) {
        shown = new Shown(
                runner, new BlankWatch(runner), shown == null ? new Show(runner) : shown.show.movedTo(runner));
        stopped = false;
        input.sendTo(recorder == null ? runner.input() : recorder);
        layers.forEach(layer -> layer.sceneStarted(runner));
    }

    /** Shows a scene until the user closes the window, or it has drawn {@code mostFrames} frames. For none, it stays hidden. */
    public void run(String title, DesktopBackend backend, Function<Gpu, Scene> setup, long mostFrames) {
        progress();
        GLFW.glfwGetFramebufferSize(handle, width, height);
        SceneRunner first = new SceneRunner(backend, setup, width.get(0), height.get(0));
        Ending ending = this::end;
        try (ending) {
            replaceScene(first);
            long refreshNanos = 1_000_000_000L / fastestRefreshRate();
            GLFW.glfwSetWindowTitle(handle, title);
            GLFW.glfwSwapInterval(1);
            if (mostFrames > 0) {
                GLFW.glfwShowWindow(handle);
            }
            lastFrame = System.nanoTime();
            long frames = 0;
            while (frames < mostFrames && !GLFW.glfwWindowShouldClose(handle)) {
                progress();
                GLFW.glfwPollEvents();
                if (!hasPixels()) {
                    GLFW.glfwWaitEvents();
                    lastFrame = System.nanoTime(); // The scene's clock stands still meanwhile, as in a hidden tab.
                    continue;
                }
                scenesTurn = true;
                for (int i = 0; frames > 0 && i < layers.size(); i++) {
                    layers.get(i).betweenFrames();
                }
                long now = System.nanoTime();
                progress();
                drawScene(++frames, now, backend);
                scenesTurn = false;
                for (int i = 0; i < layers.size(); i++) {
                    layers.get(i).drawOver(width.get(0), height.get(0));
                }
                GLFW.glfwSwapBuffers(handle);
                Boolean lock = backend.takeLockRequest();
                if (lock != null) {
                    input.lockPointer(lock);
                }
                if (recorder == null) {
                    pacer.restIfUnpaced(System.nanoTime() - now, refreshNanos);
                } else {
                    pacer.restUntilNextStep();
                }
            }
            if (!stopped) {
                // The driver's thread may not have reached an error in the last frames yet.
                context.gl().traceErrors();
                backend.endFrame();
            }
        }
    }

    private void progress() {
        if (watchdog != null) {
            watchdog.progress();
        }
    }

    /** Shows the layers' message and lets the window be closed, from inside one of the scene's loops. */
    private void answerWhileStuck() {
        if (!scenesTurn) {
            return;
        }
        input.pollPastFilter();
        if (GLFW.glfwWindowShouldClose(handle)) {
            throw new Watchdog.Stopped();
        }
        if (hasPixels()) {
            layers.forEach(layer -> layer.drawWhileStuck(width.get(0), height.get(0)));
            GLFW.glfwSwapBuffers(handle);
        }
    }

    private void drawScene(long number, long now, DesktopBackend backend) {
        Shown scene = Objects.requireNonNull(shown);
        if (!stopped) {
            try {
                runFrame(scene, number, now);
                scene.runner.present();
                scene.show.present();
                backend.endFrame();
                return;
            } catch (RuntimeException | Error thrown) {
                if (faultTool == null) {
                    throw thrown;
                }
                stopped = true;
                input.lockPointer(false);
                faultTool.accept(thrown);
            }
        }
        input.pixelClicks.take();
        // The window may have grown past the last picture.
        Gl gl = scene.runner.gpu().gl();
        MirrorCalls.sendContext(new Mirror(), GlTools.of(gl).driver());
        GlTools.of(gl).driver().clear(Gl.COLOR_BUFFER_BIT);
        MirrorCalls.sendContext(GlTools.of(gl).mirror(), GlTools.of(gl).driver());
        scene.runner.present();
        lastFrame = now;
    }

    private void runFrame(Shown scene, long number, long now) {
        double seconds = recorder == null ? (now - lastFrame) / 1e9 : SceneRunner.STEP;
        if (recorder != null) {
            recorder.frameStarts(scene.runner, width.get(0), height.get(0));
        }
        var tool = number == toolFrame ? frameTool : input.takeCaptureRequest() ? keyTool : null;
        int[] pixel = input.pixelClicks.take();
        if (pixel != null && pixelTool != null) {
            lookInto(pixel, pixelTool, scene.runner);
        } else if (tool == null && scene.show.isWanted()) {
            int[] pointer = input.pointerPlace();
            scene.show.pointAt(pointer[0], pointer[1]);
            scene.show.frame(() -> scene.runner.frame(seconds, width.get(0), height.get(0)));
            lastFrame = now;
        } else if (tool == null) {
            scene.watch.frame(seconds, width.get(0), height.get(0));
            lastFrame = now;
        } else {
            tool.accept(scene.runner, () -> scene.runner.frame(seconds, width.get(0), height.get(0)));
            lastFrame = System.nanoTime(); // The scene's clock does not count the tool's time.
        }
    }

    private void lookInto(int[] pixel, PixelTool tool, SceneRunner runner) {
        int x = Math.min(pixel[0], runner.gpu().backbuffer().width() - 1);
        int y = Math.min(pixel[1], runner.gpu().backbuffer().height() - 1);
        excuseFromWatch(true);
        try {
            tool.lookInto(runner, x, y, runner::redraw);
        } finally {
            excuseFromWatch(false);
        }
        lastFrame = System.nanoTime();
    }

    private void excuseFromWatch(boolean excuse) {
        if (watchdog != null) {
            watchdog.setExcused(excuse);
        }
    }

    private void end() {
        layers.forEach(Layer::close);
        Objects.requireNonNull(shown).show.close();
        shown.runner.close();
    }

    /** Reads the size in pixels, and says whether any can be seen. */
    private boolean hasPixels() {
        GLFW.glfwGetFramebufferSize(handle, width, height);
        return width.get(0) > 0 && height.get(0) > 0 && GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_ICONIFIED) == 0;
    }

    private static int fastestRefreshRate() {
        int fastest = USUAL_REFRESH_RATE;
        PointerBuffer monitors = GLFW.glfwGetMonitors();
        while (monitors != null && monitors.hasRemaining()) {
            GLFWVidMode mode = GLFW.glfwGetVideoMode(monitors.get());
            fastest = Math.max(fastest, mode == null ? 0 : mode.refreshRate());
        }
        return fastest;
    }

    @Override
    public void close() {
        if (watchdog != null) {
            watchdog.close();
        }
        context.close();
    }
}
