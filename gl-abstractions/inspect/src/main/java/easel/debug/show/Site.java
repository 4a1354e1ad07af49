package easel.debug.show;

import easel.gl.GlslType;
import easel.shaders.run.SourceLine;

/**
 * A place in a shader where a scalar, a vector or a matrix gets a value.
 *
 * @param name the variable as a person reads it, such as {@code lights[i].color}
 * @param first the first token of the code that gives the value
 * @param last its last token
 * @param line where the statement starts
 * @param lastLine the number of the line where it ends
 */
record Site(Form form, String name, GlslType type, int first, int last, SourceLine line, int lastLine) {
    /** How the value can be caught. */
    enum Form {
        /** The code's own result is the value. */
        RESULT,
        /** The variable is read after the code, which is an expression. */
        AFTER_EXPRESSION,
        /** The variable is read after the code, which is a whole statement. */
        AFTER_STATEMENT,
        /** The same for a declaration, which braces would hide from the code that follows. */
        AFTER_DECLARATION,
        /** It is a global, and is read once {@code main} has ended. */
        AT_END
    }

    /** Whether the statement is on a line, in whole or in part. */
    boolean isOn(SourceLine other) {
        return other.file().equals(line.file()) && other.number() >= line.number() && other.number() <= lastLine;
    }
}
