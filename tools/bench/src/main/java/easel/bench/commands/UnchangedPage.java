package easel.bench.commands;

import easel.bench.measure.Benchmark;
import easel.bench.measure.Programs;
import easel.bench.measure.Race;
import easel.bench.measure.Result;
import easel.build.Checkout;
import easel.common.TemporaryFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The wall time of {@code easel web} for one page, when nothing has changed. */
public final class UnchangedPage implements Benchmark {
    private static final int ROUNDS = 3;

    @Override
    public List<Result> run(String name) throws IOException, InterruptedException {
        try (TemporaryFolder folder = TemporaryFolder.in(Checkout.locate().cache())) {
            ProcessBuilder web =
                    Programs.easel("web", "shadow-mapping", "-o", folder.path().toString());
            double first = Programs.seconds(web);
            List<Double> seconds = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                seconds.add(Programs.seconds(web));
            }
            return List.of(Result.of(name, Race.median(seconds), "s")
                    .atMost(1)
                    .detailed("the first run took " + Result.milliseconds(first)));
        }
    }
}
