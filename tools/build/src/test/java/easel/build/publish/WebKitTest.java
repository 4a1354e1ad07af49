package easel.build.publish;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.browser.OtherBrowsers;
import easel.desktop.Images;
import easel.testing.SharedChromium;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Where Safari's engine differs from Chromium. It runs here as WebKitGTK's MiniBrowser. */
@ExtendWith(SharedChromium.class)
class WebKitTest {
    @Test
    void keepsTheColorUnderAnyAlpha(OtherBrowsers others) throws Exception {
        Random random = new Random(1);
        BufferedImage direct = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        int[] colors = new int[256];
        Arrays.setAll(colors, alpha -> alpha << 24 | random.nextInt(1 << 24));
        direct.setRGB(0, 0, 16, 16, colors, 0, 16);
        BufferedImage indexed = new BufferedImage(
                16, 16, BufferedImage.TYPE_BYTE_INDEXED, new IndexColorModel(8, 256, colors, 0, true, -1, 0));
        int[] indices = new int[256];
        Arrays.setAll(indices, index -> index);
        indexed.getRaster().setPixels(0, 0, 16, 16, indices);

        List<String> files = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (BufferedImage image : List.of(direct, indexed)) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(image, "png", png);
            files.add(Arrays.toString(png.toByteArray()));
            expected.add(
                    Arrays.toString(Images.decode("a.png", png.toByteArray()).rgba()));
        }
        String assets =
                Files.readString(Checkout.locate().root().resolve("web/src/main/resources/easel/web/assets.js"));

        assertThat(((String) others.tab("webkit").evaluate(assets + """
                const gl = document.createElement("canvas").getContext("webgl2");
                const texels = async file => `[${(await decodeImage(gl, new Int8Array(file))).rgba().join(", ")}]`;
                return Promise.all(%s.map(texels)).then(all => all.join("\\n"));
                """.formatted(files))).lines())
                .containsExactlyElementsOf(expected);
    }
}
