package easel.assets.compiler;

import easel.assets.Halves;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.tinyexr.EXRBox2i;
import org.lwjgl.util.tinyexr.EXRChannelInfo;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRImage;
import org.lwjgl.util.tinyexr.EXRTile;
import org.lwjgl.util.tinyexr.EXRVersion;
import org.lwjgl.util.tinyexr.TinyEXR;

/** Reads an OpenEXR file's main layer, with tinyexr. */
final class ExrFile {
    private static final String ADVICE = " Save it as one layer of RGB, with ZIP or PIZ compression.";

    /** The header's attribute for B44, B44A, DWAA or DWAB. tinyexr misreads some files of the first two, and lacks the others. */
    private static final String LOSSY_COMPRESSION = "(?s).*\0compression\0compression\0\1\0\0\0[\6-\11].*";

    private static final int MOST_HEADER_BYTES = 1 << 16;

    private final EXRHeader header;
    private final int[] sources;
    private final Texels texels;

    private ExrFile(EXRHeader header, Report report) {
        this.header = header;
        EXRBox2i window = header.data_window();
        ImageSize size =
                ImageSize.checked(1L + window.max_x() - window.min_x(), 1L + window.max_y() - window.min_y(), report);
        List<String> names =
                header.channels().stream().map(EXRChannelInfo::nameString).toList();
        if (header.channels().stream().anyMatch(channel -> channel.x_sampling() != 1 || channel.y_sampling() != 1)) {
            throw new BadAsset("is an OpenEXR file with subsampled colors, which is not supported." + ADVICE);
        }
        // tinyexr decodes every channel, whether it is used or not.
        Limits.checkDecoded((long) Float.BYTES * names.size() * size.width() * size.height());
        sources = ExrChannels.choose(names, report);
        texels = Texels.allocate(size.width(), size.height(), Texels.Type.FLOAT);
        if (!bytesOf(window).equals(bytesOf(header.display_window()))) {
            report.dropped("its display window: the picture is the part that has pixels");
        }
        if (header.tiled() && header.tile_level_mode() != TinyEXR.TINYEXR_TILE_ONE_LEVEL) {
            report.dropped("its smaller mipmap levels");
        }
    }

    static boolean matches(ByteBuffer file) {
        return Signatures.head(file).startsWith("v/1\1");
    }

    static Texels decode(ByteBuffer file, Report report) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer error = stack.callocPointer(1);
            EXRVersion version = EXRVersion.calloc(stack);
            check(TinyEXR.ParseEXRVersionFromMemory(version, file), error);
            if (version.multipart() || version.non_image()) {
                throw new BadAsset("is a multi-part or deep OpenEXR file, which is not supported." + ADVICE);
            }
            if (Signatures.head(file, MOST_HEADER_BYTES).matches(LOSSY_COMPRESSION)) {
                throw new BadAsset(
                        "is an OpenEXR file with DWAA, DWAB or B44 compression, which is not supported." + ADVICE);
            }
            EXRHeader header = EXRHeader.calloc(stack);
            check(TinyEXR.ParseEXRHeaderFromMemory(header, version, file, error), error);
            try {
                ExrFile exr = new ExrFile(header, report);
                // Each block says where its rows go. Told that they are stored bottom first, tinyexr would also flip
                // them.
                header.line_order(0);
                EXRImage image = EXRImage.calloc(stack);
                check(TinyEXR.LoadEXRImageFromMemory(image, header, file, error), error);
                exr.copy(image);
                TinyEXR.FreeEXRImage(image);
                return exr.texels;
            } finally {
                TinyEXR.FreeEXRHeader(header);
            }
        }
    }

    private static void check(int status, PointerBuffer error) {
        if (status != TinyEXR.TINYEXR_SUCCESS) {
            String reason = Objects.requireNonNullElse(MemoryUtil.memASCIISafe(error.get(0)), "error " + status);
            throw new BadAsset("is an OpenEXR file that is damaged or truncated: tinyexr says \""
                    + reason.strip().replaceAll("\\s+", " ") + "\".");
        }
    }

    private static ByteBuffer bytesOf(EXRBox2i box) {
        return MemoryUtil.memByteBuffer(box.address(), EXRBox2i.SIZEOF);
    }

    private void copy(EXRImage image) {
        EXRTile.Buffer tiles = image.tiles();
        if (tiles == null) {
            copy(Objects.requireNonNull(image.images()), 0, 0, texels.width(), texels.height());
            return;
        }
        int width = header.tile_size_x();
        int height = header.tile_size_y();
        for (EXRTile tile : tiles) {
            copy(tile.images(header.num_channels()), tile.offset_x() * width, tile.offset_y() * height, width, height);
        }
    }

    /** Each channel has a plane of its own. A tile at the edge reaches past the picture. */
    private void copy(PointerBuffer planes, int left, int top, int width, int height) {
        int columns = Math.min(width, texels.width() - left);
        int rows = Math.min(height, texels.height() - top);
        for (int channel = 0; channel < 4; channel++) {
            int source = sources[channel];
            int type = source < 0 ? 0 : header.pixel_types().get(source);
            long plane = source < 0 ? MemoryUtil.NULL : planes.get(source);
            for (int y = 0; y < rows; y++) {
                for (int x = 0; x < columns; x++) {
                    float value = source >= 0 ? value(plane, type, (long) y * width + x) : channel == 3 ? 1 : 0;
                    texels.put((top + y) * texels.width() + left + x, channel, Float.floatToRawIntBits(value));
                }
            }
        }
    }

    private static float value(long plane, int type, long index) {
        return switch (type) {
            case TinyEXR.TINYEXR_PIXELTYPE_HALF -> Halves.toFloat(MemoryUtil.memGetShort(plane + 2 * index));
            case TinyEXR.TINYEXR_PIXELTYPE_FLOAT -> MemoryUtil.memGetFloat(plane + 4 * index);
            default -> (float) Integer.toUnsignedLong(MemoryUtil.memGetInt(plane + 4 * index));
        };
    }
}
