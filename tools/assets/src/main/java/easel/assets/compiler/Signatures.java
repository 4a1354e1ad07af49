package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells what a file really is from its first bytes, since a download's name is often wrong. */
final class Signatures {
    private static final int HEAD_BYTES = 256;

    private static final Map<String, String> SUPPORTED_IMAGES = Map.of(
            "PNG",
            "\\x89PNG",
            "JPEG",
            "\\xFF\\xD8",
            "BMP",
            "BM",
            "GIF",
            "GIF8",
            "PSD",
            "8BPS",
            "Radiance HDR",
            "#\\?R");

    private static final Map<String, String> UNSUPPORTED_IMAGES = Map.of(
            "AVIF", "....ftypavi[fs]",
            "HEIC", "....ftyp(hei[cx]|mif1)",
            "TIFF", "II\\*\\x00|MM\\x00\\*",
            "DDS", "DDS ",
            "KTX 1", "\\xABKTX 1",
            "JPEG XL", "\\xFF\\x0A|....JXL ",
            "SVG", "(<\\?xml.*)?<(!DOCTYPE )?svg",
            "Windows icon", "\\x00\\x00\\x01\\x00[^\\x00]\\x00");

    private Signatures() {}

    /** The first bytes, a character for each. */
    static String head(ByteBuffer file) {
        return head(file, HEAD_BYTES);
    }

    static String head(ByteBuffer file, int most) {
        byte[] head = new byte[Math.min(most, file.limit())];
        file.get(0, head);
        return new String(head, StandardCharsets.ISO_8859_1);
    }

    /** Refuses what a failed download leaves in a file's place. */
    static void rejectStandIn(ByteBuffer file) {
        String head = head(file).stripLeading().toLowerCase(Locale.ROOT);
        if (file.limit() == 0) {
            throw new BadAsset("is empty: it has 0 bytes.");
        }
        if (head.startsWith("version https://git-lfs")) {
            throw new BadAsset("is a Git LFS pointer, not the file itself. Install Git LFS and run \"git lfs pull\","
                    + " or download the file with the site's own button.");
        }
        if (head.startsWith("<!doctype html") || head.startsWith("<html")) {
            throw new BadAsset("is a web page, not the file itself. Download it with the site's raw or download link.");
        }
    }

    /** Why stb_image cannot even read an image's header, with the name of its format if that is a well-known one. */
    static BadAsset unreadableImage(ByteBuffer file) {
        String unsupported = format(file, UNSUPPORTED_IMAGES);
        String supported = format(file, SUPPORTED_IMAGES);
        if (supported != null) {
            return new BadAsset("is a " + supported + " that is damaged, truncated, or of a variety that is not"
                    + " supported, such as a compressed BMP or a PSD that is not RGB. Save it again as PNG.");
        }
        return new BadAsset((unsupported == null
                        ? "is damaged, or not an image in a supported format."
                        : "is in " + unsupported + " format, which is not supported.")
                + " Easel reads PNG, JPEG, WebP, BMP, TGA, GIF, PSD, KTX2, Basis, OpenEXR and Radiance HDR.");
    }

    private static @Nullable String format(ByteBuffer file, Map<String, String> formats) {
        String head = head(file);
        for (Map.Entry<String, String> format : formats.entrySet()) {
            if (Pattern.compile(format.getValue(), Pattern.DOTALL).matcher(head).lookingAt()) {
                return format.getKey();
            }
        }
        return null;
    }
}
