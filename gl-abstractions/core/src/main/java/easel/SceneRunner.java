package easel;

import easel.assets.Image;
import easel.backend.Backend;
import easel.input.InputEvents;
import easel.input.InputRouter;
import java.util.function.Function;

/** Runs one scene for a backend: it keeps the clock, the input and the backbuffer, alike on every platform. */
public final class SceneRunner implements AutoCloseable {
    /** The length of a fixed step, in seconds. */
    public static final double STEP = 1.0 / 60;

    /** A longer gap is a pause, such as a breakpoint or a hidden tab, and is not caught up on. */
    private static final double LONGEST_FRAME = 0.25;
    /** Keeps rounding from putting off a step that is due. */
    private static final double STEP_TOLERANCE = 1e-6;

    private final Gpu gpu;
    private final InputRouter input;
    private final Frame stepFrame;
    private final Frame drawFrame;
    private final Scene scene;
    private double unsteppedTime;
    private boolean sceneKnowsSize;
    private boolean closed;

    /** Sets a scene up, on a driver in its initial state.  */
    public SceneRunner(Backend backend, Function<Gpu, Scene> setup, int width, int height) {
        gpu = new Gpu(backend, Math.max(1, width), Math.max(1, height));
        input = new InputRouter(backend::lockPointer);
        stepFrame = new Frame(gpu, input.forSteps());
        drawFrame = new Frame(gpu, input.forDraws());
        Scene made = null;
        try {
            made = setup.apply(gpu);
        } finally {
            if (made == null) {
                backend.setupFailed(gpu.checked());
            }
        }
        scene = made;
    }

    /** Where the backend reports input. */
    public InputEvents input() {
        return input;
    }

    /** The GPU that the scene runs on. */
    public Gpu gpu() {
        return gpu;
    }

    /** Updates the scene and draws it into the backbuffer. While the window has no pixels, nothing happens. */
    public void frame(double secondsSinceLastFrame, int width, int height) {
        if (width < 1 || height < 1) {
            return;
        }
        gpu.checked().beginFrame();
        if (gpu.resize(width, height) || !sceneKnowsSize) {
            sceneKnowsSize = true;
            scene.resize(width, height);
        }
        double seconds = Math.min(secondsSinceLastFrame, LONGEST_FRAME);
        unsteppedTime += seconds;
        while (unsteppedTime > STEP - STEP_TOLERANCE) {
            unsteppedTime -= STEP;
            stepFrame.advance(STEP);
            scene.update(stepFrame);
            input.stepEnded();
        }
        drawFrame.advance(seconds);
        gpu.backbuffer().bind();
        scene.draw(drawFrame);
        input.drawEnded();
        gpu.endFrame();
    }

    /** Shows the last frame: resolves the backbuffer and copies it to the driver's framebuffer 0. */
    public void present() {
        gpu.backbuffer().present();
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
                gpu.checked().close();
            }
        }
    }
}
