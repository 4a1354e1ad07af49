package easel.assets.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import easel.model.ModelData;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A folder for each test, and for each class one compiler, whose process is kept for as long as imports succeed. */
abstract class Workbench {
    static final int ORANGE = 0xFFFF8000;
    static final String QUAD = """
            v 0 0 0
            v 2 0 0
            v 2 1 0
            v 0 1 0
            vt 0 0
            vt 1 0
            vt 1 1
            vt 0 1
            usemtl paint
            f 1/1 2/2 3/3 4/4
            """;

    static AssetCompiler compiler;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path cache) {
        compiler = new AssetCompiler(cache, message -> {});
    }

    @AfterAll
    static void stop() {
        compiler.close();
    }

    Path write(String name, byte[] bytes) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }

    Path write(String name, String text) throws IOException {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** A quad in the folder "model", whose one material has these lines. */
    Path quad(String materialLines) throws IOException {
        write("model/quad.mtl", "newmtl paint\n" + materialLines + "\n");
        return write("model/quad.obj", "mtllib quad.mtl\n" + QUAD);
    }

    static byte[] png(int argb) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, argb);
        return encode(image, "png");
    }

    static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, bytes)).isTrue();
        return bytes.toByteArray();
    }

    static CompiledFile compile(Path file, Path... roots) {
        return compiler.compile(AssetKind.of(file.toString()), file, List.of(roots));
    }

    static ModelData read(CompiledFile compiled) throws IOException {
        assertThat(compiled.error()).isNull();
        return ModelData.read("model", Files.readAllBytes(compiled.file()));
    }

    static int firstPixel(CompiledFile image) throws IOException {
        assertThat(image.error()).isNull();
        return ImageIO.read(image.file().toFile()).getRGB(0, 0);
    }
}
