package easel.gl;

import org.jspecify.annotations.Nullable;

/**
 * What the checks need from the platform around them.
 *
 * @hidden
 */
public interface Host {
    /** The validator of shaders made from strings, or null in a browser, which validates them itself. */
    @Nullable
    ShaderValidator shaderValidator();

    /** The line of the scene that is running, written as in a stack trace, or null if the platform cannot tell. */
    @Nullable
    String sceneLine();

    /** Shows advice about something that is legal but suspect. */
    void hint(String message);
}
