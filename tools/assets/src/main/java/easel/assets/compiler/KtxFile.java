package easel.assets.compiler;

import easel.assets.Halves;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture2;

/** Reads the first picture of a KTX2 file, with libktx. */
final class KtxFile {
    static final String SIGNATURE = "\u00ABKTX 20\u00BB\r\n\u001A\n";

    /** Where the list of levels starts. Each has an offset, a length, and its length when it is inflated. */
    static final int LEVEL_INDEX = 80;

    static final int LEVEL_BYTES = 24;

    /** The range of Vulkan's numbers for ASTC, which libktx can decode. */
    private static final int FIRST_ASTC = 157;

    private static final int LAST_ASTC = 184;

    /** How a format stores a pixel: its channels in order, and the bytes and type of each. */
    private record Layout(String channels, int bytes, Texels.Type type) {}

    private KtxFile() {}

    static boolean matches(ByteBuffer file) {
        return Signatures.head(file).startsWith(SIGNATURE);
    }

    static Texels decode(ByteBuffer file, Report report) {
        checkHeader(file, report);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer created = stack.callocPointer(1);
            check(KTX.ktxTexture2_CreateFromMemory(file, KTX.KTX_TEXTURE_CREATE_LOAD_IMAGE_DATA_BIT, created));
            ktxTexture2 texture = ktxTexture2.create(created.get(0));
            try {
                if (KTX.ktxTexture2_NeedsTranscoding(texture)) {
                    boolean hdr = KTX.ktxTexture2_IsHDR(texture);
                    check(KTX.ktxTexture2_TranscodeBasis(texture, hdr ? KTX.KTX_TTF_RGBA_HALF : KTX.KTX_TTF_RGBA32, 0));
                } else if (texture.vkFormat() >= FIRST_ASTC && texture.vkFormat() <= LAST_ASTC) {
                    check(KTX.ktxTexture2_DecodeAstc(texture));
                }
                return firstPicture(texture, stack)
                        .withOrientation(Exif.mirrored(
                                texture.orientation().x() == KTX.KTX_ORIENT_X_LEFT,
                                texture.orientation().y() == KTX.KTX_ORIENT_Y_UP));
            } finally {
                KTX.ktxTexture2_Destroy(texture);
            }
        }
    }

    /** libktx unpacks all of a file's pictures, so all of them count toward the limit. A count of 0 stands for 1. */
    private static void checkHeader(ByteBuffer file, Report report) {
        ImageSize size = ImageSize.checked(FileParts.u32(file, 20), Math.max(1, FileParts.u32(file, 24)), report);
        double bytes = 4.0 * size.width() * size.height();
        String[] repeats = {"depth slices", "array layers", "cube faces"};
        for (int i = 0; i < repeats.length; i++) {
            long count = FileParts.u32(file, 28 + 4 * i);
            report.droppedAllButFirst(count, repeats[i]);
            bytes *= Math.max(1, count);
        }
        Limits.checkDecoded((long) bytes);
        report.step("unpacking", (long) bytes / 4);
        long levels = Math.max(1, FileParts.u32(file, 40));
        report.droppedAllButFirst(levels, "mipmap levels");
        ByteBuffer index = FileParts.slice(file, LEVEL_INDEX, LEVEL_BYTES * levels);
        while (index.hasRemaining()) {
            FileParts.slice(file, index.getLong(), index.getLong());
            long inflated = index.getLong();
            Limits.checkDecoded(inflated < 0 ? Long.MAX_VALUE : inflated);
        }
    }

    private static void check(int status) {
        if (status != KTX.KTX_SUCCESS) {
            throw new BadAsset(
                    "is a KTX2 or Basis file that is damaged, or of a variety that is not supported: libktx says \""
                            + KTX.ktxErrorString(status) + "\"");
        }
    }

    private static Texels firstPicture(ktxTexture2 texture, MemoryStack stack) {
        Layout layout = layout(texture.vkFormat());
        Texels texels = Texels.allocate(texture.baseWidth(), texture.baseHeight(), layout.type);
        PointerBuffer offset = stack.callocPointer(1);
        check(KTX.ktxTexture2_GetImageOffset(texture, 0, 0, 0, offset));
        int stride = layout.channels.length() * layout.bytes;
        ByteBuffer data = FileParts.slice(texture.pData(), offset.get(0), (long) stride * texels.pixels());
        String swizzle = swizzle(texture, stack);
        for (int channel = 0; channel < 4; channel++) {
            char letter = swizzle.charAt(channel);
            int source = layout.channels.indexOf(letter);
            int absent = letter == '1' || letter == 'a' ? layout.type.one : 0;
            for (int pixel = 0; pixel < texels.pixels(); pixel++) {
                texels.put(
                        pixel,
                        channel,
                        source < 0 ? absent : bits(data, stride * pixel + layout.bytes * source, layout));
            }
        }
        return texels;
    }

    private static int bits(ByteBuffer data, int at, Layout layout) {
        return switch (layout.type) {
            case BYTE -> data.get(at);
            case SHORT -> data.getShort(at);
            case FLOAT -> layout.bytes == 2 ? Float.floatToIntBits(Halves.toFloat(data.getShort(at))) : data.getInt(at);
        };
    }

    /** Which stored channel or constant each of red, green, blue and alpha is, such as "rrr1" for gray. */
    private static String swizzle(ktxTexture2 texture, MemoryStack stack) {
        IntBuffer length = stack.callocInt(1);
        PointerBuffer value = stack.callocPointer(1);
        long list = texture.address() + ktxTexture2.KVDATAHEAD;
        boolean found = KTX.ktxHashList_FindValue(list, KTX.KTX_SWIZZLE_KEY, length, value) == KTX.KTX_SUCCESS;
        return found && length.get(0) >= 4 ? Objects.requireNonNull(MemoryUtil.memASCIISafe(value.get(0), 4)) : "rgba";
    }

    /** The cases are Vulkan's numbers for the UNORM, SRGB and SFLOAT formats. */
    private static Layout layout(int format) {
        String channels = switch (format) {
            case 9, 15, 70, 76, 100 -> "r";
            case 16, 22, 77, 83, 103 -> "rg";
            case 23, 29, 84, 90, 106 -> "rgb";
            case 37, 43, 91, 97, 109 -> "rgba";
            case 30, 36 -> "bgr";
            case 44, 50 -> "bgra";
            default ->
                throw new BadAsset("is a KTX2 file in Vulkan's format " + format + ", which is not supported."
                        + " Easel reads Basis Universal (ETC1S and UASTC), ASTC, and plain 8-bit, 16-bit and float channels,"
                        + " but not BC, ETC2 or packed formats.");
        };
        return switch (format) {
            case 70, 77, 84, 91 -> new Layout(channels, 2, Texels.Type.SHORT);
            case 76, 83, 90, 97 -> new Layout(channels, 2, Texels.Type.FLOAT);
            case 100, 103, 106, 109 -> new Layout(channels, 4, Texels.Type.FLOAT);
            default -> new Layout(channels, 1, Texels.Type.BYTE);
        };
    }
}
