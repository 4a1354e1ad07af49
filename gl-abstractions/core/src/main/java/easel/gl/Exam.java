package easel.gl;

/**
 * The exam setting. Every check still runs, but a mistake gets only the rule that it breaks.
 *
 * @hidden
 */
public final class Exam {
    /** The system property that holds the setting. The easel command takes it from {@code course.properties}. */
    public static final String PROPERTY = "easel.exam";

    private Exam() {}

    /** Whether hints, advice and explanations are withheld. In a page, the compiler puts a constant here. */
    public static boolean isOn() {
        return Boolean.getBoolean(PROPERTY);
    }
}
