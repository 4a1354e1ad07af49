package easel.build.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.common.CacheFolder;
import easel.common.ChildJvm;
import easel.common.Countdown;
import easel.common.Fingerprint;
import easel.common.Supervisor;
import easel.desktop.Images;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives each page its poster, and renders one only when the scene or an asset has changed. That happens in another
 * process, so that neither a driver's crash nor a scene's endless loop can stop the export.
 */
final class Posters {
    /** A failure is kept too, so that exports stay quick; but not for long, since a driver may get installed. */
    private static final Duration FAILURE_KEPT = Duration.ofMinutes(10);
    /** The seconds that a scene had and overran, so that it is tried again when it is given more. */
    private static final String WAITED = "waited";

    private final CacheFolder entries;

    Posters(Path cache) {
        entries = new CacheFolder(cache.resolve("posters"));
    }

    /** The poster's file. If there can be none, {@code notes} hears why. */
    @Nullable
    Path of(BuiltScene scene, Duration patience, Consumer<String> notes) throws IOException {
        return posterIn(attempt(scene, patience, notes), notes);
    }

    /** As {@link #of}, but throws a {@link BuildException} if the scene itself is why there is none. */
    @Nullable
    Path ofWorking(BuiltScene scene, Duration patience, Consumer<String> notes) throws IOException {
        Path entry = attempt(scene, patience, notes);
        if (Files.exists(entry.resolve(PosterMain.FAILURE)) && !Files.exists(entry.resolve(PosterMain.NO_DRIVER))) {
            throw new BuildException(failureIn(entry));
        }
        return posterIn(entry, notes);
    }

    /** A poster made of a picture that has been rendered already. */
    Path from(Path picture) throws IOException {
        return entries.entry(
                        Fingerprint.of("picture", List.of(picture)),
                        folder -> Files.write(folder.resolve(Page.POSTER), Images.encodeJpeg(Images.read(picture))))
                .resolve(Page.POSTER);
    }

    private Path attempt(BuiltScene scene, Duration patience, Consumer<String> notes) throws IOException {
        String key = Fingerprint.of(
                ScriptCache.keyOf(ScriptRecipe.page(scene, Flavor.PUBLISHED)) + " "
                        + scene.manifest().keySet(),
                scene.manifest().values());
        Path earlier = entries.find(key);
        if (earlier != null && isWorthAnotherTry(earlier, patience)) {
            entries.remove(key);
        }
        return entries.entry(key, folder -> {
            notes.accept("Rendering the poster...");
            render(scene, folder, patience);
        });
    }

    private static boolean isWorthAnotherTry(Path entry, Duration patience) throws IOException {
        Path failure = entry.resolve(PosterMain.FAILURE);
        Path waited = entry.resolve(WAITED);
        boolean stale = Files.exists(failure)
                && Files.getLastModifiedTime(failure)
                        .toInstant()
                        .isBefore(Instant.now().minus(FAILURE_KEPT));
        return stale || (Files.exists(waited) && Long.parseLong(Files.readString(waited)) < patience.toSeconds());
    }

    private static @Nullable Path posterIn(Path entry, Consumer<String> notes) throws IOException {
        if (Files.exists(entry.resolve(PosterMain.FAILURE))) {
            notes.accept("warning: the page has no poster. The next try is when the scene changes, or after "
                    + FAILURE_KEPT.toMinutes() + " minutes.\n" + failureIn(entry));
            return null;
        }
        return entry.resolve(Page.POSTER);
    }

    private static String failureIn(Path entry) throws IOException {
        return new String(Files.readAllBytes(entry.resolve(PosterMain.FAILURE)), UTF_8);
    }

    private static void render(BuiltScene scene, Path folder, Duration patience) throws IOException {
        Properties manifest = new Properties();
        scene.manifest().forEach((name, file) -> manifest.setProperty(name, file.toString()));
        try (OutputStream file = Files.newOutputStream(folder.resolve(PosterMain.MANIFEST))) {
            manifest.store(file, null);
        }
        ProcessBuilder java = ChildJvm.of(PosterMain.class);
        java.command().add(1, "-XX:TieredStopAtLevel=1"); // Three frames do not need the optimizing compiler.
        java.command().add(folder.toString());
        java.command().add(scene.classes().toString());
        java.command().add(scene.className());
        try (Supervisor jvm = new Supervisor(java, ByteStreams::exhaust)) {
            Path failure = folder.resolve(PosterMain.FAILURE);
            if (!jvm.endsWithin(new Countdown(patience.toSeconds()))) {
                Files.writeString(
                        failure,
                        "The scene did not draw its first frames in " + patience.toSeconds()
                                + " s.\nTry: look for an endless loop.");
                Files.writeString(folder.resolve(WAITED), Long.toString(patience.toSeconds()));
            } else if (!Files.exists(failure) && !Files.exists(folder.resolve(Page.POSTER))) {
                Files.writeString(
                        failure,
                        "The scene or the graphics driver ended the process, with status " + jvm.exitStatus()
                                + ".\nTry: see what \"easel run\" and \"easel doctor\" say.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("while rendering a poster");
        }
    }
}
