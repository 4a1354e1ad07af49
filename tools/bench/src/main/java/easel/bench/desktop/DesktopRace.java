package easel.bench.desktop;

import easel.bench.measure.Benchmark;
import easel.bench.measure.Race;
import easel.bench.measure.Result;
import easel.bench.measure.VirtualScreen;
import easel.bench.scenes.Work;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The calls of one piece of work on the desktop. The pictures are compared on the real driver. The times come from Mesa's
 * do-nothing driver, since a rasterizer would hide the calls' cost.
 */
public record DesktopRace(Work work, int count, UnaryOperator<Result> goal) implements Benchmark {
    @Override
    public List<Result> run(String name) throws IOException {
        try (VirtualScreen screen = new VirtualScreen()) {
            try (Tracks drawing = new Tracks(Track.Request.CALLS, screen, work, count)) {
                start(drawing, false);
                Race.requireSamePictures(drawing);
            }
            try (Tracks idling = new Tracks(Track.Request.CALLS, screen, work, count)) {
                start(idling, true);
                return List.of(goal.apply(Race.run(name, idling)));
            }
        }
    }

    /** Easel shares a JVM with the hand-written code. libGDX wants a main loop, and so a JVM, of its own. */
    private void start(Tracks tracks, boolean idle) throws IOException {
        Map<String, String> driver = Map.of("GALLIUM_NOOP", idle ? "1" : "0");
        tracks.start(EaselAndByHand.class, List.of(Race.EASEL, Race.BY_HAND), driver);
        tracks.start(LibGdx.class, LibGdx.contenders(work), driver);
    }
}
