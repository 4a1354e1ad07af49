package easel.build.check;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.testing.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import oshi.SystemInfo;

class DesktopWorkersTest {
    private static final Limits LIMITS = new Limits(60, 2048);
    private static final String COUNTS = "if (frame.index() == 0) System.out.print(count); count++;";

    @TempDir
    Path folder;

    private int started;
    private final DesktopWorkers workers = new DesktopWorkers(() -> {
        started++;
        return new Worker(Platform.DESKTOP, LIMITS, new SystemInfo().getOperatingSystem(), folder);
    });

    @AfterEach
    void endWorkers() {
        workers.close();
    }

    @Test
    void aWorkerGoesOnOnlyWhileNoSceneCanHaveChangedIt() throws Exception {
        assertThat(run(COUNTS).output).isEqualTo("0");
        assertThat(run(COUNTS).output).isEqualTo("0");
        assertThat(run("int x = 1").outcome).isEqualTo(Outcome.DOES_NOT_BUILD);
        assertThat(started).isEqualTo(1);

        Run spoiler = run("if (count++ == 0) new Thread(() -> { while (true) System.out.print('x'); }).start();");
        assertThat(spoiler.outcome).isEqualTo(Outcome.FINE);
        assertThat(run(COUNTS).output).isEqualTo("0");
        assertThat(started).as("the first worker has not seen that scene").isEqualTo(2);

        Run overflow = run("draw(frame);");
        assertThat(overflow.error).contains("StackOverflowError");
        assertThat(started).as("it was tried again").isEqualTo(3);
        assertThat(run(COUNTS).output).isEqualTo("0");
        assertThat(started).as("neither of its workers was kept").isEqualTo(4);
    }

    @Test
    void laterFramesFollowTheRulesAndAreAllPaintedForASceneThatReadsThem() throws Exception {
        Run broken = run("if (frame.index() == 49) gl.drawArrays(Gl.TRIANGLES, 0, 3);");
        assertThat(broken.outcome).isEqualTo(Outcome.FAILS);
        assertThat(broken.moment).endsWith("160x90 pixels");
        assertThat(broken.error).contains("Demo.java:3");

        Run reader = run("frame.backbuffer().begin(Clear.color(++count % 2, 0, 0));"
                + " if (count == 49 || count == 50) System.out.print(frame.backbuffer().readBytes(0)[0] + \" \");");
        assertThat(reader.output).isEqualTo("-1 0 ");
        assertThat(started).isEqualTo(1);
    }

    private Run run(String draw) throws IOException, InterruptedException {
        Path scene = Scenes.scene(
                folder.resolve("scene"),
                "static int count; Gl gl; public Demo(Gpu gpu) { gl = gpu.gl(); }\n"
                        + "public void draw(Frame frame) { " + draw + " }");
        String checkout = Checkout.locate().root().toString();
        return workers.perform(worker -> {
            Job job = new Job(Files.createTempDirectory(folder, "job"));
            job.place(new Job.Order(
                    checkout, scene.toString(), List.of(), Job.Goal.PICTURE, LIMITS, Tour.NONE, List.of()));
            return worker.perform(job);
        });
    }
}
