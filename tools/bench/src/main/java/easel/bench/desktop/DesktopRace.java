package easel.bench.desktop;

import easel.bench.Benchmark;
import easel.bench.Programs;
import easel.bench.Race;
import easel.bench.Result;
import easel.bench.VirtualScreen;
import easel.bench.scenes.Work;
import java.io.IOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One piece of work on the desktop. The pictures are compared on the real driver. The times come from Mesa's do-nothing
 * driver, since a rasterizer would hide the calls' cost.
 */
public record DesktopRace(Work work, int count, double goal) implements Benchmark {
    @Override
    public List<Result> run(String name) throws IOException {
        try (VirtualScreen screen = new VirtualScreen()) {
            try (Processes drawing = new Processes()) {
                start(drawing, screen, false);
                Race.requireSamePictures(drawing);
            }
            try (Processes idling = new Processes()) {
                start(idling, screen, true);
                return List.of(Race.run(name, idling).atMost(goal));
            }
        }
    }

    /** Easel shares a JVM with the hand-written code. Each peer wants a main loop, and so a JVM, of its own. */
    private void start(Processes processes, VirtualScreen screen, boolean idle) throws IOException {
        Map<Class<?>, List<String>> hosts = new LinkedHashMap<>();
        hosts.put(EaselAndByHand.class, List.of(Race.EASEL, Race.BY_HAND));
        hosts.put(LibGdx.class, LibGdx.contenders(work));
        hosts.put(JMonkey.class, JMonkey.contenders(work));
        for (Map.Entry<Class<?>, List<String>> host : hosts.entrySet()) {
            if (!host.getValue().isEmpty()) {
                ProcessBuilder program = Programs.java(host.getKey(), work.name(), Integer.toString(count));
                program.environment().put("GALLIUM_NOOP", idle ? "1" : "0");
                Process process = screen.show(program)
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
                host.getValue().forEach(contender -> processes.byContender.put(contender, process));
            }
        }
    }

    /** The asking end of {@link Track}. */
    private static final class Processes implements Race.Contenders, AutoCloseable {
        final Map<String, Process> byContender = new LinkedHashMap<>();

        @Override
        public List<String> names() {
            return List.copyOf(byContender.keySet());
        }

        @Override
        public double seconds(String name, int frames) throws IOException {
            return Double.parseDouble(ask(name, frames));
        }

        @Override
        public byte[] picture(String name) throws IOException {
            return Base64.getDecoder().decode(ask(name, Track.PICTURE));
        }

        private String ask(String name, int frames) throws IOException {
            Process process = Objects.requireNonNull(byContender.get(name));
            process.outputWriter().append(frames + " " + name + "\n").flush();
            String answer = process.inputReader().readLine();
            if (answer == null) {
                throw new IOException(name + " stopped");
            }
            return answer;
        }

        @Override
        public void close() {
            // Asked to exit with a context open, a JVM crashes in NVIDIA's driver.
            byContender.values().forEach(Process::destroyForcibly);
        }
    }
}
