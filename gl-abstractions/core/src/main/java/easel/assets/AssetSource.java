package easel.assets;

import java.nio.charset.Charset;
import java.util.Collection;

/**
 * A backend's access to the files in a scene's manifest. It is asked only for names that it lists.
 *
 * @hidden
 */
public interface AssetSource {
    /** Every name in the manifest: a path with forward slashes, from the scene's folder or the shared assets. */
    Collection<String> names();

    /** Says why a name is not among the {@code known} ones. {@code kind} is "file" or "shader". */
    default String whyMissing(String kind, String name, Collection<String> known) {
        return Assets.noSuch(kind, name, known);
    }

    /** For the console: runs a command that may also load the files that the scene does not name. */
    default void allowUnnamed(Assets assets, Runnable command) {
        command.run();
    }

    /** A file's bytes. */
    byte[] bytes(String name);

    /** A file's text, without its byte-order mark. */
    default String text(String name, String encoding) {
        String text = new String(bytes(name), Charset.forName(encoding));
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /**
     * An image file, decoded.
     *
     * @throws easel.gl.EaselException if the file is no image
     */
    Image image(String name);

    /** Several image files, which a backend with threads decodes side by side. */
    default Image[] images(String[] names) {
        Image[] images = new Image[names.length];
        for (int i = 0; i < names.length; i++) {
            images[i] = image(names[i]);
        }
        return images;
    }
}
