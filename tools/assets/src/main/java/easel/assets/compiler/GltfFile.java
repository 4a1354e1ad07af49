package easel.assets.compiler;

import static easel.assets.compiler.GltfJson.list;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/** Opens a glTF file ahead of Assimp, which checks little of it and reads only its plainest form correctly. */
final class GltfFile {
    /** Follows a node's name, with its number, since Assimp ties joints and tracks to nodes by name. */
    static final char NAME_END = '\u001F';

    private static final Set<String> KEPT_EXTENSIONS = Set.of(
            "EXT_mesh_gpu_instancing",
            "EXT_meshopt_compression",
            "EXT_texture_webp",
            "KHR_draco_mesh_compression",
            "KHR_lights_punctual",
            "KHR_materials_emissive_strength",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_materials_unlit",
            "KHR_mesh_quantization",
            "KHR_meshopt_compression",
            "KHR_texture_basisu",
            "KHR_texture_transform");
    private static final int CHUNK_HEADER = 8;
    private static final int GLB_JSON_START = 20;

    /**
     * A file as Assimp should see it.
     *
     * @param json what stands in for the file
     * @param buffers the files in memory that the JSON names
     * @param scene what Assimp would lose
     */
    record Prepared(ByteBuffer json, Map<String, ByteBuffer> buffers, GltfScene scene) {}

    private GltfFile() {}

    static boolean isNamed(String extension) {
        return extension.equals("gltf") || extension.equals("glb") || extension.equals("vrm");
    }

    /** Checks the file and rewrites it. Null for glTF 1.0, which Assimp gets as it is. */
    static @Nullable Prepared prepare(ByteBuffer file, Sources sources, Report report) throws IOException {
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
            // Version 1 has objects where version 2 has arrays.
            if (json.get("meshes") instanceof JsonObject) {
                return null;
            }
            report.step("unpacking its buffers", GltfLimits.check(json));
            if (list(json, "scenes").size() > 1) {
                report.dropped("all scenes but the default one");
            }
            GltfBuffers buffers =
                    new GltfBuffers(json, binary ? body(file) : BufferUtils.createByteBuffer(0), sources, report);
            GltfAccessors accessors = new GltfAccessors(json, buffers);
            GltfScene scene = new GltfScene(json, accessors, report);
            PlainGltf plain = new PlainGltf(json, buffers, accessors, sources, report);
            byte[] rewritten = plain.rewrite().toString().getBytes(StandardCharsets.UTF_8);
            return new Prepared(BufferUtils.createByteBuffer(rewritten.length).put(0, rewritten), plain.files, scene);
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

    /** The name that Assimp is given for a node, which no other has. */
    static String assimpName(JsonObject json, long node) {
        String name = GltfJson.text(GltfJson.element(json, "nodes", node), "name", "");
        // Assimp keeps only the first 1,023 bytes.
        String shown = name.isEmpty() ? "nodes[" + node + "]" : name.substring(0, Math.min(name.length(), 300));
        return shown + NAME_END + node;
    }

    /** The chunk after the JSON, if there is one. */
    private static ByteBuffer body(ByteBuffer glb) {
        int start = Math.min(glb.limit(), ((GLB_JSON_START + glb.getInt(12) + 3) & ~3) + CHUNK_HEADER);
        return glb.slice(start, glb.limit() - start);
    }

    private static void checkExtensions(JsonObject json, Report report) {
        for (JsonElement extension : list(json, "extensionsRequired")) {
            if (!KEPT_EXTENSIONS.contains(extension.getAsString())) {
                throw new BadAsset("needs the glTF extension " + extension.getAsString()
                        + ", which is not supported. Export it without that extension.");
            }
        }
        for (JsonElement extension : list(json, "extensionsUsed")) {
            if (!KEPT_EXTENSIONS.contains(extension.getAsString())) {
                report.dropped("the glTF extension " + extension.getAsString());
            }
        }
    }
}
