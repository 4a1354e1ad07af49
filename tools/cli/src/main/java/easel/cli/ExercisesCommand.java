package easel.cli;

import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.exercise.Copies;
import easel.build.exercise.CopyRecord;
import easel.build.exercise.Syllabus;
import easel.gl.Spelling;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code easel exercises}. */
@Command(name = "exercises", description = "Lists the course's exercises with what you have solved, or starts one.")
final class ExercisesCommand implements Callable<Integer> {
    enum Action {
        NEXT,
        START
    }

    @Spec
    CommandSpec command;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "next|start",
            description = "\"next\" starts the first exercise that you have not solved. \"start\" starts NAME.")
    @Nullable
    Action action;

    @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", description = "An exercise from the list.")
    @Nullable
    String name;

    private Map<Path, CopyRecord> copies = Map.of();

    @Override
    public Integer call() throws IOException {
        if ((action == Action.START) != (name != null)) {
            throw new ParameterException(command.commandLine(), "Write \"next\", or \"start\" and an exercise's name.");
        }
        Checkout checkout = Checkout.locate();
        List<Syllabus.Entry> entries = Syllabus.of(checkout);
        copies = new Copies(checkout).all(workingFolder(), command.commandLine().getErr()::println);
        Optional<Syllabus.Entry> next = entries.stream()
                .filter(entry -> !entry.isExtra() && !isSolved(entry))
                .findFirst();
        if (name != null) {
            return start(named(name, entries));
        }
        if (action == null) {
            list(entries);
        } else if (next.isPresent()) {
            return start(next.get());
        }
        List<Syllabus.Entry> listed =
                entries.stream().filter(entry -> !entry.isExtra()).toList();
        out().println("You have solved "
                + listed.stream().filter(this::isSolved).count() + " of the notes' "
                + listed.size() + " exercises. "
                + next.map(entry -> "\"easel exercises next\" goes on with " + entry.name() + ".")
                        .orElse("\"easel exercises start NAME\" starts one for extra practice."));
        return Easel.FINE;
    }

    private void list(List<Syllabus.Entry> entries) throws IOException {
        int width =
                entries.stream().mapToInt(entry -> entry.name().length()).max().orElse(0);
        String columns = "  %-" + (width + 2) + "s%-16s%-16s%s";
        String week = "";
        for (Syllabus.Entry entry : entries) {
            if (!entry.week().equals(week)) {
                week = entry.week();
                out().println(week.replaceFirst("^week0*(?=\\d)", "Week "));
            }
            int steps = entry.exercise().steps();
            Map.Entry<Path, CopyRecord> copy = copyOf(entry).orElse(null);
            out().println(columns.formatted(
                            entry.name(),
                            (steps == 1 ? "1 step" : steps + " steps") + (entry.isExtra() ? ", extra" : ""),
                            copy == null ? "" : state(copy.getValue(), steps),
                            copy == null ? "" : shown(copy.getKey()))
                    .stripTrailing());
        }
    }

    private static String state(CopyRecord record, int steps) {
        return record.solved() ? "solved" : record.done() == 0 ? "started" : record.done() + " of " + steps + " solved";
    }

    private int start(Syllabus.Entry entry) throws IOException {
        Map.Entry<Path, CopyRecord> copy = copyOf(entry).orElse(null);
        if (copy == null) {
            String sample = entry.exercise().sample().file().toString();
            return Easel.execute(
                    out(), command.commandLine().getErr(), "new", entry.folder(), "--from", sample, "--starter");
        }
        out().println("You have " + (copy.getValue().solved() ? "solved " : "started ") + entry.name() + " in "
                + shown(copy.getKey()) + ".");
        out().println(NewCommand.howToSolve(shown(copy.getKey())));
        out().println("For another copy, run \"easel new FOLDER --from " + entry.name() + " --starter\".");
        return Easel.FINE;
    }

    private static Syllabus.Entry named(String name, List<Syllabus.Entry> entries) {
        List<String> names = entries.stream().map(Syllabus.Entry::name).toList();
        return entries.stream()
                .filter(entry -> entry.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BuildException("There is no exercise \"" + name + "\". "
                        + Spelling.suggest(name, names) + "\nTry: \"easel exercises\" lists them."));
    }

    private boolean isSolved(Syllabus.Entry entry) {
        return copyOf(entry).filter(copy -> copy.getValue().solved()).isPresent();
    }

    /** The copy that has got furthest. */
    private Optional<Map.Entry<Path, CopyRecord>> copyOf(Syllabus.Entry entry) {
        return copies.entrySet().stream()
                .filter(copy -> copy.getValue().sample().equals(entry.name()))
                .max(Map.Entry.comparingByValue(
                        Comparator.comparing(CopyRecord::solved).thenComparingInt(CopyRecord::done)));
    }

    private static String shown(Path folder) throws IOException {
        Path here = workingFolder();
        return folder.equals(here) ? "." : (folder.startsWith(here) ? here.relativize(folder) : folder).toString();
    }

    private static Path workingFolder() throws IOException {
        return Path.of("").toRealPath();
    }

    private PrintWriter out() {
        return command.commandLine().getOut();
    }
}
