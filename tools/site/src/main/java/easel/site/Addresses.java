package easel.site;

import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import easel.common.RelativeNames;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Matcher;

/** An address is the name of a site's file from its root. It is so plain that it is the same as a URL and on any disk. */
final class Addresses {
    static final String HOME = "index.html";
    static final String GLOSSARY = "notes/glossary.html";

    private Addresses() {}

    /** What leads from a page up to the root. */
    static String rootFrom(String page) {
        return "../".repeat(CharMatcher.is('/').countIn(page));
    }

    /** A path from a folder above it, with forward slashes. */
    static String nameFrom(Path folder, Path file) {
        return RelativeNames.of(folder, file);
    }

    /** Part of a URL without its percent escapes; as it is, if they are malformed. */
    static String decoded(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException malformed) {
            return text;
        }
    }

    /**
     * The address of some lines in a listing, which then offers a way back.
     *
     * @param from the address of the page that has the link
     * @param anchor where the link is on that page; may be empty
     */
    static String ofLines(String listing, int first, int last, String from, String anchor) {
        String query = "?lines=" + first + "-" + last + "&from=" + from + "&at="
                + URLEncoder.encode(anchor, StandardCharsets.UTF_8);
        return listing.replaceFirst("#|$", Matcher.quoteReplacement(query) + "$0");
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
