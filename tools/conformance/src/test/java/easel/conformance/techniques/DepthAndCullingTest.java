package easel.conformance.techniques;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.build.PictureDifference;
import org.junit.jupiter.api.Test;

/** Culling back faces is invisible on closed meshes, and z-fighting comes from a lack of precision alone. */
class DepthAndCullingTest {
    @Test
    void cullingBackFacesLeavesClosedMeshesUnchanged() throws Exception {
        try (OpenSample sample = new OpenSample("depth-and-culling", 320, 180)) {
            sample.set("view", "CULLED").set("depthBits", 24);
            for (int around : new int[] {0, 70, 200}) {
                sample.camera().anglesDegrees(around, 20);
                Image all = picture(sample.set("cull", "NONE"));

                // On a silhouette, a front and a back face meet at one depth, and either may win.
                assertThat(fractionOff(all, picture(sample.set("cull", "BACK"))))
                        .isLessThan(0.0005);
                assertThat(fractionOff(all, picture(sample.set("cull", "FRONT"))))
                        .isGreaterThan(0.2);
            }
        }
    }

    @Test
    void moreBitsEndTheFighting() throws Exception {
        try (OpenSample sample = new OpenSample("depth-and-culling", 320, 180)) {
            Image farNearPlane = picture(sample.set("view", "PLAIN"));

            assertThat(fractionOff(farNearPlane, picture(sample.set("view", "FIGHTING"))))
                    .isGreaterThan(0.02);
            assertThat(fractionOff(farNearPlane, picture(sample.set("depthBits", 24))))
                    .isLessThan(0.001);
        }
    }

    @Test
    void theDistanceWorkedOutFromDepthIsTheSameForAnyNearPlane() throws Exception {
        try (OpenSample sample = new OpenSample("depth-and-culling", 320, 180)) {
            sample.set("view", "DEPTH").set("depthBits", 24);

            assertThat(PictureDifference.between(picture(sample.set("near", 3f)), picture(sample.set("near", 0.2f)))
                            .mean())
                    .isLessThan(0.05);
        }
    }

    /** The label, which names the settings, is left out. */
    private static Image picture(OpenSample sample) {
        return OpenSample.below(20, sample.picture());
    }

    private static double fractionOff(Image first, Image second) {
        return PictureDifference.between(first, second).fractionOff();
    }
}
