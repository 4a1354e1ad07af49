package easel.testing;

import easel.cli.Easel;
import easel.testing.ChildProcess.Result;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Map;

/** Runs the easel command as a user would. */
public final class Commands {
    private Commands() {}

    /** Runs it in this JVM, which is quick. */
    public static Result easel(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Easel.execute(new PrintWriter(out, true), new PrintWriter(err, true), texts(args));
        return new Result(status, out.toString(), err.toString());
    }

    /** Starts it in a JVM of its own, for a test that needs another environment or a window. */
    public static ChildProcess startEasel(Map<String, String> environment, Object... args) throws IOException {
        return ChildProcess.java(environment, Easel.class, texts(args));
    }

    private static String[] texts(Object[] args) {
        return Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    }
}
