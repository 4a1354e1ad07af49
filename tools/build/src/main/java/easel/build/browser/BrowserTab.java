package easel.build.browser;

import java.net.URI;
import org.jspecify.annotations.Nullable;

/** The one tab of a browser that Easel drives. */
public interface BrowserTab {
    /** Goes to a page, and waits for it to load. */
    void open(URI page);

    /**
     * Runs the body of an async JavaScript function in the page, and waits for its result. Arguments and the result
     * are strings, numbers (whole ones come back as {@code Long}), booleans, lists and maps.
     */
    @Nullable
    Object evaluate(String functionBody, Object... arguments);
}
