package easel.build.check;

import com.google.common.io.ByteSource;
import easel.build.publish.OutputFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** What a check found. */
public final class Report {
    static final String PAGE = "index.html";
    static final String TABLE = "results.csv";

    final List<SceneResult> results;
    final Check.Options options;
    final String gpu;
    final String browser;
    /** What was not checked for want of a browser, and what to try; empty if nothing. */
    final String leftOut;
    /** The files in a class's folder that belong to no row. */
    final List<Path> unread;

    private final Path root;
    private final Zips zips;

    Report(
            List<SceneResult> results,
            Check.Options options,
            Submissions submissions,
            Renderer renderer,
            String whyNoBrowser) {
        this.results = results;
        this.options = options;
        root = submissions.root();
        zips = submissions.zips;
        unread = submissions.unread();
        gpu = renderer.gpu();
        browser = renderer.browser();
        leftOut = whyNoBrowser.isEmpty()
                ? ""
                : "The browser was left out, so nothing shows that these scenes compile for the web, or look the same there.\n"
                        + whyNoBrowser;
    }

    /** Whether no scene has a fault. Hints are none. */
    public boolean isFine() {
        return with(Outcome.FINE).size() == results.size();
    }

    /** A line for each scene with its faults below it, and then the totals. */
    public List<String> lines() {
        return TextReport.lines(this);
    }

    /**
     * Writes the page and the table, and only then updates references. {@code written} hears of each file.
     *
     * @throws easel.build.BuildException before anything has changed, if one of the user's files is in the way
     */
    public void write(Consumer<String> written) throws IOException {
        Map<String, ByteSource> files = new TreeMap<>(HtmlReport.files(this));
        files.put(TABLE, CsvReport.of(this));
        new OutputFolder(options.output()).replaceWith(files);
        for (SceneResult result : results) {
            SceneResult.Update update = result.update;
            if (update != null) {
                // Not on the folder's list, so that no later report removes it.
                Path kept = update.keptAs();
                Path file = update.reference().file();
                String done = Files.exists(file) ? "Updated " + file + ". The old one is " + kept : "Wrote " + file;
                update.reference().update(update.picture(), kept);
                written.accept(TextReport.printable(done));
            }
        }
        written.accept(options.output().resolve(TABLE).toString());
        written.accept(options.output().resolve(PAGE).toString());
    }

    /** The scenes that have this outcome among theirs. */
    List<SceneResult> with(Outcome outcome) {
        return results.stream().filter(result -> result.has(outcome)).toList();
    }

    /** The outcomes that any scene has. */
    List<Outcome> outcomes() {
        return Arrays.stream(Outcome.values())
                .filter(outcome -> !with(outcome).isEmpty())
                .toList();
    }

    /** A message with its paths cut down to what tells the scenes apart, for a file that may be handed on. */
    String shortened(String message) {
        return root.getParent() == null ? shown(message) : shown(message).replace(root + File.separator, "");
    }

    /** A message with a zip in place of each folder that one was unpacked into. */
    String shown(String message) {
        return zips.shown(message);
    }
}
