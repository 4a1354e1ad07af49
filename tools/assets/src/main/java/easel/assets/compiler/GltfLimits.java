package easel.assets.compiler;

import static easel.assets.compiler.GltfJson.element;
import static easel.assets.compiler.GltfJson.list;
import static easel.assets.compiler.GltfJson.object;
import static easel.assets.compiler.GltfJson.objects;
import static easel.assets.compiler.GltfJson.size;
import static easel.assets.compiler.GltfJson.whole;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import easel.gl.Gl;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Holds a glTF file to the limits by what its JSON declares, before any of its buffers is read or decoded. */
final class GltfLimits {
    /** A position and a normal. */
    private static final int MORPH_BYTES_PER_VERTEX = 24;

    /** In doubles, which no product of a damaged file's counts can overflow. */
    private record Size(double triangles, double pointsAndLines, double bytes) {
        static final Size NONE = new Size(0, 0, 0);

        Size plus(Size other, long copies) {
            return new Size(
                    triangles + copies * other.triangles,
                    pointsAndLines + copies * other.pointsAndLines,
                    bytes + other.bytes);
        }

        void check() {
            Limits.checkTriangles((long) triangles);
            ModelLimits.checkPointsAndLines((long) pointsAndLines);
        }
    }

    private GltfLimits() {}

    /** Gives about how many bytes the file takes when unpacked. */
    static long check(JsonObject json) {
        List<Size> meshes = objects(json, "meshes").stream()
                .map(mesh -> measure(json, mesh))
                .toList();
        Size stored = meshes.stream().reduce(Size.NONE, (sum, mesh) -> sum.plus(mesh, 1));
        stored.check();
        checkAsDrawn(json, meshes);
        double floats = objects(json, "accessors").stream()
                .mapToDouble(accessor -> size(accessor, "count") * GltfAccessors.width(accessor))
                .sum();
        double decoded = objects(json, "bufferViews").stream()
                .map(GltfBuffers::meshopt)
                .mapToDouble(view -> (double) size(view, "count") * size(view, "byteStride"))
                .sum();
        double bytes = Math.max(Math.max(Float.BYTES * floats, decoded), stored.bytes);
        ModelLimits.checkVertexBytes(bytes);
        return (long) bytes;
    }

    private static void checkAsDrawn(JsonObject json, List<Size> meshes) {
        Deque<JsonElement> pending = new ArrayDeque<>();
        if (!list(json, "scenes").isEmpty()) {
            pending.addAll(list(element(json, "scenes", whole(json, "scene", 0)), "nodes"));
        }
        Set<Long> seen = new HashSet<>();
        Size drawn = Size.NONE;
        long instances = 0;
        while (!pending.isEmpty()) {
            long index = pending.pop().getAsLong();
            if (seen.add(index)) {
                JsonObject node = element(json, "nodes", index);
                pending.addAll(list(node, "children"));
                if (node.has("mesh")) {
                    element(json, "meshes", whole(node, "mesh", -1));
                    long copies = GltfScene.instanceAttributes(node).asMap().values().stream()
                            .mapToLong(accessor -> count(json, accessor.getAsLong()))
                            .max()
                            .orElse(0);
                    instances += copies;
                    drawn = drawn.plus(meshes.get(node.get("mesh").getAsInt()), Math.max(1, copies));
                }
            }
        }
        drawn.check();
        ModelLimits.checkInstances(instances);
    }

    private static Size measure(JsonObject json, JsonObject mesh) {
        Size sum = Size.NONE;
        for (JsonObject primitive : objects(mesh, "primitives")) {
            long positions = whole(object(primitive, "attributes"), "POSITION", -1);
            long corners = count(json, whole(primitive, "indices", positions));
            int mode = (int) whole(primitive, "mode", Gl.TRIANGLES);
            long faces = faces(mode, corners);
            double morphs =
                    (double) count(json, positions) * list(primitive, "targets").size();
            boolean triangles = mode >= Gl.TRIANGLES;
            sum = sum.plus(new Size(triangles ? faces : 0, triangles ? 0 : faces, morphs * MORPH_BYTES_PER_VERTEX), 1);
        }
        return sum;
    }

    /** How many points, lines or triangles so many corners make. */
    static long faces(int mode, long corners) {
        return switch (mode) {
            case Gl.POINTS -> corners;
            case Gl.LINES -> corners / 2;
            case Gl.LINE_LOOP -> corners < 2 ? 0 : corners;
            case Gl.LINE_STRIP -> Math.max(0, corners - 1);
            case Gl.TRIANGLES -> corners / 3;
            case Gl.TRIANGLE_STRIP, Gl.TRIANGLE_FAN -> Math.max(0, corners - 2);
            default -> throw new BadAsset("is damaged: a mesh has the mode " + mode + ", which glTF lacks.");
        };
    }

    private static long count(JsonObject json, long accessor) {
        return accessor < 0 ? 0 : size(element(json, "accessors", accessor), "count");
    }
}
