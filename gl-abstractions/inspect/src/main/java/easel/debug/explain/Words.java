package easel.debug.explain;

import easel.debug.Numbers;
import easel.debug.Step;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.state.FramebufferState;
import easel.gl.state.RasterState;

/** Numbers and constants as text, spelled alike on the JVM and in a browser. */
final class Words {
    private Words() {}

    /** To three digits, since the last ones differ between GPUs. */
    static String number(double value) {
        if (!Double.isFinite(value) || Math.abs(value) < 1e-30) {
            return Double.isFinite(value) ? "0" : Numbers.brief(value);
        }
        double unit = Math.min(1, Math.pow(10, Math.floor(Math.log10(Math.abs(value))) - 2));
        return Numbers.brief(Math.rint(value / unit) * unit);
    }

    static String vector(float[] values, int from, int length) {
        StringBuilder text = new StringBuilder("(");
        for (int i = 0; i < length; i++) {
            text.append(i == 0 ? "" : ", ").append(number(values[from + i]));
        }
        return text.append(')').toString();
    }

    static String range(double least, double most) {
        return number(least).equals(number(most)) ? number(least) : number(least) + " to " + number(most);
    }

    static String count(int count, String noun) {
        return count + " " + (count == 1 ? noun : noun.equals("vertex") ? "vertices" : noun + "s");
    }

    private static String blendFactor(int factor) {
        return factor == Gl.ZERO ? "ZERO" : factor == Gl.ONE ? "ONE" : GlNames.of(factor);
    }

    static String blending(RasterState raster) {
        return "the factors " + blendFactor(raster.blendFactors[0]) + " and " + blendFactor(raster.blendFactors[1])
                + (raster.colorEquation == Gl.FUNC_ADD ? "" : ", under " + GlNames.of(raster.colorEquation));
    }

    static String texture(Step.TextureUse use) {
        return use.texture() + " (uniform " + use.name() + ")";
    }

    static String target(FramebufferState framebuffer) {
        return framebuffer.name().equals("backbuffer") ? "the backbuffer" : framebuffer.toString();
    }

    static String subject(Event draw) {
        return "draw " + draw.number + " (" + Lab.drawOf(draw.step).program() + ", into " + target(draw.target()) + ")";
    }

    static String primitive(int mode) {
        return mode == Gl.POINTS ? "point" : mode < Gl.TRIANGLES ? "line" : "triangle";
    }
}
