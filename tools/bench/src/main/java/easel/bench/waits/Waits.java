package easel.bench.waits;

import com.google.common.base.Splitter;
import easel.bench.measure.Benchmark;
import easel.bench.measure.Programs;
import easel.bench.measure.Race;
import easel.bench.measure.Release;
import easel.bench.measure.Result;
import easel.bench.measure.VirtualScreen;
import easel.build.Checkout;
import easel.common.HeldFiles;
import easel.common.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times whole commands in this checkout and in the release, in turns. */
public final class Waits implements Benchmark {
    private static final String SMALL = "shader-uniforms";
    private static final String LARGE = "deferred-shading";
    private static final List<String> CLASS = List.of(SMALL, "indexed-quad", "hello-texture", "blinn-phong");
    private static final List<String> SAMPLES = List.of(
            SMALL,
            "fly-camera",
            "light-casters",
            "skinning",
            "transparency",
            "skybox",
            "gamma",
            "normal-mapping",
            "point-shadows",
            LARGE);
    private static final int STUDENTS = 10;
    private static final int ROUNDS = 3;
    private static final double HALF = 0.5;
    private static final double TICKS_PER_SECOND = 100;

    /** What can be timed. */
    public enum Kind {
        WEB,
        SHOT,
        MAVEN,
        MARKING,
        CHECK,
        SITE,
        CORE
    }

    private interface Wait {
        double seconds(Checkout checkout) throws IOException, InterruptedException;
    }

    private final Kind kind;

    /** For one kind of wait. */
    public Waits(Kind kind) {
        this.kind = kind;
    }

    @Override
    public List<Result> run(String name) throws IOException, InterruptedException {
        // Outside both checkouts, as a student's own folder is.
        try (TemporaryFolder folder = TemporaryFolder.in(Path.of(System.getProperty("java.io.tmpdir")))) {
            NewScenes scenes = new NewScenes(Release.built(), folder.path());
            return switch (kind) {
                case WEB -> smallAndLarge(name, scenes, "page", "web");
                case SHOT -> smallAndLarge(name, scenes, "shot.png", "shot", "--backend", "browser");
                case MAVEN ->
                    List.of(race(name, scenes, 1, checkout -> throughMaven(checkout, scenes))
                            .atMost(HALF));
                case MARKING ->
                    List.of(race(name, scenes, 1, checkout -> marking(checkout, scenes))
                            .atMost(HALF));
                case CHECK ->
                    List.of(race(name, scenes, 1, checkout -> check(checkout, scenes))
                            .atMost(1));
                case SITE ->
                    List.of(race(name, scenes, 1, checkout -> site(checkout, scenes))
                            .atMost(HALF));
                case CORE -> List.of(race(name, scenes, 1, Waits::afterEditOfCore));
            };
        }
    }

    private static List<Result> smallAndLarge(String name, NewScenes scenes, String output, String... command)
            throws IOException, InterruptedException {
        List<Result> rows = new ArrayList<>();
        for (String sample : List.of(SMALL, LARGE)) {
            Wait wait = checkout -> {
                ProcessBuilder easel = Programs.easel(checkout, command);
                Path result =
                        Files.createTempDirectory(scenes.folder(), "output").resolve(output);
                easel.command().addAll(List.of(scenes.copy(sample, "alone").toString(), "-o", result.toString()));
                return Programs.seconds(easel);
            };
            rows.add(race(name + (sample.equals(SMALL) ? "-small" : "-large"), scenes, ROUNDS, wait)
                    .atMost(HALF));
        }
        return rows;
    }

    /** This checkout goes last, so it is the one that stays installed. */
    private static Result race(String name, NewScenes scenes, int rounds, Wait wait)
            throws IOException, InterruptedException {
        List<Double> before = new ArrayList<>();
        List<Double> now = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            before.add(wait.seconds(scenes.release()));
            now.add(wait.seconds(Checkout.locate()));
        }
        return Release.ratio(name, Race.median(now), Race.median(before));
    }

    private static double throughMaven(Checkout checkout, NewScenes scenes) throws IOException, InterruptedException {
        Path file = scenes.project(checkout, SMALL);
        ProcessBuilder maven = new ProcessBuilder("mvn", "-B", "easel:web")
                .directory(file.resolveSibling("../../../..").toFile());
        List<Double> seconds = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            NewScenes.change(file);
            seconds.add(Programs.seconds(maven));
        }
        return Race.median(seconds);
    }

    /** The CPU time for each scene, of all processes. */
    private static double marking(Checkout checkout, NewScenes scenes) throws IOException, InterruptedException {
        String course = "class" + System.nanoTime();
        for (int student = 0; student < STUDENTS; student++) {
            for (String sample : CLASS) {
                scenes.copy(sample, course + "/student" + student);
            }
        }
        double before = childrensCpuSeconds();
        check(checkout, scenes.folder().resolve(course), "--backend", "desktop");
        return (childrensCpuSeconds() - before) / (STUDENTS * CLASS.size());
    }

    private static double childrensCpuSeconds() throws IOException {
        List<String> fields = Splitter.on(' ').splitToList(Files.readString(Path.of("/proc/self/stat")));
        return (Long.parseLong(fields.get(15)) + Long.parseLong(fields.get(16))) / TICKS_PER_SECOND;
    }

    private static double check(Checkout checkout, NewScenes scenes) throws IOException, InterruptedException {
        String course = "samples" + System.nanoTime();
        for (String sample : SAMPLES) {
            scenes.copy(sample, course);
        }
        return check(checkout, scenes.folder().resolve(course)) / SAMPLES.size();
    }

    private static double check(Checkout checkout, Path folder, String... options)
            throws IOException, InterruptedException {
        ProcessBuilder check = Programs.easel(checkout, "check", folder.toString(), "-o", folder + "-report");
        check.command().addAll(List.of(options));
        return Programs.seconds(check);
    }

    /** The time for each scene that runs on the site. */
    private static double site(Checkout checkout, NewScenes scenes) throws IOException, InterruptedException {
        HeldFiles.empty(Files.createDirectories(checkout.cache()));
        Path site = Files.createTempDirectory(scenes.folder(), "site");
        double seconds = Programs.seconds(Programs.easel(checkout, "web", "-o", site.toString()));
        try (Stream<Path> files = Files.walk(site)) {
            return seconds
                    / files.filter(file -> file.endsWith("demo/index.html")).count();
        }
    }

    /** The launcher goes by a file's time, so no text has to change. */
    private static double afterEditOfCore(Checkout checkout) throws IOException, InterruptedException {
        checkout.root()
                .resolve("gl-abstractions/core/src/main/java/easel/Pipeline.java")
                .toFile()
                .setLastModified(System.currentTimeMillis());
        try (VirtualScreen screen = new VirtualScreen()) {
            return Programs.seconds(screen.show(Programs.easel(checkout, "run", SMALL, "--frames", "1")));
        }
    }
}
