package easel.gl.checked;

import easel.gl.Exam;
import easel.gl.Host;
import easel.gl.Rule;
import org.jspecify.annotations.Nullable;

/** Says each piece of advice at most once, and in an exam none. */
@SuppressWarnings("EnumOrdinal")
public final class Hints {
    private final Host host;
    private int silent = Exam.isOn() ? -1 : 0;

    Hints(Host host) {
        this.host = host;
    }

    /** Whether a hint would be shown. Ask before building its text, so that a steady frame allocates nothing. */
    public boolean wants(Rule hint) {
        return (silent & bit(hint)) == 0;
    }

    /** Shows a hint, unless it has been shown or silenced. */
    public void give(Rule hint, String what) {
        give(hint, what, host.sceneLine());
    }

    /** The same, about a line that is not the one running now. */
    public void give(Rule hint, String what, @Nullable String sceneLine) {
        if (wants(hint)) {
            silence(hint);
            host.hint(hint.broken(what).report(sceneLine));
        }
    }

    /** Keeps a hint from being shown. */
    public void silence(Rule hint) {
        if (!hint.isHint()) {
            throw Rule.BAD_VALUE.broken(hint.id() + " is an error, and only hints can be silenced.");
        }
        silent |= bit(hint);
    }

    /** The hints are listed together, and there are fewer than 32. */
    private static int bit(Rule hint) {
        return 1 << (hint.ordinal() % 32);
    }
}
