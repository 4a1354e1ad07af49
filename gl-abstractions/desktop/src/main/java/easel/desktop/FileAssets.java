package easel.desktop;

import easel.assets.AssetSource;
import easel.assets.Image;
import easel.gl.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;

/** A manifest's files, read from disk when they are asked for. */
record FileAssets(Map<String, Path> manifest) implements AssetSource {
    @Override
    public Collection<String> names() {
        return manifest.keySet();
    }

    @Override
    public byte[] bytes(String name) {
        try {
            return Files.readAllBytes(Objects.requireNonNull(manifest.get(name), name));
        } catch (IOException e) {
            throw Rule.ASSET_UNREADABLE.broken("\"" + name + "\" could not be read (" + e + ").");
        }
    }

    @Override
    public Image image(String name) {
        return Images.decode(name, bytes(name));
    }

    @Override
    public Image[] images(String[] names) {
        return Arrays.stream(names).parallel().map(this::image).toArray(Image[]::new);
    }
}
