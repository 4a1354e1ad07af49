package easel.web;

/** The index check of a published script. */
public final class Bounds {
    private Bounds() {}

    /** Returns the index, if an array of this length has it. */
    public static int check(int index, int length) {
        if (index < 0 || index >= length) {
            throw new ArrayIndexOutOfBoundsException();
        }
        return index;
    }
}
