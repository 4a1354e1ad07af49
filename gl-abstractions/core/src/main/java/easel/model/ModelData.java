package easel.model;

import easel.Primitive;
import easel.assets.Compiled;
import easel.gl.Rule;
import easel.gl.Spelling;
import easel.mesh.MeshData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * All that a model's file says, with no GL in it. Y is up, and the units are the file's own.
 *
 * @param name the asset that it came from
 * @param nodes its tree, with parents before their children; the first is the root
 * @param meshes its triangles, lines and points, each mesh in its own space. All have normals, and those with texture
 *     coordinates have tangents.
 * @param materials its surfaces
 * @param images what the file calls the images that materials use; {@link #imageAsset} gives their asset names
 * @param parts what to draw: which mesh, with which material, and where
 * @param joints the nodes that skinned meshes follow, in one list for them all
 * @param clips its animations
 * @param cameras the cameras that its artist placed
 * @param lights the lights that its artist placed
 */
public record ModelData(
        String name,
        List<Node> nodes,
        List<MeshData> meshes,
        List<MaterialData> materials,
        List<String> images,
        List<Part> parts,
        List<Joint> joints,
        List<Clip> clips,
        List<CameraData> cameras,
        List<LightData> lights) {

    /** A model with no cameras or lights. */
    public ModelData(
            String name,
            List<Node> nodes,
            List<MeshData> meshes,
            List<MaterialData> materials,
            List<String> images,
            List<Part> parts,
            List<Joint> joints,
            List<Clip> clips) {
        this(
                name,
                nodes,
                meshes,
                materials,
                images,
                parts,
                joints,
                clips,
                Collections.emptyList(),
                Collections.emptyList());
    }

    /** Reads what the asset compiler made of a model: {@code ModelData.read(name, gpu.assets().bytes(name))}. */
    public static ModelData read(String name, byte[] compiled) {
        return new ModelReader(name, compiled).read();
    }

    /** The asset name of one of a model's images, whether that was a file or embedded. */
    public static String imageAsset(String model, int image) {
        return model + Compiled.MODEL_IMAGE + image;
    }

    /** Where the whole model lies at rest. */
    public Bounds bounds() {
        Bounds all = parts.get(0).bounds();
        for (Part part : parts) {
            all = all.union(part.bounds());
        }
        return all;
    }

    /** How many triangles drawing every part takes. */
    public int triangleCount() {
        return indexCount(Primitive.TRIANGLES) / 3;
    }

    /** How many lines drawing every part takes. */
    public int lineCount() {
        return indexCount(Primitive.LINES) / 2;
    }

    /** How many points drawing every part takes. */
    public int pointCount() {
        return indexCount(Primitive.POINTS);
    }

    /** The names of its morph targets, each once, for {@link Pose#setMorphWeight}. */
    public List<String> morphNames() {
        Set<String> names = new LinkedHashSet<>();
        for (Node node : nodes) {
            for (Morph morph : node.morphs()) {
                names.add(morph.name());
            }
        }
        return new ArrayList<>(names);
    }

    /** The first node of this name. */
    public Node node(String nodeName) {
        return find("node", nodeName, nodes, Node::name);
    }

    /** The clip of this name. */
    public Clip clip(String clipName) {
        return find("clip", clipName, clips, Clip::name);
    }

    /** The first camera on a node of this name. */
    public CameraData camera(String nodeName) {
        return find("camera", nodeName, cameras, camera -> camera.node().name());
    }

    boolean owns(Node node) {
        return node.index() < nodes.size() && nodes.get(node.index()) == node;
    }

    private int indexCount(Primitive primitive) {
        int count = 0;
        for (Part part : parts) {
            MeshData mesh = meshes.get(part.meshIndex());
            count += mesh.primitive() == primitive ? mesh.indices().length : 0;
        }
        return count;
    }

    /** Calling toString here instead would bring that of every class in any list into the script of a page. */
    private <T> T find(String kind, String wanted, List<T> among, Function<T, String> nameOf) {
        for (int i = 0; i < among.size(); i++) {
            if (nameOf.apply(among.get(i)).equals(wanted)) {
                return among.get(i);
            }
        }
        List<String> names = new ArrayList<>();
        for (T candidate : among) {
            names.add(nameOf.apply(candidate));
        }
        throw Rule.MODEL_NAME.broken(
                "model \"" + name + "\" has no " + kind + " \"" + wanted + "\". " + Spelling.suggest(wanted, names));
    }
}
