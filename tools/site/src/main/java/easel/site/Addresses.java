package easel.site;

import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import easel.common.RelativeNames;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** An address is the name of a site's file from its root. It is so plain that it is the same as a URL and on any disk. */
final class Addresses {
    static final String HOME = "index.html";

    private Addresses() {}

    /** What leads from a page up to the root. */
    static String rootFrom(String page) {
        return "../".repeat(CharMatcher.is('/').countIn(page));
    }

    /** A path from a folder above it, with forward slashes. */
    static String nameFrom(Path folder, Path file) {
        return RelativeNames.of(folder, file);
    }

    /** A name that stands for a text without showing it, and is the same in every build. */
    static String opaque(String kind, String text) {
        return kind + "-" + Hashing.murmur3_32_fixed().hashString(text, StandardCharsets.UTF_8);
    }

    /** A name that needs no escaping and is not hidden. Names that differ still do. */
    static String safe(String name) {
        String plain = name.replaceAll("[^\\w./-]+|(?<![^/])\\.", "-");
        return plain.equals(name)
                ? name
                : plain + "-" + Hashing.murmur3_32_fixed().hashString(name, StandardCharsets.UTF_8);
    }
}
