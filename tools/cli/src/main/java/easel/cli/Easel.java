package easel.cli;

import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.CourseSettings;
import easel.common.FileFaults;
import easel.common.StreamCharsets;
import easel.desktop.GlContext;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The {@code easel} command. A subcommand is a {@code Callable<Integer>} listed in {@link #COMMANDS}. It writes
 * results to its command line's {@code getOut()} and progress to {@code getErr()}, and throws {@link BuildException}
 * for a fault in the user's input.
 */
@Command(
        name = "easel",
        description = "Runs, renders and publishes scenes. SAMPLE is a sample's name or any folder that holds a scene.",
        synopsisSubcommandLabel = "COMMAND",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {"0:Fine.", "1:A fault in the input or the scene.", "2:Wrong usage."})
public final class Easel {
    /** The exit status when all went well. */
    public static final int FINE = 0;

    /** The exit status for a fault in the user's input or scene. Wrong usage gives 2. */
    public static final int FAULT = 1;

    private static final List<Class<?>> COMMANDS = List.of(
            // In the order of the help text.
            RunCommand.class,
            NewCommand.class,
            ExercisesCommand.class,
            ShotCommand.class,
            RecordCommand.class,
            WebCommand.class,
            CaptureCommand.class,
            ExplainCommand.class,
            CheckCommand.class,
            ListCommand.class,
            ShadersCommand.class,
            InspectCommand.class,
            ViewCommand.class,
            DoctorCommand.class,
            BenchCommand.class,
            TestCommand.class,
            RehearseCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    private Easel() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] args) {
        // Looking up the converters for these types, which no option has, would load their modules.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        // Looking for Groovy would open every jar.
        System.setProperty("picocli.disable.closures", "true");
        PrintWriter err = new PrintWriter(System.err, true, StreamCharsets.ofErr());
        try {
            CourseSettings.of(Checkout.locate()).apply();
        } catch (BuildException | IOException fault) {
            err.println(fault instanceof IOException ? FileFaults.describe(fault) : fault.getMessage());
            System.exit(FAULT);
        }
        int status = execute(new PrintWriter(System.out, true, StreamCharsets.ofOut()), err, CmdArguments.mend(args));
        GlContext.beforeExit();
        System.exit(status);
    }

    /** Runs a command in this process, and returns its exit status. */
    public static int execute(PrintWriter out, PrintWriter err, String... args) {
        String name = args.length == 0 ? "" : args[0];
        Execution execution = new Execution(name);
        CommandLine easel = new CommandLine(new Easel());
        for (Class<?> command : commandsFor(name)) {
            easel.addSubcommand(command);
        }
        return easel.setOut(out)
                .setErr(err)
                .registerConverter(Size.class, new Size.Converter())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(execution)
                .setExecutionExceptionHandler(execution)
                .execute(args);
    }

    /** Only the command that was named, since picocli takes a while to read each one's options. */
    private static List<Class<?>> commandsFor(String name) {
        for (Class<?> command : COMMANDS) {
            if (command.getAnnotation(Command.class).name().equals(name)) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }
}
