package easel;

import easel.assets.Image;
import easel.gl.checked.Lifecycle;
import easel.input.InputEvents;
import easel.input.InputRouter;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one scene for a backend: it keeps the clock, the input and the backbuffer, alike on every platform.
 *
 * @hidden
 */
public final class SceneRunner implements AutoCloseable {
    /**
     * What runs beside a scene, as the inspector does.
     *
     * @hidden
     */
    public interface Tool {
        /** A frame starts, this many seconds after the one before. */
        void frameStarts(double seconds);

        /** The scene has ended, and its context is about to be cleared. */
        void close();
    }

    /**
     * Stands between a scene and the textures that it loads, to load them again when their files are saved.
     *
     * @hidden
     */
    public interface TextureLoader {
        /**
         * Loads a texture.
         *
         * @param fromFiles makes a new one each time, from the files as they are then
         * @param copySize makes its first texture report the size of its second
         */
        Texture load(Supplier<Texture> fromFiles, BiConsumer<Texture, Texture> copySize);
    }

    /** The same as {@link Frame#STEP}. */
    public static final double STEP = Frame.STEP;

    /** A longer gap is a pause, such as a breakpoint or a hidden tab, and is not caught up on. */
    private static final double LONGEST_FRAME = 0.25;
    /** Keeps rounding from putting off a step that is due. */
    private static final double STEP_TOLERANCE = 1e-6;

    private final Gpu gpu;
    private final InputRouter input;
    private final Frame stepFrame;
    private final Frame drawFrame;
    private final Scene scene;
    private @Nullable Tool tool;
    private double unsteppedTime;
    private boolean paused;
    private boolean stepWanted;
    private boolean sceneKnowsSize;
    private boolean closed;

    /** Sets a scene up, on a driver in its initial state.  */
    public SceneRunner(Backend backend, Function<Gpu, Scene> setup, int width, int height) {
        gpu = new Gpu(backend, Math.max(1, width), Math.max(1, height));
        input = new InputRouter(backend::lockPointer);
        stepFrame = new Frame(gpu, input.forSteps());
        drawFrame = new Frame(gpu, input.forDraws());
        backend.setupStarts(this);
        Scene made = null;
        try {
            scene = setup.apply(gpu);
            backend.setupEnded(this);
            made = scene;
        } finally {
            if (made == null) {
                backend.setupFailed(gpu.gl());
            }
        }
    }

    /** The scene itself, for tools. */
    public Scene scene() {
        return scene;
    }

    /** Where the backend reports input. */
    public InputEvents input() {
        return input;
    }

    /** The GPU that the scene runs on. */
    public Gpu gpu() {
        return gpu;
    }

    /** Gives the pipelines that are made from now on the properties that their shaders declare. */
    public void useShaderProperties() {
        gpu.properties = new ShaderProperties(gpu);
    }

    /** The pipelines that have properties, some of which may be closed. */
    public List<Pipeline> pipelinesWithProperties() {
        return gpu.properties == null ? List.of() : gpu.properties.pipelines();
    }

    /** The tool that runs beside the scene, if there is one. */
    public @Nullable Tool tool() {
        return tool;
    }

    /** Has a tool run beside the scene from now on. */
    public void setTool(Tool beside) {
        tool = beside;
    }

    /** Whether the clock stands still. A paused scene gets no updates, but is drawn, so that a tweak still shows. */
    public boolean isPaused() {
        return paused;
    }

    /** Stops or starts the clock. */
    public void setPaused(boolean pause) {
        paused = pause;
        stepWanted = false;
    }

    /** Pauses, and makes the next frame last exactly one fixed step. */
    public void step() {
        paused = true;
        stepWanted = true;
    }

    /** The clock, in seconds. */
    public double time() {
        return drawFrame.time;
    }

    /** Sets the clock, without running the updates in between. */
    public void setTime(double seconds) {
        drawFrame.time = seconds;
        stepFrame.time = seconds - unsteppedTime;
    }

    /** Updates the scene and draws it into the backbuffer. While the window has no pixels, nothing happens. */
    public void frame(double secondsSinceLastFrame, int width, int height) {
        if (width < 1 || height < 1) {
            return;
        }
        if (tool != null) {
            tool.frameStarts(secondsSinceLastFrame);
        }
        Lifecycle.of(gpu.gl()).beginFrame();
        if (gpu.resize(width, height) || !sceneKnowsSize) {
            sceneKnowsSize = true;
            scene.resize(width, height);
        }
        double seconds = stepWanted ? STEP : paused ? 0 : Math.min(secondsSinceLastFrame, LONGEST_FRAME);
        stepWanted = false;
        unsteppedTime += seconds;
        while (unsteppedTime > STEP - STEP_TOLERANCE) {
            unsteppedTime -= STEP;
            stepFrame.advance(STEP);
            scene.update(stepFrame);
            input.stepEnded();
        }
        drawFrame.advance(seconds);
        gpu.bindBackbuffer();
        scene.draw(drawFrame);
        input.drawEnded();
        gpu.endFrame();
    }

    /** Draws the last frame again, with the same time and index. */
    public void redraw() {
        drawFrame.index--;
        frame(0, gpu.backbuffer().width(), gpu.backbuffer().height());
    }

    /** Shows the last frame: resolves the backbuffer and copies it to the driver's framebuffer 0. */
    public void present() {
        gpu.present();
    }

    /** The last frame as a window shows it, which is without its alpha. */
    public Image screenshot() {
        Image image = gpu.backbuffer().readImage();
        byte[] rgba = image.rgba();
        for (int alpha = 3; alpha < rgba.length; alpha += 4) {
            rgba[alpha] = (byte) 255;
        }
        return image;
    }

    /** Ends the scene and frees all that it made, leaving the driver in its initial state. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            try {
                scene.close();
            } finally {
                if (tool != null) {
                    tool.close();
                }
                Lifecycle.of(gpu.gl()).close();
            }
        }
    }
}
