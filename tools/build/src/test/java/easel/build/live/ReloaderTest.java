package easel.build.live;

import static easel.testing.Sketch.BLUE;
import static easel.testing.Sketch.CYAN;
import static easel.testing.Sketch.GREEN;
import static easel.testing.Sketch.JAVA;
import static easel.testing.Sketch.RED;
import static easel.testing.Sketch.SHADER;
import static easel.testing.Sketch.STATE;
import static easel.testing.Sketch.TEXTURE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.SceneRunner;
import easel.gl.EaselException;
import easel.testing.Sketch;
import easel.tweak.Inspector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengles.GLES30;

/** When a reload swaps, when it needs a restart, and that it leaves nothing behind. */
class ReloaderTest {
    private Sketch sketch;

    @BeforeEach
    void write(@TempDir Path folder) throws IOException {
        sketch = Sketch.in(folder.resolve("scene"));
    }

    @Test
    void rawHandlesLocationsAndBindingsOutlastASwap() throws IOException {
        sketch.edit("Demo.java", "boolean carried;", "boolean carried; Texture picture; int program, location;");
        sketch.edit("Demo.java", "System.out.println(\"constructed\");", """
                picture = Texture.load(gpu, "picture.png", ColorSpace.LINEAR);
                picture.bind(5);
                stripes.setInt("picture", 5);
                program = stripes.handle();
                location = gpu.gl().getUniformLocation(program, "fromJava");""");
        sketch.edit("Demo.java", "first = false;", """
                first = false;
                frame.gpu().gl().useProgram(program);
                frame.gpu().gl().uniform3f(location, 0, 0, picture.width() / 32);""");
        try (Workbench bench = new Workbench(sketch)) {
            sketch.save("ink.glsl", Sketch.ink(GREEN));
            sketch.savePicture(CYAN, 32);
            assertThat(bench.reload()).isTrue();
            assertThat(Stream.of(SHADER, TEXTURE, JAVA).map(bench::colorOf)).containsExactly(GREEN, CYAN, BLUE);
        }
    }

    @Test
    void aUniformThatComesIntoUseHasTheValueThatItWasGivenWhileUnused() throws IOException {
        sketch.edit("stripes.frag", "? fromJava", "? vec3(0, 0, 1)");
        try (Workbench bench = new Workbench(sketch)) {
            assertThat(bench.colorOf(JAVA)).isEqualTo(BLUE);
            sketch.edit("stripes.frag", "? vec3(0, 0, 1)", "? fromJava");
            assertThat(bench.reload()).isTrue();
            assertThat(bench.colorOf(JAVA)).isEqualTo(RED);
        }
    }

    @Test
    void theRulesValidateTheNewCode() throws IOException {
        sketch.save("corners.vert", """
                #version 300 es
                layout(location = 0) in vec2 shift;
                void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }""");
        sketch.edit("stripes.frag", "fullscreen.vert", "corners.vert");
        sketch.edit("Demo.java", "fullscreen.vert", "corners.vert");
        try (Workbench bench = new Workbench(sketch)) {
            SceneRunner runner = bench.runner;
            sketch.edit("corners.vert", "0, 1);", "shift);");
            assertThatThrownBy(bench::reload).isInstanceOf(EaselException.class).hasMessageContaining("shift");
            assertThat(bench.runner).isSameAs(runner);
        }
    }

    @Test
    void aShaderThatIsNamedAsInATutorialIsSwapped() throws IOException {
        Files.move(sketch.folder().resolve("stripes.frag"), sketch.folder().resolve("stripes.fs"));
        sketch.edit("Demo.java", "stripes.frag", "stripes.fs");
        try (Workbench bench = new Workbench(sketch)) {
            sketch.edit("stripes.fs", "? fromJava", "? vec3(0, 0, 1)");
            assertThat(bench.reload()).isTrue();
            assertThat(bench.colorOf(JAVA)).isEqualTo(BLUE);
        }
    }

    @Test
    void aBlockKeepsItsBuffer() throws IOException {
        sketch.edit("stripes.frag", "uniform float strength;", "uniform Light { float strength; };");
        sketch.edit("Demo.java", "stripes.setFloat(\"strength\", 1);", """
                UniformBuffer light = UniformBuffer.create(gpu, stripes.blockLayout("Light"));
                light.setFloat("strength", 1);
                stripes.setBlock("Light", light);""");
        try (Workbench bench = new Workbench(sketch)) {
            sketch.save("ink.glsl", Sketch.ink(GREEN));
            assertThat(bench.reload()).isTrue();
            assertThat(bench.colorOf(SHADER)).isEqualTo(GREEN);
        }
    }

    @Test
    void whatTheConstructorHasUsedNeedsARestart() throws IOException {
        sketch.save("level.txt", "1");
        sketch.save("notes.txt", "Nobody reads these.");
        sketch.edit("Demo.java", "System.out.println(\"constructed\");", """
                stripes.setVec3("fromJava", Integer.parseInt(gpu.assets().text("level.txt")), 0, 1);
                stripes.setBool("carried", false);
                stripes.drawVertices(Primitive.TRIANGLES, 3);""");
        try (Workbench bench = new Workbench(sketch)) {
            sketch.save("notes.txt", "Still nobody.");
            assertThat(bench.reload()).isTrue();
            sketch.save("level.txt", "00");
            assertThat(bench.reload()).isFalse();
            assertThat(Stream.of(JAVA, STATE).map(bench::colorOf)).containsExactly(BLUE, GREEN);
            sketch.savePicture(CYAN, 4);
            assertThat(bench.reload()).isFalse();
            sketch.save("ink.glsl", Sketch.ink(GREEN));
            assertThat(bench.reload()).isFalse();
            assertThat(Stream.of(SHADER, TEXTURE).map(bench::colorOf)).containsExactly(GREEN, CYAN);
        }
    }

    @Test
    void aModelNeedsARestart() throws IOException {
        String triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
        sketch.save("shape.obj", triangle);
        sketch.edit("Demo.java", "System.out.println(\"constructed\");", """
                var bounds = easel.model.Model.load(gpu, "shape.obj").bounds();
                stripes.setVec3("fromJava", bounds.max());""");
        try (Workbench bench = new Workbench(sketch)) {
            assertThat(bench.colorOf(JAVA)).isEqualTo(Sketch.YELLOW);
            sketch.save("shape.obj", triangle.replace("v 1 0 0", "v 0 0 1"));
            assertThat(bench.reload()).isFalse();
            assertThat(bench.colorOf(JAVA)).isEqualTo(CYAN);
        }
    }

    @Test
    void anEditedAnnotationShowsAndTheInspectorsOwnSaveRestartsNothing() throws IOException {
        sketch.edit("Demo.java", "stripes.setVec3(\"fromJava\", 1, 0, 0);", "");
        sketch.edit("stripes.frag", "vec3 fromJava;", "vec3 fromJava; // @Tweak(default = vec3(1, 0, 0))");
        try (Workbench bench = new Workbench(sketch)) {
            sketch.edit("stripes.frag", "vec3(1, 0, 0))", "vec3(0, 0, 1))");
            assertThat(bench.reload()).isFalse();
            assertThat(bench.colorOf(JAVA)).isEqualTo(BLUE);

            String saved = Inspector.of(bench.runner).textToSave();
            sketch.save("tweaks.txt", saved);
            Inspector.of(bench.runner).wasSaved(saved);
            assertThat(bench.reload()).isTrue();
            sketch.save("tweaks.txt", saved + "# By hand.\n");
            assertThat(bench.reload()).isFalse();
        }
    }

    @Test
    void aFailedReloadChangesNothing() throws IOException {
        try (Workbench bench = new Workbench(sketch)) {
            Object scene = bench.runner;
            List<Long> objects = objectsInTheDriver();
            sketch.save("ink.glsl", Sketch.ink(GREEN));
            Files.delete(sketch.folder().resolve("picture.png"));
            assertThatThrownBy(bench::reload).isInstanceOf(EaselException.class).hasMessageContaining("picture.png");
            sketch.edit(
                    "Demo.java",
                    "/* setup */",
                    "gpu.gl().enable(Gl.RASTERIZER_DISCARD); gpu.gl().viewport(0, 0, 1, 1);");
            assertThatThrownBy(bench::reload).hasMessageContaining("picture.png");

            bench.frame();
            assertThat(bench.runner).isSameAs(scene);
            assertThat(Stream.of(SHADER, TEXTURE, JAVA).map(bench::colorOf)).containsOnly(RED);
            assertThat(objectsInTheDriver()).isEqualTo(objects);
        }
    }

    @Test
    void fiveHundredReloadsLeakNoGlObjectsAndNoClassLoaders() throws IOException, InterruptedException {
        sketch.edit(
                "Demo.java",
                "System.out.println(\"constructed\");",
                "easel.mesh.Mesh.upload(gpu, easel.mesh.Shapes.cube());");
        try (Workbench bench = new Workbench(sketch)) {
            List<Version> cycle = new ArrayList<>(List.of(bench.build()));
            sketch.save("ink.glsl", Sketch.ink(GREEN));
            cycle.add(bench.build());
            sketch.savePicture(CYAN, 8);
            cycle.add(bench.build());
            sketch.edit("Demo.java", "\"fromJava\", 1, 0, 0", "\"fromJava\", 0, 0, 1");
            cycle.add(bench.build());

            List<Long> objects = objectsInTheDriver();
            Set<ClassLoader> loaders = Collections.newSetFromMap(new WeakHashMap<>());
            int swaps = 0;
            for (int reload = 1; reload <= 500; reload++) {
                swaps += bench.reload(cycle.get(reload % 4)) ? 1 : 0;
                loaders.add(bench.runner.scene().getClass().getClassLoader());
                assertThat(bench.colorOf(SHADER)).isEqualTo(reload % 4 == 0 ? RED : GREEN);
                assertThat(bench.colorOf(TEXTURE)).isEqualTo(reload % 4 < 2 ? RED : CYAN);
                assertThat(bench.colorOf(JAVA)).isEqualTo(reload % 4 < 3 ? RED : BLUE);
            }
            assertThat(swaps).isEqualTo(250);
            assertThat(objectsInTheDriver()).isEqualTo(objects);
            for (int attempt = 0; attempt < 20 && loaders.size() > 1; attempt++) {
                System.gc();
                Thread.sleep(50);
            }
            assertThat(loaders).hasSize(1);
            assertThat(bench.hints).isEmpty();
        }
    }

    /** How many of each kind the driver itself has, whatever the mirror believes. */
    private static List<Long> objectsInTheDriver() {
        return Stream.<IntPredicate>of(
                        GLES30::glIsBuffer,
                        GLES30::glIsVertexArray,
                        GLES30::glIsTexture,
                        GLES30::glIsShader,
                        GLES30::glIsProgram,
                        GLES30::glIsFramebuffer,
                        GLES30::glIsRenderbuffer)
                .map(exists -> IntStream.range(1, 10_000).filter(exists).count())
                .toList();
    }
}
