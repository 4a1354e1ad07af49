package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Reads the first picture of a {@code .basis} file. KTX2 holds the same compressed data, so this repacks it for libktx. */
final class BasisFile {
    private static final int HEADER_BYTES = 77;
    private static final int SLICE_BYTES = 23;
    private static final int Y_FLIPPED = 2;
    private static final int HAS_ALPHA = 4;

    /** The file's numbers for its two codecs, and KTX2's. */
    private static final int ETC1S = 0;

    private static final int UASTC = 1;
    private static final int ETC1S_MODEL = 163;
    private static final int UASTC_MODEL = 166;

    private BasisFile() {}

    static boolean matches(ByteBuffer file) {
        String head = Signatures.head(file);
        return head.startsWith("sB") && head.startsWith((char) HEADER_BYTES + "\0", 4);
    }

    static Texels decode(ByteBuffer file, Report report) {
        ByteBuffer data = FileParts.slice(file, HEADER_BYTES, FileParts.u32(file, 8));
        int codec = file.get(20);
        if (codec != ETC1S && codec != UASTC) {
            throw new BadAsset(
                    "is a Basis file that is neither ETC1S nor UASTC, which is not supported. Save it as KTX2.");
        }
        ByteBuffer slices =
                FileParts.slice(file, FileParts.u32(file, 65), (long) SLICE_BYTES * FileParts.u24(file, 14));
        ImageSize.checked(FileParts.u16(slices, 5), FileParts.u16(slices, 7), report);
        if (checksum(data) != FileParts.u16(file, 12)) {
            throw new BadAsset("is damaged: the Basis file's checksum is wrong. Download or export it again.");
        }
        int levels = 0;
        for (int at = 0; at < slices.limit() && FileParts.u24(slices, at) == 0; at += SLICE_BYTES) {
            levels = 1 + slices.get(at + 3);
        }
        report.droppedAllButFirst(FileParts.u24(file, 17), "layers, cube faces or frames");
        report.droppedAllButFirst(levels, "mipmap levels");
        int flags = FileParts.u16(file, 21);
        return KtxFile.decode(asKtx(file, slices, codec == ETC1S, (flags & HAS_ALPHA) != 0), report)
                .withOrientation(Exif.mirrored(false, (flags & Y_FLIPPED) != 0));
    }

    /** CRC-16/GENIBUS. */
    private static int checksum(ByteBuffer data) {
        int sum = 0xFFFF;
        for (int at = 0; at < data.limit(); at++) {
            sum ^= (data.get(at) & 0xFF) << 8;
            for (int bit = 0; bit < 8; bit++) {
                sum = (sum << 1 ^ (sum >> 15) * 0x1021) & 0xFFFF;
            }
        }
        return sum ^ 0xFFFF;
    }

    private static ByteBuffer asKtx(ByteBuffer file, ByteBuffer slices, boolean etc1s, boolean alpha) {
        // ETC1S keeps alpha in a second slice.
        List<ByteBuffer> level = new ArrayList<>();
        for (int at = 0; at < (etc1s && alpha ? 2 : 1) * SLICE_BYTES; at += SLICE_BYTES) {
            level.add(FileParts.slice(file, FileParts.u32(slices, at + 13), FileParts.u32(slices, at + 17)));
        }
        int levelBytes = level.stream().mapToInt(ByteBuffer::limit).sum();
        ByteBuffer descriptor = descriptor(etc1s, alpha);
        ByteBuffer codebooks = etc1s ? codebooks(file, level) : ByteBuffer.allocate(0);
        int descriptorAt = KtxFile.LEVEL_INDEX + KtxFile.LEVEL_BYTES;
        int codebooksAt = (descriptorAt + descriptor.limit() + 15) / 16 * 16;
        int levelAt = codebooksAt + codebooks.limit();

        ByteBuffer ktx = ByteBuffer.allocateDirect(levelAt + levelBytes).order(ByteOrder.LITTLE_ENDIAN);
        ktx.put(KtxFile.SIGNATURE.getBytes(StandardCharsets.ISO_8859_1));
        // No Vulkan format; then the size, one face, one level, and whether that is supercompressed.
        putInts(ktx, 0, 1, FileParts.u16(slices, 5), FileParts.u16(slices, 7), 0, 0, 1, 1, etc1s ? 1 : 0);
        putInts(ktx, descriptorAt, descriptor.limit(), 0, 0);
        ktx.putLong(etc1s ? codebooksAt : 0).putLong(codebooks.limit());
        ktx.putLong(levelAt).putLong(levelBytes).putLong(etc1s ? 0 : levelBytes);
        ktx.put(descriptor).position(codebooksAt).put(codebooks);
        level.forEach(ktx::put);
        return ktx.flip();
    }

    /** KTX2's data format descriptor: the codec, blocks of 4x4 pixels, and a sample for each slice. */
    private static ByteBuffer descriptor(boolean etc1s, boolean alpha) {
        int[] channels = etc1s && alpha ? new int[] {0, 15} : new int[] {alpha ? 3 : 0};
        int blockBits = etc1s ? 64 : 128;
        int length = 24 + 16 * channels.length;
        ByteBuffer out = ByteBuffer.allocate(4 + length).order(ByteOrder.LITTLE_ENDIAN);
        int planes = etc1s && alpha ? 0x0808 : blockBits / 8;
        putInts(out, 4 + length, 0, 2 | length << 16, (etc1s ? ETC1S_MODEL : UASTC_MODEL) | 0x10100, 0x0303, planes, 0);
        for (int i = 0; i < channels.length; i++) {
            putInts(out, i * blockBits | (blockBits - 1) << 16 | channels[i] << 24, 0, 0, -1);
        }
        return out.flip();
    }

    /** KTX2's global data: counts and lengths, where the picture's slices are, then endpoints, selectors and tables. */
    private static ByteBuffer codebooks(ByteBuffer file, List<ByteBuffer> level) {
        ByteBuffer endpoints = FileParts.slice(file, FileParts.u32(file, 41), FileParts.u24(file, 45));
        ByteBuffer selectors = FileParts.slice(file, FileParts.u32(file, 50), FileParts.u24(file, 54));
        ByteBuffer tables = FileParts.slice(file, FileParts.u32(file, 57), FileParts.u32(file, 61));
        ByteBuffer out = ByteBuffer.allocate(40 + endpoints.limit() + selectors.limit() + tables.limit())
                .order(ByteOrder.LITTLE_ENDIAN);
        int counts = FileParts.u16(file, 39) | FileParts.u16(file, 48) << 16;
        putInts(out, counts, endpoints.limit(), selectors.limit(), tables.limit(), 0);
        int color = level.get(0).limit();
        int alpha = level.size() == 1 ? 0 : level.get(1).limit();
        putInts(out, 0, 0, color, alpha == 0 ? 0 : color, alpha);
        return out.put(endpoints).put(selectors).put(tables).flip();
    }

    private static void putInts(ByteBuffer out, int... values) {
        for (int value : values) {
            out.putInt(value);
        }
    }
}
