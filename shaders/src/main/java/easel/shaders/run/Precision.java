package easel.shaders.run;

/** A declared precision, from least to most. The interpreter works with 32 bits whatever is declared, as desktops do. */
public enum Precision {
    /** That of a literal or a boolean. */
    NONE,
    LOWP,
    MEDIUMP,
    HIGHP;

    static Precision of(String word) {
        return switch (word) {
            case "lowp" -> LOWP;
            case "mediump" -> MEDIUMP;
            case "highp" -> HIGHP;
            default -> NONE;
        };
    }

    Precision or(Precision other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
