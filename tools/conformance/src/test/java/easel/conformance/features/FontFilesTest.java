package easel.conformance.features;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import easel.SceneRunner;
import easel.assets.compiler.AssetCompiler;
import easel.assets.compiler.AssetKind;
import easel.assets.compiler.CompiledFile;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.desktop.ContextKind;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.lines.DebugLines;
import easel.mesh.MeshData;
import easel.mesh.Shapes;
import easel.testing.Scenes;
import easel.text.Labels;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the build makes of a font file. {@link TextFeatures} has the pixels. */
class FontFilesTest {
    @TempDir
    Path folder;

    @Test
    void aFontKeepsTheLettersThatTheSceneCanShow() throws IOException {
        Path scene = Scenes.scene(folder.resolve("scene"), """
                // 文 is only in a comment.
                public Demo(Gpu gpu) { easel.text.Labels.load(gpu, "Blocks.TTF").draw(gpu.assets().text("a.txt") + "Я", 0, 0); }
                public void draw(Frame frame) {}""");
        Files.write(scene.resolve("Blocks.TTF"), BlockFont.bytes());
        Files.writeString(scene.resolve("a.txt"), "\uFEFF中", StandardCharsets.UTF_16LE);
        Files.writeString(scene.resolve("private.txt"), "😀");
        BuiltScene built = new SceneBuilder(new Checkout(folder), warning -> {}).build(scene.toString());

        assertThat(hintsFor(built.manifest(), "AVéж中")).isEmpty();
        assertThat(hintsFor(built.manifest(), "文")).singleElement().asString().contains("U+6587", "A box is drawn");
        assertThat(hintsFor(built.manifest(), "😀")).singleElement().asString().contains("U+1f600");
        assertThat(hintsFor(built.manifest(), "B")).singleElement().asString().contains("The built-in one is drawn");
    }

    @Test
    void aFileThatIsNoFontIsToldWhy() throws IOException {
        try (AssetCompiler compiler = new AssetCompiler(folder, message -> {})) {
            byte[] font = BlockFont.bytes();
            assertThat(compile(compiler, Arrays.copyOf(font, 300)).error()).contains("is truncated", "300 bytes");
            assertThat(compile(compiler, "wOF2 and more".getBytes(StandardCharsets.US_ASCII))
                            .error())
                    .contains("WOFF");
            assertThat(compile(compiler, new byte[] {1}).error()).contains("not a TrueType or OpenType font");
        }
    }

    @Test
    void aDamagedFontIsRefusedOrDrawn() throws IOException {
        Random random = new Random(20);
        int drawn = 0;
        try (AssetCompiler compiler = new AssetCompiler(folder, message -> {})) {
            for (int round = 0; round < 12; round++) {
                byte[] font = BlockFont.bytes();
                for (int i = 0; i < 3; i++) {
                    font[140 + random.nextInt(font.length - 140)] = (byte) random.nextInt();
                }
                CompiledFile compiled = compile(compiler, font);
                if (compiled.error() == null) {
                    hintsFor(Map.of("Blocks.TTF", compiled.file()), "AVeé");
                    drawn++;
                } else {
                    assertThat(compiled.error()).contains("damaged").doesNotContain("glTF");
                }
            }
        }
        assertThat(drawn).isPositive();
    }

    @Test
    void textAndLinesAllocateNothingInASteadyFrame() throws IOException {
        Map<String, Path> manifest = FeaturePictures.writeTo(folder);
        try (GlContext context = GlContext.headless(ContextKind.ES);
                SceneRunner runner = new SceneRunner(
                        new DesktopBackend(context, manifest, hint -> {}), gpu -> frame -> {}, 64, 64)) {
            Labels labels = Labels.load(runner.gpu(), "blocks.ttf");
            DebugLines lines = new DebugLines(runner.gpu());
            MeshData cube = Shapes.cube();
            Matrix4f matrix = new Matrix4f();
            ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
            long least = Long.MAX_VALUE;
            for (int frame = 0; frame < 10; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                labels.draw("AVe\u0301 ệЖ中", labels.width("A", 0.1f), 0);
                lines.grid(2, 1)
                        .axes(1)
                        .faces(0.1f)
                        .frustum(matrix)
                        .wireframe(cube, matrix)
                        .normals(cube, matrix, 1)
                        .draw(matrix);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        }
    }

    private CompiledFile compile(AssetCompiler compiler, byte[] font) throws IOException {
        return compiler.compile(AssetKind.FONT, Files.write(folder.resolve("font.ttf"), font), List.of());
    }

    private static List<String> hintsFor(Map<String, Path> manifest, String text) {
        List<String> hints = new ArrayList<>();
        try (GlContext context = GlContext.headless(ContextKind.ES);
                SceneRunner runner = new SceneRunner(
                        new DesktopBackend(context, manifest, hints::add), gpu -> frame -> {}, 64, 64)) {
            Labels.load(runner.gpu(), "Blocks.TTF").draw(text, 0, 0);
        }
        return hints;
    }
}
