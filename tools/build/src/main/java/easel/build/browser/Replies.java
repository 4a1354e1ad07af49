package easel.build.browser;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** What one run of a {@code BrowserProgram} handed back. */
public final class Replies {
    private final Map<String, String> texts;
    private final Map<String, String> packedBytes;
    private final List<String> hints;

    Replies(Map<String, String> texts, Map<String, String> packedBytes, List<String> hints) {
        this.texts = texts;
        this.packedBytes = packedBytes;
        this.hints = hints;
    }

    /** Every text, by name. */
    public Map<String, String> texts() {
        return texts;
    }

    /** The text that the program replied under a name. */
    public String text(String name) {
        return present(texts.get(name), name);
    }

    /** The bytes that the program replied under a name. */
    public byte[] bytes(String name) {
        byte[] packed = Base64.getDecoder().decode(present(packedBytes.get(name), name));
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean hasBytes(String name) {
        return packedBytes.containsKey(name);
    }

    /** The hints that the run's backends were given, in order. */
    public List<String> hints() {
        return hints;
    }

    private String present(@Nullable String reply, String name) {
        if (reply == null) {
            throw new NoSuchElementException("No reply is named " + name + ". The texts are " + texts.keySet()
                    + ", and the bytes " + packedBytes.keySet());
        }
        return reply;
    }
}
