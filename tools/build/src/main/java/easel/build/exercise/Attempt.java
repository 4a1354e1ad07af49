package easel.build.exercise;

import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.common.FileFaults;
import easel.common.WholeFile;
import easel.gl.Exam;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A student's copy of an exercise. It turns verdicts into words, and keeps the progress in the copy's record. */
public record Attempt(Checkout checkout, SceneSource copy, Exercise exercise) {
    /** Who is looking at a verdict. */
    public enum Occasion {
        /** A student checks this one exercise. That notes the progress, and gives hints. */
        CHECK,
        /** A student has saved a file. That notes the progress, and repeats the hints that were given. */
        SAVE,
        /** Someone checks many scenes, perhaps a whole class's. That changes no file, and gives no hint. */
        MARKING
    }

    /**
     * What to tell the student.
     *
     * @param heading how far the answer has got, in a sentence or two
     * @param details what differs, and the task of the next step
     * @param advanced whether more steps are right than at the last verdict
     */
    public record Feedback(String heading, List<String> details, List<String> hints, boolean advanced) {}

    /**
     * The hidden files that a new copy of a scene gets, by their names. Only the course's own samples are public, so a
     * starter of any other scene gets none. A plain copy of a starter that is not yet solved is the same exercise.
     */
    public static Map<String, byte[]> filesFor(
            Checkout checkout, SceneSource original, boolean starter, boolean project) throws IOException {
        CopyRecord record = CopyRecord.in(original.folder());
        SceneSource sample = null;
        if (starter && Files.isDirectory(checkout.samples())) {
            sample = new SceneFinder(checkout.samples()).inCourse().test(original.file()) ? original : null;
            record = sample == null ? null : CopyRecord.of(Exercise.of(sample));
        } else if (record != null) {
            sample = record.solved() ? null : sampleNamed(checkout, record.sample());
        }
        Map<String, byte[]> files = new HashMap<>();
        if (record != null && sample != null) {
            files.put(CopyRecord.FILE, record.fresh().bytes());
            if (project) {
                files.put(PackedSample.FILE, PackedSample.pack(checkout, sample));
            }
        }
        return files;
    }

    /** Whether a scene's folder holds a copy of an exercise. */
    public static boolean isIn(Path folder) {
        return Files.isRegularFile(folder.resolve(CopyRecord.FILE));
    }

    /**
     * Finds the exercise of a scene that {@linkplain #isIn is a copy of one}.
     *
     * @throws BuildException if its record is damaged, or its sample has gone
     */
    public static Attempt of(Checkout checkout, SceneSource copy) throws IOException {
        String name = recordIn(copy).sample();
        Path packed = copy.folder().resolve(PackedSample.FILE);
        // A checkout goes by its own samples, whatever was handed in.
        boolean inProject = checkout.equals(Checkout.project(checkout.root()));
        SceneSource sample =
                inProject && Files.exists(packed) ? PackedSample.unpack(checkout, packed) : sampleNamed(checkout, name);
        Exercise exercise = sample == null ? null : Exercise.of(sample);
        if (exercise == null || exercise.steps() == 0) {
            throw new BuildException("This is a copy of the exercise \"" + name + "\", which is not in "
                    + checkout.samples() + ".\nTry: use the checkout that made the copy, or delete "
                    + CopyRecord.FILE + " to make this a scene of your own.");
        }
        return new Attempt(checkout, copy, exercise);
    }

    private static @Nullable SceneSource sampleNamed(Checkout checkout, String name) throws IOException {
        return new SceneFinder(checkout.samples())
                .course().stream()
                        .filter(sample -> sample.name().equals(name))
                        .findFirst()
                        .orElse(null);
    }

    private static CopyRecord recordIn(SceneSource copy) throws IOException {
        CopyRecord record = CopyRecord.in(copy.folder());
        if (record == null) {
            throw new BuildException(copy.folder() + " has no " + CopyRecord.FILE + ", so it is not an exercise.");
        }
        return record;
    }

    /** The fingerprint of the student's code, which comments and spaces do not change. */
    public String code() throws IOException {
        return Exercise.fingerprintOf(Exercise.sourcesOf(copy));
    }

    /** Puts a verdict into words, and notes it in the record. */
    public Feedback conclude(Verdict verdict, Occasion occasion) throws IOException {
        CopyRecord before = recordIn(copy);
        boolean advanced = verdict.done() > before.done();
        // Someone who has finished, and now plays with the scene, has made no mistake.
        boolean playing = before.solved() && !verdict.isSolved() && occasion != Occasion.MARKING;
        List<String> all = Exam.isOn() || playing || occasion == Occasion.MARKING
                ? List.of()
                : IntStream.rangeClosed(verdict.done() + 1, verdict.target())
                        .mapToObj(exercise::hints)
                        .flatMap(List::stream)
                        .toList();
        int given = verdict.done() == before.done() ? before.hints() : 0;
        String attempt = before.attempt();
        boolean earned = (verdict.tried() || !advanced) && (given == 0 || !attempt.equals(code()));
        if (occasion == Occasion.CHECK && earned && given < all.size()) {
            given++;
            attempt = code();
        }
        List<String> details = verdict.isSolved() ? new ArrayList<>() : details(verdict, before, playing);
        if (occasion != Occasion.MARKING) {
            boolean solved = before.solved() || verdict.isSolved();
            note(
                    before,
                    new CopyRecord(before.sample(), before.copied(), solved, verdict.done(), given, attempt),
                    details);
        }
        List<String> hints = new ArrayList<>();
        for (int i = 0; i < Math.min(given, all.size()); i++) {
            hints.add("Hint " + (i + 1) + " of " + all.size() + ": " + all.get(i));
        }
        if (given < all.size()) {
            hints.add(
                    occasion == Occasion.SAVE
                            ? "\"easel check\" on this folder gives " + (given == 0 ? "a" : "the next") + " hint."
                            : "If your next attempt is not right, the check gives " + (given == 0 ? "a" : "another")
                                    + " hint.");
        }
        return new Feedback(
                playing ? "You solved this exercise earlier, and have changed it since." : heading(verdict),
                details,
                hints,
                advanced);
    }

    private void note(CopyRecord before, CopyRecord after, List<String> details) {
        try {
            if (!after.equals(before)) {
                WholeFile.save(copy.folder().resolve(CopyRecord.FILE), after.bytes());
            }
            new Copies(checkout).remember(copy.folder());
        } catch (IOException e) {
            details.add("Your progress was not saved. " + FileFaults.describe(e));
        }
    }

    private static String heading(Verdict verdict) {
        int next = verdict.done() + 1;
        if (verdict.isSolved()) {
            return "The exercise is solved.";
        }
        if (verdict.steps() == 1) {
            return verdict.tried() ? "Your answer is not right yet." : "The exercise is not solved yet.";
        }
        String right = switch (verdict.done()) {
            case 0 -> "";
            case 1 -> "Step 1 is solved. ";
            case 2 -> "Steps 1 and 2 are solved. ";
            default -> "Steps 1 to " + verdict.done() + " are solved. ";
        };
        boolean several = verdict.target() > next;
        if (several || (verdict.tried() && !verdict.tidy())) {
            return right + "There is a mistake "
                    + (several ? "somewhere in steps " + next + " to " + verdict.target() : "in step " + next)
                    + (verdict.tidy() ? "." : ", or in code that is not directly below a TODO.");
        }
        return right + "Step " + next + " of " + verdict.steps()
                + (verdict.tried() ? " is not right yet." : " is next.");
    }

    private List<String> details(Verdict verdict, CopyRecord record, boolean playing) {
        List<String> details = new ArrayList<>();
        if (playing) {
            details.add("To make it a scene of your own, delete the file " + CopyRecord.FILE + " in its folder.");
            return details;
        }
        if (verdict.target() == verdict.done() + 1) {
            details.addAll(exercise.tasks(verdict.target(), copy));
        }
        details.add(verdict.difference() + " " + verdict.view()
                + (verdict.withoutLaterSteps() ? ", leaving out your later steps." : "."));
        if (!record.copied().isEmpty() && !record.copied().equals(exercise.fingerprint())) {
            details.add("The sample has changed since you copied it. If your answer looks right, make a new starter"
                    + " and move your answer there.");
        } else if (!verdict.givenLinesChanged().isEmpty()) {
            details.add("You have also changed code that no TODO asks about, at "
                    + verdict.givenLinesChanged().get(0) + ". That may be why the picture differs.");
        }
        return details;
    }
}
