package easel.debug.pixel;

import easel.shaders.language.Symbol;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a fragment shader wrote for one color attachment: an output, or one element of it. */
record Output(String name, Value variable, int element) {
    static @Nullable Output at(Run run, int attachment) {
        for (Symbol output : run.shader().tree().outputs()) {
            int element = attachment - Math.max(0, output.location());
            Value value = run.outputs().get(output.name());
            if (value != null
                    && output.isReachable()
                    && element >= 0
                    && element < output.type().count()) {
                return new Output(output.name(), value, element);
            }
        }
        return null;
    }

    @Override
    public String toString() {
        return variable.type().isArray() ? name + "[" + element + "]" : name;
    }

    double[] numbers() {
        int size = variable.type().element().size();
        return Arrays.copyOfRange(variable.numbers(), element * size, (element + 1) * size);
    }
}
