package easel.bench;

import java.io.IOException;
import java.util.List;

/** One job, done by Easel and by its peers. */
public interface Benchmark {
    /** Does the job each way, in one run. */
    List<Comparison> run() throws IOException, InterruptedException;

    /** What a job took Easel and one peer, in seconds. */
    record Comparison(String job, double easel, String peer, double peerSeconds) {
        @Override
        public String toString() {
            return "%s: Easel %.2f s, %s %.2f s, %.1f times as fast"
                    .formatted(job, easel, peer, peerSeconds, peerSeconds / easel);
        }
    }
}
