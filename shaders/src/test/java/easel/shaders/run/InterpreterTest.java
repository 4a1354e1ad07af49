package easel.shaders.run;

import static org.assertj.core.api.Assertions.assertThat;

import easel.gl.Gl;
import easel.gl.GlslType;
import easel.shaders.language.Symbol;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a run records beside its numbers, which the conformance tests hold to real drivers. */
class InterpreterTest {
    @Test
    void aMemberOfACopiedStructDependsOnThatUniformAlone() {
        Run run = run("""
                struct Light { vec3 place; vec3 tint; };
                uniform Light lights[2];
                uniform float gain;
                vec3 shine(Light light) { return light.tint * gain; }
                void main() { Light chosen = lights[1]; color.rgb = shine(chosen); color.a = x; }""");
        Value color = run.outputs().get("color");
        assertThat(color.origin(0).value().ancestry())
                .filteredOn(value -> value.kind() == Value.Kind.UNIFORM)
                .extracting(Value::name)
                .containsExactlyInAnyOrder("lights[1].tint", "gain");
        assertThat(color.origin(3).value().kind()).isEqualTo(Value.Kind.VARYING);
    }

    @Test
    void anOperationHasTheHighestPrecisionOfItsOperands() {
        Run run = run("""
                uniform mediump float time;
                uniform lowp float tint;
                void main() { color = vec4(time * 2.0, tint - time, time + x, 1.0); }""");
        assertThat(run.operations())
                .filteredOn(value -> value.kind() == Value.Kind.OPERATOR)
                .extracting(Value::precision)
                .containsExactly(Precision.MEDIUMP, Precision.MEDIUMP, Precision.HIGHP);
    }

    @Test
    void linesAreThoseOfEachFile() {
        Run run = run("""
                #line 1 1 // lib/half.glsl

                float halved(float whole) { float part = whole / 2.0; return part; }
                #line 4 0
                const int SIZE = int(ceil(2.5));
                void main() { float row[SIZE + 1]; color = vec4(halved(float(row.length()))); }""");
        assertThat(run.entries())
                .filteredOn(entry -> entry.kind() == Entry.Kind.ASSIGNMENT)
                .extracting(entry ->
                        entry.line() + " " + entry.name() + " " + entry.value().get(0))
                .containsExactly("lib/half.glsl:2 part 2.0", "test.frag:5 color 2.0");
    }

    @Test
    void undefinedResultsAreMarked() {
        Run run = run("""
                void main() {
                    float row[2];
                    color = vec4(normalize(vec2(row[int(x) + 5])), smoothstep(1.0, 0.0, x), 1 % -2);
                    if (x < 0.5) color.r = dFdx(x);
                    color.g = dFdx(x);
                }""");
        assertThat(run.operations())
                .filteredOn(value -> value.undefined() != null)
                .extracting(Value::name)
                .containsExactly("[]", "normalize", "smoothstep", "%", "dFdx");
    }

    @Test
    void aNanInATurnThatIsLeftOutKeepsItsCause() {
        Run run = run("""
                void main() {
                    float sum = 0.0;
                    for (int i = 0; i < 50000; i++) sum += sqrt(float(30000 - i));
                    color = vec4(sum);
                }""");
        assertThat(run.entries()).hasSizeLessThan(20_000);
        assertThat(run.outputs().get("color").ancestry())
                .filteredOn(value -> value.undefined() != null)
                .extracting(
                        value -> value.name() + " " + value.operands().get(0).get(0))
                .containsExactly("sqrt -1.0");
    }

    @Test
    void aLoopThatNeverEndsIsStopped() {
        Run run = run("void main() { float big[4000]; while (x < 9.0) { float copy[4000] = big; } }");
        assertThat(run.stopped()).contains("never ends", "test.frag:3");
        assertThat(run.entries()).last().extracting(Entry::name).isEqualTo(Entry.CUT_SHORT);
    }

    /** The code starts on line 3. Every uniform is 2, and {@code x} is the number of its lane. */
    private static Run run(String code) {
        String source = "#version 300 es\nprecision highp float; in float x; out vec4 color;\n" + code;
        Interpreter interpreter =
                new Interpreter(new RunnableShader("test.frag", Gl.FRAGMENT_SHADER, source), new Twos());
        return interpreter.run(new Twos(), 4, 0, Accuracy.PLAIN);
    }

    private static final class Twos implements Resources, Inputs {
        @Override
        public double[] numbers(Symbol input, int lane) {
            return new double[] {lane};
        }

        @Override
        public List<Value> sources(Symbol input) {
            return List.of();
        }

        @Override
        public double[] uniform(String name, GlslType type, int element) {
            double[] numbers = new double[type.components()];
            Arrays.fill(numbers, 2);
            return numbers;
        }

        @Override
        public byte[] block(String name) {
            throw new UnsupportedOperationException();
        }

        @Override
        public double[][] sample(String function, Value[][] arguments, GlslType result) {
            throw new UnsupportedOperationException();
        }

        @Override
        public TextureRead locate(String function, String sampler, Value[][] arguments, int lane) {
            throw new UnsupportedOperationException();
        }

        @Override
        public double[][] ask(String function, Value[][] arguments, GlslType result) {
            throw new UnsupportedOperationException();
        }
    }
}
