package easel.build.browser;

import easel.build.BuildException;

/** This computer has no browser that can run a scene, which is no scene's fault. */
public final class NoBrowserException extends BuildException {
    private static final long serialVersionUID = 1;

    /** The message says why not, and what to try. */
    public NoBrowserException(String message) {
        super(message);
    }
}
