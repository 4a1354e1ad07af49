package easel.site;

import easel.build.SceneSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.jspecify.annotations.Nullable;

/**
 * Code that a page quotes from a real file: a fenced block after a line {@code <!-- from: FILE -->}. Its parts are set
 * apart by {@code // ...}, and stand in the file in that order. Indentation and blank lines do not count.
 *
 * @param name the file's path from the checkout's root
 * @param lines the file's own lines. A part that has been edited there is still found, by its first line and its last
 * @param differences a message for each part that the page does not quote as the file has it
 */
public record Excerpt(String name, List<Line> lines, List<String> differences) {
    private static final Pattern SOURCE_COMMENT = Pattern.compile("<!-- from: (.+?) -->");
    private static final Pattern GAP = Pattern.compile("(?m)^(\\h*// \\.\\.\\.)\\h*$");

    /** What a block quotes, or null if it names no file. */
    public static @Nullable Excerpt of(FencedCodeBlock fence, Path root) throws IOException {
        Matcher source =
                SOURCE_COMMENT.matcher(fence.getPrevious() instanceof HtmlBlock before ? before.getLiteral() : "");
        if (!source.find()) {
            return null;
        }
        String name = source.group(1).strip().replace('\\', '/');
        Path file = root.resolve(name);
        boolean there = Files.isRegularFile(file) && file.toRealPath().startsWith(root.toRealPath());
        Excerpt excerpt = new Excerpt(name, new ArrayList<>(), new ArrayList<>());
        List<Line> rest = Line.allOf(there ? SceneSource.text(file) : "");
        // A part that is not found may be an older version of a solution.
        String taskOfCopies = rest.stream()
                .map(Line::task)
                .filter(task -> !task.isEmpty())
                .findFirst()
                .orElse("");
        Matcher gap = GAP.matcher(fence.getLiteral());
        for (String part : GAP.split(fence.getLiteral(), -1)) {
            rest = excerpt.take(part, rest, taskOfCopies);
            if (gap.find()) {
                excerpt.lines.add(new Line(0, gap.group(1), ""));
            }
        }
        return excerpt;
    }

    /** Adds a part from among these lines of the file, and gives those that follow it. */
    private List<Line> take(String part, List<Line> file, String taskOfCopies) {
        List<Line> quoted = significant(Line.allOf(part));
        if (quoted.isEmpty()) {
            return file;
        }
        List<Line> candidates = significant(file);
        List<String> wanted = stripped(quoted);
        List<String> offered = stripped(candidates);
        int first = Collections.indexOfSubList(offered, wanted);
        int last = first + wanted.size() - 1;
        if (first < 0) {
            differences.add(name + " does not have:\n" + part.stripTrailing());
            first = offered.indexOf(wanted.get(0));
            last = first < 0 ? -1 : likeliestEnd(wanted, offered, first);
        }
        if (last < 0) {
            quoted.forEach(line -> lines.add(new Line(0, line.text(), taskOfCopies)));
            return file;
        }
        int end = file.indexOf(candidates.get(last)) + 1;
        List<Line> found = file.subList(file.indexOf(candidates.get(first)), end);
        int surplus = leastIndent(found);
        String indent = " ".repeat(leastIndent(quoted));
        found.forEach(line -> lines.add(new Line(
                line.number(),
                line.isBlank() ? "" : indent + line.text().substring(surplus),
                line.task().replaceAll("(?m)^\\h*(?=//)", indent))));
        return file.subList(end, file.size());
    }

    /** Of the lines that equal a part's last, the one that keeps its length best; or -1. */
    private static int likeliestEnd(List<String> part, List<String> file, int start) {
        return IntStream.range(start, Math.min(file.size(), start + 2 * part.size() + 2))
                .filter(index -> file.get(index).equals(part.get(part.size() - 1)))
                .boxed()
                .min(Comparator.comparingInt(index -> Math.abs(index + 1 - start - part.size())))
                .orElse(-1);
    }

    private static List<Line> significant(List<Line> lines) {
        return lines.stream().filter(line -> !line.isBlank()).toList();
    }

    private static List<String> stripped(List<Line> lines) {
        return lines.stream().map(line -> line.text().strip()).toList();
    }

    private static int leastIndent(List<Line> lines) {
        return significant(lines).stream().mapToInt(Line::indent).min().orElse(0);
    }
}
