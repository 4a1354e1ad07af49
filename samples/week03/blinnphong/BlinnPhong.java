package week03.blinnphong;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.text.Labels;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Ambient, diffuse and specular light, worked out in three ways. Gouraud shading lights the vertices and blends between
 * them, so its highlights show the mesh. Phong shading lights every pixel, by how near the eye is to the mirrored light.
 * Blinn-Phong asks instead how near the normal is to halfway between the light and the eye, which stretches the lamp's
 * reflection across the floor as on a wet road. Turn the three terms off one by one, and drag to look around.
 */
public final class BlinnPhong implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.06f, 0.07f, 0.13f);
    private static final String[] NAMES = {"Gouraud", "Phong", "Blinn-Phong"};

    @Tweak
    private boolean ambient = true;

    @Tweak
    private boolean diffuse = true;

    @Tweak
    private boolean specular = true;

    @Tweak(min = 1, max = 200)
    private float shininess = 30;

    @Tweak(min = -6, max = 6)
    private final Vector3f keyLight = new Vector3f(-3.5f, 4.5f, 3.5f);

    private final Vector3f lamp = new Vector3f(0, 0.4f, -1.8f);
    private final Pipeline perVertex;
    private final Pipeline perPixel;
    private final Sculpture sculpture;
    private final Labels labels;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0, 1.1f, 0)
            .distance(6.6f)
            .anglesDegrees(0, 11)
            .keepWidth(16f / 9)
            .stayAbove(0.2f);
    private final Matrix4f viewProjection = new Matrix4f();

    public BlinnPhong(Gpu gpu) {
        gpu.multisample(4);
        perVertex = Pipeline.load(gpu, "per-vertex.vert", "per-vertex.frag", RenderState.OPAQUE);
        perPixel = Pipeline.load(gpu, "per-pixel.vert", "per-pixel.frag", RenderState.OPAQUE);
        sculpture = new Sculpture(gpu);
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        viewProjection
                .setPerspective(camera.fieldOfViewRadians(), frame.aspect() / 3, camera.near(), camera.far())
                .mul(camera.view());
        frame.backbuffer().begin(BACKGROUND);
        for (int panel = 0; panel < 3; panel++) {
            frame.gpu().gl().viewport(panel * frame.width() / 3, 0, frame.width() / 3 + 1, frame.height());
            Pipeline pipeline = panel == 0 ? perVertex : perPixel;
            pipeline.setBool("blinn", panel == 2);
            pipeline.setMat4("viewProjection", viewProjection);
            pipeline.setVec3("eye", camera.position());
            pipeline.setVec3("keyLight", keyLight);
            pipeline.setVec3("lamp", lamp);
            pipeline.setVec3("terms", ambient ? 1 : 0, diffuse ? 1 : 0, specular ? 1 : 0);
            pipeline.setFloat("shininess", shininess);
            sculpture.draw(pipeline, frame.time(), lamp);
            labels.draw(NAMES[panel], (panel + 0.5f) / 3, 1);
        }
    }
}
