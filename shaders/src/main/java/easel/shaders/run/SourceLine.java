package easel.shaders.run;

/**
 * A line of a shader's own file, or of a file that it includes.
 *
 * @param number counts from 1
 * @param included whether the file is an include
 */
public record SourceLine(String file, int number, String text, boolean included) {
    /** For a value that no line made. */
    public static final SourceLine NONE = new SourceLine("", 0, "", false);

    /** Whether it is in one of Easel's own includes, where a student has nothing to fix. */
    public boolean inLibrary() {
        return included && file.startsWith("shaders/library/");
    }

    /** Such as {@code lit.frag:9}. */
    @Override
    public String toString() {
        return file + ":" + number;
    }
}
