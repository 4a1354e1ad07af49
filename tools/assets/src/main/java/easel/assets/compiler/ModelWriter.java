package easel.assets.compiler;

import easel.Filter;
import easel.Sampling;
import easel.assets.Compiled;
import easel.assets.compiler.Geometry.Attribute;
import easel.model.CameraData;
import easel.model.Clip;
import easel.model.Joint;
import easel.model.LightData;
import easel.model.MaterialData;
import easel.model.Morph;
import easel.model.Node;
import easel.model.Part;
import easel.model.TextureUse;
import easel.model.Track;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Writes what {@code easel.model.ModelReader} reads. A change to either needs a new {@link Compiled#VERSION}. */
@SuppressWarnings("EnumOrdinal") // The reader has the same enums, and a file lasts no longer than its version.
final class ModelWriter implements AutoCloseable {
    /** The most zeros in a row that a stretch of morph offsets has. */
    private static final int LONGEST_GAP = 16;

    private final BinaryWriter out;

    ModelWriter(Path file) throws IOException {
        out = new BinaryWriter(file);
        out.bytes(ByteBuffer.wrap(Compiled.MODEL.header()));
    }

    void nodes(List<Node> nodes) throws IOException {
        out.ints(nodes.size());
        for (Node node : nodes) {
            Node parent = node.parent();
            Quaternionfc rotation = node.rotation();
            Matrix4fc shear = node.shear();
            out.text(node.name());
            out.ints(parent == null ? -1 : parent.index());
            vector(node.translation());
            out.floats(rotation.x(), rotation.y(), rotation.z(), rotation.w());
            vector(node.scale());
            out.flag(shear != null);
            if (shear != null) {
                matrix(shear);
            }
            out.ints(node.morphs().size());
            for (Morph morph : node.morphs()) {
                out.text(morph.name());
                out.floats(morph.weight());
            }
        }
    }

    void images(List<String> names) throws IOException {
        out.ints(names.size());
        for (String name : names) {
            out.text(name);
        }
    }

    void materials(Collection<MaterialData> materials) throws IOException {
        out.ints(materials.size());
        for (MaterialData material : materials) {
            Vector4fc color = material.baseColor();
            out.text(material.name());
            out.ints(material.shading().ordinal());
            out.floats(color.x(), color.y(), color.z(), color.w());
            vector(material.emissive());
            vector(material.specular());
            out.floats(material.shininess(), material.metallic(), material.roughness());
            out.floats(material.normalScale(), material.occlusionStrength());
            out.ints(material.alphaMode().ordinal());
            out.floats(material.alphaCutoff());
            out.flag(material.doubleSided());
            out.ints(material.textures().size());
            for (TextureUse use : material.textures()) {
                out.ints(use.slot().ordinal(), use.image(), use.uvSet());
                sampling(use.sampling());
            }
        }
    }

    void joints(List<Joint> joints) throws IOException {
        out.ints(joints.size());
        for (Joint joint : joints) {
            out.ints(joint.node().index());
            matrix(joint.inverseBind());
        }
    }

    void clips(List<Clip> clips) throws IOException {
        out.ints(clips.size());
        for (Clip clip : clips) {
            out.text(clip.name());
            out.floats(clip.duration());
            out.ints(clip.tracks().size());
            for (Track track : clip.tracks()) {
                out.ints(track.node().index(), track.property().ordinal(), track.morph());
                out.flag(track.stepped());
                out.ints(track.times().length);
                out.floats(track.times());
                out.ints(track.values().length);
                out.floats(track.values());
            }
        }
    }

    /** Each attribute is a count and that many floats, with a count of 0 for one that the mesh lacks. */
    void meshes(List<Geometry> meshes) throws IOException {
        out.ints(meshes.size());
        for (Geometry mesh : meshes) {
            out.text(mesh.name);
            out.ints(mesh.primitive.ordinal());
            for (Attribute attribute : EnumSet.range(Attribute.POSITION, Attribute.WEIGHTS)) {
                array(mesh.attributes.get(attribute));
                // The order in which MeshData takes them.
                if (attribute == Attribute.TANGENT) {
                    out.ints(mesh.indices.limit());
                    out.bytes(MemoryUtil.memByteBuffer(mesh.indices));
                }
            }
            out.ints(mesh.targets.size());
            for (MorphTargets.Offsets target : mesh.targets) {
                runs(target.positions());
                runs(target.normals());
            }
            ModelLimits.checkVertexBytes((double) out.size());
        }
    }

    void parts(List<Part> parts) throws IOException {
        out.ints(parts.size());
        for (Part part : parts) {
            out.ints(part.node().index(), part.meshIndex(), part.material().index());
            out.flag(part.skinned());
            matrix(part.transform());
            vector(part.bounds().min());
            vector(part.bounds().max());
        }
    }

    void cameras(List<CameraData> cameras) throws IOException {
        out.ints(cameras.size());
        for (CameraData camera : cameras) {
            out.ints(camera.node().index());
            out.flag(camera.orthographic());
            out.floats(camera.fieldOfViewRadians(), camera.height(), camera.aspect(), camera.near(), camera.far());
        }
    }

    void lights(List<LightData> lights) throws IOException {
        out.ints(lights.size());
        for (LightData light : lights) {
            out.ints(light.node().index(), light.kind().ordinal());
            vector(light.color());
            out.floats(light.intensity(), light.range(), light.innerConeRadians(), light.outerConeRadians());
        }
    }

    private void array(@Nullable FloatBuffer values) throws IOException {
        out.ints(values == null ? 0 : values.limit());
        if (values != null) {
            out.bytes(MemoryUtil.memByteBuffer(values));
        }
    }

    /** Most targets move few vertices, so only stretches that are not zeros are written: length, start, and floats. */
    private void runs(FloatBuffer values) throws IOException {
        out.ints(values.limit());
        int start = 0;
        while (start < values.limit()) {
            int end = start;
            for (int at = start; at < values.limit() && at <= end + LONGEST_GAP && values.get(start) != 0; at++) {
                end = values.get(at) != 0 ? at + 1 : end;
            }
            if (end > start) {
                out.ints(end - start, start);
                out.bytes(MemoryUtil.memByteBuffer(values.slice(start, end - start)));
            }
            start = end + 1;
        }
        out.ints(0);
    }

    private void sampling(Sampling sampling) throws IOException {
        Filter mipmaps = sampling.mipmaps();
        out.ints(sampling.minify().ordinal(), sampling.magnify().ordinal());
        out.flag(mipmaps != null);
        if (mipmaps != null) {
            out.ints(mipmaps.ordinal());
        }
        out.ints(sampling.wrapU().ordinal(), sampling.wrapV().ordinal());
    }

    private void vector(Vector3fc vector) throws IOException {
        out.floats(vector.x(), vector.y(), vector.z());
    }

    private void matrix(Matrix4fc matrix) throws IOException {
        out.floats(matrix.get(new float[16]));
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
