package easel.shaders.run;

/**
 * How to work out what GLSL lets GPUs round in their own ways.
 *
 * @param asksGpu whether functions such as {@code sin} and {@code pow} are left to the GPU, which is slow
 * @param squares whether {@code pow} with a small constant power multiplies, as compilers do, and so takes any base
 * @param noise unless it is 0, a seed by which inexact results are moved a little, to see what depends on them
 */
public record Accuracy(boolean asksGpu, boolean squares, int noise) {
    /** Each result is the nearest float to the true one. */
    public static final Accuracy PLAIN = new Accuracy(false, false, 0);

    /** Moves a number by up to a part of itself plus an amount. The same number always moves the same way. */
    double blur(double number, double part, double amount) {
        int bits = Float.floatToIntBits((float) number);
        // A number with so few digits is probably exact, on any GPU.
        if (noise == 0 || (bits & 0xFFF) == 0 || !Double.isFinite(number)) {
            return number;
        }
        int hash = (bits ^ (noise * 0x9E3779B9)) * 0x85EBCA6B;
        hash = (hash ^ (hash >>> 15)) * 0xC2B2AE35;
        return (float) (number + (Math.abs(number) * part + amount) * (hash >> 16) / 32_768.0);
    }
}
