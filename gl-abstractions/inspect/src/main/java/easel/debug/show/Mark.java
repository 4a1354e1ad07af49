package easel.debug.show;

import easel.shaders.run.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@code // @Show} comment, or {@code // @Show(min = 0, max = 10)}. */
record Mark(SourceLine line, String settings) {
    private static final Pattern COMMENT = Pattern.compile("//+[ \t]*@show\\b[ \t]*(\\(.*)?", Pattern.CASE_INSENSITIVE);
    private static final String NUMBER = "\\s*=\\s*([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)\\s*";
    private static final Pattern RANGE =
            Pattern.compile("\\(\\s*min" + NUMBER + ",\\s*max" + NUMBER + "\\).*", Pattern.CASE_INSENSITIVE);

    /** A quick test, which is true of every source that has a mark. */
    static boolean mayBeIn(String source) {
        for (int at = source.indexOf('@'); at >= 0; at = source.indexOf('@', at + 1)) {
            if (source.regionMatches(true, at, "@show", 0, "@show".length())) {
                return true;
            }
        }
        return false;
    }

    /** The marks of some lines. One that is commented out, along with its code, does not count. */
    static List<Mark> in(List<SourceLine> lines) {
        List<Mark> marks = new ArrayList<>();
        boolean inBlock = false;
        for (SourceLine line : lines) {
            String text = line.text();
            for (int at = 0; at < text.length(); at++) {
                if (text.startsWith(inBlock ? "*/" : "/*", at)) {
                    inBlock = !inBlock;
                    at++;
                } else if (!inBlock && text.startsWith("//", at)) {
                    Matcher comment = COMMENT.matcher(text.substring(at));
                    if (text.substring(0, at).isBlank() ? comment.lookingAt() : comment.find()) {
                        marks.add(new Mark(line, Objects.requireNonNullElse(comment.group(1), "")));
                    }
                    break;
                }
            }
        }
        return marks;
    }

    /** Whether it is the same line, although another program may know the file by another name. */
    boolean isAt(Mark other) {
        return line.number() == other.line.number() && line.text().equals(other.line.text());
    }

    /** The range that it asks for; null if it asks for none, or for one that makes no sense. */
    @Nullable
    ValueRange range() {
        Matcher range = RANGE.matcher(settings);
        if (!range.matches()) {
            return null;
        }
        double low = Double.parseDouble(range.group(1));
        double high = Double.parseDouble(range.group(2));
        return low < high && Double.isFinite(high - low) ? new ValueRange(low, high) : null;
    }
}
