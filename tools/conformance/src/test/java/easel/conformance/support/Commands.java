package easel.conformance.support;

import easel.cli.Easel;
import easel.conformance.support.ChildProcess.Result;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** Runs the easel command as a user would, and writes scenes for it. */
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

    /**
     * Writes {@code Demo.java} into a folder, and returns the folder. The class's body starts on line 2, and may use
     * the library's main packages.
     */
    public static Path scene(Path folder, String body) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(
                folder.resolve("Demo.java"),
                "import easel.*; import easel.gl.*; import easel.input.*; public final class Demo implements Scene {\n"
                        + body + "\n}\n");
        return folder;
    }

    private static String[] texts(Object[] args) {
        return Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    }
}
