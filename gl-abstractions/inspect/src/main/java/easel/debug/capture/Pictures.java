package easel.debug.capture;

import easel.debug.FloatImage;
import easel.debug.ImageRef;
import easel.debug.Json;
import easel.debug.Replay;
import easel.gl.DataTypes;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Scalar;
import easel.gl.state.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The pixels of a capture. A pixel is one 32-bit word of four bytes, or a float for each channel. A picture is stored
 * as its differences from the one before it of the same image: runs of words, each after its start and its length.
 */
final class Pictures {
    /** A usual shadow map. A larger image is thinned to every second or third pixel. */
    static final int FULL_PIXELS = 2048 * 2048;

    /** Equal words that are stored anyway, since a new run would take more. */
    private static final int SHORTEST_GAP = 3;

    private record Series(ImageRef image, boolean stencil, int stride) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Latest(int index, int[] words) {}

    private final Replay replay;
    private final List<Json> descriptions = new ArrayList<>();
    private final List<int[]> runs = new ArrayList<>();
    private final Map<Series, Latest> latest = new HashMap<>();
    private int storedWords;
    private double heldWords;

    Pictures(Replay replay) {
        this.replay = replay;
    }

    /** The bytes that the pictures take in the page, or if more, while they are made. */
    double bytes() {
        return 4 * Math.max(storedWords, heldWords / 2);
    }

    List<Json> descriptions() {
        return descriptions;
    }

    /** Reads an image as it is now, thinned to at most so many pixels, and returns its picture's index. */
    int add(ImageRef image, boolean stencil, int mostPixels) {
        Storage storage = image.storage();
        int stride = (int) Math.ceil(Math.sqrt((double) storage.width() * storage.height() / mostPixels));
        FloatImage pixels = stencil ? replay.readStencil(image, stride) : replay.read(image, stride);
        Format format = storage.format();
        String kind = stencil ? "stencil" : kindOf(format);
        int channels = format.hasDepth() ? 1 : channelsOf(format);
        int[] words = kind.equals("bytes") ? asBytes(pixels.rgba(), isSrgb(format)) : asFloats(pixels.rgba(), channels);

        Series series = new Series(image, stencil, stride);
        Latest before = latest.get(series);
        int[] differences = differences(before == null ? new int[words.length] : before.words, words);
        if (before != null && differences.length == 0) {
            return before.index;
        }
        heldWords += before == null ? words.length : 0;
        latest.put(series, new Latest(descriptions.size(), words));
        descriptions.add(Json.object(
                "width",
                pixels.width(),
                "height",
                pixels.height(),
                "stride",
                stride,
                "kind",
                kind,
                "channels",
                channels,
                "base",
                before == null ? null : before.index,
                "start",
                storedWords,
                "length",
                differences.length));
        runs.add(differences);
        storedWords += differences.length;
        return descriptions.size() - 1;
    }

    /** A word for the length of a header, the header, padding to a whole word, and all runs. Words are little-endian. */
    byte[] after(byte[] header) {
        int at = 4 + (header.length + 3) / 4 * 4;
        byte[] all = new byte[at + 4 * storedWords];
        put(all, 0, header.length);
        System.arraycopy(header, 0, all, 4, header.length);
        for (int[] words : runs) {
            for (int word : words) {
                put(all, at, word);
                at += 4;
            }
        }
        return all;
    }

    private static void put(byte[] bytes, int at, int word) {
        bytes[at] = (byte) word;
        bytes[at + 1] = (byte) (word >> 8);
        bytes[at + 2] = (byte) (word >> 16);
        bytes[at + 3] = (byte) (word >> 24);
    }

    private static String kindOf(Format format) {
        if (format.hasDepth()) {
            return "depth";
        }
        if (format.scalar() != Scalar.FLOAT) {
            return "integer";
        }
        return format.accepts(Gl.UNSIGNED_BYTE) ? "bytes" : "float";
    }

    private static int channelsOf(Format format) {
        return DataTypes.elementsPerPixel(format.channels(), Gl.FLOAT);
    }

    private static boolean isSrgb(Format format) {
        return format == Format.SRGB8 || format == Format.SRGB8_ALPHA8;
    }

    /** The bytes that are stored, so sRGB is encoded again. */
    private static int[] asBytes(float[] rgba, boolean srgb) {
        int[] words = new int[rgba.length / 4];
        for (int i = 0; i < rgba.length; i++) {
            double value = rgba[i];
            if (srgb && (i & 3) != 3) {
                value = value <= 0.0031308 ? 12.92 * value : 1.055 * Math.pow(value, 1 / 2.4) - 0.055;
            }
            words[i >> 2] |= (int) (255 * value + 0.5) << (8 * (i & 3));
        }
        return words;
    }

    private static int[] asFloats(float[] rgba, int channels) {
        int[] words = new int[rgba.length / 4 * channels];
        int at = 0;
        for (int pixel = 0; pixel < rgba.length; pixel += 4) {
            for (int channel = 0; channel < channels; channel++) {
                words[at++] = Float.floatToIntBits(rgba[pixel + channel]);
            }
        }
        return words;
    }

    private static int[] differences(int[] before, int[] after) {
        // Each run but the last is followed by a gap that is longer than its two words of heading.
        int[] runs = new int[after.length + 2];
        int used = 0;
        for (int start = 0; start < after.length; start++) {
            if (before[start] != after[start]) {
                int end = start + 1;
                for (int next = end; next < after.length && next < end + SHORTEST_GAP; next++) {
                    end = before[next] == after[next] ? end : next + 1;
                }
                runs[used] = start;
                runs[used + 1] = end - start;
                System.arraycopy(after, start, runs, used + 2, end - start);
                used += 2 + end - start;
                start = end;
            }
        }
        return Arrays.copyOf(runs, used);
    }
}
