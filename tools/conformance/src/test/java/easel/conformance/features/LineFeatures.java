package easel.conformance.features;

import easel.Clear;
import easel.ColorFormat;
import easel.Framebuffer;
import easel.IndexBuffer;
import easel.Primitive;
import easel.RenderState;
import easel.camera.Camera;
import easel.lines.DebugLines;
import easel.mesh.MeshData;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Debug lines, and rays. Most checks use a view in which one unit is one pixel, with (0, 0) on a pixel's center. */
final class LineFeatures {
    private static final int SIDE = 64;
    private static final int MIDDLE = SIDE / 2;

    private LineFeatures() {}

    static void addTo(Map<String, Consumer<Probe>> checks) {
        checks.put("a debug line has its width and color, and is hidden by nearer surfaces", LineFeatures::style);
        checks.put("a debug line that passes behind the camera is cut there", LineFeatures::behind);
        checks.put("debug shapes lie where their numbers say", LineFeatures::shapes);
        checks.put("a mesh's wireframe and normals follow its model matrix", LineFeatures::meshes);
        checks.put("a camera's ray passes through its pixel", LineFeatures::rays);
    }

    private static void style(Probe probe) {
        DebugLines lines = new DebugLines(probe.gpu);
        Framebuffer page = page(probe);
        probe.paint(RenderState.OPAQUE, 0, 0, 0, 0, 1);
        // More lines than there is room for at first.
        for (int i = 0; i < 300; i++) {
            lines.color(1, 0, 0).width(3).line(-9, 0, 0, 9, 0, 0);
        }
        lines.line(-9, 10, -20, 9, 10, -20).draw(flat());
        expect(probe, page, 0, 1, 255, 0, 0);
        expect(probe, page, 0, 2, 0, 0, 0);
        expect(probe, page, 0, 10, 0, 0, 0);
        lines.line(-9, 20, -20, 9, 20, -20).drawOnTop(flat());
        expect(probe, page, 0, 20, 255, 255, 255);
        expect(probe, page, 0, 10, 0, 0, 0);
    }

    private static void behind(Probe probe) {
        Framebuffer page = page(probe);
        new DebugLines(probe.gpu)
                .width(4)
                .line(0, -1, -4, 0, -1, 50)
                .line(1, 1, 2, -1, 1, 3)
                .draw(new Matrix4f().frustum(-0.1f, 0.1f, -0.1f, 0.1f, 0.1f, 100));
        for (int y = -MIDDLE; y < MIDDLE; y += 3) {
            expect(probe, page, 0, y, y < -8 ? 255 : 0);
        }
    }

    private static void shapes(Probe probe) {
        DebugLines lines = new DebugLines(probe.gpu);
        Framebuffer page = page(probe);
        lines.axes(new Matrix4f().translation(-25, -25, 0).rotateZ((float) Math.PI / 2), 5);
        lines.sphere(new Vector3f(15, 15, 0), 10).box(new Vector3f(-20, 10, -1), new Vector3f(-10, 20, 1));
        lines.faces(0.5f).frustum(new Matrix4f().ortho(10, 20, -20, -10, -1, 1)).draw(flat());
        expect(probe, page, -25, -22, 255, 64, 64);
        expect(probe, page, -28, -25, 64, 255, 64);
        expect(probe, page, 21, 23, 255);
        expect(probe, page, 19, 19, 0);
        expect(probe, page, -20, 15, 255);
        expect(probe, page, -15, 15, 0);
        expect(probe, page, 15, -20, 255);
        expect(probe, page, 13, -14, 191);

        page = page(probe);
        lines.grid(44, 10).draw(flat().rotateX((float) Math.PI / 2));
        expect(probe, page, 20, 21, 255);
        expect(probe, page, -5, -20, 255);
        expect(probe, page, 5, 5, 0);
        expect(probe, page, 30, 0, 0);
    }

    private static void meshes(Probe probe) {
        DebugLines lines = new DebugLines(probe.gpu);
        float[] corners = {0, 0, 0, 10, 0, 0, 0, 10, 0, 10, 10, 0};
        float[] normals = {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0};
        float[] none = {};
        Matrix4f model = new Matrix4f().scaling(-2, 1, 1);
        Framebuffer page = page(probe);
        MeshData triangle = new MeshData(corners, normals, none, none, new int[] {0, 1, 2});
        lines.width(2).wireframe(triangle, model).normals(triangle, model, 10).draw(flat());
        expect(probe, page, -10, 5, 255);
        expect(probe, page, 0, 5, 255);
        expect(probe, page, -10, 10, 0);
        // Stretching a surface turns its normal the other way.
        expect(probe, page, -23, 16, 255);

        page = page(probe);
        int[] loops = {0, 1, 3, IndexBuffer.RESTART, 2};
        lines.width(2)
                .wireframe(new MeshData(Primitive.LINE_LOOP, corners, none, none, none, loops), model)
                .draw(flat());
        expect(probe, page, -10, 5, 255);
        expect(probe, page, -10, 10, 0);
    }

    private static void rays(Probe probe) {
        probe.width = 2 * Probe.SIZE;
        probe.later(() -> {
            Camera camera = new Camera().fieldOfViewDegrees(70).lookAt(new Vector3f(3, 4, 5), new Vector3f(-1, 0, 2));
            Vector3f ray = camera.rayThrough(probe.frame, new Vector2f(12, 1), new Vector3f());
            float length = ray.length();
            camera.update(probe.frame);
            Vector3f seen = camera.viewProjection().transformProject(ray.mul(7).add(camera.position()));
            probe.expectNear("the ray", 1e-4f, new float[] {seen.x, seen.y, length}, 0.5f, 0.75f, 1);
            probe.expect("the ray points backward", Math.abs(seen.z) < 1);
            return true;
        });
    }

    private static Matrix4f flat() {
        return new Matrix4f().ortho(-MIDDLE - 0.5f, MIDDLE - 0.5f, -MIDDLE - 0.5f, MIDDLE - 0.5f, -50, 50);
    }

    private static Framebuffer page(Probe probe) {
        Framebuffer page = Framebuffer.describe("page")
                .size(SIDE, SIDE)
                .color(ColorFormat.RGBA8)
                .depthStencil()
                .build(probe.gpu);
        page.begin(Clear.color(0, 0, 0));
        return page;
    }

    private static void expect(Probe probe, Framebuffer page, int x, int y, int... color) {
        probe.expectPixel(page, 0, MIDDLE + x, MIDDLE + y, color);
    }
}
