package week08.parallaxmapping;

import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.gl.Gl;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.text.Labels;
import org.joml.Vector3f;

/**
 * A cobbled street that is perfectly flat. A normal map alone lights the stones well, but they stay flat. Parallax mapping
 * also shifts the texture coordinates along the view, by the depth that a height map gives, so that low places slide
 * behind high ones. Parallax occlusion mapping follows the view ray down in steps until it meets the stones, and a second
 * ray toward the sun finds their shadows. Look along the ground, and change the depth and the number of steps.
 */
public final class ParallaxMapping implements Scene {
    /** The shader numbers the methods in the same order. */
    enum Method {
        NORMAL_MAP,
        OFFSET,
        OCCLUSION,
        SIDE_BY_SIDE
    }

    private static final String[] NAMES = {"Normal map", "Parallax offset", "Parallax occlusion"};
    private static final float SIDE = 40;
    private static final float TILE = 2;

    @Tweak
    private Method method = Method.SIDE_BY_SIDE;

    @Tweak(min = 0, max = 0.12f)
    private float depth = 0.06f;

    @Tweak(min = 2, max = 64)
    private int steps = 16;

    @Tweak
    private boolean shadows = true;

    @Tweak(min = 3, max = 80)
    private float sunDegrees = 24;

    private final DomeBindings sky;
    private final StreetBindings street;
    private final Mesh plane;
    private final Labels labels;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0.2f, 0, 0)
            .distance(2.3f)
            .anglesDegrees(0, 29)
            .fieldOfViewDegrees(34)
            .stayAbove(0.2f);
    private final Vector3f toSun = new Vector3f();

    public ParallaxMapping(Gpu gpu) {
        sky = new DomeBindings(Pipeline.load(gpu, "surroundings.vert", "dome.frag", RenderState.FLAT));
        sky.setHorizon(0.42f, 0.24f, 0.3f);
        sky.setOverhead(0.02f, 0.07f, 0.28f);
        sky.setStarlight(0);
        street = StreetBindings.load(gpu, RenderState.OPAQUE);
        street.setColorMap(Texture.load(gpu, "stone-color.jpg", ColorSpace.SRGB));
        street.setNormalMap(Texture.load(gpu, "stone-normal.jpg", ColorSpace.LINEAR));
        street.setHeightMap(Texture.load(gpu, "stone-height.jpg", ColorSpace.LINEAR));
        street.setHaze(0.42f, 0.24f, 0.3f);
        street.setRepeats(SIDE / TILE);
        plane = Mesh.upload(gpu, Shapes.plane(SIDE, 40));
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(Clear.BLACK);
        sky.setViewProjection(camera.viewProjection());
        sky.drawFullScreen();

        toSun.set(0, 0, -1).rotateX((float) Math.toRadians(sunDegrees)).rotateY(-1.1f + 0.15f * frame.time());
        street.setToSun(toSun);
        street.setViewProjection(camera.viewProjection());
        street.setEye(camera.position());
        street.setDepth(depth);
        street.setSteps(steps);
        street.setShadows(shadows);
        if (method != Method.SIDE_BY_SIDE) {
            street.setMethod(method.ordinal());
            street.draw(plane);
            return;
        }
        Gl gl = frame.gpu().gl();
        gl.enable(Gl.SCISSOR_TEST);
        for (int i = 0; i < NAMES.length; i++) {
            gl.scissor(i * (frame.width() + 2) / 3, 0, Math.max(0, frame.width() / 3 - 1), frame.height());
            street.setMethod(i);
            street.draw(plane);
            labels.draw(NAMES[i], (i + 0.5f) / 3, 1);
        }
        gl.disable(Gl.SCISSOR_TEST);
    }
}
