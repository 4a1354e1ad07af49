package week03.lightcasters;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A yard at night under three kinds of light. The moon is directional: it is so far away that it has a direction and no
 * position. The two orbs are point lights, which shine all around and fade with distance. The hanging lamp is a spot
 * light: a point light limited to a cone. Light adds up, so the shader works each one out alone and sums them. Nothing
 * casts a shadow until week 9.
 */
public final class LightCasters implements Scene {
    private static final Vector3fc MOONLIGHT = new Vector3f(0.06f, 0.1f, 0.26f);
    private static final Vector3fc LAMPLIGHT = new Vector3f(30, 24, 14);
    private static final Vector3fc[] ORB_COLORS = {new Vector3f(5, 1.7f, 0.4f), new Vector3f(0.35f, 2.2f, 4.4f)};
    private static final Vector3fc DARK = new Vector3f();

    @Tweak
    private boolean directional = true;

    @Tweak
    private boolean point = true;

    @Tweak
    private boolean spot = true;

    @Tweak(min = 1, max = 12)
    private float pointRange = 3.6f;

    @Tweak(min = 5, max = 80)
    private float coneDegrees = 36;

    @Tweak(min = 0.01f, max = 1)
    private float coneSoftness = 0.2f;

    private final Pipeline sky;
    private final Pipeline lit;
    private final Yard yard;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0, 1.45f, -1)
            .distance(8.8f)
            .anglesDegrees(14, 13)
            .fieldOfViewDegrees(36)
            .keepWidth(1.3f)
            .stayAbove(0.2f);
    private final Vector3f[] orbs = {new Vector3f(), new Vector3f()};
    private final Vector3f lampPosition = new Vector3f();
    private final Vector3f lampDirection = new Vector3f();

    public LightCasters(Gpu gpu) {
        gpu.multisample(4);
        sky = Pipeline.load(gpu, "surroundings.vert", "dome.frag", RenderState.FLAT);
        sky.setVec3("horizon", 0.02f, 0.035f, 0.1f);
        sky.setVec3("overhead", 0.003f, 0.005f, 0.025f);
        sky.setFloat("starlight", 1);
        lit = Pipeline.load(gpu, "surface.vert", "lit.frag", RenderState.OPAQUE);
        lit.setVec3("moon.toLight", new Vector3f(0.6f, 0.75f, 0.3f).normalize());
        yard = new Yard(gpu, lit);
    }

    @Override
    public void draw(Frame frame) {
        float time = frame.time();
        camera.update(frame);
        orbs[0].set(-3.2f + 0.5f * (float) Math.sin(0.7f * time), 1.2f, -0.7f);
        orbs[1].set(2.7f, 1.5f + 0.3f * (float) Math.sin(time), -0.9f);
        lampDirection.set(0, -1, 0).rotateZ(0.2f * (float) Math.sin(1.3f * time));
        lampPosition.set(Yard.HOOK).fma(Yard.CORD, lampDirection);

        lit.setVec3("moon.color", directional ? MOONLIGHT : DARK);
        lit.setVec3("orbs[0].position", orbs[0]);
        lit.setVec3("orbs[0].color", point ? ORB_COLORS[0] : DARK);
        lit.setFloat("orbs[0].range", pointRange);
        lit.setVec3("orbs[1].position", orbs[1]);
        lit.setVec3("orbs[1].color", point ? ORB_COLORS[1] : DARK);
        lit.setFloat("orbs[1].range", pointRange);
        lit.setVec3("lamp.bulb.position", lampPosition);
        lit.setVec3("lamp.bulb.color", spot ? LAMPLIGHT : DARK);
        lit.setFloat("lamp.bulb.range", 12);
        lit.setVec3("lamp.direction", lampDirection);
        // The shader gets cosines, since a dot product gives it a cosine to compare them with.
        lit.setFloat("lamp.outerCosine", (float) Math.cos(Math.toRadians(coneDegrees)));
        lit.setFloat("lamp.innerCosine", (float) Math.cos(Math.toRadians(coneDegrees * (1 - coneSoftness))));

        frame.backbuffer().begin(Clear.BLACK);
        sky.setMat4("viewProjection", camera.viewProjection());
        sky.drawFullScreen();
        lit.setMat4("viewProjection", camera.viewProjection());
        lit.setVec3("eye", camera.position());
        yard.draw(lampPosition, lampDirection);
        // A light is only numbers. To be seen, it needs a mesh of its own.
        yard.drawBulb(orbs[0], point ? ORB_COLORS[0] : DARK);
        yard.drawBulb(orbs[1], point ? ORB_COLORS[1] : DARK);
        yard.drawBulb(lampPosition, spot ? LAMPLIGHT : DARK);
    }
}
