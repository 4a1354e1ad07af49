package easel.model;

import easel.Filter;
import easel.Primitive;
import easel.Sampling;
import easel.Wrap;
import easel.assets.Compiled;
import easel.mesh.MeshData;
import easel.mesh.MorphTarget;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Reads a compiled model, in the order in which the asset compiler's {@code ModelWriter} writes it. */
@SuppressWarnings("EnumOrdinal") // The writer has the same enums, and a file lasts no longer than its version.
final class ModelReader {
    private final String name;
    private final ByteBuffer in;
    private final List<Node> nodes = new ArrayList<>();

    ModelReader(String name, byte[] compiled) {
        this.name = name;
        in = Compiled.MODEL.open(name, compiled);
    }

    ModelData read() {
        for (int left = in.getInt(); left > 0; left--) {
            nodes.add(node());
        }
        List<String> images = list(index -> text());
        List<MaterialData> materials = list(this::material);
        List<Joint> joints = list(index -> new Joint(nodes.get(in.getInt()), matrix()));
        List<Clip> clips = list(index -> new Clip(text(), in.getFloat(), list(track -> track())));
        List<MeshData> meshes = list(index -> mesh());
        List<Part> parts = list(index -> part(materials));
        List<CameraData> cameras = list(index -> camera());
        List<LightData> lights = list(index -> light());
        return new ModelData(
                name,
                Collections.unmodifiableList(nodes),
                meshes,
                materials,
                images,
                parts,
                joints,
                clips,
                cameras,
                lights);
    }

    private Node node() {
        String nodeName = text();
        int parent = in.getInt();
        return new Node(
                nodes.size(),
                nodeName,
                parent < 0 ? null : nodes.get(parent),
                vector(),
                new Quaternionf(in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat()),
                vector(),
                flag() ? matrix() : null,
                list(index -> new Morph(text(), in.getFloat())));
    }

    private MaterialData material(int index) {
        return new MaterialData(
                index,
                text(),
                MaterialData.Shading.values()[in.getInt()],
                new Vector4f(vector(), in.getFloat()),
                vector(),
                vector(),
                in.getFloat(),
                in.getFloat(),
                in.getFloat(),
                in.getFloat(),
                in.getFloat(),
                MaterialData.AlphaMode.values()[in.getInt()],
                in.getFloat(),
                flag(),
                list(texture -> textureUse()));
    }

    private TextureUse textureUse() {
        TextureSlot slot = TextureSlot.values()[in.getInt()];
        int image = in.getInt();
        int uvSet = in.getInt();
        Sampling sampling = new Sampling(filter(), filter(), flag() ? filter() : null, wrap(), wrap(), 1, null);
        return new TextureUse(slot, image, uvSet, sampling);
    }

    private Filter filter() {
        return Filter.values()[in.getInt()];
    }

    private Wrap wrap() {
        return Wrap.values()[in.getInt()];
    }

    private Track track() {
        return new Track(
                nodes.get(in.getInt()), Track.Property.values()[in.getInt()], in.getInt(), flag(), floats(), floats());
    }

    private MeshData mesh() {
        String meshName = text();
        return new MeshData(Primitive.values()[in.getInt()], floats(), floats(), floats(), floats(), ints())
                .withColors(floats())
                .withSecondUvs(floats())
                .withSkin(floats(), floats())
                .withMorphTargets(morphTargets())
                .withName(meshName);
    }

    private MorphTarget[] morphTargets() {
        MorphTarget[] targets = new MorphTarget[in.getInt()];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = new MorphTarget(runs(), runs());
        }
        return targets;
    }

    private CameraData camera() {
        return new CameraData(
                nodes.get(in.getInt()),
                flag(),
                in.getFloat(),
                in.getFloat(),
                in.getFloat(),
                in.getFloat(),
                in.getFloat());
    }

    private LightData light() {
        return new LightData(
                nodes.get(in.getInt()),
                LightData.Kind.values()[in.getInt()],
                vector(),
                in.getFloat(),
                in.getFloat(),
                in.getFloat(),
                in.getFloat());
    }

    private Part part(List<MaterialData> materials) {
        return new Part(
                nodes.get(in.getInt()),
                in.getInt(),
                materials.get(in.getInt()),
                flag(),
                matrix(),
                new Bounds(vector(), vector()));
    }

    private <T> List<T> list(IntFunction<T> element) {
        int count = in.getInt();
        List<T> list = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            list.add(element.apply(i));
        }
        return Collections.unmodifiableList(list);
    }

    private float[] floats() {
        float[] values = new float[in.getInt()];
        in.asFloatBuffer().get(values);
        skip(Float.BYTES * values.length);
        return values;
    }

    /** Zeros, but for stretches that each have a length, a start and floats. A length of 0 ends them. */
    private float[] runs() {
        float[] values = new float[in.getInt()];
        for (int length = in.getInt(); length > 0; length = in.getInt()) {
            int start = in.getInt();
            in.asFloatBuffer().get(values, start, length);
            skip(Float.BYTES * length);
        }
        return values;
    }

    private int[] ints() {
        int[] values = new int[in.getInt()];
        in.asIntBuffer().get(values);
        skip(Integer.BYTES * values.length);
        return values;
    }

    /** Text is padded to a multiple of four bytes. */
    private String text() {
        byte[] letters = new byte[in.getInt()];
        in.get(letters);
        skip(-letters.length & 3);
        return Compiled.text(letters, 0, letters.length);
    }

    private boolean flag() {
        return in.getInt() != 0;
    }

    private Vector3f vector() {
        return new Vector3f(in.getFloat(), in.getFloat(), in.getFloat());
    }

    private Matrix4f matrix() {
        float[] columns = new float[16];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = in.getFloat();
        }
        return new Matrix4f().set(columns);
    }

    private void skip(int bytes) {
        in.position(in.position() + bytes);
    }
}
