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
 * Whole frames of one piece of work, in a window on the real driver. The render thread's time alone would miss what the
 * driver does on a thread of its own, and whether a contender lets it.
 */
public record WindowRace(Work work, int count, UnaryOperator<Result> goal) implements Benchmark {
    @Override
    public List<Result> run(String name) throws IOException {
        try (VirtualScreen screen = new VirtualScreen();
                Tracks tracks = new Tracks(Track.Request.WHOLE_FRAMES, screen, work, count)) {
            tracks.start(EaselInWindow.class, List.of(Race.EASEL), Map.of());
            tracks.start(ByHandInWindow.class, List.of(Race.BY_HAND), Map.of());
            tracks.start(LibGdx.class, LibGdx.contenders(work), Map.of());
            Race.requireSamePictures(tracks);
            return List.of(goal.apply(Race.run(name, tracks)));
        }
    }
}
