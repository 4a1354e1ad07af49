package easel.assets.compiler;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/**
 * Lists the image files that a .blend names. Assimp passes on only those in the texture slots of Blender 2.7, and not
 * those of node materials. A .blend is a series of blocks, one of which describes the C structs that the others hold.
 */
final class BlendFile {
    private static final int HEADER = 12;

    private record Field(int offset, int size) {}

    private final ByteBuffer file;
    private final int pointerSize;

    private BlendFile(ByteBuffer file) {
        this.file = file.order(file.get(8) == 'V' ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        pointerSize = file.get(7) == '-' ? 8 : 4;
    }

    /** The paths of the images that are not packed into the file, as it has them. */
    static List<String> externalImages(ByteBuffer file) throws IOException {
        try {
            return new BlendFile(Signatures.head(file).startsWith("BLENDER") ? file.duplicate() : unzip(file)).images();
        } catch (IndexOutOfBoundsException | BufferUnderflowException | IllegalArgumentException e) {
            throw new BadAsset("is damaged or truncated: its list of images cannot be read.");
        }
    }

    private static ByteBuffer unzip(ByteBuffer file) throws IOException {
        byte[] zipped = new byte[file.limit()];
        file.get(0, zipped);
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(zipped))) {
            byte[] bytes = in.readNBytes((int) Limits.FILE_BYTES + 1);
            Limits.checkFile(bytes.length);
            return ByteBuffer.wrap(bytes);
        }
    }

    private List<String> images() {
        List<Integer> images = new ArrayList<>();
        Map<String, Field> fields = Map.of();
        // A block has a code, a length, its old address, the number of its struct, and a count.
        for (int at = HEADER; at < file.limit() && !text(at, 4).equals("ENDB"); ) {
            int data = at + 16 + pointerSize;
            if (text(at, 4).equals("IM")) {
                images.add(data);
            } else if (text(at, 4).equals("DNA1")) {
                fields = imageFields(file.position(data));
            }
            at = data + Math.max(0, file.getInt(at + 4));
        }
        Field path = fields.getOrDefault("filepath", fields.get("name"));
        Field packed = fields.get("*packedfile");
        List<String> paths = new ArrayList<>();
        for (int image : images) {
            boolean inside = packed != null
                    && (file.getInt(image + packed.offset) | file.getInt(image + packed.offset + pointerSize - 4)) != 0;
            String name = path == null ? "" : text(image + path.offset, path.size);
            // Render results and painted images have no file, and so no extension.
            if (!inside && name.contains(".")) {
                paths.add(name);
            }
        }
        return paths;
    }

    /** Where each field of the struct "Image" lies. */
    private Map<String, Field> imageFields(ByteBuffer dna) {
        int start = dna.position();
        dna.getInt();
        List<String> names = strings(dna, start);
        List<String> types = strings(dna, start);
        int sizes = nextSection(dna, start).position();
        nextSection(dna.position(sizes + Short.BYTES * types.size()), start);
        Map<String, Field> fields = new HashMap<>();
        for (int structs = dna.getInt(); structs > 0 && fields.isEmpty(); structs--) {
            boolean image = types.get(dna.getChar()).equals("Image");
            int offset = 0;
            for (int left = dna.getChar(); left > 0; left--) {
                int typeSize = dna.getChar(sizes + Short.BYTES * dna.getChar());
                String[] nameAndLengths = names.get(dna.getChar()).split("[\\[\\]]+", -1);
                int size = nameAndLengths[0].contains("*") ? pointerSize : typeSize;
                for (int i = 1; image && i < nameAndLengths.length - 1; i++) {
                    size *= Integer.parseInt(nameAndLengths[i]);
                }
                if (image) {
                    fields.put(nameAndLengths[0], new Field(offset, size));
                }
                offset += size;
            }
        }
        return fields;
    }

    private List<String> strings(ByteBuffer dna, int start) {
        List<String> strings = new ArrayList<>();
        for (int left = nextSection(dna, start).getInt(); left > 0; left--) {
            int from = dna.position();
            strings.add(text(from, dna.remaining()));
            dna.position(from + length(from, dna.remaining()) + 1);
        }
        return strings;
    }

    /** Skips the padding to a multiple of four bytes, and the four letters that name the next section. */
    private static ByteBuffer nextSection(ByteBuffer dna, int start) {
        return dna.position(dna.position() + ((start - dna.position()) & 3) + 4);
    }

    private String text(int at, int most) {
        return AssimpFiles.decode(file.slice(at, length(at, most)));
    }

    private int length(int at, int most) {
        int length = 0;
        while (length < most && file.get(at + length) != 0) {
            length++;
        }
        return length;
    }
}
