package easel.conformance.techniques;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.build.PictureDifference;
import org.junit.jupiter.api.Test;

class DeferredShadingTest {
    @Test
    void matchesForwardShadingFromOutsideTheLightsAndAmongThem() throws Exception {
        try (OpenSample sample = new OpenSample("deferred-shading", 160, 90)) {
            sample.set("showBuffers", false);
            for (float distance : new float[] {17, 3.5f}) {
                sample.camera().distance(distance);
                Image forward =
                        sample.set("deferred", false).set("lightCount", 256).picture();
                PictureDifference difference =
                        PictureDifference.between(sample.set("deferred", true).picture(), forward);
                assertThat(difference.mean()).as("%s", difference).isLessThan(0.5);
                assertThat(difference.fractionOff()).as("%s", difference).isZero();
                assertThat(PictureDifference.between(sample.set("lightCount", 0).picture(), forward)
                                .mean())
                        .as("what the lights add")
                        .isGreaterThan(20);
            }
        }
    }
}
