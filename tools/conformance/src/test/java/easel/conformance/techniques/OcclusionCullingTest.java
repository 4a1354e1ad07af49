package easel.conformance.techniques;

import static org.assertj.core.api.Assertions.assertThat;

import easel.FrameStatistics;
import easel.assets.Image;
import easel.camera.Camera;
import java.util.Arrays;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class OcclusionCullingTest {
    @Test
    void neverChangesThePictureAndLowersTheDrawCount() throws Exception {
        try (OpenSample sample = new OpenSample("occlusion-culling", 160, 90)) {
            FrameStatistics statistics = sample.gpu().statistics();
            byte[] beforeAnyAnswer = sample.picture().rgba();
            assertThat(settled(sample).rgba()).isEqualTo(beforeAnyAnswer);
            int draws = statistics.draws();
            double triangles = statistics.triangles();
            sample.set("culling", false).picture();
            assertThat(draws).as("draws, those of the probes included").isLessThan(statistics.draws());
            assertThat(triangles).isLessThan(0.6 * statistics.triangles());

            // From the side, behind, above, and from inside a statue's box.
            float[][] eyes = {{17, 2, -3}, {-6, 1.5f, -30}, {0, 25, 5}, {2.4f, 1.3f, 3.3f}};
            for (float[] eye : eyes) {
                sample.get(Camera.class, "camera").lookAt(new Vector3f(eye), new Vector3f(0, 1, -3));
                byte[] all = sample.set("culling", false).picture().rgba();
                assertThat(settled(sample.set("culling", true)).rgba())
                        .as("from %s", Arrays.toString(eye))
                        .isEqualTo(all);
            }
        }
    }

    /** One frame collects the old answers and asks again, and the next but one surely has the new ones. */
    private static Image settled(OpenSample sample) {
        sample.picture();
        sample.picture();
        return sample.picture();
    }
}
