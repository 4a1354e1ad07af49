package easel.shaders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.gl.EaselException;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.ShaderCode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            void f() { float x = 1; }                                         @ write 1.0 instead of 1
            float f(float x) { return x * 2; }                                @ write 2.0 instead of 2
            float f(float x) { return clamp(x, 0, 1); }                       @ no clamp(float, int, int). GLSL ES never converts by itself: write 0.0
            float f() { return -1; }                                          @ write -1.0 instead of -1
            void g(float x) {} void f(int i) { g(i); }                        @ only g(float). GLSL ES never converts by itself: write float(i)
            vec2 f(sampler2D t) { return 1.0 / textureSize(t, 0); }           @ write vec2(textureSize(t, 0))
            vec4 f(mat4 m, vec3 p) { return m * p; }                          @ Write vec4(p, 1.0)
            vec4 f(sampler2D t) { return texture2D(t, vec2(0)); }             @ Write texture(...)
            vec4 f(samplerCube t) { return textureCubeLod(t, vec3(0), 0.0); } @ Write textureLod(...)
            void f() { gl_FragColor = vec4(1); }                              @ Declare 'out vec4 fragColor;'
            varying vec2 uv;                                                  @ Write 'in' instead
            uniform sampler3D volume;                                         @ Add 'precision highp sampler3D;'
            layout(binding = 0) uniform sampler2D t;                          @ no layout(binding = 0). Remove it
            layout(location = 0) in vec2 uv;                                  @ Remove layout(location = 0)
            in Inputs { vec2 uv; vec3 normal; } inputs;                       @ in vec2 uv; in vec3 normal;
            void f(sampler2D t[2]) { for (int i = 0; i < 2; i++) t[i]; }      @ as t[0], t[1] and so on, or use one sampler2DArray
            layout(triangles) in;                                             @ Instead of a geometry shader, draw one instance
            in int id;                                                        @ Write 'flat in'
            out vec4 color; void f() { colour = vec4(1); }                    @ Did you mean 'color'?
            uniform float sample;                                             @ 'sample' is a reserved word
            uniform float u; void f() { u = 1.0; }                            @ 'u' cannot be changed, since it is a uniform
            void g(); void f() { g(); } void g() { f(); }                     @ f -> g -> f
            void f() { while (true) {} }                                      @ this loop never ends
            float x = \u22121.0;                                              @ U+2212 (MINUS SIGN)
            """)
    void habitsGetTheirRewrite(String line, String advice) throws IOException {
        assertThat(new Folder(root)
                        .with("a.frag", Folder.HEAD + line + "\nvoid main() {}\n")
                        .headlines())
                .singleElement()
                .asString()
                .startsWith("a.frag:3: error: ")
                .contains(advice);
    }

    @Test
    void aTutorialsShaderGetsAllItsFaultsAtOnce() throws IOException {
        Folder folder = new Folder(root).with("a.frag", """
                #version 330 core
                in vec2 uv;
                uniform sampler2D image;
                void main() {
                    float strength = 2;
                    vec4 texel = texture2D(image, uv);
                    gl_FragColor = texel * strength;
                }
                """);
        assertThat(folder.headlines())
                .extracting(line -> line.substring(0, line.indexOf(": error")))
                .containsExactly("a.frag:1", "a.frag:2", "a.frag:5", "a.frag:6", "a.frag:7");
        assertThat(folder.headlines().get(0)).endsWith("Write #version 300 es");
        assertThat(folder.headlines().get(1)).contains("Add 'precision highp float;'");
    }

    @Test
    void faultsBeforeASyntaxErrorAreReportedToo() throws IOException {
        assertThat(new Folder(root)
                        .with("a.frag", Folder.HEAD + "void main() {\nvec3 a = vec4(1);\nvec3 b = a\nb = a;\n}\n")
                        .headlines())
                .containsExactly(
                        "a.frag:4: error: expected vec3, but found vec4",
                        "a.frag:6: error: expected ';' at the end of line 5, but found 'b'");
    }

    @Test
    void anErrorShowsItsLineBetweenItsNeighborsWithoutControlCharacters() throws IOException {
        Folder folder =
                new Folder(root).with("a.vert", "#version 300 es\n// \u001b[2J\nint a = 1.0;\nvoid main() {}\n");
        assertThat(folder.build().report().lines().skip(1))
                .containsExactly("       2 | // ?[2J", "  >    3 | int a = 1.0;", "       4 | void main() {}");
    }

    @Test
    void aGeometryShaderGetsAnAlternative() throws IOException {
        assertThat(new Folder(root).with("a.geom", "#version 330 core\n").headlines())
                .singleElement()
                .asString()
                .startsWith("a.geom:1: error: WebGL2 has only vertex and fragment shaders");
    }

    @Test
    void linkErrorsHaveLinesInBothStages() throws IOException {
        Folder folder = new Folder(root)
                .with("a.vert", "#version 300 es\nout vec2 texCoord;\nuniform int n;\nvoid main() { n; }\n")
                .with("a.frag", Folder.HEAD + "in vec2 texCoords;\n\nuniform int n;\nvoid main() { texCoords; n; }\n");
        assertThat(folder.headlines())
                .containsExactly(
                        "a.frag:3: error: 'texCoords' is not an output of a.vert. Did you mean \"texCoord\"?",
                        "a.frag:5: error: 'n' is mediump here, but highp at a.vert:3. Declare it 'highp int' in both stages");
    }

    @Test
    void passingAGuaranteedLimitIsOnlyAWarning() throws IOException {
        Folder folder = new Folder(root)
                .with(
                        "a.vert",
                        "#version 300 es\nuniform mat4 bones[100];\nvoid main() { gl_Position = bones[0][0]; }\n");
        assertThat(folder.headlines())
                .singleElement()
                .asString()
                .startsWith(
                        "a.vert:2: warning: with 'bones' the shader needs 400 uniform vectors. WebGL2 guarantees 256");
        assertThat(folder.build().failed()).isFalse();
    }

    @Test
    void stringsAreValidatedAsWrittenAndThrowByRule() {
        GlslangValidator validator = new GlslangValidator();
        for (String source :
                new String[] {"\n" + Folder.VERTEX, "\uFEFF" + Folder.VERTEX, Folder.VERTEX + "#include <color.glsl>"
                }) {
            assertThatThrownBy(() -> validator.compile("made", Gl.VERTEX_SHADER, source))
                    .isInstanceOfSatisfying(
                            EaselException.class, e -> assertThat(e.rule()).isEqualTo(Rule.SHADER_COMPILE))
                    .hasMessageContaining("made:");
        }
        ShaderCode vertex = validator.compile("first", Gl.VERTEX_SHADER, Folder.VERTEX);
        ShaderCode fragment =
                validator.compile("second", Gl.FRAGMENT_SHADER, Folder.HEAD + "in float a;\nvoid main() { a; }");
        assertThatThrownBy(() -> validator.link(vertex, fragment))
                .isInstanceOfSatisfying(
                        EaselException.class, e -> assertThat(e.rule()).isEqualTo(Rule.PROGRAM_LINK))
                .hasMessageContaining("second:3: error: 'a' is not an output of first");
    }
}
