package easel.cli.clip;

import easel.assets.Image;
import easel.build.BuildException;
import easel.common.TemporaryFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes one clip in a temporary folder, which goes when this is closed or the JVM is stopped. It keeps no frame in memory. */
public final class ClipEncoder implements AutoCloseable {
    private static final int STEPS_PER_SECOND = 60;
    private static final int MOST_LOG_LINES = 6;

    /** FFmpeg's exit status after Ctrl+C, which reaches it as well as Easel. */
    private static final int INTERRUPTED = 255;

    /** The status with which Linux ends a program that lacks a library. */
    private static final int NOT_LOADED = 127;

    private final ClipFormat format;
    private final Path program;
    private final List<String> passes;
    private final TemporaryFolder work;
    private final Thread onExit = new Thread(this::discard, "clip encoder's end");
    private @Nullable Process running;
    private boolean discarded;

    /** Prepares for frames of this size. Those of another size are scaled to fit, between black bars. */
    public ClipEncoder(ClipFormat format, int width, int height, Path cache) throws IOException {
        format.checkSize(width, height);
        this.format = format;
        program = Ffmpeg.program(cache);
        String size = width + ":" + height;
        passes = format.passes(
                "scale=" + size + ":force_original_aspect_ratio=decrease,format=gbrp,pad=" + size + ":-1:-1,setsar=1",
                width,
                height);
        work = TemporaryFolder.in(cache.resolve("clips"));
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** Adds a frame. It waits while FFmpeg is behind. */
    public void add(Image frame) throws IOException {
        Process first = running != null
                ? running
                : start("-framerate " + STEPS_PER_SECOND / format.stepsPerFrame() + " " + passes.get(0));
        String header = "P7\nWIDTH " + frame.width() + "\nHEIGHT " + frame.height()
                + "\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n";
        try {
            OutputStream pipe = first.getOutputStream();
            pipe.write(header.getBytes(StandardCharsets.US_ASCII));
            pipe.write(frame.rgba());
            pipe.flush();
        } catch (IOException brokenPipe) {
            // FFmpeg's own words say more.
            await(first);
            throw brokenPipe;
        }
    }

    /** Ends the clip, which has at least one frame, and gives its file. That lasts until this is closed. */
    public Path finish() throws IOException {
        Process first = Objects.requireNonNull(running);
        first.getOutputStream().close();
        await(first);
        for (String pass : passes.subList(1, passes.size())) {
            await(start(pass));
        }
        Path clip = work.path().resolve(ClipFormat.RESULT);
        ClipMark.add(clip, format);
        return clip;
    }

    private synchronized Process start(String arguments) throws IOException {
        if (discarded) {
            throw stopped();
        }
        ProcessBuilder ffmpeg = new ProcessBuilder(program.toString(), "-nostdin", "-v", "error", "-xerror");
        ffmpeg.command().addAll(List.of(arguments.split(" ", -1)));
        // The libraries beside it need each other, and only the program itself knows where they are.
        ffmpeg.environment().put("LD_LIBRARY_PATH", String.valueOf(program.getParent()));
        running = ffmpeg.directory(work.path().toFile())
                .redirectErrorStream(true)
                .redirectOutput(work.path().resolve("log").toFile())
                .start();
        return running;
    }

    private void await(Process ffmpeg) throws IOException {
        int status = ffmpeg.onExit().join().exitValue();
        synchronized (this) {
            if (discarded || status == INTERRUPTED) {
                throw stopped();
            }
            if (status != 0) {
                String log = new String(Files.readAllBytes(work.path().resolve("log")), StandardCharsets.UTF_8);
                throw new BuildException("No clip was saved, since FFmpeg ended with status " + status + ":\n"
                        + log.lines().limit(MOST_LOG_LINES).collect(Collectors.joining("\n"))
                        + (status == NOT_LOADED
                                ? "\nTry: install the system libraries that it names. On Debian and Ubuntu, those are the"
                                        + " packages libpulse0 libasound2-dev libxcb-shm0 libva-drm2"
                                : ""));
            }
        }
    }

    private static BuildException stopped() {
        return new BuildException("Stopped. No clip was saved.");
    }

    private synchronized void discard() {
        discarded = true;
        if (running != null) {
            // Process.destroy would first wait for a frame that is being written.
            running.toHandle().destroyForcibly();
            running.onExit().join();
        }
        work.close();
    }

    /** Stops FFmpeg, and removes all that it wrote. */
    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook finds nothing left to do.
        }
    }
}
