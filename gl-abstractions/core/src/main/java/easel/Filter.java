package easel;

/** How a sample between texels, or between mipmap levels, is found. */
public enum Filter {
    /** Takes the nearest one. */
    NEAREST,
    /** Blends the neighbors. */
    LINEAR
}
