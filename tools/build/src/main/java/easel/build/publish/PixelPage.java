package easel.build.publish;

import easel.build.BuiltScene;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The one self-contained page that steps through the shaders of a pixel. */
public final class PixelPage {
    /** The page without a pixel, which {@code shader-tools.js} fetches and fills in. */
    static final String TEMPLATE = "pixel-template.html";

    private static final List<String> SCRIPTS = List.of("data.js", "steps.js", "source.js", "variables.js", "draws.js");

    private PixelPage() {}

    /** The page for what {@code easel.debug.explain.PixelReport} gathered. */
    public static byte[] of(BuiltScene scene, byte[] pixel) throws IOException {
        return ToolPage.filled(template(scene), pixel);
    }

    static String template(BuiltScene scene) throws IOException {
        return ToolPage.template("pixel", SCRIPTS, Map.of("name", scene.name()));
    }
}
