package easel.bench.measure;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** An X server that nobody sees, for contenders that need a window. */
public final class VirtualScreen implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("easel-screen");
    private final Process server;
    private final String display;

    /** Starts Xvfb, and waits until it is ready. */
    public VirtualScreen() throws IOException {
        server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader().readLine();
    }

    /** Makes a program open its windows here. */
    public ProcessBuilder show(ProcessBuilder program) {
        program.environment().put("DISPLAY", display);
        program.environment().remove("WAYLAND_DISPLAY");
        // Otherwise GLFW looks for Wayland first.
        program.environment().put("XDG_SESSION_TYPE", "x11");
        return program;
    }

    /** One pixel, as 0xRRGGBB. Xvfb keeps its screen in an XWD file: a header, a color table, and then the rows. */
    public int color(int x, int y) throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(folder.resolve("Xvfb_screen0").toFile(), "r")) {
            byte[] start = new byte[80];
            file.readFully(start);
            ByteBuffer header = ByteBuffer.wrap(start);
            long firstRow = header.getInt(0) + 12L * header.getInt(76);
            file.seek(firstRow + (long) y * header.getInt(48) + 4L * x);
            return Integer.reverseBytes(file.readInt()) & 0xFFFFFF;
        }
    }

    @Override
    public void close() {
        server.destroy();
        // Xvfb removes its own file.
        server.onExit().join();
        folder.toFile().delete();
    }
}
