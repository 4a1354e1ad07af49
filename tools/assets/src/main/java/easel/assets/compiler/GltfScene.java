package easel.assets.compiler;

import static easel.assets.compiler.GltfJson.element;
import static easel.assets.compiler.GltfJson.extension;
import static easel.assets.compiler.GltfJson.list;
import static easel.assets.compiler.GltfJson.number;
import static easel.assets.compiler.GltfJson.object;
import static easel.assets.compiler.GltfJson.objects;
import static easel.assets.compiler.GltfJson.text;
import static easel.assets.compiler.GltfJson.whole;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import easel.model.CameraData;
import easel.model.LightData;
import easel.model.Morph;
import easel.model.Node;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.lwjgl.assimp.Assimp;

/**
 * What a glTF file's nodes have that Assimp loses or misreads: instances, morph weights and their keys, cameras and
 * lights. Nodes go by the names that Assimp is given for them.
 */
final class GltfScene {
    private static final String LIGHTS = "KHR_lights_punctual";
    private static final List<String> PLACEMENT = List.of("TRANSLATION", "ROTATION", "SCALE");

    private final Map<String, List<Matrix4f>> instances = new HashMap<>();
    private final Map<String, List<Morph>> morphs = new HashMap<>();
    private final Map<String, List<DracoScales>> dracoScales = new HashMap<>();
    private final Map<String, Function<Node, CameraData>> cameras = new LinkedHashMap<>();
    private final Map<String, Function<Node, LightData>> lights = new LinkedHashMap<>();
    private final List<List<Clips.MorphChannel>> morphChannels = new ArrayList<>();

    GltfScene(JsonObject json, GltfAccessors accessors, Report report) {
        List<JsonObject> nodes = objects(json, "nodes");
        for (int i = 0; i < nodes.size(); i++) {
            JsonObject node = nodes.get(i);
            String name = GltfFile.assimpName(json, i);
            if (node.has("mesh")) {
                JsonObject mesh = element(json, "meshes", whole(node, "mesh", -1));
                morphs.put(name, readMorphs(node, mesh));
                instances.put(name, readInstances(instanceAttributes(node), accessors, report));
                dracoScales.put(
                        name,
                        PlainGltf.drawnPrimitives(mesh, accessors).stream()
                                .map(primitive -> DracoScales.of(primitive, accessors))
                                .toList());
            }
            if (node.has("camera")) {
                cameras.put(name, readCamera(element(json, "cameras", whole(node, "camera", -1))));
            }
            if (extension(node, LIGHTS).has("light")) {
                long light = whole(extension(node, LIGHTS), "light", -1);
                lights.put(name, readLight(element(extension(json, LIGHTS), "lights", light)));
            }
        }
        for (JsonObject animation : objects(json, "animations")) {
            morphChannels.add(readMorphChannels(json, animation, accessors));
        }
    }

    static JsonObject instanceAttributes(JsonObject node) {
        return object(extension(node, "EXT_mesh_gpu_instancing"), "attributes");
    }

    /** How many elements of its output an animation's sampler has for each key, not counting a spline's slopes. */
    static int valuesPerKey(JsonObject sampler, GltfAccessors accessors) {
        long keys = accessors.count(whole(sampler, "input", -1)) * (isSpline(sampler) ? 3L : 1L);
        int values = accessors.count(whole(sampler, "output", -1));
        if (keys == 0 || values < keys) {
            throw new BadAsset("is damaged: an animation has no keys, or too few values for them.");
        }
        return (int) (values / keys);
    }

    List<Matrix4f> instances(String node) {
        return instances.getOrDefault(node, List.of());
    }

    List<Morph> morphs(String node) {
        return morphs.getOrDefault(node, List.of());
    }

    DracoScales dracoScales(String node, int primitive) {
        return dracoScales.getOrDefault(node, List.of()).get(primitive);
    }

    List<Clips.MorphChannel> morphChannels(int animation) {
        return morphChannels.get(animation);
    }

    List<CameraData> cameras(NodeTree tree) {
        return place(cameras, tree);
    }

    List<LightData> lights(NodeTree tree) {
        return place(lights, tree);
    }

    private static <T> List<T> place(Map<String, Function<Node, T>> byNode, NodeTree tree) {
        List<T> placed = new ArrayList<>();
        byNode.forEach((name, thing) -> {
            Node node = tree.find(name);
            if (node != null) {
                placed.add(thing.apply(node));
            }
        });
        return placed;
    }

    private static List<Morph> readMorphs(JsonObject node, JsonObject mesh) {
        int count = objects(mesh, "primitives").stream()
                .mapToInt(primitive -> list(primitive, "targets").size())
                .max()
                .orElse(0);
        List<JsonElement> weights = list(node.has("weights") ? node : mesh, "weights");
        // The specification has no place for names, and this is where exporters put them.
        List<JsonElement> names = list(object(mesh, "extras"), "targetNames");
        List<Morph> morphs = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            morphs.add(new Morph(i < names.size() ? names.get(i).getAsString() : "target " + i, number(weights, i, 0)));
        }
        return morphs;
    }

    private static List<Matrix4f> readInstances(JsonObject attributes, GltfAccessors accessors, Report report) {
        List<Matrix4f> matrices = new ArrayList<>();
        for (String name : attributes.keySet()) {
            int count = accessors.count(whole(attributes, name, -1));
            if (!matrices.isEmpty() && count != matrices.size()) {
                throw new BadAsset("is damaged: the attributes of a node's instances differ in length.");
            }
            ModelLimits.checkInstances(count);
            while (matrices.size() < count) {
                matrices.add(new Matrix4f());
            }
            if (!PLACEMENT.contains(name)) {
                report.dropped("the instance attribute " + name);
            }
        }
        for (String name : PLACEMENT.stream().filter(attributes::has).toList()) {
            FloatBuffer values = accessors.floats(whole(attributes, name, -1), name.equals("ROTATION") ? 4 : 3);
            for (Matrix4f matrix : matrices) {
                switch (name) {
                    case "TRANSLATION" -> matrix.translate(values.get(), values.get(), values.get());
                    case "SCALE" -> matrix.scale(values.get(), values.get(), values.get());
                    default ->
                        matrix.rotate(
                                new Quaternionf(values.get(), values.get(), values.get(), values.get()).normalize());
                }
                if (!matrix.isFinite()) {
                    throw new BadAsset("is damaged: the transform of an instance is not made of numbers.");
                }
            }
        }
        return matrices;
    }

    private static List<Clips.MorphChannel> readMorphChannels(
            JsonObject json, JsonObject animation, GltfAccessors accessors) {
        List<Clips.MorphChannel> channels = new ArrayList<>();
        for (JsonObject channel : objects(animation, "channels")) {
            JsonObject target = object(channel, "target");
            if (!target.has("node") || !text(target, "path", "").equals("weights")) {
                continue;
            }
            JsonObject sampler = element(animation, "samplers", whole(channel, "sampler", -1));
            int targets = valuesPerKey(sampler, accessors);
            FloatBuffer times = accessors.floats(whole(sampler, "input", -1), 1);
            FloatBuffer weights = accessors.floats(whole(sampler, "output", -1), 1);
            int rowsPerKey = isSpline(sampler) ? 3 : 1;
            int interpolation = isSpline(sampler)
                    ? Assimp.aiAnimInterpolation_Cubic_Spline
                    : text(sampler, "interpolation", "").equals("STEP")
                            ? Assimp.aiAnimInterpolation_Step
                            : Assimp.aiAnimInterpolation_Linear;
            String node = GltfFile.assimpName(json, whole(target, "node", -1));
            for (int morph = 0; morph < targets; morph++) {
                List<Clips.Key> keys = new ArrayList<>();
                for (int row = 0; row < rowsPerKey * times.limit(); row++) {
                    keys.add(new Clips.Key(
                            times.get(row / rowsPerKey), interpolation, weights.get(row * targets + morph)));
                }
                channels.add(new Clips.MorphChannel(node, morph, keys));
            }
        }
        return channels;
    }

    private static boolean isSpline(JsonObject sampler) {
        return text(sampler, "interpolation", "").equals("CUBICSPLINE");
    }

    private static Function<Node, CameraData> readCamera(JsonObject camera) {
        boolean flat = text(camera, "type", "").equals("orthographic");
        JsonObject lens = object(camera, flat ? "orthographic" : "perspective");
        float angle = number(lens, "yfov", 0);
        float height = 2 * number(lens, "ymag", 0);
        if (angle == 0 && height == 0) {
            throw new BadAsset("is damaged: a camera does not say how much it sees.");
        }
        float aspect = flat ? 2 * number(lens, "xmag", 0) / height : number(lens, "aspectRatio", 0);
        float near = number(lens, "znear", 0);
        float far = number(lens, "zfar", Float.POSITIVE_INFINITY);
        return node -> new CameraData(node, flat, angle, height, aspect, near, far);
    }

    private static Function<Node, LightData> readLight(JsonObject light) {
        String type = text(light, "type", "");
        LightData.Kind kind = switch (type) {
            case "directional" -> LightData.Kind.DIRECTIONAL;
            case "point" -> LightData.Kind.POINT;
            case "spot" -> LightData.Kind.SPOT;
            default -> throw new BadAsset("is damaged: a light has the type \"" + type + "\", which glTF lacks.");
        };
        List<JsonElement> rgb = list(light, "color");
        Vector3f color = new Vector3f(number(rgb, 0, 1), number(rgb, 1, 1), number(rgb, 2, 1));
        float intensity = number(light, "intensity", 1);
        float range = number(light, "range", Float.POSITIVE_INFINITY);
        JsonObject spot = object(light, "spot");
        float inner = number(spot, "innerConeAngle", 0);
        float outer = number(spot, "outerConeAngle", kind == LightData.Kind.SPOT ? (float) Math.PI / 4 : 0);
        return node -> new LightData(node, kind, color, intensity, range, inner, outer);
    }
}
