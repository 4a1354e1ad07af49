package week09.shadowmapping;

import easel.Clear;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.gl.Format;
import easel.model.Model;
import easel.model.Part;
import easel.text.Inset;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Shadows from the sun, by drawing the scene twice. The first pass looks from the sun and keeps only depth: that is the
 * shadow map, shown in the corner. The second asks of each pixel whether the sun saw something nearer. Lower the bias
 * until surfaces shadow themselves, raise it until shadows leave their casters, and widen the filter to soften them.
 */
public final class ShadowMapping implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.72f, 0.86f, 0.92f);

    /** Half the side of the cube that the sun sees. Nothing outside it casts a shadow. */
    private static final float REACH = 9;

    private static final int MAP_SIZE = 1024;

    @Tweak
    private boolean shadows = true;

    @Tweak(min = 0, max = 20)
    private float bias = 1;

    @Tweak(min = 0, max = 4)
    private int filterRadius = 1;

    @Tweak(min = -180, max = 180)
    private float sunDegrees = -68;

    private Framebuffer shadowMap;
    private Inset inset;
    private final DepthBindings caster;
    private final LitBindings lit;
    private final Model island;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0.6f, 0.7f, 0)
            .distance(21)
            .anglesDegrees(0, 29)
            .fieldOfViewDegrees(28)
            .keepWidth(1.5f)
            .stayAbove(1);
    private final Vector3f toSun = new Vector3f();
    private final Matrix4f sunViewProjection = new Matrix4f();
    private final Matrix4f model = new Matrix4f();

    public ShadowMapping(Gpu gpu) {
        gpu.multisample(4);
        island = Model.load(gpu, "island.glb");
        caster = DepthBindings.load(gpu, RenderState.OPAQUE);
        lit = LitBindings.load(gpu, RenderState.OPAQUE);

        // exercise, step 1: Create shadowMap, MAP_SIZE texels a side, with no color and a depth texture in
        // task: DEPTH_COMPONENT24 with Sampling.SHADOW. Create inset for that texture, with the range 0.1 to 0.9.
        // hint: Start with Framebuffer.describe, as in week 7. Then call size, depthTexture and build.
        // hint: The inset is new Inset(gpu, shadowMap.depthTexture()), followed by a call of range.
        shadowMap = Framebuffer.describe("shadow map")
                .size(MAP_SIZE, MAP_SIZE)
                .depthTexture(Format.DEPTH_COMPONENT24, Sampling.SHADOW)
                .build(gpu);
        inset = new Inset(gpu, shadowMap.depthTexture()).range(0.1f, 0.9f);
        // end exercise
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        toSun.set(0, 0.57f, 0.82f).normalize().rotateY((float) Math.toRadians(sunDegrees));
        drawShadowMap(frame.time());

        frame.backbuffer().begin(BACKGROUND);
        lit.setViewProjection(camera.viewProjection());
        lit.setToSun(toSun);
        lit.setBias(bias);
        lit.setFilterRadius(filterRadius);
        // exercise, step 3: Give lit the map's depth texture and the sun's matrix. Then go on in lit.frag.
        lit.setShadowMap(shadowMap.depthTexture());
        lit.setSunViewProjection(sunViewProjection);
        // end exercise
        drawIsland(lit.pipeline(), frame.time());
        // exercise, step 1: Draw the inset at (1, 1), which is the top right, with the size 0.3.
        inset.draw(1, 1, 0.3f);
        // end exercise
    }

    private void drawShadowMap(float time) {
        // exercise, step 1: Begin a pass in shadowMap, and clear its depth.
        shadowMap.begin(Clear.DEPTH);
        // end exercise

        // exercise, step 2: Set sunViewProjection to look along -toSun, with +y up, and to see from -REACH to REACH
        // task: around the origin on all three axes. If shadows is on, draw the island with caster and that matrix.
        // hint: The sun's rays are parallel, so the projection is orthographic. Its near plane may be negative.
        // hint: Call setOrtho and then lookAlong. Give the matrix to caster, and caster.pipeline() to drawIsland.
        // The sun's rays are parallel, so its projection is a box.
        sunViewProjection
                .setOrtho(-REACH, REACH, -REACH, REACH, -REACH, REACH)
                .lookAlong(-toSun.x, -toSun.y, -toSun.z, 0, 1, 0);
        caster.setViewProjection(sunViewProjection);
        if (shadows) {
            drawIsland(caster.pipeline(), time);
        }
        // end exercise
    }

    private void drawIsland(Pipeline pipeline, float time) {
        for (Part part : island.parts()) {
            float turn = part.node().name().equals("Sails") ? 0.4f * time : 0;
            pipeline.setMat4("model", part.transform().rotateZ(turn, model));
            pipeline.draw(island.mesh(part));
        }
    }
}
