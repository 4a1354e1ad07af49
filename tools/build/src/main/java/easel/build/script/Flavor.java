package easel.build.script;

/** The kinds of script. All make every check that Java and Easel make. */
public enum Flavor {
    /** Optimized and minified. Errors name no Java line. */
    PUBLISHED,
    /** Readable and source-mapped. Errors end on the scene's own line. */
    DEVELOPMENT,
    /** As for development, and follows saves. It works only with a {@code LiveServer}, and is never written out. */
    LIVE,
    /** The same, without the debugging tools, so that it compiles in a third of the time. */
    QUICK,
    /** Minified, with the shader tools and many scenes, whose shaders the site's editor replaces. Errors name no Java line. */
    EDITING;

    /** Whether its script keeps Java's names and lines. */
    boolean isReadable() {
        return this == DEVELOPMENT || this == LIVE || this == QUICK;
    }
}
