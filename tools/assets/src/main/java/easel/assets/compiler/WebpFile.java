package easel.assets.compiler;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Reads a WebP file's first frame. TwelveMonkeys is given one compressed picture at a time: given the whole file, it
 * would apply a color profile, lose alpha that is not compressed, and leave a frame off its canvas.
 */
final class WebpFile {
    private static final int FILE_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int FRAME_HEADER = 16;
    private static final int LOSSLESS_HEADER = 5;
    private static final int SIDE_BITS = 14;
    private static final int SIDE_MASK = (1 << SIDE_BITS) - 1;
    private static final String LOSSY = "VP8 ";
    private static final String LOSSLESS = "VP8L";

    private WebpFile() {}

    static boolean matches(ByteBuffer file) {
        String head = Signatures.head(file);
        return head.startsWith("RIFF") && head.startsWith("WEBP", 8);
    }

    static Texels decode(ByteBuffer file, Report report) throws IOException {
        Map<String, List<ByteBuffer>> chunks =
                chunks(FileParts.slice(file, 0, CHUNK_HEADER + FileParts.u32(file, 4)), FILE_HEADER);
        int width = 0;
        int height = 0;
        if (chunks.containsKey("VP8X")) {
            width = 1 + FileParts.u24(first(chunks, "VP8X"), 4);
            height = 1 + FileParts.u24(first(chunks, "VP8X"), 7);
            ImageSize.checked(width, height, report);
        }
        Texels texels;
        List<ByteBuffer> frames = chunks.get("ANMF");
        if (frames == null) {
            texels = picture(chunks, report);
        } else {
            report.droppedAllButFirst(frames.size(), "animation frames");
            ByteBuffer frame = frames.get(0);
            Texels part = picture(chunks(frame, FRAME_HEADER), report);
            texels = onCanvas(part, 2 * FileParts.u24(frame, 0), 2 * FileParts.u24(frame, 3), width, height);
        }
        return chunks.containsKey("EXIF") ? texels.withOrientation(Exif.orientation(first(chunks, "EXIF"))) : texels;
    }

    private static Map<String, List<ByteBuffer>> chunks(ByteBuffer list, int start) {
        Map<String, List<ByteBuffer>> chunks = new HashMap<>();
        for (int at = start; at + CHUNK_HEADER <= list.limit(); ) {
            ByteBuffer data = FileParts.slice(list, at + CHUNK_HEADER, FileParts.u32(list, at + 4));
            chunks.computeIfAbsent(Signatures.head(list.slice(at, 4)), name -> new ArrayList<>())
                    .add(data);
            at += CHUNK_HEADER + data.limit() + data.limit() % 2;
        }
        return chunks;
    }

    private static ByteBuffer first(Map<String, List<ByteBuffer>> chunks, String name) {
        List<ByteBuffer> found = chunks.get(name);
        if (found == null) {
            throw new BadAsset("is damaged: it is a WebP file with no picture in it.");
        }
        return found.get(0);
    }

    private static Texels picture(Map<String, List<ByteBuffer>> chunks, Report report) throws IOException {
        String kind = chunks.containsKey(LOSSLESS) ? LOSSLESS : LOSSY;
        Raster colors = decompress(kind, first(chunks, kind), report);
        int width = colors.getWidth();
        Texels texels = Texels.allocate(width, colors.getHeight(), Texels.Type.BYTE);
        int bands = colors.getNumBands();
        int[] row = new int[bands * width];
        for (int y = 0; y < texels.height(); y++) {
            colors.getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                for (int channel = 0; channel < 4; channel++) {
                    texels.put(y * width + x, channel, channel < bands ? row[bands * x + channel] : 0xFF);
                }
            }
        }
        if (kind.equals(LOSSY) && chunks.containsKey("ALPH")) {
            addAlpha(first(chunks, "ALPH"), texels, report);
        }
        return texels;
    }

    /** After one byte of flags, alpha is plain bytes or the green of a lossless picture that lacks its header. */
    private static void addAlpha(ByteBuffer chunk, Texels texels, Report report) throws IOException {
        int flags = FileParts.slice(chunk, 0, 1).get(0);
        int width = texels.width();
        Raster green = null;
        if ((flags & 3) == 0) {
            FileParts.slice(chunk, 1, texels.pixels());
        } else {
            ByteBuffer lossless =
                    ByteBuffer.allocate(LOSSLESS_HEADER + chunk.limit() - 1).order(ByteOrder.LITTLE_ENDIAN);
            lossless.put((byte) '/').putInt((width - 1) | (texels.height() - 1) << SIDE_BITS);
            green = decompress(
                    LOSSLESS, lossless.put(chunk.slice(1, chunk.limit() - 1)).flip(), report);
        }
        for (int pixel = 0; pixel < texels.pixels(); pixel++) {
            int stored = green == null ? chunk.get(1 + pixel) : green.getSample(pixel % width, pixel / width, 1);
            texels.put(pixel, 3, stored + predictedAlpha(flags >> 2 & 3, texels, pixel));
        }
    }

    /** A filter stores each value as its difference from the one to the left (1), above (2), or their gradient (3). */
    private static int predictedAlpha(int filter, Texels texels, int pixel) {
        int width = texels.width();
        if (filter == 0 || pixel == 0) {
            return 0;
        }
        int left = texels.get(pixel - 1, 3);
        if (pixel < width) {
            return left;
        }
        int above = texels.get(pixel - width, 3);
        if (pixel % width == 0 || filter == 2) {
            return above;
        }
        return filter == 1 ? left : Math.max(0, Math.min(0xFF, left + above - texels.get(pixel - width - 1, 3)));
    }

    private static Raster decompress(String kind, ByteBuffer data, Report report) throws IOException {
        // Fourteen bits hold each side, so no picture is past the limit.
        boolean lossless = kind.equals(LOSSLESS);
        long sides = FileParts.u32(data, lossless ? 1 : 6);
        ImageSize.checked(
                (sides & SIDE_MASK) + (lossless ? 1 : 0),
                lossless ? (sides >> SIDE_BITS & SIDE_MASK) + 1 : sides >> 16 & SIDE_MASK,
                report);
        ByteBuffer simple =
                ByteBuffer.allocate(FILE_HEADER + CHUNK_HEADER + data.limit()).order(ByteOrder.LITTLE_ENDIAN);
        simple.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(simple.limit() - CHUNK_HEADER);
        simple.put(("WEBP" + kind).getBytes(StandardCharsets.US_ASCII))
                .putInt(data.limit())
                .put(data.duplicate());
        ImageReader reader = new WebPImageReaderSpi().createReaderInstance(null);
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(simple.array()))) {
            reader.setInput(in);
            return reader.read(0).getRaster();
        } catch (IOException | RuntimeException e) {
            throw new BadAsset(
                    "is damaged: the WebP file's compressed pixels cannot be decoded. Download or export it again.");
        }
    }

    /** A frame may cover only part of the canvas, which starts out transparent. */
    private static Texels onCanvas(Texels frame, int left, int top, int width, int height) {
        if (left + frame.width() > width || top + frame.height() > height) {
            throw new BadAsset("is damaged: the WebP file's first frame lies outside the picture.");
        }
        Texels canvas = Texels.allocate(width, height, Texels.Type.BYTE);
        int rowBytes = 4 * frame.width();
        for (int y = 0; y < frame.height(); y++) {
            canvas.rgba().put(4 * ((top + y) * width + left), frame.rgba(), y * rowBytes, rowBytes);
        }
        return canvas;
    }
}
