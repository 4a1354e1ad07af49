package week06.skybox;

import easel.Clear;
import easel.ColorSpace;
import easel.Compare;
import easel.Cull;
import easel.Frame;
import easel.Gpu;
import easel.RenderState;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.model.Model;
import easel.model.Part;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Six pictures make a sky, and polished things mirror it. A cube map is looked up by direction. The sky is a cube
 * around the camera that turns with the view but never moves, so it seems endlessly far away. A mirror looks the same
 * map up along the reflected ray, and glass along the refracted one. Drag to look around. Tick
 * {@code keepTranslation} and zoom out to see that the sky is only a box.
 */
public final class Skybox implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.1f, 0.1f, 0.12f);

    /** Air is 1, water 1.33, glass 1.5 and diamond 2.4. */
    @Tweak(min = 1, max = 2.4f)
    private float refractiveIndex = 1.5f;

    @Tweak
    private boolean fresnel = true;

    @Tweak(color = true)
    private final Vector3f ringTint = new Vector3f(1, 0.42f, 0.45f);

    @Tweak
    private boolean keepTranslation;

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(40)
            .target(0, 0.1f, 0)
            .distance(7)
            .anglesDegrees(0, -3);
    private final SkyBindings sky;
    private final MirrorBindings mirror;
    private final GlassBindings glass;
    private final Mesh cube;
    private final Mesh ball;
    private final Mesh ring;
    private final Model teapot;
    private final Matrix4f matrix = new Matrix4f();

    public Skybox(Gpu gpu) {
        gpu.multisample(4);
        Texture faces = Texture.loadCube(
                gpu,
                ColorSpace.SRGB,
                "sky-sunset-px.jpg",
                "sky-sunset-nx.jpg",
                "sky-sunset-py.jpg",
                "sky-sunset-ny.jpg",
                "sky-sunset-pz.jpg",
                "sky-sunset-nz.jpg");
        // The cube is seen from inside, and its depth of exactly 1 must pass against the cleared depth of 1.
        sky = SkyBindings.load(gpu, RenderState.OPAQUE.withCull(Cull.FRONT).withDepthTest(Compare.LESS_OR_EQUAL));
        mirror = MirrorBindings.load(gpu, RenderState.OPAQUE);
        glass = GlassBindings.load(gpu, RenderState.OPAQUE);
        sky.setSky(faces);
        mirror.setSky(faces);
        glass.setSky(faces);
        cube = Mesh.upload(gpu, Shapes.cube());
        ball = Mesh.upload(gpu, Shapes.sphere(0.95f, 64));
        ring = Mesh.upload(gpu, Shapes.torus(0.72f, 0.3f, 64));
        teapot = Model.load(gpu, "teapot.glb");
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(BACKGROUND);
        drawMirrors(frame.time());
        drawGlass();

        // The sky comes last, so that the depth test spares the pixels that are already covered.
        sky.setProjection(camera.projection());
        sky.setView(
                keepTranslation
                        ? matrix.set(camera.view()).scale(12)
                        : matrix.identity().set3x3(camera.view()));
        sky.draw(cube);
    }

    private void drawMirrors(float time) {
        mirror.setViewProjection(camera.viewProjection());
        mirror.setEye(camera.position());
        mirror.setTint(0.95f, 0.95f, 0.95f);
        mirror.setModel(
                matrix.translation(0, -0.95f, 0).rotateY(0.3f * time - 0.2f).scale(2));
        for (Part part : teapot.parts()) {
            mirror.draw(teapot.mesh(part));
        }
        mirror.setTint(ringTint);
        mirror.setModel(
                matrix.translation(3, -0.5f, 0).rotateY(0.5f * time - 0.9f).rotateX(1.1f));
        mirror.draw(ring);
    }

    private void drawGlass() {
        glass.setViewProjection(camera.viewProjection());
        glass.setEye(camera.position());
        glass.setRefractiveIndex(refractiveIndex);
        glass.setFresnel(fresnel);
        glass.setModel(matrix.translation(-3, -0.1f, 0));
        glass.draw(ball);
    }
}
