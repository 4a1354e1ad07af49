package easel.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.SceneRunner;
import easel.driverless.Driverless;
import easel.gl.Gl;
import easel.gl.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The checks skip what has passed before. That must never let a mistake through. */
class KeptResultsTest {
    private static final String VERTEX = "#version 300 es\nvoid main() { gl_Position = vec4(0); }";

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aDrawsTexturesGetTheResultThatAFreshLookGives(int seed) {
        onGpu(gpu -> {
            Sampled sampled = new Sampled(gpu, new Random(seed));
            Gl gl = gpu.gl();
            Set<Rule> results = new HashSet<>();
            for (int step = 0; step < 6_000; step++) {
                for (int change = 0; change <= step % 4; change++) {
                    sampled.change();
                }
                Rule kept = Kit.attempt(() -> gl.drawArrays(Gl.TRIANGLES, 0, 0));
                gl.deleteBuffer(gl.createBuffer()); // Closing anything voids every result.
                assertThat(kept).as("step %d", step).isEqualTo(Kit.attempt(() -> gl.drawArrays(Gl.TRIANGLES, 0, 0)));
                results.add(kept);
            }
            assertThat(results)
                    .contains(null, Rule.FEEDBACK_LOOP, Rule.SAMPLER_UNBOUND, Rule.SAMPLER_TYPE, Rule.USE_AFTER_CLOSE);
        });
    }

    /** Random changes seldom come to this. */
    @Test
    void aTextureThatHasPassedIsValidatedAgainUnderASamplerObject() {
        onGpu(gpu -> {
            Sampled sampled = new Sampled(gpu, new Random(0));
            Gl gl = gpu.gl();
            gl.bindTexture(Gl.TEXTURE_2D, sampled.textures[3]);
            sampled.programs.get(0).drawVertices(Primitive.TRIANGLES, 0);
            gl.bindTexture(Gl.TEXTURE_2D, 0);
            gl.bindSampler(0, sampled.sampler);
            pipeline(gpu, "", "vec4(1)").drawVertices(Primitive.TRIANGLES, 0);

            gl.bindTexture(Gl.TEXTURE_2D, sampled.textures[3]);
            assertThatThrownBy(() -> sampled.programs.get(0).drawVertices(Primitive.TRIANGLES, 0))
                    .hasMessageEndingWith("[mipmap-incomplete]");
        });
    }

    private static Pipeline pipeline(Gpu gpu, String declarations, String color) {
        String fragment = "#version 300 es\nprecision highp float;\nout vec4 color;\n%s\nvoid main() { color = %s; }";
        return Pipeline.fromSource(gpu, VERTEX, fragment.formatted(declarations, color), RenderState.FLAT);
    }

    private static void onGpu(Consumer<Gpu> test) {
        try (SceneRunner runner = new SceneRunner(new Driverless(), gpu -> frame -> {}, 2, 2)) {
            test.accept(runner.gpu());
        }
    }

    /** Programs, textures and targets, and random changes to which of them meet in a draw. Most draws stay good. */
    private static final class Sampled {
        private static final int[] UNITS = {0, 1, 31};

        private final Gl gl;
        private final Random random;
        private final List<Pipeline> programs;
        private final int[] textures = new int[6];
        private final int[] targets = new int[3];
        private final int sampler;

        Sampled(Gpu gpu, Random random) {
            this.random = random;
            gl = gpu.gl();
            String both = "uniform sampler2D a, b;";
            programs = List.of(
                    pipeline(gpu, both, "texture(a, vec2(0))"),
                    pipeline(gpu, both, "texture(a, vec2(0)) + texture(b, vec2(0))"),
                    pipeline(gpu, "uniform highp isampler2D a, b;", "vec4(texture(a, vec2(0)))"));
            for (Pipeline program : programs) {
                program.setInt("a", 0);
                program.setInt("b", 1);
            }
            for (int i = 0; i < textures.length; i++) {
                textures[i] = texture(i == 5 ? Gl.RGBA8I : Gl.RGBA8);
            }
            for (int i = 1; i < targets.length; i++) {
                targets[i] = gl.createFramebuffer();
                gl.bindFramebuffer(Gl.FRAMEBUFFER, targets[i]);
                gl.framebufferTexture2D(Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, Gl.TEXTURE_2D, textures[i], 0);
            }
            sampler = gl.createSampler(); // Its filter wants mipmaps, which no texture has.
        }

        void change() {
            int unit = UNITS[random.nextInt(UNITS.length)];
            gl.activeTexture(Gl.TEXTURE0 + unit);
            Pipeline program = programs.get(random.nextInt(5) / 2);
            switch (random.nextInt(12)) {
                case 0 -> gl.useProgram(program.handle());
                case 1 -> program.setInt(random.nextBoolean() ? "a" : "b", unit);
                case 2 -> gl.bindFramebuffer(Gl.FRAMEBUFFER, targets[random.nextInt(targets.length)]);
                case 3 -> gl.bindSampler(unit, seldom() ? sampler : 0);
                case 4 ->
                    Kit.attempt(() -> gl.texParameteri(
                            Gl.TEXTURE_2D, Gl.TEXTURE_MIN_FILTER, seldom() ? Gl.LINEAR_MIPMAP_LINEAR : Gl.NEAREST));
                case 5 -> gl.bindTexture(seldom() ? Gl.TEXTURE_2D : Gl.TEXTURE_CUBE_MAP, 0);
                case 6 -> {
                    gl.deleteTexture(textures[0]);
                    textures[0] = texture(Gl.RGBA8);
                }
                default -> gl.bindTexture(Gl.TEXTURE_2D, textures[random.nextInt(textures.length)]);
            }
        }

        private boolean seldom() {
            return random.nextInt(5) == 0;
        }

        private int texture(int format) {
            int texture = gl.createTexture();
            int channels = format == Gl.RGBA8 ? Gl.RGBA : Gl.RGBA_INTEGER;
            int type = format == Gl.RGBA8 ? Gl.UNSIGNED_BYTE : Gl.BYTE;
            gl.bindTexture(Gl.TEXTURE_2D, texture);
            gl.texImage2D(Gl.TEXTURE_2D, 0, format, 2, 2, channels, type, new byte[16]);
            gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MIN_FILTER, Gl.NEAREST);
            gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
            return texture;
        }
    }
}
