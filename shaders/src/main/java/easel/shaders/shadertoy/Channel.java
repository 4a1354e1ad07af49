package easel.shaders.shadertoy;

import easel.shaders.source.Diagnostics;
import easel.shaders.source.Location;
import easel.shaders.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line such as {@code // iChannel0: noise.png nearest}. It is a comment, so the file still runs on Shadertoy.
 *
 * @param number from 0 to 3
 * @param file the image, with forward slashes
 * @param options those of {@link #OPTIONS} that follow it
 */
public record Channel(int number, String file, List<String> options, Location at) {
    /** How many channels there are. */
    public static final int COUNT = 4;

    private static final List<String> OPTIONS =
            List.of("mipmap", "linear", "nearest", "repeat", "clamp", "noflip", "cube");
    private static final Set<String> FILTERS = Set.of("mipmap", "linear", "nearest");
    private static final Pattern LINE = Pattern.compile(
            "^[ \t]*+//[ \t]*+iChannel(\\d)[ \t]*+[:=](.*)$", Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);
    private static final Pattern IMAGE = Pattern.compile(
            "\"?([^\"]*?\\.(?:png|jpe?g|webp|gif|bmp|tga|hdr|exr|ktx2|basis|ppm|pgm|psd|avif|heic|svg|tiff?))\"?((?:[\\s,].*)?)",
            Pattern.CASE_INSENSITIVE);

    /** The lines that name an image. Authors write other such lines as notes, and those are no fault by themselves. */
    public static List<Channel> in(SourceFile shader, Diagnostics diagnostics) {
        List<Channel> channels = new ArrayList<>();
        Matcher line = LINE.matcher(shader.text());
        while (line.find()) {
            Matcher image = IMAGE.matcher(line.group(2).strip());
            if (image.matches()) {
                List<String> options = Pattern.compile("[\\s,]+")
                        .splitAsStream(image.group(2).replaceFirst("//.*", "").toLowerCase(Locale.ROOT))
                        .filter(option -> !option.isEmpty())
                        .toList();
                Channel channel = new Channel(
                        Integer.parseInt(line.group(1)),
                        image.group(1).replace('\\', '/').replaceFirst("^\\./", ""),
                        options,
                        new Location(shader, line.start()));
                if (channel.isValid(channels, diagnostics)) {
                    channels.add(channel);
                }
            }
        }
        return channels;
    }

    /** The line that says what a channel is, whether or not it names an image. */
    static List<Location> notesOn(int number, SourceFile shader) {
        return LINE.matcher(shader.text())
                .results()
                .filter(line -> Integer.parseInt(line.group(1)) == number)
                .map(line -> new Location(shader, line.start()))
                .toList();
    }

    /** Its uniform's name. */
    public String name() {
        return "iChannel" + number;
    }

    private boolean isValid(List<Channel> earlier, Diagnostics diagnostics) {
        List<String> unknown =
                options.stream().filter(option -> !OPTIONS.contains(option)).toList();
        if (number >= COUNT) {
            diagnostics.error(at, "there is no " + name() + ". The channels are iChannel0 to iChannel3");
        } else if (earlier.stream().anyMatch(other -> other.number == number)) {
            diagnostics.error(at, name() + " already has an image. Keep one of the two lines");
        } else if (!unknown.isEmpty()) {
            diagnostics.error(
                    at,
                    "a channel has no option '" + unknown.get(0) + "'. The options are " + String.join(", ", OPTIONS));
        } else if (options.stream().filter(FILTERS::contains).count() > 1
                || (options.contains("repeat") && options.contains("clamp"))) {
            diagnostics.error(at, "choose one of mipmap, linear and nearest, and one of repeat and clamp");
        } else {
            return true;
        }
        return false;
    }
}
