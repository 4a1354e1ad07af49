package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/** Undoes what Windows editors do to text formats. Assimp takes a byte-order mark for part of the first keyword. */
final class ModelText {
    private static final Set<String> TEXT_FORMATS = Set.of("obj", "mtl", "gltf", "ply", "stl", "off", "fbx");

    /** Assimp fails a whole model whose material file is shorter than this, and so can hold no material. */
    private static final byte[] BLANK = "\n".repeat(8).getBytes(StandardCharsets.UTF_8);

    private ModelText() {}

    /** The file as UTF-8 with no mark, if it is text that has one. */
    static ByteBuffer plain(String name, ByteBuffer file) {
        if (!TEXT_FORMATS.contains(AssetKind.extension(name))) {
            return file;
        }
        if (AssetKind.extension(name).equals("mtl") && file.limit() < BLANK.length) {
            return ByteBuffer.allocateDirect(BLANK.length).put(0, BLANK);
        }
        String head = Signatures.head(file);
        if (head.startsWith("\u00EF\u00BB\u00BF")) {
            return file.slice(3, file.limit() - 3).order(ByteOrder.LITTLE_ENDIAN);
        }
        if (head.startsWith("\u00FF\u00FE") || head.startsWith("\u00FE\u00FF")) {
            ByteBuffer utf8 = StandardCharsets.UTF_8.encode(StandardCharsets.UTF_16.decode(file.duplicate()));
            return ByteBuffer.allocateDirect(utf8.limit()).put(utf8).flip().order(ByteOrder.LITTLE_ENDIAN);
        }
        return file;
    }
}
