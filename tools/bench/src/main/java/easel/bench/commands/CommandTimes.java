package easel.bench.commands;

import easel.bench.Benchmark;
import easel.bench.Programs;
import easel.bench.Race;
import easel.bench.Result;
import easel.build.Checkout;
import easel.common.TemporaryFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The wall time of whole commands, with Easel and the scenes already built. */
public enum CommandTimes implements Benchmark {
    /** One page, when nothing has changed. */
    WEB {
        @Override
        List<Result> time(Stopwatch watch) throws IOException, InterruptedException {
            return List.of(watch.row("unchanged", "web", SAMPLE, "-o", "page").atMost(1));
        }
    },
    /** The commands that take one sample or one file. */
    ONE {
        @Override
        List<Result> time(Stopwatch watch) throws IOException, InterruptedException {
            String model = Checkout.locate().sharedAssets().resolve("fox.glb").toString();
            return List.of(
                    watch.row("shot", "shot", SAMPLE, "-o", "shot.png"),
                    watch.row("shot-browser", "shot", SAMPLE, "-o", "shot.png", "--backend", "browser"),
                    watch.row("capture", "capture", SAMPLE, "-o", "capture.html"),
                    watch.row("explain", "explain", SAMPLE, "--pixel", "320,180"),
                    watch.row("check", "check", SAMPLE, "-o", "report"),
                    watch.row("new", "new", "copy" + Stopwatch.ROUND, "--from", SAMPLE),
                    watch.row("inspect", "inspect", model),
                    watch.row("view", "view", model, "-o", "view.png"),
                    watch.row("doctor", "doctor"));
        }
    },
    /** The commands that take the whole course. The first time, this takes many minutes. */
    ALL {
        @Override
        List<Result> time(Stopwatch watch) throws IOException, InterruptedException {
            return List.of(
                    watch.row("list", "list"),
                    watch.row("shaders", "shaders", Checkout.locate().samples().toString()),
                    watch.row("web", "web", "-o", "site"),
                    watch.row("check", "check", "-o", "report"));
        }
    };

    private static final String SAMPLE = "shadow-mapping";

    abstract List<Result> time(Stopwatch watch) throws IOException, InterruptedException;

    @Override
    public List<Result> run(String name) throws IOException, InterruptedException {
        try (TemporaryFolder folder = TemporaryFolder.in(Checkout.locate().cache())) {
            return time(new Stopwatch(name, folder));
        }
    }

    /** Runs commands in a folder for their output. */
    record Stopwatch(String prefix, TemporaryFolder folder) {
        /** In an argument, stands for the number of the round. */
        static final String ROUND = "#";

        private static final int ROUNDS = 3;

        /** The first run fills the caches, so its time is given apart. */
        Result row(String name, String... arguments) throws IOException, InterruptedException {
            List<Double> seconds = new ArrayList<>();
            for (int round = 0; round <= ROUNDS; round++) {
                ProcessBuilder command = Programs.easel();
                for (String argument : arguments) {
                    command.command().add(argument.replace(ROUND, Integer.toString(round)));
                }
                seconds.add(Programs.seconds(command.directory(folder.path().toFile())));
            }
            return Result.of(prefix + "-" + name, Race.median(seconds.subList(1, seconds.size())), "s")
                    .detailed("the first run took " + Result.milliseconds(seconds.get(0)));
        }
    }
}
