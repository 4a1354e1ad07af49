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
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Six pictures make a sky, and polished things mirror it. A cube map is looked up by direction. The sky is a cube
 * around the camera that turns with the view but never moves, so it seems endlessly far away. A mirror looks the same
 * map up along the reflected ray, and glass along the refracted one. Drag to look around. Tick
 * {@code keepTranslation} to see that the sky is only a box.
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
            .anglesDegrees(0, -3)
            .keepWidth(16f / 9);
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
        mirror = MirrorBindings.load(gpu, RenderState.OPAQUE);
        glass = GlassBindings.load(gpu, RenderState.OPAQUE);
        // exercise, step 3: Choose a depth test that lets a depth of 1 pass against the cleared depth, which is also 1.
        // hint: 1 is not less than 1.
        // hint: Use Compare.LESS_OR_EQUAL.
        // The sky's depth of exactly 1 must pass against the cleared depth of 1.
        Compare depthTest = Compare.LESS_OR_EQUAL;
        // starter: Compare depthTest = Compare.LESS;
        // end exercise
        // exercise, step 1: Load sky with a state that culls front faces and uses depthTest.
        // task: Load an sRGB cube map from sky-sunset-px.jpg and its five partners: nx, py, ny, pz and nz.
        // task: Give the cube map to sky, mirror and glass.
        // hint: Start from RenderState.OPAQUE, and use withCull and withDepthTest.
        // hint: Texture.loadCube takes gpu, ColorSpace.SRGB and six names, in the order px, nx, py, ny, pz, nz.
        // hint: Each of the three pipelines has a setSky method.
        // The cube is seen from inside, so its back faces are the ones to keep.
        sky = SkyBindings.load(gpu, RenderState.OPAQUE.withCull(Cull.FRONT).withDepthTest(depthTest));
        Texture faces = Texture.loadCube(
                gpu,
                ColorSpace.SRGB,
                "sky-sunset-px.jpg",
                "sky-sunset-nx.jpg",
                "sky-sunset-py.jpg",
                "sky-sunset-ny.jpg",
                "sky-sunset-pz.jpg",
                "sky-sunset-nz.jpg");
        sky.setSky(faces);
        mirror.setSky(faces);
        glass.setSky(faces);
        // starter: sky = SkyBindings.load(gpu, RenderState.OPAQUE);
        // end exercise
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

        // exercise, step 1: Draw the cube with sky. Use the camera's projection, and skyView() as the view.
        // hint: sky.vert has two uniforms, and each has a setter.
        // hint: Call sky.setProjection(camera.projection()), sky.setView(skyView()) and sky.draw(cube).
        // The sky comes last, so that the depth test spares the pixels that are already covered.
        sky.setProjection(camera.projection());
        sky.setView(skyView());
        sky.draw(cube);
        // end exercise
    }

    private Matrix4fc skyView() {
        // exercise, step 2: Unless keepTranslation is set, return the camera's view without its translation, unscaled.
        // task: Keep the return below, for when keepTranslation is set.
        // hint: The rotation is the upper left 3 by 3 part of camera.view().
        // hint: Start from matrix.identity(), and copy that part into it with set3x3.
        if (!keepTranslation) {
            return matrix.identity().set3x3(camera.view());
        }
        // end exercise
        return matrix.set(camera.view()).scale(3); // An ordinary box in the middle of the world.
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
