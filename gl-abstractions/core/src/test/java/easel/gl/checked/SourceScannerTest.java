package easel.gl.checked;

import static org.assertj.core.api.Assertions.assertThat;

import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.ShaderCode;
import easel.gl.Variable;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SourceScannerTest {
    @Test
    void readsPlainOutputsPastCommentsAndFunctions() {
        ShaderCode code = SourceScanner.scan("f", Gl.FRAGMENT_SHADER, """
                #version 300 es
                precision highp float; // out vec4 no;
                void split(out float a, out float b);
                void fill(out float a) { if (true) { a = 1.0; } }
                /* out int nor; */ layout(location = 1) out highp uvec2 id;
                layout(location=0)out vec4 color;""");
        assertThat(code.outputs())
                .containsExactly(new Variable("id", GlslType.UVEC2, 0, 1), new Variable("color", GlslType.VEC4, 0, 0));
    }

    @Test
    void givesUpRatherThanGuess() {
        for (String source : List.of(
                "#if 0\nout vec4 a;\n#endif",
                "# define T vec4\nout T a;",
                "out vec4 a[2];",
                "layout(location = 0x1) out vec4 a;",
                "out vec4 a, b;")) {
            assertThat(SourceScanner.scan("f", Gl.FRAGMENT_SHADER, source))
                    .as(source)
                    .isNull();
        }
    }

    @Property(seed = "3", tries = 300)
    void spacingAndCommentsChangeNothing(@ForAll long seed) {
        List<String> gaps = List.of(" ", "\t", "\r\n", "/* in int a; { */", "// } in int b; \u00e9\n");
        Random random = new Random(seed);
        StringBuilder source = new StringBuilder();
        for (String token : "void f ( in int x ) { } layout ( location = 3 ) in mat3 m ; in lowp int n ;".split(" ")) {
            source.append(token).append(gaps.get(random.nextInt(gaps.size())));
        }
        assertThat(SourceScanner.scan("v", Gl.VERTEX_SHADER, source.toString()).inputs())
                .containsExactly(new Variable("m", GlslType.MAT3, 0, 3), new Variable("n", GlslType.INT, 0, -1));
    }
}
