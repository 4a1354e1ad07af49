package easel.cli;

import easel.build.BuildException;
import easel.common.FileFaults;
import easel.desktop.PlatformException;
import easel.desktop.Window;
import easel.desktop.gl.Driver;
import easel.gl.EaselException;
import easel.staging.StagingException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IExecutionStrategy;
import picocli.CommandLine.ParseResult;

/**
 * Runs a command once its options are read, and reports its faults. Give picocli classes such as this, and no lambdas:
 * those keep its interfaces out of the launcher's class archive.
 */
final class Execution implements IExecutionStrategy, IExecutionExceptionHandler {
    private final CompletableFuture<?> natives;

    /** Starts to load what a command that draws will need, which takes about as long as reading its options. */
    Execution(String command) {
        natives = switch (command) {
            case "run" -> CompletableFuture.runAsync(Window::loadBindings);
            case "shot", "record" -> CompletableFuture.runAsync(Driver::loadBindings);
            default -> CompletableFuture.completedFuture(true);
        };
    }

    @Override
    public int execute(ParseResult parsed) {
        natives.join();
        return new CommandLine.RunLast().execute(parsed);
    }

    @Override
    public int handleExecutionException(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (failure instanceof BuildException
                || failure instanceof StagingException
                || failure instanceof PlatformException
                || failure instanceof EaselException) {
            command.getErr().println(failure.getMessage());
        } else if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            command.getErr().println(FileFaults.describe(failure));
        } else {
            throw failure;
        }
        return Easel.FAULT;
    }
}
