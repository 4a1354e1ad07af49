package easel.bench.measure;

import java.io.IOException;
import java.util.List;

/** One measurement, or several that share their set-up. */
@FunctionalInterface
public interface Benchmark {
    /** Measures, and names its row {@code name}, or each of its rows {@code name-part}. */
    List<Result> run(String name) throws IOException, InterruptedException;
}
