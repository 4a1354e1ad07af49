package easel.build.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** One line of text, whose newest value pages follow as server-sent events. */
final class Feed {
    /** Only a write shows that a page has gone. */
    private static final long PING_MILLISECONDS = 15_000;

    private String newest = "";

    synchronized void set(String line) {
        newest = line;
        notifyAll();
    }

    /** Sends the present value and each later one, until the page goes or the thread is interrupted. */
    void sendTo(OutputStream page) throws IOException {
        try {
            String sent = "";
            while (true) {
                String next = awaitOtherThan(sent);
                page.write((next.equals(sent) ? ":\n\n" : "data: " + next + "\n\n").getBytes(UTF_8));
                page.flush();
                sent = next;
            }
        } catch (InterruptedException serverClosed) {
            Thread.currentThread().interrupt();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Waking early only costs a ping.
    private synchronized String awaitOtherThan(String sent) throws InterruptedException {
        if (newest.equals(sent)) {
            wait(PING_MILLISECONDS);
        }
        return newest;
    }
}
