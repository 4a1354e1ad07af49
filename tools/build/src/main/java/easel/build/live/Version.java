package easel.build.live;

import easel.assets.ShaderCatalog;
import easel.build.BuiltScene;
import easel.common.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What there is to run after a save.
 *
 * @param scene the last build that can run
 * @param stamps for each name in its manifest, a text that changes when the file does
 * @param fault what is wrong with the files as they are now, or null if they built
 */
public record Version(
        BuiltScene scene,
        Map<String, String> stamps,
        @Nullable String fault) {
    /** A build, with its files as they are now. */
    public static Version of(BuiltScene scene, @Nullable String fault) throws IOException {
        Map<String, String> stamps = new TreeMap<>();
        for (Map.Entry<String, Path> asset : scene.manifest().entrySet()) {
            Path file = asset.getValue();
            stamps.put(
                    asset.getKey(),
                    asset.getKey().equals(ShaderCatalog.FILE)
                            ? Fingerprint.of(file)
                            : file.hashCode() + " " + Files.size(file) + " " + Files.getLastModifiedTime(file));
        }
        return new Version(scene, stamps, fault);
    }

    /** The same build, after a save that gave no newer one. */
    public Version withFault(String newFault) {
        return new Version(scene, stamps, newFault);
    }

    /** Whether the Java is the same as another version's. Classes are kept by the contents of their sources. */
    public boolean hasCodeOf(Version other) {
        return scene.classes().equals(other.scene.classes());
    }

    /** The names in the manifest that are new, changed or gone. */
    public Set<String> changedSince(Version older) {
        Set<String> names = new HashSet<>(stamps.keySet());
        names.addAll(older.stamps.keySet());
        names.removeIf(name -> Objects.equals(stamps.get(name), older.stamps.get(name)));
        return names;
    }

    /** Whether it would run just as another version does. */
    public boolean runsLike(Version other) {
        return hasCodeOf(other) && stamps.equals(other.stamps);
    }
}
