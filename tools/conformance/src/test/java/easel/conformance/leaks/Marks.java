package easel.conformance.leaks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipInputStream;
import javax.imageio.ImageIO;

/** Finds marks, such as MARK_GRADES, in an output's files and their names, however these are packed. */
final class Marks {
    /** A picture that has this color counts as having {@link #PHOTO}. */
    static final Color PHOTO_COLOR = new Color(250, 20, 140);

    static final String PHOTO = "MARK_PHOTO";

    private static final Pattern MARK = Pattern.compile("MARK_[A-Z]+");
    private static final Pattern BASE64 = Pattern.compile("[A-Za-z0-9+/]{12,}+");
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\u00(\\p{XDigit}{2})|(?:\\\\x|%)(\\p{XDigit}{2})|&#x(\\p{XDigit}{2});|&#(\\d{2,3});");
    private static final int DEEPEST = 5;

    private final Set<String> found = new TreeSet<>();

    private Marks() {}

    static Set<String> in(Path output) throws IOException {
        Marks marks = new Marks();
        try (Stream<Path> files = Files.walk(output)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                marks.searchText(output.relativize(file).toString());
                marks.search(Files.readAllBytes(file), 0);
            }
        }
        return marks.found;
    }

    private void searchText(String text) {
        MARK.matcher(text).results().forEach(mark -> found.add(mark.group()));
    }

    private void search(byte[] bytes, int depth) {
        // Without its zeros, UTF-16 reads as ASCII.
        String raw = new String(bytes, ISO_8859_1);
        String text = ESCAPE.matcher(raw.replace("\0", "")).replaceAll(escape -> {
            String hex = Stream.of(1, 2, 3)
                    .map(escape::group)
                    .filter(digits -> digits != null)
                    .findFirst()
                    .orElse(null);
            int letter = hex == null ? Integer.parseInt(escape.group(4)) : Integer.parseInt(hex, 16);
            return Matcher.quoteReplacement(String.valueOf((char) letter));
        });
        searchText(text);
        if (depth == DEEPEST) {
            return;
        }
        BASE64.matcher(text).results().forEach(run -> {
            String digits =
                    run.group().substring(0, run.group().length() - (run.group().length() % 4 == 1 ? 1 : 0));
            search(Base64.getDecoder().decode(digits), depth + 1);
        });
        try {
            if (raw.startsWith("\u001f\u008b")) {
                search(new GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes(), depth + 1);
            } else if (raw.startsWith("PK\3\4")) {
                ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes));
                while (zip.getNextEntry() != null) {
                    search(zip.readAllBytes(), depth + 1);
                }
            } else if (raw.startsWith("\u0089PNG") || raw.startsWith("\u00ff\u00d8\u00ff")) {
                searchPixels(ImageIO.read(new ByteArrayInputStream(bytes)));
            }
        } catch (IOException onlyStartedLikeOne) {
            // Its text has been searched.
        }
    }

    private void searchPixels(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        long alike = Arrays.stream(pixels)
                .mapToObj(Color::new)
                .filter(color -> Math.abs(color.getRed() - PHOTO_COLOR.getRed())
                                + Math.abs(color.getGreen() - PHOTO_COLOR.getGreen())
                                + Math.abs(color.getBlue() - PHOTO_COLOR.getBlue())
                        < 12)
                .count();
        if (alike >= 64) {
            found.add(PHOTO);
        }
    }
}
