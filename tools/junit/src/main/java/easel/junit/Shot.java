package easel.junit;

import static org.junit.jupiter.api.Assertions.fail;

import easel.Scene;
import easel.assets.Image;
import easel.build.Checkout;
import easel.build.PictureDifference;
import easel.build.ProjectCopy;
import easel.cli.Easel;
import easel.cli.ProjectProcess;
import easel.common.HeldFiles;
import easel.common.StreamCharsets;
import easel.common.Supervisor;
import easel.desktop.Images;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.joml.Vector3fc;

/**
 * A picture of one of the project's scenes, as {@code easel shot} renders it: with no window, on a fixed clock, and in a
 * process of its own. A scene that does not build, or throws, fails the test with its message.
 *
 * <pre>{@code
 * Shot.of(Harbor.class).assertMatches("harbor.png");
 * Shot.of(Harbor.class).frames(120).inBrowser().assertMatches("after-two-seconds.png");
 * Shot.of(Harbor.class).set("speed", 2).replay("src/test/walk.txt").assertMatches("walked.png");
 * }</pre>
 *
 * A shot never changes: each option gives a new one.
 */
public final class Shot {
    private static final String UPDATE = "updatePictures";
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** Maven and IDEs run tests in the project's folder. */
    private final Path project = Path.of("").toAbsolutePath();

    private final Class<? extends Scene> scene;
    private final Map<String, String> options;

    private Shot(Class<? extends Scene> scene, Map<String, String> options) {
        this.scene = scene;
        this.options = options;
    }

    /** The third frame of a scene in {@code src/main/java}, at 640x360, on the desktop. */
    public static Shot of(Class<? extends Scene> scene) {
        return new Shot(scene, Map.of());
    }

    /** The same at another size, in pixels. */
    public Shot size(int width, int height) {
        return with("--size", width + "x" + height);
    }

    /** The last of this many frames, each 1/60 s long. */
    public Shot frames(int count) {
        return with("--frames", Integer.toString(count));
    }

    /** The same as a browser draws it. This needs Chrome, Edge, Chromium or Firefox. */
    public Shot inBrowser() {
        return with("--backend", "browser");
    }

    /** The same with a tweak set, as in {@code .set("speed", 2)}. A vector is written as {@code "1, 0.5, 0"}. */
    public Shot set(String tweak, Object value) {
        return with("--set=" + tweak, value.toString());
    }

    /** The same with the scene's camera at a point, facing another. */
    public Shot camera(Vector3fc eye, Vector3fc target) {
        return camera("", eye, target);
    }

    /** The same for a scene with several cameras. {@code name} is the field that holds the one to place. */
    public Shot camera(String name, Vector3fc eye, Vector3fc target) {
        return with("--camera", name + "=" + text(eye) + ":" + text(target));
    }

    /**
     * The same with input that {@code easel run --record-input} saved, given by its path from the project's folder. The
     * picture has the recording's size, and is its last frame unless {@link #frames} says otherwise.
     */
    public Shot replay(String file) {
        return with("--replay", project.resolve(file).toString());
    }

    private static String text(Vector3fc point) {
        return point.x() + "," + point.y() + "," + point.z();
    }

    private Shot with(String option, String value) {
        Map<String, String> more = new TreeMap<>(options);
        more.put(option, value);
        return new Shot(scene, more);
    }

    /** Renders the picture, for assertions of your own. */
    public Image render() {
        try {
            Path folder = Files.createTempDirectory(Files.createDirectories(project.resolve("target")), "shot");
            Path file = folder.resolve("shot.png");
            try {
                renderInto(file);
                return Images.read(file);
            } finally {
                HeldFiles.delete(file);
                HeldFiles.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Fails unless this is the same picture as a PNG in {@code src/test/pictures}, within the {@linkplain
     * PictureDifference difference that GPUs make}. What was drawn is left in {@code target/pictures}. Under {@code mvn
     * test -DupdatePictures}, writes that PNG instead.
     */
    public void assertMatches(String name) {
        Path expected = project.resolve(ProjectCopy.PICTURES).resolve(name);
        try {
            if (Boolean.getBoolean(UPDATE)) {
                renderInto(expected);
                System.out.println("Wrote " + expected + ". Look at it before you commit it.");
                return;
            }
            Path drawn = project.resolve("target/pictures").resolve(name);
            renderInto(drawn);
            String advice =
                    "\nTry: look at " + drawn + ". If that is right, keep it with \"mvn test -D" + UPDATE + "\".";
            if (!Files.exists(expected)) {
                fail("There is no picture " + expected + " to compare with." + advice);
            }
            String headline = scene.getSimpleName() + " does not draw " + expected + ": ";
            try {
                PictureDifference difference = PictureDifference.between(Images.read(drawn), Images.read(expected));
                if (!difference.isSamePicture()) {
                    fail(headline + difference + "." + advice);
                }
            } catch (IllegalArgumentException otherSize) {
                fail(headline + otherSize.getMessage() + advice);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void renderInto(Path file) throws IOException {
        Path source =
                Checkout.project(project).samples().resolve(scene.getName().replace('.', '/') + ".java");
        List<String> arguments = new ArrayList<>(List.of("shot", source.toString(), "-o", file.toString()));
        options.forEach((option, value) -> arguments.add(option + "=" + value));
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try (Supervisor easel =
                new Supervisor(ProjectProcess.of(project, arguments), output -> output.transferTo(log))) {
            if (!easel.process().waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                fail(scene.getSimpleName() + " was not drawn in " + PATIENCE.toMinutes()
                        + " minutes.\nTry: look for an endless loop, or ask for fewer frames.");
            }
            int status = easel.exitStatus();
            String said = log.toString(StreamCharsets.ofChild());
            if (status != Easel.FINE) {
                fail(scene.getSimpleName() + " could not be drawn:\n" + said);
            }
            // Hints, and what the scene prints.
            said.lines().filter(line -> !line.equals(file.toString())).forEach(System.out::println);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            fail("The test was stopped while " + scene.getSimpleName() + " was being drawn.", e);
        }
    }
}
