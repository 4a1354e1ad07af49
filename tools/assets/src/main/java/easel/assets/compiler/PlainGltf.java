package easel.assets.compiler;

import static easel.assets.compiler.GltfJson.element;
import static easel.assets.compiler.GltfJson.extension;
import static easel.assets.compiler.GltfJson.list;
import static easel.assets.compiler.GltfJson.object;
import static easel.assets.compiler.GltfJson.objects;
import static easel.assets.compiler.GltfJson.text;
import static easel.assets.compiler.GltfJson.whole;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import easel.assets.compiler.GltfAccessors.Form;
import easel.gl.Gl;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/**
 * Rewrites a glTF file in the plain form that Assimp reads correctly: packed floats in buffers of their own, a mesh for
 * each skin, one image for each texture, and unique names. It leaves out what {@link GltfScene} has read.
 */
final class PlainGltf {
    static final String DRACO = "KHR_draco_mesh_compression";

    /** The buffers, by the names that the JSON has for them. */
    final Map<String, ByteBuffer> files = new HashMap<>();

    private record Reading(long accessor, Form form) {}

    private record SkinnedMesh(long mesh, long skin) {}

    private final JsonObject json;
    private final GltfBuffers buffers;
    private final GltfAccessors accessors;
    private final Sources sources;
    private final Report report;
    private final JsonArray newBuffers = new JsonArray();
    private final JsonArray newViews = new JsonArray();
    private final JsonArray newAccessors = new JsonArray();
    private final JsonArray newMeshes = new JsonArray();
    private final Map<Reading, Integer> accessorIndices = new HashMap<>();
    private final Map<SkinnedMesh, Integer> meshIndices = new HashMap<>();

    PlainGltf(JsonObject json, GltfBuffers buffers, GltfAccessors accessors, Sources sources, Report report) {
        this.json = json;
        this.buffers = buffers;
        this.accessors = accessors;
        this.sources = sources;
        this.report = report;
    }

    /** The primitives of a mesh that draw something. Assimp makes a mesh of each, in this order. */
    static List<JsonObject> drawnPrimitives(JsonObject mesh, GltfAccessors accessors) {
        return objects(mesh, "primitives").stream()
                .filter(primitive -> {
                    long positions = whole(object(primitive, "attributes"), "POSITION", -1);
                    int corners = positions < 0 ? 0 : accessors.count(whole(primitive, "indices", positions));
                    return GltfLimits.faces((int) whole(primitive, "mode", Gl.TRIANGLES), corners) > 0;
                })
                .toList();
    }

    /** Changes the JSON in place, and gives it back. */
    JsonObject rewrite() throws IOException {
        objects(json, "animations").forEach(this::rewriteAnimation);
        objects(json, "skins").forEach(this::rewriteSkin);
        List<JsonObject> nodes = objects(json, "nodes");
        for (int i = 0; i < nodes.size(); i++) {
            JsonObject node = nodes.get(i);
            node.addProperty("name", GltfFile.assimpName(json, i));
            node.remove("camera");
            node.remove("extensions");
            if (node.has("mesh")) {
                // Assimp keeps a skin in its mesh, so a mesh can have only one.
                SkinnedMesh key = new SkinnedMesh(whole(node, "mesh", -1), whole(node, "skin", -1));
                node.addProperty("mesh", meshIndices.computeIfAbsent(key, this::addMesh));
            }
        }
        for (JsonObject texture : objects(json, "textures")) {
            chooseImage(texture);
        }
        for (JsonObject material : objects(json, "materials")) {
            // Assimp would mix the fallback's textures into the specular-glossiness material.
            if (object(material, "extensions").has("KHR_materials_pbrSpecularGlossiness")) {
                material.remove("pbrMetallicRoughness");
                object(material, "extensions").remove("KHR_materials_specular");
            }
        }
        for (JsonObject image : objects(json, "images")) {
            if (image.has("bufferView")) {
                image.addProperty("bufferView", addView(buffers.view(whole(image, "bufferView", -1))));
                image.addProperty("mimeType", text(image, "mimeType", "image/png"));
            }
        }
        json.add("buffers", newBuffers);
        json.add("bufferViews", newViews);
        json.add("accessors", newAccessors);
        json.add("meshes", newMeshes);
        return json;
    }

    /** The plain image comes first, since it is the better copy, unless its file was left out of the download. */
    private void chooseImage(JsonObject texture) throws IOException {
        List<Long> images = new ArrayList<>();
        for (JsonObject source :
                List.of(texture, extension(texture, "EXT_texture_webp"), extension(texture, "KHR_texture_basisu"))) {
            if (source.has("source")) {
                images.add(whole(source, "source", -1));
            }
        }
        texture.remove("extensions");
        for (int i = 0; i < images.size(); i++) {
            texture.addProperty("source", images.get(i));
            String uri = text(element(json, "images", images.get(i)), "uri", "data:");
            if (i == images.size() - 1 || uri.startsWith("data:") || isUsable(uri)) {
                return;
            }
        }
    }

    private boolean isUsable(String uri) throws IOException {
        try {
            return sources.read(uri, report) != null;
        } catch (BadAsset emptyOrAStandIn) {
            return false;
        }
    }

    private void rewriteAnimation(JsonObject animation) {
        JsonArray channels = new JsonArray();
        JsonArray samplers = new JsonArray();
        for (JsonObject channel : objects(animation, "channels")) {
            String path = text(object(channel, "target"), "path", "");
            if (object(channel, "target").has("node")
                    && List.of("translation", "rotation", "scale").contains(path)) {
                JsonObject sampler = element(animation, "samplers", whole(channel, "sampler", -1))
                        .deepCopy();
                if (GltfScene.valuesPerKey(sampler, accessors) != 1) {
                    throw new BadAsset("is damaged: an animation has more values than its keys need.");
                }
                convert(sampler, "input", Form.floats(1));
                convert(sampler, "output", Form.floats(path.equals("rotation") ? 4 : 3));
                channel.addProperty("sampler", samplers.size());
                samplers.add(sampler);
                channels.add(channel);
            }
        }
        animation.add("channels", channels);
        animation.add("samplers", samplers);
    }

    private void rewriteSkin(JsonObject skin) {
        int joints = list(skin, "joints").size();
        Form matrices = Form.floats(16);
        if (!skin.has("inverseBindMatrices")) {
            ByteBuffer identities = BufferUtils.createByteBuffer(joints * matrices.bytes());
            for (int at = 0; at < identities.limit(); at += matrices.bytes()) {
                new Matrix4f().get(at, identities);
            }
            skin.addProperty("inverseBindMatrices", addAccessor(matrices, joints, identities));
        } else if (accessors.count(whole(skin, "inverseBindMatrices", -1)) < joints) {
            throw new BadAsset("is damaged: a skin has fewer inverse bind matrices than its " + joints + " joints.");
        } else {
            convert(skin, "inverseBindMatrices", matrices);
        }
    }

    private int addMesh(SkinnedMesh key) {
        JsonObject source = element(json, "meshes", key.mesh);
        String name = text(source, "name", "");
        name = name.isEmpty() ? "meshes[" + key.mesh + "]" : name;
        JsonArray primitives = new JsonArray();
        for (JsonObject primitive : drawnPrimitives(source, accessors)) {
            primitives.add(rewritePrimitive(primitive.deepCopy(), name));
        }
        JsonObject mesh = new JsonObject();
        mesh.addProperty("name", name);
        mesh.add("primitives", primitives);
        newMeshes.add(mesh);
        return newMeshes.size() - 1;
    }

    private JsonObject rewritePrimitive(JsonObject primitive, String mesh) {
        JsonObject attributes = object(primitive, "attributes");
        int vertices = accessors.count(whole(attributes, "POSITION", -1));
        JsonObject draco = extension(primitive, DRACO);
        JsonObject compressed = object(draco, "attributes");
        if (attributes.keySet().stream()
                        .filter(name -> name.startsWith("JOINTS_"))
                        .count()
                != attributes.keySet().stream()
                        .filter(name -> name.startsWith("WEIGHTS_"))
                        .count()) {
            throw new BadAsset("is damaged: mesh \"" + mesh + "\" has joints without weights, or the reverse.");
        }
        for (String name : List.copyOf(attributes.keySet())) {
            Form form = formOf(name);
            if (form == null) {
                report.dropped("the vertex attribute " + name);
                attributes.remove(name);
                compressed.remove(name);
            } else if (compressed.has(name)) {
                // Draco converts to the type that it is asked for, but cannot add a component.
                int width = GltfAccessors.width(accessors.get(whole(attributes, name, -1)));
                attributes.addProperty(name, addAccessor(new Form(form.component(), width), vertices, null));
            } else {
                convertAttribute(attributes, name, form, vertices, mesh);
            }
        }
        for (JsonObject target : objects(primitive, "targets")) {
            for (String name : List.copyOf(target.keySet())) {
                if (name.equals("POSITION") || name.equals("NORMAL")) {
                    convertAttribute(target, name, Form.floats(3), vertices, mesh);
                } else {
                    report.dropped("what morph targets change of " + name);
                    target.remove(name);
                }
            }
        }
        if (!draco.isEmpty()) {
            draco.addProperty("bufferView", addView(buffers.view(whole(draco, "bufferView", -1))));
            int corners = accessors.count(whole(primitive, "indices", -1));
            primitive.addProperty("indices", addAccessor(Form.INDEX, corners, null));
        } else if (primitive.has("indices")) {
            checkIndices(convert(primitive, "indices", Form.INDEX).asIntBuffer(), vertices);
        }
        return primitive;
    }

    private static @Nullable Form formOf(String attribute) {
        return switch (attribute.replaceFirst("_\\d$", "_")) {
            case "POSITION", "NORMAL" -> Form.floats(3);
            case "TEXCOORD_" -> Form.floats(2);
            case "TANGENT", "COLOR_", "WEIGHTS_" -> Form.floats(4);
            case "JOINTS_" -> Form.JOINTS;
            default -> null;
        };
    }

    private void convertAttribute(JsonObject holder, String name, Form form, int vertices, String mesh) {
        long accessor = whole(holder, name, -1);
        if (accessors.count(accessor) != vertices) {
            throw new BadAsset("is damaged: mesh \"" + mesh + "\" has " + vertices + " vertices, but "
                    + accessors.count(accessor) + " values of " + name + ".");
        }
        if (name.startsWith("COLOR_")) {
            // Whole numbers can mean nothing else here, and some exporters forget to say so.
            accessors.get(accessor).addProperty("normalized", true);
        }
        convert(holder, name, form);
    }

    /** Assimp leaves such faces out, and says nothing. */
    private void checkIndices(IntBuffer indices, int vertices) {
        for (int i = 0; i < indices.limit(); i++) {
            if (Integer.compareUnsigned(indices.get(i), vertices) >= 0) {
                report.dropped("faces that use a vertex which their mesh does not have");
                return;
            }
        }
    }

    /** Points a member at a plain copy of its accessor, and gives that copy's bytes. */
    private ByteBuffer convert(JsonObject holder, String member, Form form) {
        long old = whole(holder, member, -1);
        int index = accessorIndices.computeIfAbsent(
                new Reading(old, form), key -> addAccessor(form, accessors.count(old), accessors.read(old, form)));
        holder.addProperty(member, index);
        JsonElement view = newAccessors.get(index).getAsJsonObject().get("bufferView");
        return files.getOrDefault(fileName(view.getAsInt()), ByteBuffer.allocate(0));
    }

    private int addAccessor(Form form, int count, @Nullable ByteBuffer bytes) {
        JsonObject accessor = new JsonObject();
        if (bytes != null) {
            accessor.addProperty("bufferView", addView(bytes));
        }
        accessor.addProperty("componentType", form.component().constant);
        accessor.addProperty("type", form.type());
        accessor.addProperty("count", count);
        newAccessors.add(accessor);
        return newAccessors.size() - 1;
    }

    private int addView(ByteBuffer bytes) {
        int index = newViews.size();
        files.put(fileName(index), bytes);
        JsonObject buffer = new JsonObject();
        buffer.addProperty("uri", fileName(index));
        buffer.addProperty("byteLength", bytes.limit());
        newBuffers.add(buffer);
        JsonObject view = new JsonObject();
        view.addProperty("buffer", index);
        view.addProperty("byteLength", bytes.limit());
        newViews.add(view);
        return index;
    }

    private static String fileName(int view) {
        return "unpacked-view-" + view;
    }
}
