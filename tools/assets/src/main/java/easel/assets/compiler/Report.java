package easel.assets.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a conversion has to say, a line at a time. The importer's process sends these lines, and the cache keeps them. */
final class Report {
    enum Kind {
        /** To the importer: a file's kind, the file, the output folder, then the folders that it may refer to. */
        JOB,
        /** A reference that was followed, and the hash of what was there. */
        READ,
        /** Something that the user should know, such as a feature that was dropped. */
        NOTE,
        /** A model's next image: its reference, and for an embedded one the output file that holds it. */
        TEXTURE,
        /** Why the file cannot be used. */
        ERROR,
        /** The step that has begun, and how many bytes it works through, which earns it time. */
        STEP,
        /** A file in the output folder, and its size. */
        OUTPUT,
        DONE
    }

    record Line(Kind kind, List<String> fields) {
        /** Sets a line apart from whatever native code prints. */
        private static final String MARK = "@easel ";

        static Line of(Kind kind, String... fields) {
            return new Line(kind, List.of(fields));
        }

        /** Reads what {@link #encoded} wrote, or gives null for any other text. */
        static @Nullable Line parse(String text) {
            int start = text.indexOf(MARK);
            if (start < 0) {
                return null;
            }
            try {
                String[] words = text.substring(start + MARK.length()).split(" ", -1);
                List<String> fields = new ArrayList<>();
                for (int i = 1; i < words.length; i++) {
                    fields.add(URLDecoder.decode(words[i], UTF_8));
                }
                return new Line(Kind.valueOf(words[0]), fields);
            } catch (IllegalArgumentException damaged) {
                return null;
            }
        }

        String encoded() {
            StringBuilder text = new StringBuilder(MARK).append(kind);
            for (String field : fields) {
                text.append(' ').append(URLEncoder.encode(field, UTF_8));
            }
            return text.toString();
        }

        String field(int index) {
            return fields.get(index);
        }
    }

    private final Set<Line> lines = new LinkedHashSet<>();
    private final Consumer<Line> listener;

    Report() {
        this(line -> {});
    }

    Report(Consumer<Line> listener) {
        this.listener = listener;
    }

    /** Adds a line, unless it was said before. */
    void add(Line line) {
        if (lines.add(line)) {
            listener.accept(line);
        }
    }

    void add(Kind kind, String... fields) {
        add(Line.of(kind, fields));
    }

    void step(String what, long bytes) {
        add(Kind.STEP, what, Long.toString(bytes));
    }

    /** Names a feature of the file that the compiled model does not have. */
    void dropped(String feature) {
        add(Kind.NOTE, "dropped " + feature + ".");
    }

    /** Says so if a file holds several pictures of some kind, such as "cube faces". */
    void droppedAllButFirst(long count, String pictures) {
        if (count > 1) {
            dropped("all but the first of its " + count + " " + pictures);
        }
    }

    boolean isDone() {
        return lines.contains(Line.of(Kind.DONE));
    }

    Collection<Line> lines() {
        return lines;
    }

    List<Line> all(Kind kind) {
        return lines.stream().filter(line -> line.kind() == kind).toList();
    }

    /** The first field of each line of a kind. */
    List<String> texts(Kind kind) {
        return all(kind).stream().map(line -> line.field(0)).toList();
    }

    @Nullable
    String error() {
        List<String> errors = texts(Kind.ERROR);
        return errors.isEmpty() ? null : errors.get(0);
    }
}
