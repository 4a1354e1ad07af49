package easel.web.jdk.util.regex;

/** What an attempt to match reads and writes. */
final class Search {
    /** A step of a compiled pattern: whether it, and all the steps after it, match from a place. */
    interface Step {
        boolean matches(Search search, int at);
    }

    final String text;

    /** Where each group begins and ends, or -1. */
    final int[] groups;

    /** The region that may be read. */
    int from;

    int to;

    int previousEnd;
    boolean mustReachEnd;

    Search(String text, int groupCount) {
        this.text = text;
        groups = new int[2 * groupCount + 2];
        to = text.length();
    }

    /** The character at a place, or -1 outside the region. */
    int at(int place) {
        return place >= from && place < to ? text.codePointAt(place) : -1;
    }
}
