package generators;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds the samples' models. */
final class Models {
    private Models() {}

    static void write(Path samples) throws IOException {
        Path assets = samples.resolve("assets");
        ObjWriter.write(Props.barrel(16), assets, "barrel");
        Files.write(assets.resolve("lantern.glb"), GlbWriter.write(Thing.of("Lantern", Props.lantern(24))));
        Files.write(assets.resolve("teapot.glb"), GlbWriter.write(Thing.of("Teapot", Props.teapot())));
        Files.write(assets.resolve("boat.glb"), GlbWriter.write(Boats.sailboat(0x2a8fa8)));
        Files.write(assets.resolve("fox.glb"), Fox.glb());
        Files.write(samples.resolve("week04/morphing/jelly.glb"), Jelly.glb());
    }
}
