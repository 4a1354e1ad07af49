package easel.web.jdk.util;

import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A scanner's next token is not of the type that was asked for. */
class JvmInputMismatchException extends NoSuchElementException {
    private static final long serialVersionUID = 1;

    JvmInputMismatchException() {}

    JvmInputMismatchException(@Nullable String message) {
        super(message);
    }
}
