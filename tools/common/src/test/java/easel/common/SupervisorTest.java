package easel.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class SupervisorTest {
    /** Repeats its parent's lines. At "spawn", it starts a process that never ends and prints that one's number. */
    static final class Echo {
        public static void main(String[] arguments) throws Exception {
            BlockingQueue<String> lines = new LinkedBlockingQueue<>();
            if (arguments.length == 0) {
                ChildJvm.followParent(lines::add, () -> lines.add("end"));
            }
            for (String line = lines.take(); !line.equals("end"); line = lines.take()) {
                if (line.equals("spawn")) {
                    ProcessBuilder deaf = ChildJvm.of(Echo.class);
                    deaf.command().add("deaf");
                    line = Long.toString(deaf.start().pid());
                }
                System.out.write((line + "\n").getBytes(UTF_8));
                System.out.flush();
            }
            System.exit(7);
        }
    }

    @Test
    void aChildHearsItsLinesAndEndsWithThem() throws Exception {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try (Supervisor jvm = new Supervisor(ChildJvm.of(Echo.class), output -> output.transferTo(log))) {
            jvm.send("caf\u00e9");
            assertThat(jvm.endsWithin(new Countdown(0))).isFalse();
            jvm.dismiss();

            assertThat(jvm.exitStatus()).isEqualTo(7);
            assertThat(log.toString(UTF_8)).endsWith("caf\u00e9\n");
        }
    }

    @Test
    void closingEndsTheChildAndItsChildrenEvenOnAnInterruptedThread() throws Exception {
        BlockingQueue<String> numbers = new LinkedBlockingQueue<>();
        Supervisor jvm = new Supervisor(
                ChildJvm.of(Echo.class),
                output -> new BufferedReader(new InputStreamReader(output, UTF_8))
                        .lines()
                        .filter(line -> line.matches("\\d+"))
                        .forEach(numbers::add));
        jvm.send("spawn");
        ProcessHandle grandchild =
                ProcessHandle.of(Long.parseLong(numbers.take())).orElseThrow();

        Thread.currentThread().interrupt();
        jvm.close();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(jvm.process().isAlive()).isFalse();
        // Where nothing collects orphans, one that has ended stays listed, but with no command.
        while (grandchild.info().command().isPresent()) {
            Thread.sleep(10);
        }
    }
}
