package easel.build.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Keeps the start of what is written to it, so that endless printing fills neither memory nor disk. */
final class Excerpt extends OutputStream {
    private static final int MOST_BYTES = 4000;

    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private boolean cut;

    static String of(String text) {
        Excerpt excerpt = new Excerpt();
        byte[] bytes = text.getBytes(UTF_8);
        excerpt.write(bytes, 0, bytes.length);
        return excerpt.toString();
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        int room = MOST_BYTES - start.size();
        start.write(bytes, offset, Math.min(length, room));
        cut |= length > room;
    }

    @Override
    public synchronized String toString() {
        return start.toString(UTF_8) + (cut ? "\n[cut short]" : "");
    }
}
