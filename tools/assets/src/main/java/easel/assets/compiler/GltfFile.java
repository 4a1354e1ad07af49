package easel.assets.compiler;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a glTF file's JSON ahead of Assimp, for what Assimp does not check, tell or keep apart. */
final class GltfFile {
    /** Follows a node's name, with a number, where the name alone is not unique. */
    static final char NAME_END = '\u001F';

    private static final Set<String> KEPT_EXTENSIONS = Set.of(
            "KHR_draco_mesh_compression",
            "KHR_materials_emissive_strength",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_materials_unlit",
            "KHR_texture_transform");
    private static final Set<String> UNREADABLE_EXTENSIONS =
            Set.of("EXT_meshopt_compression", "KHR_meshopt_compression", "KHR_mesh_quantization");
    private static final int GLB_JSON_START = 20;
    private static final int TRIANGLES = 4;

    private GltfFile() {}

    static boolean isNamed(String extension) {
        return extension.equals("gltf") || extension.equals("glb") || extension.equals("vrm");
    }

    /** Checks the file, and gives it back as Assimp should see it. */
    static ByteBuffer prepare(ByteBuffer file, Sources sources, Report report) throws IOException {
        boolean binary = Signatures.head(file).startsWith("glTF");
        if (binary) {
            ModelHeaders.checkSize(GLB_JSON_START, file);
            // Exporters of version 1 often got the length wrong.
            ModelHeaders.checkSize(file.getInt(4) == 1 ? 0 : Integer.toUnsignedLong(file.getInt(8)), file);
            ModelHeaders.checkSize(GLB_JSON_START + Integer.toUnsignedLong(file.getInt(12)), file);
        }
        ByteBuffer text = binary ? file.slice(GLB_JSON_START, file.getInt(12)) : file.duplicate();
        try {
            JsonObject json =
                    JsonParser.parseString(AssimpFiles.decode(text).trim()).getAsJsonObject();
            checkExtensions(json, report);
            Limits.checkTriangles(triangles(json));
            checkBuffers(json, sources, report);
            if (list(json, "scenes").size() > 1) {
                report.dropped("all scenes but the default one");
            }
            return makeNamesUnique(json) ? rewrite(file, binary, json) : file;
        } catch (JsonParseException e) {
            if (e.getCause() instanceof EOFException
                    || String.valueOf(e.getMessage()).contains("Unterminated")) {
                throw BadAsset.truncated("its JSON is unfinished");
            }
            throw new BadAsset("is damaged: it is not the JSON that glTF is made of.");
        } catch (IllegalStateException | UnsupportedOperationException | NumberFormatException e) {
            throw new BadAsset("is damaged: its JSON has a value of the wrong type for glTF.");
        }
    }

    private static void checkExtensions(JsonObject json, Report report) {
        for (JsonElement extension : list(json, "extensionsRequired")) {
            if (UNREADABLE_EXTENSIONS.contains(extension.getAsString())) {
                throw new BadAsset("needs the glTF extension " + extension.getAsString()
                        + ", which is not supported. Export it without that compression; Draco is supported.");
            }
        }
        for (JsonElement extension : list(json, "extensionsUsed")) {
            if (!KEPT_EXTENSIONS.contains(extension.getAsString())) {
                report.dropped("the glTF extension " + extension.getAsString());
            }
        }
    }

    private static long triangles(JsonObject json) {
        List<JsonElement> accessors = list(json, "accessors");
        long triangles = 0;
        for (JsonElement mesh : list(json, "meshes")) {
            for (JsonElement primitive : list(mesh, "primitives")) {
                JsonElement attributes = primitive.getAsJsonObject().get("attributes");
                long positions = attributes == null ? -1 : number(attributes, "POSITION", -1);
                long accessor = number(primitive, "indices", positions);
                long mode = number(primitive, "mode", TRIANGLES);
                if (accessor >= 0 && accessor < accessors.size() && mode >= TRIANGLES) {
                    long corners = number(accessors.get((int) accessor), "count", 0);
                    triangles += mode == TRIANGLES ? corners / 3 : corners - 2;
                }
            }
        }
        return triangles;
    }

    private static void checkBuffers(JsonObject json, Sources sources, Report report) throws IOException {
        for (JsonElement buffer : list(json, "buffers")) {
            JsonElement uri = buffer.getAsJsonObject().get("uri");
            if (uri != null && !uri.getAsString().startsWith("data:")) {
                String reference = References.withForwardSlashes(uri.getAsString());
                try {
                    ByteBuffer bytes = sources.read(reference, report);
                    if (bytes == null) {
                        throw new BadAsset(
                                String.valueOf(sources.find(reference).remark()));
                    }
                    ModelHeaders.checkSize(number(buffer, "byteLength", 0), bytes);
                } catch (BadAsset e) {
                    throw new BadAsset("needs \"" + reference + "\", which " + e.reason());
                }
            }
        }
    }

    /** Assimp ties joints and tracks to nodes by name, which mixes up two characters that both have a "Hips". */
    private static boolean makeNamesUnique(JsonObject json) {
        Set<String> taken = new HashSet<>();
        boolean changed = false;
        List<JsonElement> nodes = list(json, "nodes");
        for (int i = 0; i < nodes.size(); i++) {
            JsonElement name = nodes.get(i).getAsJsonObject().get("name");
            if (name != null && !taken.add(name.getAsString())) {
                nodes.get(i).getAsJsonObject().addProperty("name", name.getAsString() + NAME_END + i);
                changed = true;
            }
        }
        return changed;
    }

    private static ByteBuffer rewrite(ByteBuffer file, boolean binary, JsonObject json) {
        byte[] text = json.toString().getBytes(StandardCharsets.UTF_8);
        if (!binary) {
            return ByteBuffer.allocateDirect(text.length).put(text).flip();
        }
        int restStart = GLB_JSON_START + file.getInt(12);
        int padding = -text.length & 3;
        int size = GLB_JSON_START + text.length + padding + file.limit() - restStart;
        ByteBuffer glb = ByteBuffer.allocateDirect(size).order(ByteOrder.LITTLE_ENDIAN);
        glb.put(file.slice(0, GLB_JSON_START)).putInt(8, size).putInt(12, text.length + padding);
        glb.put(text).put(" ".repeat(padding).getBytes(StandardCharsets.UTF_8));
        return glb.put(file.slice(restStart, file.limit() - restStart)).flip();
    }

    /** A member that is an array, or nothing: glTF 1.0 has objects in their place. */
    private static List<JsonElement> list(JsonElement object, String name) {
        return object.getAsJsonObject().get(name) instanceof JsonArray array ? array.asList() : List.of();
    }

    private static long number(JsonElement object, String name, long otherwise) {
        JsonElement member = object.getAsJsonObject().get(name);
        return member == null ? otherwise : member.getAsLong();
    }
}
