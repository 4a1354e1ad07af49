package easel.web;

/**
 * Portable Java to run in a real browser, such as a suite of scenes. It needs a public constructor without
 * parameters. {@code easel.build.browser.ProgramPage} runs it from the JVM, and shows how.
 */
public interface BrowserProgram {
    /** Does one run, on a fresh instance. Whatever this throws ends the run, and is reported to the JVM. */
    void run(Browser browser);
}
