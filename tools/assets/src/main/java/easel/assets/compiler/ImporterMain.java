package easel.assets.compiler;

import com.sun.management.OperatingSystemMXBean;
import easel.common.ChildJvm;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;

/** The process that runs the native importers, so that a file which crashes or hangs them harms nothing else. */
final class ImporterMain {
    private static final long WATCH_NANOSECONDS = 100_000_000;

    /** Threads alone reserve address space, however little memory there is. */
    private static final long LEAST_MEMORY = 4L << 30;

    private ImporterMain() {}

    /** Does the jobs that arrive on standard input, and ends with it: so also when the parent dies in mid-job. */
    public static void main(String[] args) {
        // The WebP decoder uses AWT's images, which must not look for a screen.
        System.setProperty("java.awt.headless", "true");
        ExecutorService importer = Executors.newSingleThreadExecutor();
        ChildJvm.followParent(
                text -> {
                    Report.Line job = Report.Line.parse(text);
                    if (job != null) {
                        importer.execute(() -> run(Conversion.from(job)));
                    }
                },
                () -> Runtime.getRuntime().halt(0));
        watchMemory();
    }

    private static void run(Conversion conversion) {
        try {
            conversion.run(new Report(line -> System.out.println(line.encoded())));
            // Direct buffers are freed only by a collection, and the heap alone is too idle to cause one.
            System.gc();
        } catch (OutOfMemoryError e) {
            giveUp("needs more memory to import than this computer has to spare.");
        } catch (IOException | RuntimeException | Error e) {
            giveUp("could not be imported: " + e + ".");
        }
    }

    /** A few damaged bytes can make an importer ask for all the memory there is, which would freeze the computer. */
    private static void watchMemory() {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long most =
                system.getCommittedVirtualMemorySize() + Math.max(LEAST_MEMORY, system.getTotalMemorySize() * 3 / 4);
        while (system.getCommittedVirtualMemorySize() < most) {
            LockSupport.parkNanos(WATCH_NANOSECONDS);
        }
        giveUp("made the importer ask for nearly all of this computer's memory; it is damaged, or too large.");
    }

    /** Ends with an error but no DONE, which tells the parent that another try might go better. */
    private static void giveUp(String reason) {
        System.out.println(Report.Line.of(Report.Kind.ERROR, reason).encoded());
        Runtime.getRuntime().halt(1);
    }
}
