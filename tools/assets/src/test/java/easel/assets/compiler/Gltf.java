package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Writes a GLB: the caller writes its JSON, and this keeps the buffer, the views and the accessors. */
final class Gltf {
    private final ByteBuffer data = ByteBuffer.allocate(1 << 22).order(ByteOrder.LITTLE_ENDIAN);
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();

    /** Adds an accessor of floats, and gives its index. */
    int floats(int width, float... values) {
        int start = data.position();
        for (float value : values) {
            data.putFloat(value);
        }
        return accessor(start, 5126, width, values.length);
    }

    int shorts(int width, int... values) {
        int start = data.position();
        for (int value : values) {
            data.putShort((short) value);
        }
        return accessor(start, 5123, width, values.length);
    }

    /** Adds an accessor with these members, and gives its index. */
    int accessor(String members) {
        accessors.add("{" + members + "}");
        return accessors.size() - 1;
    }

    /** Adds an accessor of whole numbers, whose elements lie {@code gap} bytes further apart than they must. */
    int whole(int componentType, boolean normalized, int width, int gap, int... values) {
        int size = componentType <= 5121 ? 1 : componentType <= 5123 ? 2 : 4;
        int stride = ((width * size + 3) & ~3) + gap;
        int start = data.position();
        for (int i = 0; i < values.length; i++) {
            for (int b = 0; b < size; b++) {
                data.put(start + i / width * stride + i % width * size + b, (byte) (values[i] >> (8 * b)));
            }
        }
        data.position(start + values.length / width * stride);
        int index = accessor(start, componentType, width, values.length);
        views.set(views.size() - 1, views.get(views.size() - 1).replace("}", ",'byteStride':" + stride + "}"));
        accessors.set(index, accessors.get(index).replace("}", ",'normalized':" + normalized + "}"));
        return index;
    }

    /** Adds a view of bytes that meshopt has encoded, and gives its index. */
    int meshopt(byte[] encoded, int byteStride, String members) {
        String stride = "'byteStride':" + byteStride;
        int view = bytes(encoded);
        String place = views.get(view).replace("}", "," + stride + "," + members + "}");
        views.set(view, "{'buffer':1," + stride + ",'extensions':{'EXT_meshopt_compression':" + place + "}}");
        return view;
    }

    /** Adds a buffer view, and gives its index. */
    int bytes(byte[] bytes) {
        int start = data.position();
        data.put(bytes);
        return view(start);
    }

    /** The attribute of one triangle in the xy plane that faces +z. */
    String triangle() {
        return "'POSITION':" + floats(3, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    /** The file, with these members, in which single quotes stand for double ones. Node 0 is the scene's root. */
    byte[] glb(String members) {
        String json = "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],'buffers':[{'byteLength':"
                + data.position() + "}],'bufferViews':" + views + ",'accessors':" + accessors + "," + members + "}";
        byte[] text = (json.replace('\'', '"') + " ".repeat(-json.length() & 3)).getBytes(StandardCharsets.US_ASCII);
        ByteBuffer file =
                ByteBuffer.allocate(28 + text.length + data.position()).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0x46546C67).putInt(2).putInt(file.capacity());
        file.putInt(text.length).putInt(0x4E4F534A).put(text);
        return file.putInt(data.position())
                .putInt(0x004E4942)
                .put(data.array(), 0, data.position())
                .array();
    }

    private int accessor(int start, int componentType, int width, int components) {
        String type = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + width;
        accessors.add("{'bufferView':" + view(start) + ",'componentType':" + componentType + ",'type':'" + type
                + "','count':" + components / width + "}");
        return accessors.size() - 1;
    }

    private int view(int start) {
        views.add("{'buffer':0,'byteOffset':" + start + ",'byteLength':" + (data.position() - start) + "}");
        data.position((data.position() + 3) & ~3);
        return views.size() - 1;
    }
}
