package easel;

import easel.input.Input;

/** The moment that a scene is asked to update or draw: the clock, the size, the input and the backbuffer. */
public final class Frame {
    /** The length of the fixed step that {@link Scene#update} gets, in seconds. */
    public static final double STEP = 1.0 / 60;

    private final Gpu gpu;
    private final Input input;
    double time;
    private double deltaTime;
    int index = -1;

    Frame(Gpu gpu, Input input) {
        this.gpu = gpu;
        this.input = input;
    }

    /** Seconds since the scene started. */
    public float time() {
        return (float) time;
    }

    /** Seconds since the last frame; in {@link Scene#update}, always {@link #STEP}. */
    public float deltaTime() {
        return (float) deltaTime;
    }

    /** How many frames came before this one; in {@link Scene#update}, how many steps. */
    public int index() {
        return index;
    }

    /** The backbuffer's width in pixels, which on a HiDPI screen is more than the window's width in points. */
    public int width() {
        return gpu.backbuffer().width();
    }

    /** The backbuffer's height in pixels. */
    public int height() {
        return gpu.backbuffer().height();
    }

    /** Width divided by height. */
    public float aspect() {
        return (float) width() / height();
    }

    /** The framebuffer that is shown when the frame ends. */
    public Framebuffer backbuffer() {
        return gpu.backbuffer();
    }

    /** What the user is doing. Updates and draws each see every press exactly once. */
    public Input input() {
        return input;
    }

    /** The GPU that the scene was made with. */
    public Gpu gpu() {
        return gpu;
    }

    void advance(double seconds) {
        time += seconds;
        deltaTime = seconds;
        index++;
    }
}
