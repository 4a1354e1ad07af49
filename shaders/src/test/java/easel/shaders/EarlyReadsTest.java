package easel.shaders;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The warning {@code read-before-write}. In each case, what follows {@code @} is the body of main. */
class EarlyReadsTest {
    private static final String HEAD =
            Folder.HEAD + "uniform float u; uniform int n; out vec4 c; struct S { float a, b; };\n";

    @TempDir
    Path root;

    @Test
    void theWarningIsAtTheReadAndSaysWhatToWrite() throws IOException {
        assertThat(warnings("@ vec3 sum;\nfor (int i = 0; i < n; i++)\nsum += u;\nc.rgb = sum;"))
                .containsExactly(
                        "a.frag:6: warning: 'sum' is read before it is written. Easel and WebGL start it at zero,"
                                + " but in plain OpenGL it holds garbage. Give it a value first, as in 'vec3 sum = vec3(0.0);'"
                                + " [read-before-write]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            x     # @ float x; c = vec4(x);
            x     # @ float x, y = x; x = 1.0;
            x     # @ float x; x = x + u; x /= 2.0;
            x     # @ float x; for (int i = 0; i < n; i++) if (u > 0.0) x = max(x, u);
            x     # @ float x; for (int i = 0; i < n; i++) { if (u < x) x = u; }
            i     # @ for (int i; i < n; i++) c = vec4(u);
            x     # @ float x[4]; x[n] += u;
            x.b   # @ S x; x.a = u; c = vec4(x.b);
            c.rgb # @ c.a = 1.0; c.rgb += vec3(u);
            x     # float x; void add() { x += u; } @ add();
            x     # void add(out float x) { x += u; } @ add(c.r);
            x     # void add(inout float sum) { sum += u; } @ float x; add(x);
            x     # float twice(float y) { return y + y; } @ float x; c.r = twice(x);
            x     # @ float x; switch (n) { case 0: x++; break; default: c = vec4(x); }
            """)
    void aCertainMistakeGetsOneWarning(String name, String code) throws IOException {
        assertThat(warnings(code)).singleElement().asString().contains("'" + name + "' is read before it is written");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@ float x, y, z; x = y = z = u; c = vec4(x, y, z, 1);",
                "@ float x; if (n == 0) x = 1.0; else if (n == 1) x = 2.0; c = vec4(x);",
                "@ float x; for (int i = 0; i < n; i++) { if (i > 0) c = vec4(x); x = u; }",
                "@ float x; for (int i = 0; i < n; i++) x = i == 0 ? u : mix(x, u, 0.5);",
                "@ float x; for (int i = 0; i < n; i++) { if (i > 0) x += u; else x = u; }",
                "@ float x; for (int i = 0; i < n; i++) if (i == 0 || u < x) x = u;",
                "@ float x; for (int i = 0; i < n; i++) switch (i) { case 1: c = vec4(x); break; case 0: x = u; }",
                "@ float x; for (float t = 0.0; t < u; t += x) x = u;",
                "@ float x; do { x = u; } while (x < 0.0);",
                "@ float x[4]; for (int i = 0; i < 4; i++) { for (int j = 0; j < i; j++) c.r = x[j]; x[i] = u; }",
                "@ float x[4]; for (int i = 0; i < x.length(); i++) x[i] = u; c = vec4(x[n]);",
                "@ vec3 x; x.r = u; x.yz = x.xx; c = vec4(x, x.p);",
                "@ vec2 x; x[0] = u; x[1] = x[0]; c.rg = x;",
                "@ vec2 x; x.x = u; x = x.xx; c.r = x.y;",
                "@ float x; c = vec4(modf(u, x), x, 0, 1);",
                "@ float x; if ((x = u) > 0.0) c = vec4(x);",
                "@ float x = u; { float x = x; c = vec4(x); }",
                "bool hit(out float t) { t = u; return true; } @ float x; if (hit(x) && x > 0.0) c = vec4(x);",
                "void start(inout S s) { s.a = u; s.b = s.a; } @ S x; start(x); c = vec4(x.b);",
                "void start(out float y); @ float x; start(x); c = vec4(x); } void start(out float y) { y = u;",
                "float x; float get() { return x; } @ x = u; c = vec4(get());",
                "S x; void copy() { x.b = x.a; } @ x.a = u; copy(); c = vec4(x.b);",
                "void add() { c += vec4(u); } @ c = vec4(0); add();",
                "float x; float neverCalled() { return x; } @ c = vec4(u);"
            })
    void codeThatMayBeRightGetsNone(String code) throws IOException {
        assertThat(warnings(code)).isEmpty();
    }

    private List<String> warnings(String code) throws IOException {
        return new Folder(root)
                .with("a.vert", Folder.VERTEX)
                .with("a.frag", HEAD + code.replace("@", "void main() {") + "}\n")
                .headlines();
    }
}
