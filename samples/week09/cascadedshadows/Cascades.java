package week09.cascadedshadows;

import easel.Tweak;
import easel.camera.Camera;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Cuts a camera's view into slices, and fits a box around each for the sun to look through. */
final class Cascades {
    static final int COUNT = LitBindings.CASCADES_LENGTH;
    /** How far toward the sun a box reaches past its slice, since what is out of view still casts shadows into it. */
    private static final float CASTER_REACH = 25;
    /** Spare texels on each side, for snapping, bias and filtering. */
    private static final int BORDER = 5;

    @Tweak(min = 20, max = 300)
    private float shadowDistance = 130;
    /** With 0 the slices are equally long. With 1 each ends the same number of times farther than it starts. */
    @Tweak(min = 0, max = 1)
    private float crowding = 0.7f;

    @Tweak
    private boolean snapToTexels = true;

    private final int mapSize;
    private final Matrix4f sunView = new Matrix4f();
    private final Matrix4f[] viewProjections = {new Matrix4f(), new Matrix4f(), new Matrix4f()};
    private final float[] ends = new float[COUNT];
    private final float[] texels = new float[COUNT];
    private final Vector3f center = new Vector3f();

    Cascades(int mapSize, Vector3fc toSun) {
        this.mapSize = mapSize;
        sunView.setLookAlong(-toSun.x(), -toSun.y(), -toSun.z(), 0, 1, 0);
    }

    void fit(Camera camera, float aspect) {
        // At a distance d, the view's corners lie d * spread from its axis.
        double spread = Math.tan(camera.fieldOfViewRadians() / 2) * Math.sqrt(1 + aspect * aspect);
        float start = camera.near();
        for (int i = 0; i < COUNT; i++) {
            double fraction = (i + 1.0) / COUNT;
            double even = camera.near() + (shadowDistance - camera.near()) * fraction;
            double geometric = camera.near() * Math.pow(shadowDistance / camera.near(), fraction);
            float end = (float) (even + (geometric - even) * crowding);

            // The smallest sphere around the slice. Unlike a tight box, it keeps its size as the camera turns.
            float middle = (float) Math.min(end, (start + end) / 2 * (1 + spread * spread));
            float radius = (float) Math.sqrt(end * spread * end * spread + (end - middle) * (end - middle));
            sunView.transformPosition(center.set(camera.position()).fma(middle, camera.forward()));

            float texel = 2 * radius / (mapSize - 2 * BORDER);
            if (snapToTexels) {
                // exercise: Round center.x and center.y down to whole multiples of texel. Leave center.z.
                // hint: The center is in the sun's view space already, so x and y run along the map.
                // hint: Divide by texel, take Math.floor, and multiply by texel. A cast to int rounds toward 0.
                center.x = texel * (float) Math.floor(center.x / texel);
                center.y = texel * (float) Math.floor(center.y / texel);
                // end exercise
            }
            float half = texel * mapSize / 2;
            viewProjections[i]
                    .setOrtho(-half, half, -half, half, -half - CASTER_REACH, half)
                    .translate(-center.x, -center.y, -center.z)
                    .mul(sunView);
            ends[i] = end;
            texels[i] = texel;
            start = end;
        }
    }

    /** From the world to a cascade's clip space. */
    Matrix4fc viewProjection(int cascade) {
        return viewProjections[cascade];
    }

    /** How far ahead of the camera a cascade's slice ends. */
    float end(int cascade) {
        return ends[cascade];
    }

    /** The side of one of a cascade's texels, in the world's units. */
    float texel(int cascade) {
        return texels[cascade];
    }
}
