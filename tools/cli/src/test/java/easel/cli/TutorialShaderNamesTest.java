package easel.cli;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.testing.ChildProcess.Result;
import easel.testing.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shaders that are named as tutorials name them, such as {@code shader.vs} and {@code shader.fs}. */
class TutorialShaderNamesTest {
    private static final String VERTEX = """
            #version 300 es
            void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }""";
    private static final String FRAGMENT = """
            #version 300 es
            precision highp float;
            uniform float green;
            out vec4 color;
            void main() { color = vec4(0, green, 0, 1); }""";

    @TempDir
    Path root;

    private Path scene(String vertex, String fragment, String setup) throws IOException {
        Path folder = root.resolve("scene");
        Scenes.scene(folder, """
                Pipeline pipeline;
                public Demo(Gpu gpu) { %s }
                public void draw(Frame frame) {
                    frame.backbuffer().begin(Clear.color(1, 0, 0));
                    pipeline.drawVertices(Primitive.TRIANGLES, 3);
                }""".formatted(setup));
        Files.writeString(folder.resolve(vertex), VERTEX);
        Files.writeString(folder.resolve(fragment), FRAGMENT);
        return folder;
    }

    private void assertDrawsGreen(Path scene) throws IOException {
        Path picture = root.resolve("shot.png");
        Result result = easel("shot", scene, "-o", picture, "--size", "8x8");
        assertThat(result.status()).as(result.err()).isZero();
        assertThat(ImageIO.read(picture.toFile()).getRGB(4, 4)).isEqualTo(0xFF00FF00);
    }

    @ParameterizedTest
    @CsvSource({"shader.vs, shader.fs", "shader.VSH, shader.FSH", "shader.vert, shader.fs"})
    void pairAndGetBindings(String vertex, String fragment) throws IOException {
        assertDrawsGreen(scene(vertex, fragment, """
                ShaderBindings bindings = ShaderBindings.load(gpu, RenderState.FLAT);
                bindings.setGreen(1);
                pipeline = bindings.pipeline();"""));
    }

    @Test
    void aVertexLineNamesOneAndTheMatchingExtensionWins() throws IOException {
        Path scene = scene("3.3.shader.vs", "3.3.shader.fs", """
                Pipeline.load(gpu, "3.3.shader.vs", "other.fsh", RenderState.FLAT);
                pipeline = Pipeline.load(gpu, "3.3.shader.vs", "3.3.shader.fs", RenderState.FLAT);
                pipeline.setFloat("green", 1);""");
        Files.writeString(scene.resolve("3.3.shader.vert"), VERTEX);
        Files.writeString(scene.resolve("other.fsh"), "// vertex: 3.3.shader.vs\n" + FRAGMENT);
        assertDrawsGreen(scene);
    }

    @Test
    void canStillBeReadAsText() throws IOException {
        assertDrawsGreen(scene("shader.vs", "shader.fs", """
                pipeline = Pipeline.fromSource(
                        gpu, gpu.assets().text("shader.vs"), gpu.assets().text("shader.fs"), RenderState.FLAT);
                pipeline.setFloat("green", 1);"""));
    }

    @Test
    void areValidatedWithTheirLines() throws IOException {
        Path scene = scene("shader.vs", "shader.fs", "");
        Files.writeString(scene.resolve("shader.fs"), FRAGMENT.replace("0, green", "0, gren"));
        Result result = easel("shaders", scene);
        assertThat(result.status()).isOne();
        assertThat(result.out() + result.err()).contains("shader.fs:5: error:", "gren");
    }
}
