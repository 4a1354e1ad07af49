package week09.pointshadows;

import easel.Clear;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.gl.Format;
import easel.model.Model;
import easel.text.Inset;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A lamp that casts shadows in every direction, from six passes into a cube map. Each pass looks along one axis with a
 * view of 90 degrees, and stores how far the nearest surface is from the lamp. The lit pass then needs no matrix: the
 * direction from the lamp finds the texel. The inset shows the cube map unrolled.
 */
public final class PointShadows implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.03f, 0.035f, 0.07f);

    /** The distance that the map stores as 1. */
    private static final float RANGE = 14;
    /** For each face in GL's order, +x, -x, +y, -y, +z, -z: where it looks, and which way is up. */
    private static final float[][] FACES = {
        {+1, 0, 0, 0, -1, 0},
        {-1, 0, 0, 0, -1, 0},
        {0, +1, 0, 0, 0, +1},
        {0, -1, 0, 0, 0, -1},
        {0, 0, +1, 0, -1, 0},
        {0, 0, -1, 0, -1, 0},
    };

    @Tweak
    private boolean shadows = true;

    @Tweak(min = 0, max = 8)
    private float softness = 1.5f;

    @Tweak(min = 0.3f, max = 5)
    private float lampHeight = 1.25f;

    @Tweak(color = true)
    private final Vector3f lampColor = new Vector3f(1, 0.66f, 0.34f);

    private final Framebuffer[] faces = new Framebuffer[FACES.length];
    private final DistanceBindings caster;
    private final LitBindings lit;
    private final Model room;
    private final Inset inset;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0, 0.9f, 0)
            .distance(12.5f)
            .anglesDegrees(35, 24)
            .fieldOfViewDegrees(34)
            .keepWidth(1)
            .stayAbove(0.2f);
    private final Vector3f lamp = new Vector3f();
    private final Matrix4f faceViewProjection = new Matrix4f();

    public PointShadows(Gpu gpu) {
        gpu.multisample(4);
        Texture distances = Texture.createCube(gpu, Format.DEPTH_COMPONENT24, 512, Sampling.SHADOW)
                .label("distances");
        for (int face = 0; face < faces.length; face++) {
            faces[face] = Framebuffer.describe("shadow face " + face)
                    .depth(distances, face, 0)
                    .build(gpu);
        }
        caster = DistanceBindings.load(gpu, RenderState.OPAQUE);
        caster.setRange(RANGE);
        lit = LitBindings.load(gpu, RenderState.OPAQUE);
        lit.setRange(RANGE);
        lit.setDistances(distances);
        room = Model.load(gpu, "chess.glb");
        inset = new Inset(gpu, distances).range(0.05f, 0.7f);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        lamp.set(1.1 * Math.sin(0.5 * frame.time()), lampHeight, 1.1 * Math.sin(0.37 * frame.time()));

        caster.setLamp(lamp);
        for (int face = 0; face < faces.length; face++) {
            faces[face].begin(Clear.DEPTH);
            // exercise: Set faceViewProjection to see exactly this face of the cube from the lamp.
            // task: FACES has its direction and up vector. The near plane is at 0.05, and the far one at RANGE.
            // hint: A face is square, and four of them go once around the lamp. What is the field of view?
            // hint: Call setPerspective with PI / 2 and an aspect of 1, then lookAlong, then translate by -lamp.
            float[] axes = FACES[face];
            faceViewProjection
                    .setPerspective((float) Math.PI / 2, 1, 0.05f, RANGE)
                    .lookAlong(axes[0], axes[1], axes[2], axes[3], axes[4], axes[5])
                    .translate(-lamp.x, -lamp.y, -lamp.z);
            // starter: faceViewProjection.translation(0, 0, 100); // Sees nothing.
            // end exercise
            caster.setViewProjection(faceViewProjection);
            if (shadows) {
                room.drawParts(caster.pipeline(), "model");
            }
        }

        frame.backbuffer().begin(BACKGROUND);
        lit.setViewProjection(camera.viewProjection());
        lit.setEye(camera.position());
        lit.setLamp(lamp);
        lit.setLampColor(lampColor);
        lit.setSoftness(softness);
        room.drawParts(lit.pipeline(), "model");
        inset.draw(1, 0, 0.2f);
    }
}
