package easel.shaders.run;

import easel.gl.GlslType;
import easel.shaders.language.Type;

/** What a constructor makes of its arguments. */
final class Constructors {
    private Constructors() {}

    /** For each number of the result, its place among all the arguments' numbers, or -1 if a matrix fills it in. */
    static int[] picks(Type type, Value[] arguments) {
        int[] picks = Slot.range(0, type.size());
        GlslType made = type.isArray() ? null : type.basic();
        if (made == null || arguments.length > 1) {
            return picks;
        }
        GlslType given = Machine.basic(arguments[0].type());
        for (int i = 0; i < picks.length; i++) {
            int column = i / made.rows();
            int row = i % made.rows();
            if (given.components() == 1) {
                picks[i] = made.columns() == 1 || column == row ? 0 : -1;
            } else if (made.columns() > 1 && given.columns() > 1) {
                picks[i] = column < given.columns() && row < given.rows() ? column * given.rows() + row : -1;
            }
        }
        return picks;
    }

    static double[] numbers(Type type, Value[] arguments, int[] picks) {
        GlslType made = type.isArray() ? null : type.basic();
        int count = 0;
        for (Value argument : arguments) {
            count += argument.size();
        }
        double[] given = new double[count];
        count = 0;
        for (Value argument : arguments) {
            for (double number : argument.numbers) {
                given[count++] = made == null ? number : Bits.convert(number, Machine.scalar(argument), made.scalar());
            }
        }
        double[] numbers = new double[picks.length];
        for (int i = 0; i < numbers.length; i++) {
            boolean diagonal = made != null && i / made.rows() == i % made.rows();
            numbers[i] = picks[i] >= 0 ? given[picks[i]] : diagonal ? 1 : 0;
        }
        return numbers;
    }
}
