package tonemap;

import static kit.Numbers.clamp;

/** The tone curves of the library's tonemap.glsl, and clipping, which is what you get without one. */
enum Curve {
    CLIP("clipped"),
    REINHARD("Reinhard"),
    ACES("ACES");

    final String title;

    Curve(String title) {
        this.title = title;
    }

    /** From linear light of any brightness to linear color between 0 and 1. */
    double apply(double x) {
        return switch (this) {
            case CLIP -> Math.min(x, 1);
            case REINHARD -> x / (1 + x);
            case ACES -> clamp(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 0, 1);
        };
    }
}
