package easel.assets.compiler;

import easel.Primitive;
import easel.assets.compiler.Geometry.Attribute;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;

/** Gives points and lines the attributes that a shader may count on, though they have no faces to derive them from. */
final class PointsAndLines {
    private PointsAndLines() {}

    /** They keep the normals that they have, and the rest point up. */
    static void prepare(Geometry geometry) {
        geometry.dropUnused();
        geometry.fillIfAbsent(Attribute.NORMAL, 0, 1, 0);
        Vector3f normal = new Vector3f();
        for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
            boolean usable = geometry.vector(Attribute.NORMAL, vertex, normal)
                    .normalize()
                    .isFinite();
            (usable ? normal : normal.set(0, 1, 0)).get(3 * vertex, geometry.get(Attribute.NORMAL));
        }
    }

    /** A shader that draws a model's triangles must not fail on a stray edge, so those get what the triangles have. */
    static void matchTriangles(List<Geometry> meshes) {
        Set<Attribute> used = EnumSet.noneOf(Attribute.class);
        meshes.stream()
                .filter(mesh -> mesh.primitive == Primitive.TRIANGLES)
                .forEach(mesh -> used.addAll(mesh.attributes.keySet()));
        for (Geometry mesh : meshes) {
            if (mesh.primitive == Primitive.TRIANGLES) {
                continue;
            }
            if (used.contains(Attribute.UV) || mesh.has(Attribute.UV)) {
                mesh.fillIfAbsent(Attribute.UV, 0, 0);
                mesh.fillIfAbsent(Attribute.TANGENT, 1, 0, 0, 1);
            }
            if (used.contains(Attribute.SECOND_UV)) {
                mesh.fillIfAbsent(Attribute.SECOND_UV, 0, 0);
            }
            if (used.contains(Attribute.COLOR)) {
                mesh.fillIfAbsent(Attribute.COLOR, 1, 1, 1, 1);
            }
        }
    }
}
