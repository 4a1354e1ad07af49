package easel.shaders.preprocessor;

import easel.shaders.source.Location;
import easel.shaders.source.SourceFile;

/** Finds the files that {@code #include} names. */
public interface Includes {
    /**
     * The file, as the same object however its path is spelled.
     *
     * @param beside whether to look beside the including file first, as {@code "name"} does and {@code <name>} does not
     * @throws easel.shaders.source.Fatal if there is none
     */
    SourceFile find(Location directive, String name, boolean beside);

    /** Names a character of these files that GLSL has no use for. */
    default String describe(int codePoint) {
        return Character.getName(codePoint);
    }
}
