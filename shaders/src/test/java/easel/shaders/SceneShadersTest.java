package easel.shaders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.assets.ShaderCatalog;
import easel.gl.BlockLayout;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.ShaderCode;
import easel.gl.Variable;
import easel.shaders.source.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneShadersTest {
    private Folder folder;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        folder = new Folder(root);
    }

    @Test
    void declarationsTravelWithTheShaderUsedOrNot() throws IOException {
        String source = """
                #version 300 es
                const int N = 1;
                struct Light { vec3 color; float weights[N + 2]; };
                uniform Light lights[N * 2];
                uniform sampler2D image;
                layout(row_major) uniform Camera { vec3 eye; float near; mat2x3 turn; Light sun; bool lit; } cameras[2];
                layout(location = 3) in mat4 model;
                in uvec2 ids;
                float neverCalled() { return float(ids.x); }
                void main() { gl_Position = model * lights[0].color.xyzz; }
                """;
        List<BlockLayout.Member> members = List.of(
                new BlockLayout.Member("eye", GlslType.VEC3, 0, 0, false),
                new BlockLayout.Member("near", GlslType.FLOAT, 0, 12, false),
                new BlockLayout.Member("turn", GlslType.MAT2X3, 0, 16, true),
                new BlockLayout.Member("sun.color", GlslType.VEC3, 0, 64, false),
                new BlockLayout.Member("sun.weights", GlslType.FLOAT, 3, 80, false),
                new BlockLayout.Member("lit", GlslType.BOOL, 0, 128, false));
        assertThat(folder.with("d\u00e9j\u00e0/a.vert", source).catalog().stage("d\u00e9j\u00e0/a.vert"))
                .isEqualTo(new ShaderCode(
                        "d\u00e9j\u00e0/a.vert",
                        Gl.VERTEX_SHADER,
                        source,
                        List.of(
                                new Variable("lights[0].color", GlslType.VEC3, 0, -1),
                                new Variable("lights[0].weights", GlslType.FLOAT, 3, -1),
                                new Variable("lights[1].color", GlslType.VEC3, 0, -1),
                                new Variable("lights[1].weights", GlslType.FLOAT, 3, -1),
                                new Variable("image", GlslType.SAMPLER_2D, 0, -1)),
                        List.of(new BlockLayout("Camera[0]", 144, members), new BlockLayout("Camera[1]", 144, members)),
                        List.of(new Variable("model", GlslType.MAT4, 0, 3), new Variable("ids", GlslType.UVEC2, 0, -1)),
                        List.of(),
                        List.of("lights", "model"),
                        List.of("image")));
    }

    @Test
    void aLoneOutputIsAtLocationZero() throws IOException {
        folder.with("a.frag", Folder.HEAD + "out vec4 color; void main() {}");
        assertThat(folder.catalog().stage("a.frag").outputs())
                .containsExactly(new Variable("color", GlslType.VEC4, 0, 0));
    }

    @Test
    void anUndeclaredPairOrVariantSaysWhatToAdd() throws IOException {
        ShaderCatalog catalog = folder.with("a.vert", Folder.VERTEX)
                .with("b.vert", Folder.VERTEX)
                .with("a.frag", Folder.FRAGMENT + "// vertex: the stage before this one\n")
                .catalog();
        assertThat(catalog.pair("a.vert", "a.frag"))
                .extracting(ShaderCode::name)
                .containsExactly("a.vert", "a.frag");
        assertThatThrownBy(() -> catalog.pair("b.vert", "a.frag"))
                .hasMessageContainingAll("\n// vertex: a.vert\n// vertex: b.vert\n", "[shader-pair]");
        assertThatThrownBy(() -> catalog.pair("a.vert", "a.frag", "FOG", "N=2"))
                .hasMessageContaining("\n// variant: FOG N=2\n");
        assertThatThrownBy(() -> catalog.pair("a.frag", "a.vert"))
                .hasMessageContaining("a vertex shader and then a fragment shader");
        assertThatThrownBy(() -> catalog.pair("a.vert", "a.farg"))
                .hasMessageContainingAll("\"a.frag\"?", "[asset-missing]");
        assertThatThrownBy(() -> ShaderCatalog.empty().stage("a.vert")).hasMessageContaining("There are none");
    }

    @Test
    void variantsReachBothStagesOfEveryDeclaredPair() throws IOException {
        String uniform = "#ifdef FOG\nuniform float fog[N];\n#endif\n";
        ShaderCatalog catalog = folder.with("other/b.vert", Folder.VERTEX + uniform)
                .with(
                        "a.frag",
                        "// vertex: other\\B.vert\n// vertex: fullscreen.vert\n// variant: N=3 FOG\n" + Folder.FRAGMENT
                                + uniform)
                .catalog();
        assertThat(catalog.pair("other/b.vert", "a.frag", "FOG", "N=3"))
                .allSatisfy(stage ->
                        assertThat(stage.uniforms()).containsExactly(new Variable("fog", GlslType.FLOAT, 3, -1)));
        assertThat(catalog.pair("fullscreen.vert", "a.frag", "N=3", "FOG")
                        .get(1)
                        .source())
                .startsWith("#version 300 es\n#define FOG 1\n#define N 3\n#line 1\n// vertex:");
        assertThat(catalog.pair("other/b.vert", "a.frag"))
                .allSatisfy(stage -> assertThat(stage.uniforms()).isEmpty());
    }

    @Test
    void aFaultOfOneVariantNamesIt() throws IOException {
        folder.with("a.frag", Folder.FRAGMENT + "// variant: FOG\nint a = true;\n#ifdef FOG\nbool b = 1.0;\n#endif\n");
        assertThat(folder.headlines()).hasSize(2);
        assertThat(folder.headlines().get(0)).startsWith("a.frag:5:").doesNotContain("variant");
        assertThat(folder.headlines().get(1)).startsWith("a.frag:7:").endsWith("(in the variant FOG)");
    }

    @Test
    void sharedShadersCountOnlyWhenTheSceneReachesThem() throws IOException {
        folder.with("../common/broken.frag", "nonsense")
                .with("../common/sky/sky.vert", Folder.VERTEX)
                .with("../common/sky/sky.frag", Folder.FRAGMENT)
                .with("Demo.java", "class Demo { String a = \"sky/sky.frag\", b = \"absent.vert\"; }");
        assertThat(folder.catalog().pair("sky/sky.vert", "sky/sky.frag")).hasSize(2);
        assertThat(folder.with("Other.java", "\"broken.frag\"").build().failed())
                .isTrue();
    }

    @Test
    void nothingIsRedoneUntilSomethingThatMattersChanges() throws IOException {
        folder.with(
                "a.frag",
                "#version 300 es\n#extension GL_nothing : enable\nprecision highp float;\n#include \"color.glsl\"\nvoid main() {}");
        SceneShaders first = folder.build();
        FileTime old = FileTime.fromMillis(0);
        Files.setLastModifiedTime(first.catalog(), old);

        assertThat(folder.with("Demo.java", "class Demo {}").build()).isEqualTo(first);
        assertThat(first.diagnostics()).hasSize(1);
        assertThat(Files.getLastModifiedTime(first.catalog())).isEqualTo(old);

        assertThat(folder.build().libraryRead()).contains("color.glsl");

        folder.with("color.glsl", "// now hides the library's\n");
        assertThat(folder.catalog().stage("a.frag").source()).contains("now hides");
        assertThat(folder.build().filesRead())
                .extracting(path -> path.getFileName().toString())
                .containsExactly("a.frag", "color.glsl");
        assertThat(folder.build().libraryRead()).doesNotContain("color.glsl");
    }

    @Test
    void aFailedBuildKeepsFailingAndLeavesTheLastGoodCatalog() throws IOException {
        byte[] good =
                Files.readAllBytes(folder.with("a.vert", Folder.VERTEX).build().catalog());
        folder.with("a.vert", "#version 300 es\n");
        assertThat(folder.build().failed()).isTrue();
        assertThat(folder.build().failed()).isTrue();
        assertThat(folder.build().catalog()).hasBinaryContent(good);
    }

    @Test
    void aCheckGoesOnPastFaultsOfEveryKind() throws IOException {
        folder.with("a.frag", Folder.FRAGMENT + "in float a; void f() { a; }\n")
                .with("a.vert", Folder.VERTEX)
                .with("deep/b.VERT", "")
                .with("deep/._b.vert", "\0")
                .with("notes.txt", "");
        Path scene = folder.scene();
        ShaderCheck check = ShaderCheck.of(
                List.of(
                        scene.resolve("absent.frag"),
                        scene.resolve("notes.txt"),
                        scene.resolve("a.frag"),
                        scene.resolve("deep")),
                List.of());
        assertThat(check.shaders()).isEqualTo(2);
        assertThat(check.diagnostics())
                .extracting(Diagnostic::path)
                .containsOnly(
                        scene.resolve("absent.frag").toString(),
                        scene.resolve("notes.txt").toString(),
                        scene.resolve("a.frag").toString(),
                        scene.resolve("deep/b.VERT").toString());
    }
}
