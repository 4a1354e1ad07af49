package easel.web.jdk;

/** The JDK that builds the page. Where JDKs differ, a page follows this one, on which its author runs the scene. */
public final class Jdk {
    private Jdk() {}

    /** The release, such as 17. The compiler makes it a constant. */
    public static int release() {
        return Runtime.version().feature();
    }
}
