package easel.assets.compiler;

import static easel.assets.compiler.GltfJson.element;
import static easel.assets.compiler.GltfJson.objects;
import static easel.assets.compiler.GltfJson.size;
import static easel.assets.compiler.GltfJson.text;
import static easel.assets.compiler.GltfJson.whole;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** The bytes of a glTF file's buffer views, wherever they are kept, with meshopt compression undone. */
final class GltfBuffers {
    private static final int WIDEST_VERTEX = 256;

    private final JsonObject json;
    private final List<ByteBuffer> buffers = new ArrayList<>();
    private final Map<Long, ByteBuffer> views = new HashMap<>();

    /** {@code body} is a GLB's binary chunk, or else empty. */
    GltfBuffers(JsonObject json, ByteBuffer body, Sources sources, Report report) throws IOException {
        this.json = json;
        for (JsonObject buffer : objects(json, "buffers")) {
            String uri = text(buffer, "uri", "");
            if (text(meshopt(buffer), "fallback", "").equals("true")) {
                buffers.add(BufferUtils.createByteBuffer(0));
            } else if (uri.isEmpty()) {
                buffers.add(buffers.isEmpty() ? body : BufferUtils.createByteBuffer(0));
            } else if (uri.startsWith("data:")) {
                buffers.add(embedded(uri));
            } else {
                buffers.add(external(References.withForwardSlashes(uri), size(buffer, "byteLength"), sources, report));
            }
        }
    }

    /** What a view or a buffer says of its compression, under either of the extension's names. Empty if none. */
    static JsonObject meshopt(JsonObject viewOrBuffer) {
        JsonObject ratified = GltfJson.extension(viewOrBuffer, "KHR_meshopt_compression");
        return ratified.isEmpty() ? GltfJson.extension(viewOrBuffer, "EXT_meshopt_compression") : ratified;
    }

    /** A view's bytes, little-endian and in native memory. */
    ByteBuffer view(long index) {
        return views.computeIfAbsent(index, key -> {
            JsonObject view = element(json, "bufferViews", index);
            return meshopt(view).isEmpty() ? range(view, index) : decode(meshopt(view), index);
        });
    }

    private ByteBuffer range(JsonObject view, long index) {
        long number = whole(view, "buffer", -1);
        element(json, "buffers", number);
        ByteBuffer buffer = buffers.get((int) number);
        long start = size(view, "byteOffset");
        long length = size(view, "byteLength");
        if (start + length > buffer.limit()) {
            throw new BadAsset("is damaged or truncated: buffer view " + index + " ends at byte "
                    + Limits.grouped(start + length) + " of a buffer that has " + Limits.grouped(buffer.limit()) + ".");
        }
        return buffer.slice((int) start, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer decode(JsonObject compression, long index) {
        ByteBuffer source = range(compression, index);
        long count = size(compression, "count");
        long stride = size(compression, "byteStride");
        String mode = text(compression, "mode", "");
        String filter = text(compression, "filter", "NONE");
        if (!isValid(mode, filter, count, stride)) {
            throw new BadAsset(
                    "is damaged: buffer view " + index + " has meshopt compression with mode " + mode + ", filter "
                            + filter + ", count " + count + " and stride " + stride + ", which do not go together.");
        }
        ByteBuffer result = BufferUtils.createByteBuffer((int) (count * stride));
        int status = switch (mode) {
            case "ATTRIBUTES" -> MeshOptimizer.meshopt_decodeVertexBuffer(result, count, stride, source);
            case "TRIANGLES" -> MeshOptimizer.meshopt_decodeIndexBuffer(result, count, stride, source);
            default -> MeshOptimizer.meshopt_decodeIndexSequence(result, count, stride, source);
        };
        if (status != 0) {
            throw new BadAsset("is damaged: the meshopt compression of buffer view " + index + " cannot be decoded.");
        }
        switch (filter) {
            case "OCTAHEDRAL" -> MeshOptimizer.meshopt_decodeFilterOct(result, count, stride);
            case "QUATERNION" -> MeshOptimizer.meshopt_decodeFilterQuat(result, count, stride);
            case "EXPONENTIAL" -> MeshOptimizer.meshopt_decodeFilterExp(result, count, stride);
            case "COLOR" -> MeshOptimizer.meshopt_decodeFilterColor(result, count, stride);
            default -> {}
        }
        return result;
    }

    /** The decoders take these on trust. */
    private static boolean isValid(String mode, String filter, long count, long stride) {
        boolean indices = filter.equals("NONE") && (stride == 2 || stride == 4);
        return switch (mode) {
            case "TRIANGLES" -> indices && count % 3 == 0;
            case "INDICES" -> indices;
            case "ATTRIBUTES" ->
                switch (filter) {
                    case "NONE", "EXPONENTIAL" -> stride > 0 && stride % 4 == 0 && stride <= WIDEST_VERTEX;
                    case "OCTAHEDRAL", "COLOR" -> stride == 4 || stride == 8;
                    case "QUATERNION" -> stride == 8;
                    default -> false;
                };
            default -> false;
        };
    }

    private static ByteBuffer embedded(String uri) {
        try {
            byte[] bytes = Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1));
            return BufferUtils.createByteBuffer(bytes.length).put(0, bytes);
        } catch (IllegalArgumentException e) {
            throw new BadAsset("is damaged: a buffer that it embeds is not valid Base64.");
        }
    }

    private static ByteBuffer external(String reference, long length, Sources sources, Report report)
            throws IOException {
        try {
            ByteBuffer bytes = sources.read(reference, report);
            if (bytes == null) {
                throw new BadAsset(String.valueOf(sources.find(reference).remark()));
            }
            ModelHeaders.checkSize(length, bytes);
            return bytes;
        } catch (BadAsset e) {
            throw new BadAsset("needs \"" + reference + "\", which " + e.reason());
        }
    }
}
