package easel.build;

import easel.gl.Exam;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;

/**
 * What an instructor sets for a whole repository, in {@code course.properties} at its root.
 *
 * @param exam whether a mistake gets only the rule that it breaks
 */
public record CourseSettings(boolean exam) {
    /** The file's name. */
    public static final String FILE = "course.properties";

    /**
     * Reads a checkout's settings. With no file, there is no exam.
     *
     * @throws BuildException for a name or value that it does not know, since a typing mistake must not give the hints away
     */
    public static CourseSettings of(Checkout checkout) throws IOException {
        Path file = checkout.root().resolve(FILE);
        Properties settings = new Properties();
        if (Files.exists(file)) {
            // No setting has an escape in it, and a comment may have a Windows path.
            settings.load(new StringReader(SceneSource.text(file).replace('\\', '/')));
        }
        boolean exam = false;
        for (String name : settings.stringPropertyNames()) {
            String value = settings.getProperty(name).strip();
            if (!name.equalsIgnoreCase("exam") || !value.matches("(?i)true|false")) {
                throw new BuildException(file + ": error: \"" + name + " = " + value
                        + "\" is not a setting.\nTry: \"exam = true\" or \"exam = false\".");
            }
            exam |= value.toLowerCase(Locale.ROOT).equals("true");
        }
        return new CourseSettings(exam);
    }

    /** Makes them hold in this process, in those that it starts, and in the pages that it compiles. */
    public void apply() {
        System.setProperty(Exam.PROPERTY, Boolean.toString(exam));
    }
}
