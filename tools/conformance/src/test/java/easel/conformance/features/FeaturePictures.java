package easel.conformance.features;

import easel.assets.Image;
import easel.assets.compiler.AssetCompiler;
import easel.desktop.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The files that the suite loads. */
public final class FeaturePictures {
    private FeaturePictures() {}

    /** Six 2x2 pictures: red is a fifth of the file's number, and green is on in the top row only. And a font. */
    public static Map<String, Path> writeTo(Path folder) throws IOException {
        Map<String, Path> manifest = new TreeMap<>();
        for (int i = 0; i < 6; i++) {
            int red = 51 * i;
            byte[] rgba = Probe.bytes(red, 255, 128, 51, red, 255, 128, 51, red, 0, 128, 51, red, 0, 128, 51);
            manifest.put(i + ".png", Files.write(folder.resolve(i + ".png"), Images.encode(new Image(2, 2, rgba))));
        }
        try (AssetCompiler compiler = new AssetCompiler(folder, System.err::println)) {
            Map<String, Path> font = Map.of("blocks.ttf", Files.write(folder.resolve("blocks.ttf"), BlockFont.bytes()));
            manifest.putAll(compiler.manifest(font, List.of(), "😀", file -> {}));
        }
        return manifest;
    }
}
