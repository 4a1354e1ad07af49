package easel.bench.measure;

import easel.build.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The last release, to measure beside this checkout. */
public final class Release {
    private static final String COMMIT = "34ea9a7";

    private Release() {}

    /** A clone of it, built. */
    public static Checkout built() throws IOException, InterruptedException {
        Path root = Checkout.locate().root();
        Path clone = root.resolve("target/release-" + COMMIT);
        if (!Files.exists(clone)) {
            Programs.seconds(new ProcessBuilder("git", "clone", "--no-checkout", root.toString(), clone.toString()));
        }
        Programs.seconds(new ProcessBuilder("git", "-C", clone.toString(), "checkout", COMMIT));
        Checkout release = new Checkout(clone);
        Programs.seconds(Programs.easel(release, "list"));
        return release;
    }

    /** A row that gives a time as a fraction of the release's. */
    public static Result ratio(String name, double seconds, double releaseSeconds) {
        return Result.of(name, seconds / releaseSeconds, "x the release")
                .detailed(Result.milliseconds(seconds) + ", against " + Result.milliseconds(releaseSeconds));
    }
}
