package easel.web.jdk.lang;

final class ClassPatch {
    /** The JVM skips {@code assert} statements unless it is asked to run them. */
    public boolean desiredAssertionStatus() {
        return false;
    }
}
