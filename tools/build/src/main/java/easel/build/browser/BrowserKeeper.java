package easel.build.browser;

import com.google.common.util.concurrent.Uninterruptibles;
import easel.common.ChildJvm;
import easel.common.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * A small process between Easel and a browser. A browser would run on if Easel were killed. This one sees its input end,
 * and then kills the browser and removes its files.
 */
public final class BrowserKeeper {
    private static final int DYING_SECONDS = 5;

    private BrowserKeeper() {}

    /**
     * Reads the browser's folder, the words of its command and an empty line. As arguments, they would lose the letters
     * that Windows' code page lacks.
     */
    public static void main(String[] none) throws IOException, InterruptedException {
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        ChildJvm.followParent(lines::add, () -> System.exit(0));
        TemporaryFolder folder = new TemporaryFolder(Path.of(lines.take()));
        List<String> command = new ArrayList<>();
        for (String word = lines.take(); !word.isEmpty(); word = lines.take()) {
            command.add(word);
        }
        Process browser;
        // An exit while the browser is starting must wait for it, or it would be missed.
        synchronized (lines) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                synchronized (lines) {
                    killAll();
                    folder.close();
                }
            }));
            browser = new ProcessBuilder(command)
                    .directory(folder.path().toFile())
                    .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        }
        System.exit(browser.waitFor());
    }

    private static void killAll() {
        List<ProcessHandle> all = ProcessHandle.current().descendants().toList();
        all.forEach(ProcessHandle::destroyForcibly);
        // Until they have gone, they may write to the folder.
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(DYING_SECONDS);
        while (all.stream().anyMatch(BrowserKeeper::isRunning) && System.nanoTime() < end) {
            Uninterruptibles.sleepUninterruptibly(5, TimeUnit.MILLISECONDS);
        }
    }

    /** A process that has ended counts as alive until it is collected, but it has no command any more. */
    static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}
