package easel.build.web;

/** The two kinds of script. Both make every check that Java and Easel make. */
public enum Flavor {
    /** Optimized and minified. Errors name no Java line. */
    PUBLISHED,
    /** Readable and source-mapped. Errors end on the scene's own line. */
    DEVELOPMENT
}
