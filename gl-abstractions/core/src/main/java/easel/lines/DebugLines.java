package easel.lines;

import easel.Gpu;
import easel.IndexBuffer;
import easel.Primitive;
import easel.gl.Rule;
import easel.mesh.MeshData;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/**
 * Draws lines in world space. Make one in the constructor. In each frame, add shapes and then draw them:
 *
 * <pre>{@code
 * lines.grid(10, 1).axes(model, 1);
 * lines.color(1, 1, 0).sphere(center, radius).frustum(lightViewProjection);
 * lines.draw(camera.viewProjection());
 * }</pre>
 *
 * <p>{@link #draw} is one {@code glBufferSubData} and one {@code glDrawArraysInstanced}. It then forgets the shapes, and
 * goes back to white lines 1.5 pixels wide. Memory is allocated only when a frame has more lines than any before it.
 */
public final class DebugLines {
    private static final float USUAL_WIDTH = 1.5f;
    private static final int CIRCLE_STEPS = 48;

    private final LinePainter painter;
    private final Vector4f color = new Vector4f(1);
    private float width = USUAL_WIDTH;
    private float faceAlpha;

    // Reused, so that adding a shape allocates nothing.
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Vector4f otherColor = new Vector4f();
    private final Vector4f corner = new Vector4f();
    private final Vector3f[] corners = new Vector3f[8];
    private final Matrix4f matrix = new Matrix4f();
    private final Matrix3f normalMatrix = new Matrix3f();

    public DebugLines(Gpu gpu) {
        painter = new LinePainter(gpu);
        for (int i = 0; i < corners.length; i++) {
            corners[i] = new Vector3f();
        }
    }

    /** Sets the color of the shapes that follow. It is written as given, like a clear color. */
    public DebugLines color(float red, float green, float blue) {
        return color(red, green, blue, 1);
    }

    /** The same, with an alpha. */
    public DebugLines color(float red, float green, float blue, float alpha) {
        color.set(red, green, blue, alpha);
        return this;
    }

    /** Sets how wide the lines that follow are. */
    public DebugLines width(float pixels) {
        if (!(pixels >= 0.25f && pixels <= 64)) {
            throw Rule.BAD_VALUE.broken("a debug line's width is " + pixels + ". It is in pixels, from 0.25 to 64.");
        }
        width = pixels;
        return this;
    }

    /** Tints the faces of the boxes and frustums that follow. An alpha of 0 leaves them clear, as they start. */
    public DebugLines faces(float alpha) {
        faceAlpha = alpha;
        return this;
    }

    /** Adds a line between two points. */
    public DebugLines line(Vector3fc start, Vector3fc end) {
        painter.add(start, end, end, color, width);
        return this;
    }

    /** Adds a line between two points. */
    public DebugLines line(float x1, float y1, float z1, float x2, float y2, float z2) {
        return line(from.set(x1, y1, z1), to.set(x2, y2, z2));
    }

    /** Adds the world's axes: X in red, Y in green and Z in blue. */
    public DebugLines axes(float length) {
        return axes(matrix.identity(), length);
    }

    /** Adds the axes of a model matrix, moved, turned and scaled by it. */
    public DebugLines axes(Matrix4fc model, float length) {
        model.getTranslation(from);
        for (int axis = 0; axis < 3; axis++) {
            model.transformPosition(to.zero().setComponent(axis, length));
            painter.add(from, to, to, otherColor.set(0.25f, 0.25f, 0.25f, 1).setComponent(axis, 1), width);
        }
        return this;
    }

    /** Adds a grid on the plane y = 0, with a line at each multiple of {@code step} within a square of this size. */
    public DebugLines grid(float size, float step) {
        if (!(step > 0 && size / step <= 10_000)) {
            throw Rule.BAD_VALUE.broken("a grid's size is " + size + " and its step " + step
                    + ". The step must be above 0, and give at most 10,000 lines each way.");
        }
        int last = (int) (size / 2 / step + 0.001f);
        for (int i = -last; i <= last; i++) {
            line(i * step, 0, -size / 2, i * step, 0, size / 2);
            line(-size / 2, 0, i * step, size / 2, 0, i * step);
        }
        return this;
    }

    /** Adds a box that lies along the axes, from one corner to the opposite one. */
    public DebugLines box(Vector3fc min, Vector3fc max) {
        return box(matrix.translation(min).scale(max.sub(min, to)).translate(0.5f, 0.5f, 0.5f));
    }

    /** Adds the cube from -0.5 to 0.5, which is {@code Shapes.cube()}, as a model matrix places it. */
    public DebugLines box(Matrix4fc model) {
        return cube(model, 0.5f);
    }

    /** Adds the space that a camera or a light sees. In clip space that is the cube from -1 to 1, so this inverts. */
    public DebugLines frustum(Matrix4fc viewProjection) {
        return cube(viewProjection.invert(matrix), 1);
    }

    /** Adds a sphere, as a circle around each axis. */
    public DebugLines sphere(Vector3fc center, float radius) {
        for (int axis = 0; axis < 3; axis++) {
            for (int step = 0; step <= CIRCLE_STEPS; step++) {
                double angle = 2 * Math.PI * step / CIRCLE_STEPS;
                to.zero().setComponent(axis, radius * (float) Math.cos(angle));
                to.setComponent((axis + 1) % 3, radius * (float) Math.sin(angle))
                        .add(center);
                if (step > 0) {
                    line(from, to);
                }
                from.set(to);
            }
        }
        return this;
    }

    /** Adds a line of this length along the normal of each of a mesh's vertices. */
    public DebugLines normals(MeshData mesh, Matrix4fc model, float length) {
        float[] normals = mesh.normals();
        if (normals.length < mesh.positions().length) {
            throw Rule.BAD_VALUE.broken("the mesh has no normals to draw.");
        }
        // The inverse transpose, but for its length. Unlike that, it exists for a model that is scaled to nothing.
        model.cofactor3x3(normalMatrix).scale(model.determinant3x3() < 0 ? -1 : 1);
        for (int i = 0; i < mesh.vertexCount(); i++) {
            normalMatrix.transform(to.set(normals[3 * i], normals[3 * i + 1], normals[3 * i + 2]));
            if (to.lengthSquared() != 0) {
                line(place(mesh, i, model, from), to.normalize(length).add(from));
            }
        }
        return this;
    }

    /** Adds the edges of a mesh's triangles, or its lines. */
    public DebugLines wireframe(MeshData mesh, Matrix4fc model) {
        int[] indices = mesh.indices();
        Primitive kind = mesh.primitive();
        int first = 0;
        for (int i = 0; i < indices.length; i++) {
            // How many vertices came before this one in its triangle, line or strip.
            int before = (i - first) % (kind == Primitive.TRIANGLES ? 3 : kind == Primitive.LINES ? 2 : indices.length);
            if (indices[i] == IndexBuffer.RESTART) {
                first = i + 1;
            } else if (before > 0 && kind != Primitive.POINTS) {
                edge(mesh, model, i - 1, i);
                boolean last = i + 1 == indices.length || indices[i + 1] == IndexBuffer.RESTART;
                if (before > 1 && (kind == Primitive.TRIANGLES || kind == Primitive.TRIANGLE_STRIP)) {
                    edge(mesh, model, i - 2, i);
                } else if (before > 1 && (kind == Primitive.TRIANGLE_FAN || (kind == Primitive.LINE_LOOP && last))) {
                    edge(mesh, model, first, i);
                }
            }
        }
        return this;
    }

    /** Draws the shapes into the current pass, where nearer surfaces hide them. Call it after drawing those. */
    public void draw(Matrix4fc viewProjection) {
        resetStyle();
        painter.draw(viewProjection, LinePainter.TESTED);
    }

    /** Draws the shapes with no depth test, so that nothing hides them. */
    public void drawOnTop(Matrix4fc viewProjection) {
        resetStyle();
        painter.draw(viewProjection, LinePainter.ON_TOP);
    }

    private void resetStyle() {
        color(1, 1, 1).width(USUAL_WIDTH).faces(0);
    }

    private void edge(MeshData mesh, Matrix4fc model, int start, int end) {
        line(place(mesh, mesh.indices()[start], model, from), place(mesh, mesh.indices()[end], model, to));
    }

    private static Vector3f place(MeshData mesh, int vertex, Matrix4fc model, Vector3f result) {
        if (vertex < 0 || vertex >= mesh.vertexCount()) {
            throw Rule.BAD_VALUE.broken("a mesh of " + mesh.vertexCount() + " vertices has the index " + vertex + ".");
        }
        float[] all = mesh.positions();
        return model.transformPosition(all[3 * vertex], all[3 * vertex + 1], all[3 * vertex + 2], result);
    }

    /** Bits 1, 2 and 4 of a corner's number say on which side of X, Y and Z it is. */
    private DebugLines cube(Matrix4fc toWorld, float reach) {
        for (int i = 0; i < corners.length; i++) {
            corner.set((i & 1) == 0 ? -reach : reach, (i & 2) == 0 ? -reach : reach, (i & 4) == 0 ? -reach : reach, 1);
            toWorld.transform(corner);
            // A far plane at infinity has w = 0. Its corners are put 100,000 times as far away as the near ones.
            float w = Math.max(corner.w, 1e-5f * (corner.w - 2 * reach * toWorld.m23()));
            corners[i].set(corner.x, corner.y, corner.z).div(w);
        }
        otherColor.set(color.x, color.y, color.z, faceAlpha);
        for (int bit = 1; bit < corners.length; bit *= 2) {
            int u = bit * 2 % 7;
            int v = bit * 4 % 7;
            for (int i = 0; faceAlpha > 0 && i <= bit; i += bit) {
                painter.add(corners[i], corners[i + u], corners[i + v], otherColor, 0);
                painter.add(corners[i + u + v], corners[i + u], corners[i + v], otherColor, 0);
            }
            for (int i = 0; i < corners.length; i++) {
                if ((i & bit) == 0) {
                    line(corners[i], corners[i + bit]);
                }
            }
        }
        return this;
    }
}
