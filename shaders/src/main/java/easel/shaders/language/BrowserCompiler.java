package easel.shaders.language;

/** A browser's own GLSL compiler, which checks types in a page, where there is no glslang. */
public interface BrowserCompiler {
    /** The log for a stage that it refuses, and otherwise nothing. */
    String log(int stage, String source);
}
