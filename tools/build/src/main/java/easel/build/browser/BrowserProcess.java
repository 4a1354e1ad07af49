package easel.build.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import easel.common.ChildJvm;
import easel.common.Countdown;
import easel.common.Supervisor;
import easel.common.TemporaryFolder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A browser with an empty profile, under a {@link BrowserKeeper}. */
final class BrowserProcess implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile(" listening on (ws://\\S+)");
    private static final int START_SECONDS = 60;
    private static final int END_SECONDS = 10;
    private static final int KEPT_LINES = 8;

    private final TemporaryFolder folder;
    private final Supervisor keeper;
    private final BlockingQueue<URI> address = new ArrayBlockingQueue<>(1);
    private final BlockingQueue<String> firstLines = new ArrayBlockingQueue<>(KEPT_LINES);
    private final Thread stopAtExit = new Thread(this::stop);
    /** If the keeper itself is killed, the browser is no longer among its descendants. */
    private volatile List<ProcessHandle> browser = List.of();

    BrowserProcess(
            InstalledBrowser installed,
            Engine engine,
            List<String> extraArguments,
            Map<String, String> extraEnvironment)
            throws IOException {
        folder = TemporaryFolder.in(installed.temporaryFiles().toAbsolutePath());
        List<String> arguments =
                engine.arguments(Files.createDirectory(folder.path().resolve("profile")));
        ProcessBuilder java = ChildJvm.of(BrowserKeeper.class);
        java.command().addAll(1, List.of("-Xint", "-Xmx32m"));
        // Browsers leave files in the temporary folder, so this one gets its own.
        java.environment().put("TMPDIR", folder.path().toString());
        java.environment().putAll(extraEnvironment);
        engine.prepare(java.environment());
        keeper = new Supervisor(java, this::read);
        keeper.send(folder.path().toString());
        keeper.send(installed.program().toString());
        arguments.forEach(keeper::send);
        extraArguments.forEach(keeper::send);
        keeper.send("");
        Runtime.getRuntime().addShutdownHook(stopAtExit);
    }

    private void read(InputStream output) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(output, UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Matcher listening = ADDRESS.matcher(line);
            if (listening.find()) {
                address.offer(URI.create(listening.group(1)));
            } else if (!line.isBlank()) {
                firstLines.offer(line);
            }
        }
    }

    /** Waits for the browser to print where it listens. */
    URI address() throws InterruptedException {
        Countdown time = new Countdown(START_SECONDS);
        while (keeper.process().isAlive() && !time.isOver()) {
            URI printed = address.poll(100, TimeUnit.MILLISECONDS);
            if (printed != null) {
                browser = keeper.process().children().toList();
                return printed;
            }
        }
        String what = keeper.process().isAlive()
                ? "it gave no address in " + START_SECONDS + " s. A policy may forbid remote debugging"
                : "it ended with status " + keeper.exitStatus();
        throw new BrowserException(what + ".\n" + String.join("\n", firstLines));
    }

    @Override
    public void close() {
        stop();
        try {
            Runtime.getRuntime().removeShutdownHook(stopAtExit);
        } catch (IllegalStateException exiting) {
            // The hook has run, or is running, and does no harm.
        }
    }

    private void stop() {
        try (folder;
                keeper) {
            keeper.dismiss();
            keeper.process().waitFor(END_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            browser.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
