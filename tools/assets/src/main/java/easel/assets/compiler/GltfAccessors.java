package easel.assets.compiler;

import static easel.assets.compiler.GltfJson.element;
import static easel.assets.compiler.GltfJson.object;
import static easel.assets.compiler.GltfJson.size;
import static easel.assets.compiler.GltfJson.text;
import static easel.assets.compiler.GltfJson.whole;

import com.google.gson.JsonObject;
import easel.gl.Gl;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.lwjgl.BufferUtils;

/** Reads glTF's accessors, whether they are normalized, strided, sparse or all zeros, as tightly packed numbers. */
final class GltfAccessors {
    /** A type of number. glTF has GL's constants for them. */
    enum Component {
        BYTE(Gl.BYTE, 1, 127),
        UNSIGNED_BYTE(Gl.UNSIGNED_BYTE, 1, 255),
        SHORT(Gl.SHORT, 2, 32_767),
        UNSIGNED_SHORT(Gl.UNSIGNED_SHORT, 2, 65_535),
        UNSIGNED_INT(Gl.UNSIGNED_INT, 4, 4_294_967_295L),
        FLOAT(Gl.FLOAT, 4, 1);

        final int constant;
        final int bytes;

        /** The value that stands for 1 when normalized. */
        final double one;

        Component(int constant, int bytes, double one) {
            this.constant = constant;
            this.bytes = bytes;
            this.one = one;
        }

        static Component of(JsonObject accessor) {
            long constant = whole(accessor, "componentType", 0);
            for (Component component : values()) {
                if (component.constant == constant) {
                    return component;
                }
            }
            throw new BadAsset("is damaged: an accessor has the componentType " + constant + ", which glTF lacks.");
        }

        double get(ByteBuffer from, int at) {
            return switch (this) {
                case BYTE -> from.get(at);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(from.get(at));
                case SHORT -> from.getShort(at);
                case UNSIGNED_SHORT -> Short.toUnsignedInt(from.getShort(at));
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(from.getInt(at));
                case FLOAT -> from.getFloat(at);
            };
        }

        void put(ByteBuffer to, int at, double value) {
            switch (this) {
                case BYTE, UNSIGNED_BYTE -> to.put(at, (byte) (long) value);
                case SHORT, UNSIGNED_SHORT -> to.putShort(at, (short) (long) value);
                case UNSIGNED_INT -> to.putInt(at, (int) (long) value);
                case FLOAT -> to.putFloat(at, (float) value);
            }
        }
    }

    /** What an accessor is read as: so many numbers of one type for each element. */
    record Form(Component component, int width) {
        static final Form INDEX = new Form(Component.UNSIGNED_INT, 1);
        static final Form JOINTS = new Form(Component.UNSIGNED_SHORT, 4);

        static Form floats(int width) {
            return new Form(Component.FLOAT, width);
        }

        int bytes() {
            return width * component.bytes;
        }

        String type() {
            return width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + width;
        }
    }

    private final JsonObject json;
    private final GltfBuffers buffers;

    GltfAccessors(JsonObject json, GltfBuffers buffers) {
        this.json = json;
        this.buffers = buffers;
    }

    /** The numbers in one element. */
    static int width(JsonObject accessor) {
        return switch (text(accessor, "type", "")) {
            case "VEC2" -> 2;
            case "VEC3" -> 3;
            case "VEC4" -> 4;
            case "MAT4" -> 16;
            default -> 1;
        };
    }

    static boolean isNormalized(JsonObject accessor) {
        return text(accessor, "normalized", "").equals("true");
    }

    JsonObject get(long index) {
        return element(json, "accessors", index);
    }

    int count(long index) {
        return (int) size(get(index), "count");
    }

    FloatBuffer floats(long index, int width) {
        return read(index, Form.floats(width)).asFloatBuffer();
    }

    /** An accessor's elements. Where four numbers are wanted and it has three, as a color may, the fourth is 1. */
    ByteBuffer read(long index, Form form) {
        JsonObject accessor = get(index);
        int width = width(accessor);
        if (width != form.width && !(width == 3 && form.width == 4)) {
            throw damaged(index, "is a " + text(accessor, "type", "value") + " where glTF needs a " + form.type());
        }
        Form stored = new Form(Component.of(accessor), width);
        int count = count(index);
        JsonObject sparse = object(accessor, "sparse");
        Elements dense = accessor.has("bufferView") ? elements(index, accessor, stored, count) : null;
        if (dense != null && sparse.isEmpty() && stored.equals(form) && dense.stride == form.bytes()) {
            return dense.bytes.slice(dense.start, count * form.bytes()).order(dense.bytes.order());
        }
        ModelLimits.checkVertexBytes((double) count * form.bytes());
        ByteBuffer result = BufferUtils.createByteBuffer(count * form.bytes());
        boolean normalized = isNormalized(accessor) && form.component == Component.FLOAT;
        for (int i = 0; i < count; i++) {
            if (dense != null) {
                dense.copy(i, normalized, result, i, form);
            }
            if (width < form.width) {
                form.component.put(result, (i + 1) * form.bytes() - form.component.bytes, 1);
            }
        }
        if (!sparse.isEmpty()) {
            int changes = (int) size(sparse, "count");
            JsonObject indices = object(sparse, "indices");
            Elements places = elements(index, indices, new Form(Component.of(indices), 1), changes);
            Elements values = elements(index, object(sparse, "values"), stored, changes);
            for (int i = 0; i < changes; i++) {
                long place = (long) places.get(i, 0);
                if (place < 0 || place >= count) {
                    throw damaged(index, "replaces element " + place + ", but has " + count);
                }
                values.copy(i, normalized, result, (int) place, form);
            }
        }
        return result;
    }

    private Elements elements(long index, JsonObject place, Form form, int count) {
        long view = whole(place, "bufferView", -1);
        ByteBuffer bytes = buffers.view(view);
        long stride = size(element(json, "bufferViews", view), "byteStride");
        stride = stride == 0 ? form.bytes() : stride;
        long start = size(place, "byteOffset");
        if (start + (count == 0 ? 0 : (count - 1) * stride + form.bytes()) > bytes.limit()) {
            throw damaged(index, "runs past the end of its buffer view");
        }
        return new Elements(bytes, (int) start, (int) stride, form);
    }

    private static BadAsset damaged(long index, String how) {
        return new BadAsset("is damaged: accessor " + index + " " + how + ".");
    }

    /** Elements as they lie in a buffer view. */
    private record Elements(ByteBuffer bytes, int start, int stride, Form form) {
        double get(int element, int component) {
            return form.component.get(bytes, start + element * stride + component * form.component.bytes);
        }

        void copy(int element, boolean normalized, ByteBuffer to, int place, Form wanted) {
            for (int i = 0; i < form.width; i++) {
                double value = get(element, i);
                if (normalized && form.component != Component.FLOAT) {
                    value = Math.max(-1, value / form.component.one);
                }
                wanted.component.put(to, place * wanted.bytes() + i * wanted.component.bytes, value);
            }
        }
    }
}
