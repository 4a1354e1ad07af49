package week04.modelloading;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.mesh.Material;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.model.Model;
import easel.model.Part;
import easel.model.TextureSlot;
import easel.text.Labels;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4fc;

/**
 * A model is a list of parts, each of which pairs a mesh with a material. The boat comes from a glTF file and the barrel
 * from an OBJ file, and the same loop draws both. On the left they look as their files say. In the middle the boat is
 * pulled apart, with a color for each mesh. On the right the same meshes are drawn with other materials, and nothing is
 * loaded twice.
 */
public final class ModelLoading implements Scene {
    private static final float[][] MESH_COLORS = {
        {0.9f, 0.12f, 0.1f}, {1, 0.6f, 0.05f}, {0.05f, 0.55f, 0.45f}, {0.3f, 0.2f, 0.85f}, {0.95f, 0.3f, 0.5f},
    };

    @Tweak(min = 0, max = 1)
    private float pulledApart = 0.5f;

    @Tweak(color = true)
    private final Vector3f hullPaint = new Vector3f(0.75f, 0.06f, 0.04f);

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(24)
            .target(0, 1.6f, 0)
            .distance(19)
            .anglesDegrees(0, 14)
            .keepWidth(16f / 9)
            .stayAbove(0.2f);
    private final BackdropBindings backdrop;
    private final SurfaceBindings surface;
    private final Labels labels;
    private final Model boat;
    private final Model barrel;
    private final Material[] boatMaterials;
    private final Material[] barrelMaterials;
    private final Material[] repainted;
    private final Material plain;
    private final Mesh pool;
    private final Matrix4f placement = new Matrix4f();
    private final Matrix4f model = new Matrix4f();
    private final Vector3f outward = new Vector3f();

    public ModelLoading(Gpu gpu) {
        gpu.multisample(4);
        backdrop = new BackdropBindings(Pipeline.load(gpu, "fullscreen.vert", "backdrop.frag", RenderState.FLAT));
        backdrop.setMiddle(0.24f, 0.4f, 0.55f);
        backdrop.setCorners(0.07f, 0.11f, 0.22f);
        surface = SurfaceBindings.load(gpu, RenderState.OPAQUE);
        labels = new Labels(gpu);
        pool = Mesh.upload(gpu, Shapes.cylinder(2.15f, 0.4f, 64));

        boat = Model.load(gpu, "boat.glb");
        barrel = Model.load(gpu, "barrel.obj");
        boatMaterials = materialsOf(boat);
        barrelMaterials = materialsOf(barrel);
        repainted = materialsOf(boat);
        repainted[indexOf("Canvas")].setVec3("tint", 1, 0.62f, 0.1f);
        repainted[indexOf("Red")].setVec3("tint", 0.02f, 0.05f, 0.2f);
        plain = materialsOf(boat)[indexOf("Canvas")];
    }

    /** Turns what a file says of its surfaces into values for our shader. */
    private Material[] materialsOf(Model source) {
        return source.materials(surface.pipeline(), (material, described) -> {
            // exercise: Set tint to the red, green and blue of the file's base color.
            // task: Set albedo to its base color texture, and shininess to its shininess.
            // hint: described holds what the file says. Keep the three calls, and change their values.
            // hint: Use described.baseColor(), TextureSlot.BASE_COLOR and described.shininess().
            Vector4fc base = described.baseColor();
            material.setVec3("tint", base.x(), base.y(), base.z());
            material.setTexture("albedo", source.texture(described, TextureSlot.BASE_COLOR));
            material.setFloat("shininess", described.shininess());
            // starter: material.setVec3("tint", 0.5f, 0.5f, 0.5f);
            // starter: material.setTexture("albedo", source.texture(described, TextureSlot.OCCLUSION));
            // starter: material.setFloat("shininess", 1);
            // end exercise
        });
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(Clear.BLACK);
        backdrop.drawFullScreen();
        surface.setViewProjection(camera.viewProjection());
        surface.setEye(camera.position());
        float turn = 1.05f + 0.2f * (float) Math.sin(0.5f * frame.time());

        drawModel(boat, boatMaterials, placement.translation(-4.7f, 0, 0).rotateY(turn));
        drawModel(
                barrel,
                barrelMaterials,
                placement.translation(-3.9f, -0.2f, 1.45f).rotateZ(-0.25f).scale(0.75f));
        drawApart(placement.translation(0, 0.3f, 0).rotateY(turn).scale(0.82f));
        repainted[indexOf("Hull")].setVec3("tint", hullPaint);
        drawModel(boat, repainted, placement.translation(4.7f, 0, 0).rotateY(turn));

        plain.setVec3("tint", 0.3f, 0.62f, 0.72f);
        for (int i = -1; i <= 1; i++) {
            surface.setModel(model.translation(4.7f * i, -0.2f, 0));
            plain.draw(pool);
        }
        labels.draw("As the files say", 0.17f, 0);
        labels.draw("One color for each mesh", 0.5f, 0);
        labels.draw("Other materials", 0.83f, 0);
    }

    private void drawModel(Model source, Material[] materials, Matrix4f where) {
        for (Part part : source.parts()) {
            surface.setModel(where.mul(part.transform(), model));
            materials[part.material().index()].draw(source.mesh(part));
        }
    }

    private void drawApart(Matrix4f where) {
        for (Part part : boat.parts()) {
            float[] color = MESH_COLORS[part.meshIndex() % MESH_COLORS.length];
            part.bounds().min().lerp(part.bounds().max(), 0.5f, outward).mul(pulledApart);
            outward.y = pulledApart * Math.min(0.4f * part.meshIndex(), 2.6f);
            surface.setModel(where.translate(outward, model).mul(part.transform()));
            plain.setVec3("tint", color[0], color[1], color[2]);
            plain.draw(boat.mesh(part));
        }
    }

    private int indexOf(String materialName) {
        for (Part part : boat.parts()) {
            if (part.material().name().equals(materialName)) {
                return part.material().index();
            }
        }
        throw new IllegalArgumentException("The boat has no material named " + materialName);
    }
}
