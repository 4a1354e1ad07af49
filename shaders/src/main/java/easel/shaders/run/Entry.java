package easel.shaders.run;

import java.util.List;

/**
 * One thing that happened while a shader ran.
 *
 * @param depth how many calls deep it happened; 0 in {@code main}
 */
public record Entry(Kind kind, SourceLine line, int depth, String name, List<Value> values, int count) {
    /** The name of a {@code LOOP_END} that comes only because the whole run ends. */
    public static final String CUT_SHORT = "cut short";

    /** What happened, and so what the name, the values and the count are. */
    public enum Kind {
        /**
         * The named variable was written. The value is all of it afterwards. If only a part was written, a second value
         * is that part, and the count is the place of its first number.
         */
        ASSIGNMENT,
        /** An {@code if}, {@code ?} or {@code switch}, as the name says, chose by the value. */
        BRANCH,
        /** A loop began the turn with this count, from 1. */
        TURN,
        /** This many turns of a loop are left out. Assignments follow, with what they left in each variable. */
        SKIPPED,
        /** A loop ended after this many turns. */
        LOOP_END,
        /** The named function was called. The values are its parameters, each with its name. */
        CALL,
        /** The named function came back to this line, with its result unless it is void. */
        RETURN,
        /** The named sampler was read. The value has the {@link TextureRead}. */
        TEXTURE,
        /** The fragment was discarded. */
        DISCARD
    }

    /** The first of its values. */
    public Value value() {
        return values.get(0);
    }
}
