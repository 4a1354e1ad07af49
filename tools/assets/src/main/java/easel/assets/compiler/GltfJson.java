package easel.assets.compiler;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads members of glTF's JSON objects, nearly all of which are optional. */
final class GltfJson {
    private GltfJson() {}

    /** A member that is an array, as a list that writes through. An absent one is empty. */
    static List<JsonElement> list(JsonElement object, String name) {
        return object.getAsJsonObject().get(name) instanceof JsonArray array ? array.asList() : List.of();
    }

    /** A member that is an array of objects. */
    static List<JsonObject> objects(JsonElement object, String name) {
        return list(object, name).stream().map(JsonElement::getAsJsonObject).toList();
    }

    /** The element of a top-level array, such as "accessors", that an index stands for. */
    static JsonObject element(JsonObject root, String name, long index) {
        List<JsonElement> all = list(root, name);
        if (index < 0 || index >= all.size()) {
            throw new BadAsset(
                    "is damaged: it uses number " + index + " of its " + name + ", but has " + all.size() + ".");
        }
        return all.get((int) index).getAsJsonObject();
    }

    /** The object at the end of a path of members. An absent one is empty. */
    static JsonObject object(JsonObject from, String... path) {
        JsonObject object = from;
        for (String name : path) {
            object = object.get(name) instanceof JsonObject member ? member : new JsonObject();
        }
        return object;
    }

    static JsonObject extension(JsonObject object, String name) {
        return object(object, "extensions", name);
    }

    static long whole(JsonObject object, String name, long otherwise) {
        return object.has(name) ? object.get(name).getAsLong() : otherwise;
    }

    /** A count, an offset or a length, which is 0 if absent. */
    static long size(JsonObject object, String name) {
        long size = whole(object, name, 0);
        if (size < 0 || size > Integer.MAX_VALUE) {
            throw new BadAsset("is damaged or too large: it has a " + name + " of " + Limits.grouped(size) + ".");
        }
        return size;
    }

    static float number(JsonObject object, String name, float otherwise) {
        return object.has(name) ? object.get(name).getAsFloat() : otherwise;
    }

    static float number(List<JsonElement> numbers, int index, float otherwise) {
        return index < numbers.size() ? numbers.get(index).getAsFloat() : otherwise;
    }

    static String text(JsonObject object, String name, String otherwise) {
        @Nullable JsonElement member = object.get(name);
        return member == null || member.isJsonNull() ? otherwise : member.getAsString();
    }
}
