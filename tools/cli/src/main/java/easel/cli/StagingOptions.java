package easel.cli;

import easel.assets.Assets;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.repeat.Repeatable;
import easel.staging.InputRecording;
import easel.staging.Staging;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that set a scene's tweaks and camera, and replay input. Take them in with {@code @Mixin}. */
final class StagingOptions {
    /** More than two hours of a mouse that never rests. */
    private static final int MOST_MEGABYTES = 20;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Sets a tweak, as in speed=2, or presses a button, as in restart=press. It can be repeated.")
    List<String> tweaks = List.of();

    @Option(
            names = "--camera",
            paramLabel = "X,Y,Z[:X,Y,Z]",
            description = "Puts the camera at a point, looking at another or at the origin.")
    String camera = "";

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "Replays input from \"run --record-input\". By default, the run has its size and length.")
    @Nullable
    Path replay;

    Staging read() throws IOException {
        return new Staging(tweaks, camera, replay == null ? null : recording(replay));
    }

    /** The scene as it is to run. With a recording, that is as it ran then. */
    BuiltScene prepare(BuiltScene scene) throws IOException {
        return replay == null ? scene : Repeatable.of(scene, Checkout.locate().cache());
    }

    private static InputRecording recording(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new BuildException("There is no file " + file
                    + " to replay.\nTry: make one with \"easel run SAMPLE --record-input FILE\".");
        }
        if (Files.size(file) > MOST_MEGABYTES << 20) {
            throw new BuildException(file + " is longer than the " + MOST_MEGABYTES + " MB that a recording may be.");
        }
        byte[] bytes = Files.readAllBytes(file);
        String text = new String(bytes, Charset.forName(Assets.encodingOf(bytes)));
        return new InputRecording(file.toString(), text.startsWith("\uFEFF") ? text.substring(1) : text);
    }
}
