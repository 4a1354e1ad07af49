package easel.text;

/** Where the next letter of a label goes, in pixels. A line is written once to measure it, and once more to draw it. */
final class Pen {
    float x;
    float baseline;
    /** The size of one of the 20 units that a font's size has. */
    float unit;
    /** False while the line is only measured. */
    boolean inks;
    /** How many units above the baseline the plate must reach. */
    float headroom;
    /** The last glyph, if it came from a font file; otherwise -1. */
    int previous;
}
