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
            boolean farAhead = 2 * easel < peerSeconds;
            return "%s: Easel %.2f ms, %s %.2f ms, %.2f times as %s"
                    .formatted(
                            job,
                            1000 * easel,
                            peer,
                            1000 * peerSeconds,
                            farAhead ? peerSeconds / easel : easel / peerSeconds,
                            farAhead ? "fast" : "long");
        }
    }
}
