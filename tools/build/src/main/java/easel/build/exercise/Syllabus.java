package easel.build.exercise;

import easel.build.Checkout;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The course's exercises in their order, from the samples' markers and the notes. There is no list of them anywhere. */
public final class Syllabus {
    private static final Pattern COMMAND = Pattern.compile("easel new ([\\w-]+) --from ([\\w-]+) --starter");

    /**
     * One exercise.
     *
     * @param week the name of its week's folder
     * @param folder what the notes call the copy
     * @param place where its week's notes list it, from 0; {@link #EXTRA} if they do not
     */
    public record Entry(Exercise exercise, String week, String folder, int place) {
        private static final int EXTRA = Integer.MAX_VALUE;

        /** Whether it is extra practice, which the notes do not list. */
        public boolean isExtra() {
            return place == EXTRA;
        }

        /** Its sample's name. */
        public String name() {
            return exercise.sample().name();
        }
    }

    private Syllabus() {}

    /** By week. In a week, those of the notes come first. */
    public static List<Entry> of(Checkout checkout) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (SceneSource sample : new SceneFinder(checkout.samples()).course()) {
            Exercise exercise = Exercise.of(sample);
            if (exercise.steps() > 0) {
                String week = checkout.samples()
                        .toRealPath()
                        .relativize(sample.file())
                        .getName(0)
                        .toString();
                entries.add(entry(exercise, week, checkout.root().resolve("course-notes/" + week + ".md")));
            }
        }
        entries.sort(Comparator.comparing(Entry::week).thenComparingInt(Entry::place));
        return entries;
    }

    private static Entry entry(Exercise exercise, String week, Path notes) throws IOException {
        String name = exercise.sample().name();
        List<MatchResult> commands = COMMAND.matcher(Files.exists(notes) ? SceneSource.text(notes) : "")
                .results()
                .toList();
        for (int place = 0; place < commands.size(); place++) {
            if (commands.get(place).group(2).equals(name)) {
                return new Entry(exercise, week, commands.get(place).group(1), place);
            }
        }
        return new Entry(exercise, week, "my-" + name, Entry.EXTRA);
    }
}
