package easel.conformance.shaders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import easel.gl.EaselException;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.shaders.GlslangValidator;
import easel.shaders.language.Symbol;
import easel.shaders.run.Accuracy;
import easel.shaders.run.Inputs;
import easel.shaders.run.Interpreter;
import easel.shaders.run.Resources;
import easel.shaders.run.Run;
import easel.shaders.run.RunnableShader;
import easel.shaders.run.TextureRead;
import easel.shaders.run.Value;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The interpreter runs whatever the build accepts, however odd, and each result has the size of its type. */
class InterpretedProgramsTest {
    private static final Pattern LOOP = Pattern.compile("\\b(for|while)\\b");

    @Test
    void randomPrograms() {
        assertRuns(RandomPrograms::next, 300);
    }

    @Test
    void randomCalls() {
        assertRuns(RandomCalls::next, 1500);
    }

    @Test
    void randomDeclarations() {
        assertRuns(RandomDeclarations::pair, 300);
    }

    private static void assertRuns(Function<Dice, Case> generator, int count) {
        Dice dice = new Dice(Long.getLong("seed", 1));
        int accepted = 0;
        for (int i = 0; i < count; i++) {
            Case pair = generator.apply(dice);
            for (int stage : new int[] {Gl.VERTEX_SHADER, Gl.FRAGMENT_SHADER}) {
                String source = stage == Gl.VERTEX_SHADER ? pair.vertex() : pair.fragment();
                // A random loop may never end, and it takes the interpreter seconds to give up.
                if (source != null && !LOOP.matcher(source).find() && isValid(stage, source)) {
                    accepted++;
                    assertThatCode(() -> run(stage, source)).as(source).doesNotThrowAnyException();
                }
            }
        }
        assertThat(accepted).isGreaterThan(count / 30);
    }

    private static boolean isValid(int stage, String source) {
        try {
            new GlslangValidator().compile("test", stage, source);
            return true;
        } catch (EaselException refused) {
            return false;
        }
    }

    private static void run(int stage, String source) {
        Interpreter interpreter = new Interpreter(new RunnableShader("test", stage, source), new Blank());
        Run run = interpreter.run(new Blank(), stage == Gl.VERTEX_SHADER ? 1 : 4, 0, Accuracy.PLAIN);
        for (Value value : run.operations()) {
            assertThat(value.size())
                    .as(value.name())
                    .isEqualTo(value.type().size())
                    .isPositive();
        }
    }

    /** An input is the number of its lane, and all else is zero. */
    private static final class Blank implements Resources, Inputs {
        @Override
        public double[] numbers(Symbol input, int lane) {
            double[] numbers = new double[input.type().size()];
            Arrays.fill(numbers, lane);
            return numbers;
        }

        @Override
        public List<Value> sources(Symbol input) {
            return List.of();
        }

        @Override
        public double[] uniform(String name, GlslType type, int element) {
            return new double[type.components()];
        }

        @Override
        public byte[] block(String name) {
            return new byte[0];
        }

        @Override
        public double[][] sample(String function, Value[][] arguments, GlslType result) {
            return new double[4][result.components()];
        }

        @Override
        public TextureRead locate(String function, String sampler, Value[][] arguments, int lane) {
            return new TextureRead(sampler, 0, new double[2], Double.NaN, 0, 0, 0, 0, 0, false);
        }

        @Override
        public double[][] ask(String function, Value[][] arguments, GlslType result) {
            return null;
        }
    }
}
