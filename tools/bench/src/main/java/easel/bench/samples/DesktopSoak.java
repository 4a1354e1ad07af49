package easel.bench.samples;

import com.google.gson.Gson;
import easel.SceneRunner;
import easel.bench.measure.Programs;
import easel.bench.measure.Result;
import easel.build.BuiltScene;
import easel.desktop.ContextKind;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lwjgl.opengles.GLES30;

/** The {@link Soak} on the do-nothing driver. */
public final class DesktopSoak extends Soak {
    /** Mesa counts names up from 1, and a run uses far fewer than this. */
    private static final int NAMES = 1 << 17;

    private static final List<IntPredicate> KINDS = List.of(
            GLES30::glIsBuffer,
            GLES30::glIsTexture,
            GLES30::glIsRenderbuffer,
            GLES30::glIsFramebuffer,
            GLES30::glIsVertexArray,
            GLES30::glIsShader,
            GLES30::glIsProgram,
            GLES30::glIsSampler,
            GLES30::glIsQuery);

    private final DesktopBackend backend;
    private final SceneRunner runner;

    private DesktopSoak(GlContext context, BuiltScene sample) throws IOException {
        // With nothing drawn, hints about the picture mean nothing.
        backend = new DesktopBackend(context, sample.manifest(), hint -> {});
        runner = new SceneRunner(backend, SceneLoader.load(sample.classes(), sample.className()), 1, 1);
    }

    /** The benchmark. Mesa reads the choice of driver once, so this takes a process of its own. */
    public static List<Result> run(String name) throws IOException, InterruptedException {
        ProcessBuilder program = Programs.java(DesktopSoak.class, name).redirectError(ProcessBuilder.Redirect.INHERIT);
        // That driver can crash, which should leave no report in the working folder.
        program.command().add(1, "-XX:+SuppressFatalErrorMessage");
        program.environment().put("GALLIUM_NOOP", "1");
        Process process = program.start();
        Result[] results = new Gson().fromJson(process.inputReader(), Result[].class);
        if (process.waitFor() != 0) {
            throw new IOException("The soak failed, as printed above");
        }
        return List.of(results);
    }

    /** Measures in this process, under the name given, and prints the results as JSON. */
    public static void main(String[] arguments) throws IOException {
        try (GlContext context = GlContext.headless(ContextKind.ES)) {
            DesktopSoak soak = new DesktopSoak(context, Course.sample(SAMPLE));
            System.out.println(new Gson().toJson(soak.measure(arguments[0], 100_000)));
        }
    }

    @Override
    void draw(int frames, int width, int height) {
        for (int frame = 0; frame < frames; frame++) {
            runner.frame(SceneRunner.STEP, width, height);
            runner.present();
            backend.endFrame();
        }
    }

    @Override
    long heapBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @Override
    long glObjects() {
        return KINDS.stream()
                .mapToLong(kind -> IntStream.range(1, NAMES).filter(kind).count())
                .sum();
    }
}
