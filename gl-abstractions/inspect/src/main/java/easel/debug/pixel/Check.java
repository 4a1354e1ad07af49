package easel.debug.pixel;

import java.util.List;

/**
 * How a fragment's run compares with what the GPU's own shaders give.
 *
 * @param text what was found and which values can be trusted, in whole sentences
 * @param colors by color attachment, what the GPU's shader wrote; no numbers where that is unknown
 */
public record Check(Outcome outcome, String text, List<double[]> colors) {
    /** The kinds of result. */
    public enum Outcome {
        /** Every output, the depth and the three positions agree. */
        MATCHES,
        /** They differ, and the shader's result depends on digits that GPUs round in their own ways. */
        SENSITIVE,
        /** They differ, after an operation whose result GLSL leaves to the GPU. */
        UNDEFINED,
        /** They differ, for no reason that Easel can confirm. */
        DIFFERS,
        /** The run or the GPU's draw could not be finished. */
        UNCHECKED
    }
}
