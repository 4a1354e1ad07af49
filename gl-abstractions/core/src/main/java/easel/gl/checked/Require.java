package easel.gl.checked;

import easel.gl.DataTypes;
import easel.gl.EaselException;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Rule;
import easel.gl.state.GlObject;

/** The checks on arguments that many calls share. */
final class Require {
    private Require() {}

    /** A parameter takes only certain constants. */
    static void constant(boolean allowed, String call, int given, String expected) {
        if (!allowed) {
            throw badConstant(call, given, expected);
        }
    }

    static EaselException badConstant(String call, int given, String expected) {
        return Rule.BAD_ENUM.broken(call + " was given " + GlNames.of(given) + " where it takes " + expected + ".");
    }

    static void comparison(String call, int given) {
        constant(given >= Gl.NEVER && given <= Gl.ALWAYS, call, given, "a comparison such as LESS");
    }

    static void between(String call, String parameter, int given, int least, int most) {
        if (given < least || given > most) {
            throw outOfRange(call, parameter, given, least, most);
        }
    }

    private static EaselException outOfRange(String call, String parameter, int given, int least, int most) {
        return Rule.BAD_VALUE.broken(call + " was given " + given + " as its " + parameter + ", which must be "
                + (most == Integer.MAX_VALUE ? "at least " + least : "from " + least + " to " + most) + ".");
    }

    static void atLeast(String call, String parameter, int given, int least) {
        between(call, parameter, given, least, Integer.MAX_VALUE);
    }

    static void number(String call, float given) {
        if (Float.isNaN(given)) {
            throw Rule.NOT_A_NUMBER.broken(call + " was given NaN.");
        }
    }

    static void fraction(String call, float given) {
        if (!(given >= 0 && given <= 1)) {
            throw Rule.BAD_VALUE.broken(call + " takes values from 0 to 1.");
        }
    }

    /** An array of pixels is of the right kind for its type, and long enough. */
    static void pixels(GlObject owner, Object array, int channels, int type, int width, int height, int depth) {
        if (!DataTypes.suits(type, array)) {
            throw Rule.ARRAY_TYPE.broken("the " + GlNames.of(type) + " pixels of " + owner + " go in "
                    + DataTypes.arrayFor(type) + ", not " + DataTypes.kindOf(array) + ".");
        }
        int needed = width * height * depth * DataTypes.elementsPerPixel(channels, type);
        if (DataTypes.length(array) < needed) {
            throw Rule.PIXEL_COUNT.broken(owner + " needs " + needed + " values for " + width + "x" + height
                    + (depth > 1 ? "x" + depth : "") + " " + GlNames.of(channels) + " pixels, but the array has "
                    + DataTypes.length(array) + ".");
        }
    }
}
