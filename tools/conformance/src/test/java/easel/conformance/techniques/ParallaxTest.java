package easel.conformance.techniques;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.build.PictureDifference;
import org.junit.jupiter.api.Test;

/** Parallax occlusion mapping shows what real geometry at the height map's depth would. */
class ParallaxTest {
    @Test
    void aLevelHeightMapLooksLikeAPlaneThatMuchLower() throws Exception {
        try (OpenSample sample = new OpenSample("parallax-mapping", 240, 135)) {
            sample.useTexel("street", "heightMap", 102, 0, 0, 255);
            sample.camera().target(0, 0, 0).distance(1.2f).anglesDegrees(30, 50);
            // Four steps pass a height of 0.4 by a long way, so this needs the last stride to be refined.
            Image carved = sample.set("depth", 0.05f)
                    .set("steps", 4)
                    .set("method", "OCCLUSION")
                    .picture();
            Image flat = sample.set("method", "NORMAL_MAP").picture();
            // The texture is 2 units wide, and lowering the plane is the same as raising the camera.
            sample.camera().target(0, 2 * 0.05f * (1 - 0.4f), 0);
            Image lowered = sample.picture();

            assertThat(PictureDifference.between(carved, lowered)).matches(PictureDifference::isSamePicture);
            assertThat(PictureDifference.between(carved, flat).fractionOff()).isGreaterThan(0.2);
        }
    }
}
