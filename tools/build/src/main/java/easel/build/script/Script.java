package easel.build.script;

import com.google.common.io.ByteSource;
import com.google.common.io.CountingOutputStream;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Compiled Java and the shell around it, as one JavaScript file.
 *
 * @param folder the folder in the cache that holds it, and its source map if it has one
 */
public record Script(Path folder) {
    /** The script's name beside its page. */
    public static final String FILE = "scene.js";

    /** The name of its source map. */
    public static final String SOURCE_MAP = FILE + ".map";

    /** The folder that the source map points into. */
    public static final String SOURCES = "src";

    /** The name of the {@link #panel}. */
    public static final String PANEL = "inspector.js";

    /** The script itself. */
    public ByteSource content() {
        return MoreFiles.asByteSource(folder.resolve(FILE));
    }

    /** The inspector's panel, if this is a published script with tweaks. Its page fetches that when it is first opened. */
    public @Nullable ByteSource panel() {
        return Files.exists(folder.resolve(PANEL)) ? MoreFiles.asByteSource(folder.resolve(PANEL)) : null;
    }

    /** The bytes that a web server usually sends for it. */
    public long gzippedSize() throws IOException {
        return gzippedSize(content());
    }

    /** The same for any content. */
    public static long gzippedSize(ByteSource content) throws IOException {
        CountingOutputStream counter = new CountingOutputStream(OutputStream.nullOutputStream());
        try (GZIPOutputStream gzip = new GZIPOutputStream(counter)) {
            content.copyTo(gzip);
        }
        return counter.getCount();
    }
}
