package easel.build.browser;

import easel.build.BuildException;

/** The browser crashed, did not answer, or refused a command. */
public final class BrowserException extends BuildException {
    private static final long serialVersionUID = 1;

    BrowserException(String message) {
        super(message);
    }
}
