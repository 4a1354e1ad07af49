package easel.shaders.glslang;

import static org.assertj.core.api.Assertions.assertThat;

import easel.gl.Gl;
import org.junit.jupiter.api.Test;

/** Neither glslang's symbols nor its output are LWJGL's API. These fail if an upgrade changes them. */
class GlslangTest {
    @Test
    void itValidatesAsVersion300AndGivesLines() {
        assertThat(Glslang.check(Gl.VERTEX_SHADER, "#version 300 es\nvoid main() { gl_Position = vec4(1); }"))
                .isEmpty();
        assertThat(Glslang.check(Gl.FRAGMENT_SHADER, "#version 300 es\nint a[2][2];\n\nint b = 1.0;"))
                .extracting(Glslang.Complaint::line)
                .containsOnly(2, 4);
    }

    @Test
    void itsTreeGivesTheValuesOfConstants() {
        String source = """
                #version 300 es
                precision highp float;
                const uvec2 whole = uvec2(3 * 4, -1);
                const vec4 real = vec4(-0.5, 1e-9, 1.0 / 0.0, 0.0 / 0.0);
                const bvec2 truth = bvec2(1 < 2, 2 < 1);
                """;
        assertThat(Glslang.constant(source, "whole")).containsExactly(12, 4294967295.0);
        assertThat(Glslang.constant(source, "real")).containsExactly(-0.5, 1e-9, Double.POSITIVE_INFINITY, Double.NaN);
        assertThat(Glslang.constant(source, "truth")).containsExactly(1, 0);
        assertThat(Glslang.constant(source + "nonsense", "whole")).isEmpty();
    }
}
