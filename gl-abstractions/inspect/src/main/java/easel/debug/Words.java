package easel.debug;

import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.state.FramebufferState;
import easel.gl.state.RasterState;
import java.util.Objects;

/** Numbers and constants as text, spelled alike on the JVM and in a browser. */
public final class Words {
    private Words() {}

    /** To three digits, since the last ones differ between GPUs. */
    public static String number(double value) {
        return number(value, 3);
    }

    /** To some significant digits, but with every digit of the whole part that {@link Numbers#brief} keeps. */
    public static String number(double value, int digits) {
        if (!Double.isFinite(value) || Math.abs(value) < 1e-30) {
            return Double.isFinite(value) ? "0" : Numbers.brief(value);
        }
        double unit = Math.min(1, Math.pow(10, Math.floor(Math.log10(Math.abs(value))) - digits + 1));
        return Numbers.brief(Math.rint(value / unit) * unit);
    }

    /** Some numbers in parentheses. */
    public static String vector(float[] values, int from, int length) {
        StringBuilder text = new StringBuilder("(");
        for (int i = 0; i < length; i++) {
            text.append(i == 0 ? "" : ", ").append(number(values[from + i]));
        }
        return text.append(')').toString();
    }

    /** One number alone, or several in parentheses. */
    public static String numbers(double[] values, int digits) {
        StringBuilder text = new StringBuilder();
        for (double value : values) {
            text.append(text.length() == 0 ? "" : ", ").append(number(value, digits));
        }
        return values.length == 1 ? text.toString() : "(" + text + ")";
    }

    /** Such as {@code 0.2 to 0.5}, or one number if both read the same. */
    public static String range(double least, double most) {
        return number(least).equals(number(most)) ? number(least) : number(least) + " to " + number(most);
    }

    /** Such as {@code 3 draws}. */
    public static String count(int count, String noun) {
        return count + " " + (count == 1 ? noun : noun.equals("vertex") ? "vertices" : noun + "s");
    }

    private static String blendFactor(int factor) {
        return factor == Gl.ZERO ? "ZERO" : factor == Gl.ONE ? "ONE" : GlNames.of(factor);
    }

    /** How colors are blended. */
    public static String blending(RasterState raster) {
        return "the factors " + blendFactor(raster.blendFactors[0]) + " and " + blendFactor(raster.blendFactors[1])
                + (raster.colorEquation == Gl.FUNC_ADD ? "" : ", under " + GlNames.of(raster.colorEquation));
    }

    /** The color mask, as four booleans. */
    public static String mask(RasterState raster) {
        int mask = raster.colorMask;
        return "(" + ((mask & 1) != 0) + ", " + ((mask & 2) != 0) + ", " + ((mask & 4) != 0) + ", " + ((mask & 8) != 0)
                + ")";
    }

    /** A texture, with the uniform that reads it. */
    public static String texture(Step.TextureUse use) {
        return use.texture() + " (uniform " + use.name() + ")";
    }

    /** A draw as the subject of a sentence. Draws count from 1. */
    public static String draw(Step step, int number) {
        return "draw " + number + " (" + Objects.requireNonNull(step.draw()).program() + ", into "
                + target(step.target().framebuffer()) + ")";
    }

    /** A framebuffer by name. */
    public static String target(FramebufferState framebuffer) {
        return framebuffer.name().equals("backbuffer") ? "the backbuffer" : framebuffer.toString();
    }

    /** What a mode draws: a point, a line or a triangle. */
    public static String primitive(int mode) {
        return mode == Gl.POINTS ? "point" : mode < Gl.TRIANGLES ? "line" : "triangle";
    }
}
