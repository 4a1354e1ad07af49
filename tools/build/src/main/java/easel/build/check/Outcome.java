package easel.build.check;

/** What a check can find, the worst first. */
enum Outcome {
    NOTHING_TO_RUN("nothing to run"),
    DOES_NOT_BUILD("does not build"),
    CRASHES("crashes"),
    TOO_SLOW("out of time"),
    TOO_LARGE("out of memory"),
    FAILS("fails"),
    NOT_PORTABLE("not portable"),
    ALTERED("altered"),
    UNSOLVED("unsolved"),
    BLANK("blank"),
    UNLIKE_SOLUTION("unlike solution"),
    UNLIKE_REFERENCE("unlike reference"),
    BACKENDS_DIFFER("backends differ"),
    FINE("fine");

    private final String words;

    Outcome(String words) {
        this.words = words;
    }

    /** Whether the scene has a picture on every backend, whatever that shows. */
    boolean isAboutPicture() {
        return compareTo(ALTERED) >= 0;
    }

    @Override
    public String toString() {
        return words;
    }
}
