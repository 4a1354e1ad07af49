package easel.web;

import easel.gl.Seldom;

/** The index check of a published script. */
public final class Bounds {
    private Bounds() {}

    /** Returns the index, if an array of this length has it. */
    public static int check(int index, int length) {
        if (index < 0 || index >= length) {
            fail();
        }
        return index;
    }

    /** Apart, so that the check is short enough for a browser always to inline it. */
    @Seldom
    private static void fail() {
        throw new ArrayIndexOutOfBoundsException();
    }
}
