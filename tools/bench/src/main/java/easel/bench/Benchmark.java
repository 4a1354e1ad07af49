package easel.bench;

import java.io.IOException;
import java.util.List;

/** One job, done by Easel and by its peers. */
public interface Benchmark {
    /** Does the job each way, in one run. */
    List<? extends Result> run() throws IOException, InterruptedException;

    /** One line of output. */
    interface Result {}

    /** A measure that is no race with a peer: how many times one thing is another. */
    record Ratio(String what, double times) implements Result {
        @Override
        public String toString() {
            return "%s: %.2f times".formatted(what, times);
        }
    }

    /** What a job took Easel and one peer, in seconds. */
    record Comparison(String job, double easel, String peer, double peerSeconds) implements Result {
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
