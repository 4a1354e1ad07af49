package easel.shaders.run;

import easel.shaders.language.Symbol;
import java.util.List;

/** What differs from one vertex or fragment to the next. */
public interface Inputs {
    /** The numbers of an {@code in} variable or a built-in input, at one lane. */
    double[] numbers(Symbol input, int lane);

    /** The vertex shader's outputs that a varying is interpolated from; none for any other input. */
    List<Value> sources(Symbol input);
}
