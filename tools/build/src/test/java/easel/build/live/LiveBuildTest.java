package easel.build.live;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.ShaderCatalog;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.testing.Sketch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which saves lead to which builds, in a checkout of the test's own. */
class LiveBuildTest {
    private final BlockingQueue<Version> versions = new LinkedBlockingQueue<>();

    @Test
    void followsEveryFileThatTheSceneIsMadeFrom(@TempDir Path root) throws Exception {
        Checkout checkout = new Checkout(root);
        Files.createDirectories(checkout.shaderLibrary());
        try (Stream<Path> library = Files.list(Checkout.locate().shaderLibrary())) {
            for (Path file : library.toList()) {
                Files.copy(file, checkout.shaderLibrary().resolve(file.getFileName()));
            }
        }
        Path shared = Files.createDirectories(checkout.sharedAssets()).resolve("shared.glsl");
        Path outside = Files.createDirectories(root.resolve("mine")).resolve("outside.glsl");
        Files.writeString(shared, "");
        Files.writeString(outside, "");
        Sketch sketch = Sketch.in(root.resolve("mine/scene"));
        sketch.save("ink.glsl", Sketch.ink(Sketch.RED) + """
                #include "constants.glsl"
                #include "shared.glsl"
                #include "../outside.glsl"
                """);
        List<String> warnings = new CopyOnWriteArrayList<>();
        var first =
                new SceneBuilder(checkout, warnings::add).build(sketch.folder().toString());
        Path constants = checkout.shaderLibrary().resolve("constants.glsl");

        LiveBuild builds = new LiveBuild(checkout, first, versions::add, warnings::add);
        try (builds) {
            int number = 0;
            for (Path include : List.of(constants, shared, outside)) {
                String name = "SAVED_" + number++;
                Files.writeString(include, "const float " + name + " = 1.0;\n");
                Version next = await(version -> source(version, "stripes.frag").contains(name));
                assertThat(next.scene().classes()).isEqualTo(first.classes());
            }

            Files.createDirectories(sketch.folder().resolve("new folder"));
            sketch.save("new folder/level.txt", "1");
            Version unnamed = await(version -> version.scene().files().leftOut().containsKey("new folder/level.txt"));
            assertThat(unnamed.stamps()).doesNotContainKey("new folder/level.txt");
            sketch.edit("Demo.java", "/* setup */", "gpu.assets().text(\"new folder/level.txt\"); /* setup */");
            await(version -> version.stamps().containsKey("new folder/level.txt"));

            standsInOnlyForWhatHasNeverCompiled(sketch);

            sketch.save("Night.java", sketch.edited("Demo.java", "Demo", "Night"));
            Files.delete(sketch.folder().resolve("Demo.java"));
            await(version -> version.scene().className().equals("Night"));
        }
        assertThat(warnings).isEmpty();
    }

    private void standsInOnlyForWhatHasNeverCompiled(Sketch sketch) throws Exception {
        sketch.save("glow.vert", "#version 300 es\nin vec3 place;\nvoid main() { gl_Position = place; }");
        sketch.save(
                "glow.frag",
                "#version 300 es\nuniform lowp float level;\nout lowp vec4 c;\nvoid main() { c = vec4(level); }");
        sketch.edit("Demo.java", "/* setup */", "GlowBindings.load(gpu, RenderState.FLAT).setLevel(1);");
        Version patched =
                await(version -> Files.exists(version.scene().classes().resolve("GlowBindings.class")));
        assertThat(patched.fault()).contains("glow.vert:3: error");
        assertThat(source(patched, "glow.frag")).contains("vec4(1, 0, 1, 1)");

        sketch.edit("glow.vert", "= place", "= vec4(place, 1)");
        Version fixed = await(version -> version.fault() == null);
        sketch.edit("glow.frag", "vec4(level)", "level");
        Version broken = await(version -> version.fault() != null);
        assertThat(broken.runsLike(fixed)).isTrue();
        sketch.edit("glow.frag", "= level", "= vec4(level)");
    }

    private Version await(Predicate<Version> expected) throws InterruptedException {
        String lastFault = null;
        while (true) {
            Version version = versions.poll(60, TimeUnit.SECONDS);
            assertThat(version)
                    .as("the build after one with the fault %s", lastFault)
                    .isNotNull();
            if (expected.test(version)) {
                return version;
            }
            lastFault = version.fault();
        }
    }

    private static String source(Version version, String shader) {
        try {
            Path catalog = version.scene().manifest().get(ShaderCatalog.FILE);
            return ShaderCatalog.read(Files.readAllBytes(catalog)).stage(shader).source();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
