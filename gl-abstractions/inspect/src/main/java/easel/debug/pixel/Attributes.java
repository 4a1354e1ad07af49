package easel.debug.pixel;

import easel.debug.Step;
import easel.gl.DataTypes;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.state.AttributeState;
import easel.shaders.language.Packing16;
import easel.shaders.language.Symbol;
import easel.shaders.run.Inputs;
import easel.shaders.run.Value;
import java.util.List;
import java.util.Objects;

/** The inputs of one vertex, read from the draw's buffers as the GPU reads them. */
record Attributes(Step step, Contents contents, int vertex, int instance) implements Inputs {
    @Override
    public double[] numbers(Symbol variable, int lane) {
        if (variable.name().startsWith("gl_")) {
            return new double[] {variable.name().equals("gl_VertexID") ? vertex : instance};
        }
        GlslType type = Objects.requireNonNull(variable.type().basic());
        double[] numbers = new double[type.components()];
        for (Step.Input input : Objects.requireNonNull(step.draw()).layout().inputs()) {
            if (input.variable().name().equals(variable.name())) {
                int column = input.location() - input.variable().location();
                System.arraycopy(fetch(input.attribute()), 0, numbers, column * type.rows(), type.rows());
            }
        }
        return numbers;
    }

    @Override
    public List<Value> sources(Symbol input) {
        return List.of();
    }

    private double[] fetch(AttributeState attribute) {
        double[] numbers = {0, 0, 0, 1};
        if (!attribute.enabled || attribute.buffer == null) {
            return numbers;
        }
        int offset =
                attribute.offset + attribute.stride * (attribute.divisor == 0 ? vertex : instance / attribute.divisor);
        byte[] bytes = contents.bytes(new Step.Range(attribute.buffer, offset, attribute.bytes), step);
        int type = attribute.type;
        boolean packed = DataTypes.isPacked(type);
        int width = DataTypes.bytes(type);
        for (int i = 0; i < attribute.size; i++) {
            int word = 0;
            for (int part = 0; part < width; part++) {
                word |= (bytes[(packed ? 0 : i * width) + part] & 0xFF) << (8 * part);
            }
            if (type == Gl.FLOAT) {
                numbers[i] = Float.intBitsToFloat(word);
            } else if (type == Gl.HALF_FLOAT) {
                numbers[i] = Packing16.fromHalf(word);
            } else if (packed) {
                numbers[i] = integer(word >>> (10 * i), i < 3 ? 10 : 2, type == Gl.INT_2_10_10_10_REV, attribute);
            } else {
                numbers[i] = integer(word, 8 * width, DataTypes.isSigned(type), attribute);
            }
        }
        return numbers;
    }

    private static double integer(int word, int bits, boolean signed, AttributeState attribute) {
        double range = Math.pow(2, bits);
        double number = (word << (32 - bits)) >> (32 - bits);
        number += number < 0 && !signed ? range : 0;
        return attribute.normalized ? (float) Math.max(-1, number / ((signed ? range / 2 : range) - 1)) : number;
    }
}
