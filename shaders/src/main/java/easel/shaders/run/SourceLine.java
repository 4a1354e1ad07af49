package easel.shaders.run;

import easel.shaders.source.Library;

/**
 * A line of a shader's own file, or of a file that it includes.
 *
 * @param number counts from 1
 * @param included whether the file is an include
 */
public record SourceLine(String file, int number, String text, boolean included) {
    /** For a value that no line made. */
    public static final SourceLine NONE = new SourceLine("", 0, "", false);

    /** Whether its file is named like one of Easel's own includes, where a student has nothing to fix. */
    public boolean inLibrary() {
        return included && Library.FILES.contains(file);
    }

    /** Such as {@code lit.frag:9}. */
    @Override
    public String toString() {
        return file + ":" + number;
    }
}
