package easel.conformance.jvm;

import easel.web.Browser;
import easel.web.BrowserProgram;
import java.util.List;

/**
 * Portable Java that must give the same results on the JVM and in a page; see {@link SameResults}. A subclass is public,
 * so that a page can construct it.
 */
public abstract class Probes implements BrowserProgram {
    static final String REPLY = "transcript";

    /** Writes the results of the cases that the arguments, such as a topic and a seed, select. */
    protected abstract void probe(List<String> arguments, Transcript out);

    @Override
    public final void run(Browser browser) {
        browser.reply(REPLY, transcript(browser.arguments()));
    }

    final String transcript(List<String> arguments) {
        Transcript out = new Transcript();
        probe(arguments, out);
        return out.toString();
    }
}
