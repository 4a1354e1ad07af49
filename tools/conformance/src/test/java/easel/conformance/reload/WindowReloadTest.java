package easel.conformance.reload;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.live.LiveBuild;
import easel.testing.ChildProcess;
import easel.testing.Colors;
import easel.testing.Commands;
import easel.testing.Sketch;
import easel.testing.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits a scene that {@code easel run} shows in a real window. */
class WindowReloadTest extends EditingSession {
    private static final int ROW = 398;

    /** Says how many versions of the scene's class are still in memory. */
    private static final String COUNT_CLASSES = """
            var seen = (java.util.Map<Object, Object>) System.getProperties()
                    .computeIfAbsent("seen", key -> new java.util.WeakHashMap<>());
            if (seen.put(getClass(), true) == null && LAST) last = seen;
            if (last != null && frame.index() % 10 == 0) {
                System.gc();
                System.out.println("classes " + seen.size());
            }
            """;

    private VirtualDesktop desktop;
    private ChildProcess run;

    @Override
    int colorOf(int stripe) throws IOException {
        return Colors.color(desktop.screen(), 100 * stripe + 50, ROW);
    }

    /** What was last printed. */
    @Override
    String fault() {
        String printed = run.err();
        return printed.substring(Math.max(0, printed.lastIndexOf(LiveBuild.FIXED)))
                .replace(LiveBuild.FIXED, "")
                .strip();
    }

    @Override
    long constructions() {
        return run.out().lines().filter("constructed"::equals).count();
    }

    @Test
    void followsEverySave(@TempDir Path folder) throws Exception {
        Sketch sketch = Sketch.in(folder.resolve("a scène"));
        try (VirtualDesktop ownDesktop = new VirtualDesktop(folder);
                ChildProcess ownRun =
                        Commands.startEasel(ownDesktop.environment(), "run", sketch.folder(), "--size", "400x400")) {
            desktop = ownDesktop;
            run = ownRun;
            desktop.window("demo");
            editEverything(sketch);
            dropsOldClasses(sketch);
            desktop.xdotool("key alt+F4");
            assertThat(run.finish().status()).isZero();
        }
    }

    private void dropsOldClasses(Sketch sketch) throws Exception {
        sketch.edit("Demo.java", "boolean first = true;", "boolean first = true; Object last; boolean LAST = 0 == 4;");
        sketch.edit("Demo.java", "first = false;", "first = false;" + COUNT_CLASSES);
        for (int version = 1; version <= 4; version++) {
            long before = constructions();
            sketch.edit("Demo.java", (version - 1) + " == 4", version + " == 4");
            await(this::constructions, count -> count > before);
        }
        run.awaitLine("classes 1");
    }

    @Test
    void aSaveEndsALoopInTheFirstConstructorOrInAShader(@TempDir Path folder) throws Exception {
        Sketch sketch = Sketch.in(folder.resolve("a scène"));
        sketch.edit("Demo.java", "/* setup */", "while (gpu != null) {}");
        try (VirtualDesktop ownDesktop = new VirtualDesktop(folder);
                ChildProcess ownRun =
                        Commands.startEasel(ownDesktop.environment(), "run", sketch.folder(), "--size", "400x400")) {
            desktop = ownDesktop;
            run = ownRun;
            awaitFault("at Demo.<init>(Demo.java:5)");
            sketch.edit("Demo.java", "while (gpu != null) {}", "");
            desktop.window("demo");
            awaitStripe(Sketch.STATE, Sketch.RED);

            // llvmpipe ends a loop after 65,535 turns, so each must be slow enough for the frame to last.
            String loop = "while (x >= 0.0) own = " + "sin(".repeat(40) + "own + x" + ")".repeat(40) + ";";
            sketch.edit("stripes.frag", "vec3 texel", loop + "vec3 texel");
            awaitFault("in pipeline \"fullscreen.vert + stripes.frag\", which has a loop in \"stripes.frag\"");
            sketch.edit("stripes.frag", loop, "");
            await(this::constructions, count -> count == 2);
            desktop.window("demo");
            awaitStripe(Sketch.STATE, Sketch.GREEN);

            desktop.xdotool("key alt+F4");
            assertThat(run.finish().status()).isZero();
        }
    }

    @Test
    void aSceneThatIsBrokenAtTheStartEndsTheRun(@TempDir Path folder) throws Exception {
        Sketch sketch = Sketch.in(folder.resolve("scene"));
        sketch.edit("Demo.java", "/* setup */", "Integer.parseInt(\"one\");");
        try (VirtualDesktop own = new VirtualDesktop(folder)) {
            ChildProcess.Result result = Commands.startEasel(own.environment(), "run", sketch.folder())
                    .finish();
            assertThat(result.status()).isEqualTo(1);
            assertThat(result.err().strip()).endsWith("at Demo.<init>(Demo.java:5)");
        }
    }

    @Override
    public String toString() {
        return String.valueOf(run);
    }
}
