package easel.debug.explain;

/**
 * A cause with its evidence.
 *
 * @param what what happened, with names and values, as the rest of a sentence that starts with the draw
 */
record Diagnosis(Cause cause, String what) {}
