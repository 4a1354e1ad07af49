package easel.mesh;

import org.joml.Vector3f;

/** The usual shapes, centered on the origin and facing outward, with normals, texture coordinates and tangents. */
public final class Shapes {
    private static final double TURN = 2 * Math.PI;

    private Shapes() {}

    /** A square of side 1 in the XY plane, facing +Z. */
    public static MeshData quad() {
        return new SurfaceBuilder()
                .add(1, 1, flat(new Vector3f(0, 0, 1), new Vector3f(1, 0, 0), 1, 0))
                .build();
    }

    /** A square in the XZ plane, facing +Y, with this many segments along each side. */
    public static MeshData plane(float side, int segments) {
        return new SurfaceBuilder()
                .add(segments, segments, flat(new Vector3f(0, 1, 0), new Vector3f(1, 0, 0), side, 0))
                .build();
    }

    /** A cube of side 1, with the whole texture on each face. */
    public static MeshData cube() {
        SurfaceBuilder cube = new SurfaceBuilder();
        for (int sign = -1; sign <= 1; sign += 2) {
            cube.add(1, 1, flat(new Vector3f(sign, 0, 0), new Vector3f(0, 0, -sign), 1, 0.5f));
            cube.add(1, 1, flat(new Vector3f(0, sign, 0), new Vector3f(1, 0, 0), 1, 0.5f));
            cube.add(1, 1, flat(new Vector3f(0, 0, sign), new Vector3f(sign, 0, 0), 1, 0.5f));
        }
        return cube.build();
    }

    /** A sphere with this many segments around its equator. The texture wraps it like a map of the world. */
    public static MeshData sphere(float radius, int segments) {
        return new SurfaceBuilder()
                .add(segments, Math.max(2, segments / 2), (u, v, vertex) -> {
                    double ring = v == 0 || v == 1 ? 0 : Math.sin(Math.PI * v);
                    around(u, vertex, ring, -Math.cos(Math.PI * v));
                    vertex.normal.mul(radius, vertex.position);
                })
                .build();
    }

    /** A ring around the Y axis: {@code radius} reaches the middle of a tube of radius {@code tubeRadius}. */
    public static MeshData torus(float radius, float tubeRadius, int segments) {
        return new SurfaceBuilder()
                .add(segments, Math.max(3, segments / 2), (u, v, vertex) -> {
                    around(u, vertex, 1, 0);
                    vertex.normal.mul(radius, vertex.position);
                    around(u, vertex, -Math.cos(TURN * v), -Math.sin(TURN * v));
                    vertex.position.fma(tubeRadius, vertex.normal);
                })
                .build();
    }

    /** A cylinder along the Y axis, closed at both ends. */
    public static MeshData cylinder(float radius, float height, int segments) {
        return new SurfaceBuilder()
                .add(segments, 1, (u, v, vertex) -> {
                    around(u, vertex, 1, 0);
                    vertex.normal.mul(radius, vertex.position).add(0, height * (v - 0.5f), 0);
                })
                .add(segments, 1, cap(radius, height, 1))
                .add(segments, 1, cap(radius, height, -1))
                .build();
    }

    /** A square, {@code offset} along its normal. */
    private static SurfaceBuilder.Patch flat(Vector3f normal, Vector3f tangent, float side, float offset) {
        Vector3f bitangent = normal.cross(tangent, new Vector3f());
        return (u, v, vertex) -> {
            normal.mul(offset, vertex.position).fma(side * (u - 0.5f), tangent).fma(side * (v - 0.5f), bitangent);
            vertex.normal.set(normal);
            vertex.tangent.set(tangent);
        };
    }

    /** The top (1) or bottom (-1) of a cylinder, with the texture laid flat on it. */
    private static SurfaceBuilder.Patch cap(float radius, float height, int side) {
        return (u, v, vertex) -> {
            around(u, vertex, side > 0 ? 1 - v : v, 0);
            vertex.uv.set(0.5f + 0.5f * vertex.normal.x, 0.5f - 0.5f * side * vertex.normal.z);
            vertex.normal.mul(radius, vertex.position).add(0, side * height / 2, 0);
            vertex.normal.set(0, side, 0);
            vertex.tangent.set(1, 0, 0);
        };
    }

    /** Sets the normal and tangent a fraction {@code u} of the way around the Y axis, with the seam at the back. */
    private static void around(float u, SurfaceBuilder.Vertex vertex, double outward, double upward) {
        double angle = TURN * ((u == 1 ? 0 : u) - 0.5);
        vertex.normal.set(outward * Math.sin(angle), upward, outward * Math.cos(angle));
        vertex.tangent.set(Math.cos(angle), 0, -Math.sin(angle));
    }
}
