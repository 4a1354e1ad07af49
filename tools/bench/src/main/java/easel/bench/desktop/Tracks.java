package easel.bench.desktop;

import easel.bench.measure.Programs;
import easel.bench.measure.Race;
import easel.bench.measure.VirtualScreen;
import easel.bench.scenes.Work;
import java.io.IOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The processes of one race: the asking end of {@link Track}. */
final class Tracks implements Race.Contenders, AutoCloseable {
    private final Map<String, Process> byContender = new LinkedHashMap<>();
    private final Track.Request timing;
    private final VirtualScreen screen;
    private final Work work;
    private final int count;

    Tracks(Track.Request timing, VirtualScreen screen, Work work, int count) {
        this.timing = timing;
        this.screen = screen;
        this.work = work;
        this.count = count;
    }

    /** Starts one JVM for some contenders, if there are any. */
    void start(Class<?> main, List<String> contenders, Map<String, String> environment) throws IOException {
        if (!contenders.isEmpty()) {
            ProcessBuilder program = screen.show(Programs.java(main, work.name(), Integer.toString(count)));
            program.environment().putAll(environment);
            Process process =
                    program.redirectError(ProcessBuilder.Redirect.INHERIT).start();
            contenders.forEach(contender -> byContender.put(contender, process));
        }
    }

    @Override
    public List<String> names() {
        return List.copyOf(byContender.keySet());
    }

    @Override
    public double seconds(String name, int frames) throws IOException {
        return Double.parseDouble(ask(timing, frames, name));
    }

    @Override
    public byte[] picture(String name) throws IOException {
        return Base64.getDecoder().decode(ask(Track.Request.PICTURE, 1, name));
    }

    @Override
    public void close() {
        // Asked to exit with a context open, a JVM crashes in NVIDIA's driver.
        byContender.values().forEach(Process::destroyForcibly);
    }

    private String ask(Track.Request request, int frames, String name) throws IOException {
        Process process = Objects.requireNonNull(byContender.get(name));
        process.outputWriter()
                .append(request + " " + frames + " " + name + "\n")
                .flush();
        String answer = process.inputReader().readLine();
        if (answer == null) {
            throw new IOException(name + " stopped");
        }
        return answer;
    }
}
