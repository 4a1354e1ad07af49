package easel.shaders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.gl.GlslType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BindingsTest {
    private Folder folder;

    @BeforeEach
    void makeFolder(@TempDir Path root) throws IOException {
        folder = new Folder(root)
                .with("lit.vert", "#version 300 es\nlayout(location = 3) in vec2 texCoord;\nvoid main() {}");
    }

    private List<Path> generated() throws IOException {
        SceneShaders built = folder.build();
        assertThat(built.report()).doesNotContain("error");
        try (Stream<Path> files = Files.walk(built.sources())) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** What javac says of some statements that use the bindings of lit.frag. */
    private String javac(String declarations, String statements) throws IOException {
        folder.with("lit.frag", Folder.FRAGMENT + declarations);
        Path user = Files.writeString(
                folder.root().resolve("User.java"),
                "package demo; class User { void use(LitBindings lit, easel.Gpu gpu) { " + statements + " } }");
        List<String> arguments = new ArrayList<>(List.of(
                "-Xlint:all,-classfile",
                "-proc:none",
                "-encoding",
                "US-ASCII",
                "-d",
                folder.root().resolve("classes").toString(),
                user.toString()));
        generated().forEach(file -> arguments.add(file.toString()));
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
        return log.toString();
    }

    @Test
    void renamingOrRetypingAUniformFailsTheJavaCompile() throws IOException {
        String use = "lit.setTint(1, 0, 0); int[] at = new int[LitBindings.TEX_COORD_LOCATION];";
        assertThat(javac("uniform vec3 tint;", use)).isEmpty();
        assertThat(javac("uniform vec3 shade;", use)).contains("User.java", "setTint");
        assertThat(javac("uniform vec4 tint;", use)).contains("User.java", "setTint");
    }

    @Test
    void everyTypeCompilesAloneInArraysInStructsAndInBlocks() throws IOException {
        StringBuilder numbers = new StringBuilder();
        StringBuilder samplers = new StringBuilder();
        for (GlslType type : GlslType.values()) {
            (type.isSampler() ? samplers.append("highp ") : numbers)
                    .append("%s one_%1$s, many_%1$s[2];\n".formatted(type));
        }
        String declarations = "struct Inner {" + numbers + "}; struct Outer { Inner inner[2]; " + samplers + "};"
                + (numbers.toString() + samplers).replaceAll("(?m)^(?=.)", "uniform ")
                + "uniform Outer outer; uniform Things { Inner inner; " + numbers + "} things[2];";
        assertThat(javac(declarations, """
                lit.getOuter().getInner(1).setManyIvec3(LitBindings.MANY_IVEC3_LENGTH - 1, 1, 2, 3);
                ThingsBlock things = lit.createThings(gpu);
                things.getInner().setOneBvec2(true, false);
                lit.setThings(1, things);
                """)).isEmpty();
    }

    @Test
    void namesThatJavaKeepsOrThatCollideSurvive() throws IOException {
        String declarations = """
                struct Pipeline { float new, name, index, element, pipeline; };
                uniform Pipeline Class, package[2];
                uniform float final, import, null, _, _1, color, Color, COLOR, value, ints, floats, hashCode;
                uniform String { float native, buffer; Pipeline wait; };
                uniform struct { ivec2 boolean; } byte;
                """;
        assertThat(javac(declarations, """
                lit.setFinal(1); lit.setNull(1); lit.setColor(1); lit.setColor_(1); lit.set_1(1);
                lit.getClass_().setNew(1); lit.getPackage(1).setName(1); lit.getByte().setBoolean(1, 2);
                lit.createString(gpu).getWait().setPipeline(1);
                """)).isEmpty();
    }

    @Test
    void drawsAndStateStandBesideUniformsOfTheSameNames() throws IOException {
        assertThat(javac(
                        "uniform float draw, drawFullScreen, state, geometry; uniform Primitive { float count; };",
                        """
                easel.mesh.Mesh mesh = easel.mesh.Mesh.upload(gpu, easel.mesh.Shapes.cube());
                lit.setDraw(1); lit.setState(1); lit.setState(easel.RenderState.FLAT);
                lit.draw(mesh); lit.draw(mesh.vertexInput()); lit.draw(mesh.vertexInput(), 3, 3);
                lit.drawInstanced(mesh, 2); lit.drawInstanced(mesh.vertexInput(), 3, 3, 2);
                lit.drawVertices(easel.Primitive.POINTS, 9); lit.drawFullScreen();
                """))
                .isEmpty();
    }

    @Test
    void eachPairAndVariantHasAClassAndLikeBlocksShareOne() throws IOException {
        String camera = "uniform Camera { mat4 view; };\n";
        folder.with("skinned.vert", Folder.VERTEX)
                .with("more/lit.frag", Folder.FRAGMENT + "// vertex: fullscreen.vert\n" + camera)
                .with("2d caf\u00e9.frag", Folder.FRAGMENT + "// vertex: fullscreen.vert\n" + camera)
                .with("sky.frag", Folder.FRAGMENT + "// vertex: fullscreen.vert\nuniform Camera { mat3 view; };");
        assertThat(javac("// vertex: lit.vert\n// vertex: skinned.vert\n// variant: SOFT_SHADOWS N=4\n" + camera, ""))
                .isEmpty();
        assertThat(generated())
                .extracting(file -> file.getFileName().toString().replace(".java", ""))
                .containsExactlyInAnyOrder(
                        "LitBindings",
                        "LitN4SoftShadowsBindings",
                        "LitSkinnedBindings",
                        "LitSkinnedN4SoftShadowsBindings",
                        "MoreLitBindings",
                        "_2dCafeBindings",
                        "SkyBindings",
                        "CameraBlock",
                        "SkyCameraBlock");
    }

    @Test
    void onlyGeneratedFilesAreEverRemovedOrReplaced() throws IOException {
        folder.with("lit.frag", Folder.FRAGMENT).with("../out/java/demo/OldBindings.java", "mine");
        assertThat(generated()).hasSize(2);
        Files.delete(folder.scene().resolve("lit.frag"));
        assertThat(generated())
                .singleElement()
                .satisfies(file -> assertThat(file).hasContent("mine"));

        folder.with("old.frag", Folder.FRAGMENT + "// vertex: lit.vert");
        assertThatThrownBy(folder::build).hasMessageContaining("OldBindings.java was not generated by Easel");
    }
}
