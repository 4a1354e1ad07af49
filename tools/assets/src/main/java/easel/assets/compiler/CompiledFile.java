package easel.assets.compiler;

import easel.model.ModelData;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What became of a model or an image.
 *
 * @param file what goes in a manifest: the compiled file, or one that repeats the error to a scene that loads it
 * @param error why it cannot be used, reading on from its name ("is truncated..."); null if it can
 * @param notes what was dropped, fixed or not found, a sentence each
 * @param textures a model's images, in its own order
 * @param companions the other files that went into a model, such as its .mtl or .bin; not its images
 */
public record CompiledFile(
        Path file, @Nullable String error, List<String> notes, List<Texture> textures, List<Path> companions) {
    /**
     * One of a model's images.
     *
     * @param reference what the model calls it
     * @param source the file that it came from; null if it is embedded or missing
     * @param image what became of it
     */
    public record Texture(String reference, @Nullable Path source, CompiledFile image) {}

    /** The files that must travel with a model: its companions, and those of its images that are not embedded. */
    public List<Path> filesReferredTo() {
        return Stream.concat(
                        companions.stream(),
                        textures.stream().map(Texture::source).filter(Objects::nonNull))
                .toList();
    }

    /** Puts it in a manifest under a name, with a model's images. */
    public void addTo(Map<String, Path> manifest, String name) {
        manifest.put(name, file);
        for (int i = 0; i < textures.size(); i++) {
            manifest.put(ModelData.imageAsset(name, i), textures.get(i).image().file());
        }
    }
}
