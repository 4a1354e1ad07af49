package easel.bench.commands;

import easel.bench.measure.Benchmark;
import easel.bench.measure.Programs;
import easel.bench.measure.Race;
import easel.bench.measure.Result;
import easel.bench.measure.VirtualScreen;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** From starting a process to its triangle on an X server's screen: {@code easel run}, against libGDX. */
public final class FirstFrame implements Benchmark {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;

    private static final int ROUNDS = 15;

    @Override
    public List<Result> run(String name) throws IOException, InterruptedException {
        try (VirtualScreen screen = new VirtualScreen()) {
            ProcessBuilder easel = screen.show(Programs.easel("run", "hello-triangle", "--size", WIDTH + "x" + HEIGHT));
            ProcessBuilder libGdx = screen.show(withOnlyItsOwnJars(Programs.java(LibGdxTriangle.class)));
            // These build the scene and unpack the natives.
            secondsToPicture(easel, screen);
            secondsToPicture(libGdx, screen);
            List<Double> ours = new ArrayList<>();
            List<Double> theirs = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                ours.add(secondsToPicture(easel, screen));
                theirs.add(secondsToPicture(libGdx, screen));
            }
            double our = Race.median(ours);
            double their = Race.median(theirs);
            return List.of(Result.of(name, our / their, "x libGDX")
                    .detailed(Result.milliseconds(our) + " against " + Result.milliseconds(their)));
        }
    }

    /** Opening the other peers' jars, and Easel's, would slow it. */
    private static ProcessBuilder withOnlyItsOwnJars(ProcessBuilder program) {
        String jars = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> new File(entry).getName().matches("classes|gdx.*|lwjgl-(\\d|glfw|opengl-).*"))
                .collect(Collectors.joining(File.pathSeparator));
        program.environment().put("CLASSPATH", jars);
        return program;
    }

    /** With no window manager, both windows cover the middle of the screen, which is black until then. */
    private static double secondsToPicture(ProcessBuilder program, VirtualScreen screen)
            throws IOException, InterruptedException {
        while (screen.color(WIDTH / 2, HEIGHT / 2) != 0) {
            Thread.sleep(10);
        }
        long start = System.nanoTime();
        Process process = program.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try {
            while (screen.color(WIDTH / 2, HEIGHT / 2) == 0) {
                if (!process.isAlive()) {
                    throw new IOException(program.command().get(0) + " ended without drawing");
                }
                Thread.sleep(2);
            }
            return (System.nanoTime() - start) / 1e9;
        } finally {
            Programs.stop(process);
        }
    }
}
