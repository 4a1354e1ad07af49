package easel.desktop;

import easel.assets.AssetSource;
import easel.assets.Assets;
import easel.assets.Image;
import easel.assets.ShaderCatalog;
import easel.gl.Rule;
import easel.gl.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A manifest's files, read from disk when they are asked for. */
final class FileAssets implements AssetSource {
    private final Map<String, Path> manifest;
    private final Supplier<UnnamedFiles> unnamed;
    private Collection<String> names;

    FileAssets(Map<String, Path> manifest, Supplier<UnnamedFiles> unnamed) {
        this.manifest = new ConcurrentSkipListMap<>(manifest);
        this.unnamed = unnamed;
        names = this.manifest.keySet();
    }

    @Override
    public Collection<String> names() {
        return names;
    }

    @Override
    public String whyMissing(String kind, String name, Collection<String> known) {
        Set<String> there =
                kind.equals("shader") ? unnamed.get().shaders() : unnamed.get().files();
        if (there.contains(name)) {
            String folder = name.substring(0, name.lastIndexOf('/') + 1);
            String ending = name.lastIndexOf('.') > folder.length() ? name.substring(name.lastIndexOf('.')) : "";
            return "\"" + name + "\" is there, but the scene's code does not name it, so its page would not have it."
                    + " Name it in a field of the scene:\n    String[] files = {\"" + name + "\"};"
                    + (ending.isEmpty() ? "" : "    // or \"" + folder + "*" + ending + "\", for all such files");
        }
        List<String> all = new ArrayList<>(known);
        all.addAll(there);
        String missing = "there is no " + kind + " \"" + name + "\"";
        // The same file name in another folder is a better guess than a similar name in this one.
        Optional<String> moved = all.stream()
                .filter(other -> Spelling.differOnlyInCase(fileName(other), fileName(name)))
                .min(Comparator.comparingInt(other -> Spelling.edits(name, other)));
        if (moved.isPresent()) {
            return missing + ". Did you mean \"" + moved.get() + "\"?";
        }
        return unnamed.get()
                .nearby()
                .apply(name)
                .map(path -> missing + " in this scene's folders. There is one at \"" + path
                        + "\", but the scene cannot load it from there. Copy it into the scene's folder, as \""
                        + name.replaceFirst("^(.*/)?\\.\\./", "") + "\".")
                .orElseGet(() ->
                        AssetSource.super.whyMissing(kind, name, Spelling.nearest(name, all) == null ? known : all));
    }

    private static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** What the command has loaded stays in the manifest, since a model reads its textures only when they are used. */
    @Override
    public void allowUnnamed(Assets assets, Runnable command) {
        ShaderCatalog named = assets.shaders();
        try {
            names = new TreeSet<>(manifest.keySet());
            names.addAll(unnamed.get().files());
            if (!unnamed.get().shaders().isEmpty()) {
                Path whole = unnamed.get().prepare().apply(ShaderCatalog.FILE).get(ShaderCatalog.FILE);
                assets.readFrom(assets.source(), ShaderCatalog.read(read(ShaderCatalog.FILE, whole)));
            }
            command.run();
        } finally {
            names = manifest.keySet();
            assets.readFrom(assets.source(), named);
        }
    }

    @Override
    public byte[] bytes(String name) {
        if (!manifest.containsKey(name)) {
            prepare(name);
        }
        return read(name, manifest.get(name));
    }

    private synchronized void prepare(String name) {
        Map<String, Path> added = unnamed.get().prepare().apply(name);
        manifest.putAll(added);
        names.addAll(added.keySet());
    }

    private static byte[] read(String name, @Nullable Path file) {
        try {
            return Files.readAllBytes(Objects.requireNonNull(file, name));
        } catch (IOException e) {
            throw Rule.ASSET_UNREADABLE.broken("\"" + name + "\" could not be read (" + e + ").");
        }
    }

    @Override
    public Image image(String name) {
        return Images.decode(name, bytes(name));
    }

    @Override
    public Image[] images(String[] files) {
        return Arrays.stream(files).parallel().map(this::image).toArray(Image[]::new);
    }
}
