package easel.build.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import easel.build.BuildException;
import easel.build.SceneSource;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * The file in a starter's folder that says which exercise it is, and how far the student has got. It holds no path, and
 * being hidden, it is no part of the scene. Whether an answer is right never depends on the progress in it.
 *
 * @param sample the name of one of the course's samples
 * @param copied the fingerprint of that sample's code when it was copied
 * @param solved whether the exercise has ever been solved
 * @param done how many steps were right when it was last judged
 * @param hints how many hints have been given for the next step
 * @param attempt the fingerprint of the code that got the last of them
 */
public record CopyRecord(String sample, String copied, boolean solved, int done, int hints, String attempt) {
    /** The file's name. */
    public static final String FILE = ".easel-exercise";

    private static final String FORMAT = "1";

    /** The record of a starter that has just been made. */
    public static CopyRecord of(Exercise exercise) {
        return new CopyRecord(exercise.sample().name(), exercise.fingerprint(), false, 0, 0, "");
    }

    /**
     * The record in a folder, or null if it has none.
     *
     * @throws BuildException if it is damaged, or from a later version of Easel
     */
    public static @Nullable CopyRecord in(Path folder) throws IOException {
        Path file = folder.resolve(FILE);
        if (!Files.isRegularFile(file)) {
            return null;
        }
        Properties values = new Properties();
        // No value has an escape in it.
        values.load(new StringReader(SceneSource.text(file).replace('\\', '/')));
        String format = text(values, "format");
        String sample = text(values, "sample");
        if (format.matches("\\d+") && !format.equals(FORMAT)) {
            throw new BuildException(file + " has format version " + format + ", and this Easel reads version " + FORMAT
                    + ".\nTry: update Easel.");
        }
        if (!format.equals(FORMAT) || !sample.matches("[\\p{L}\\p{N}-]+")) {
            throw new BuildException(file + " does not say which exercise this is.\nTry: write the two lines"
                    + " \"format = 1\" and \"sample = NAME\" in it, or delete it to make this a scene of your own.");
        }
        return new CopyRecord(
                sample,
                text(values, "copied"),
                Boolean.parseBoolean(text(values, "solved")),
                count(values, "done"),
                count(values, "hints"),
                text(values, "attempt"));
    }

    private static String text(Properties values, String name) {
        return values.getProperty(name, "").strip();
    }

    private static int count(Properties values, String name) {
        Integer count = Ints.tryParse(text(values, name));
        return count == null ? 0 : Math.max(0, Math.min(count, Short.MAX_VALUE));
    }

    /** The same exercise, with no progress. */
    public CopyRecord fresh() {
        return new CopyRecord(sample, copied, false, 0, 0, "");
    }

    /** The file's contents. */
    public byte[] bytes() {
        return String.join(
                        "\n",
                        "# Easel checks this folder as an exercise. Delete this file to make it a scene of your own.",
                        "format = " + FORMAT,
                        "sample = " + sample,
                        "copied = " + copied,
                        "solved = " + solved,
                        "done = " + done,
                        "hints = " + hints,
                        ("attempt = " + attempt).strip(),
                        "")
                .getBytes(UTF_8);
    }
}
