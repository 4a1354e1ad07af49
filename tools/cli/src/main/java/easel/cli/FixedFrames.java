package easel.cli;

import picocli.CommandLine.Option;

/** The options of a command that runs a scene with no window, on a fixed clock. Take them in with {@code @Mixin}. */
final class FixedFrames {
    static final Size USUAL_SIZE = new Size(640, 360);
    static final int USUAL_FRAMES = 3;

    @Option(names = "--backend", paramLabel = "desktop|browser", description = "What renders it (default: desktop).")
    BackendChoice backend = BackendChoice.DESKTOP;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: ${DEFAULT-VALUE}).")
    Size size = USUAL_SIZE;

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = FrameCount.class,
            description = "How many frames of 1/60 s (default: ${DEFAULT-VALUE}).")
    int frames = USUAL_FRAMES;
}
