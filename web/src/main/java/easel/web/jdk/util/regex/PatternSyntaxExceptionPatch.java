package easel.web.jdk.util.regex;

import java.util.regex.PatternSyntaxException;

/** The JVM's message. */
abstract class PatternSyntaxExceptionPatch extends PatternSyntaxException {
    private static final long serialVersionUID = 1;

    PatternSyntaxExceptionPatch(String description, String pattern, int index) {
        super(description, pattern, index);
    }

    @Override
    public String getMessage() {
        return getDescription() + " near index " + getIndex() + "\n" + getPattern();
    }
}
