package easel.bench.desktop;

import easel.bench.scenes.Field;
import easel.bench.scenes.Work;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Scanner;
import java.util.function.Consumer;
import org.lwjgl.BufferUtils;
import org.lwjgl.glfw.GLFW;

/** A contender's process. It reads lines of "request frames name", and answers each on a line. */
final class Track {
    /** What can be asked of a contender. */
    enum Request {
        /** The CPU time that the render thread takes for the frames. */
        CALLS,
        /** The wall time until the frames have all been drawn, and shown in the window. */
        WHOLE_FRAMES,
        /** A frame's pixels. */
        PICTURE
    }

    private Track() {}

    /**
     * One way to draw the field.
     *
     * @param enter makes its context current
     * @param read puts the last frame's RGBA bytes into a buffer
     */
    record Contender(Runnable enter, Runnable frame, Consumer<ByteBuffer> read) {}

    static Field field(String[] arguments) {
        return new Field(Work.valueOf(arguments[0]), Integer.parseInt(arguments[1]));
    }

    /** Answers on this thread until the input ends, and then ends the process. */
    static void serve(Map<String, Contender> contenders) {
        Scanner requests = new Scanner(System.in, StandardCharsets.UTF_8);
        while (requests.hasNext()) {
            Request request = Request.valueOf(requests.next());
            int frames = requests.nextInt();
            Contender contender =
                    Objects.requireNonNull(contenders.get(requests.nextLine().strip()));
            contender.enter.run();
            System.out.println(
                    switch (request) {
                        case CALLS -> Double.toString(timeCalls(contender, frames));
                        case WHOLE_FRAMES -> Double.toString(timeWholeFrames(contender, frames));
                        case PICTURE -> picture(contender);
                    });
        }
        System.exit(0);
    }

    private static double timeCalls(Contender contender, int frames) {
        ThreadMXBean thread = ManagementFactory.getThreadMXBean();
        long start = thread.getCurrentThreadCpuTime();
        for (int frame = 0; frame < frames; frame++) {
            contender.frame.run();
        }
        return (thread.getCurrentThreadCpuTime() - start) / 1e9;
    }

    private static double timeWholeFrames(Contender contender, int frames) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * Field.SIZE * Field.SIZE);
        long window = GLFW.glfwGetCurrentContext();
        GLFW.glfwSwapInterval(0);
        long start = System.nanoTime();
        for (int frame = 0; frame < frames; frame++) {
            contender.frame.run();
            GLFW.glfwSwapBuffers(window);
        }
        contender.read.accept(pixels); // Waits for the driver's thread and the GPU.
        return (System.nanoTime() - start) / 1e9;
    }

    private static String picture(Contender contender) {
        contender.frame.run();
        byte[] rgba = new byte[4 * Field.SIZE * Field.SIZE];
        ByteBuffer buffer = BufferUtils.createByteBuffer(rgba.length);
        contender.read.accept(buffer);
        buffer.get(0, rgba);
        return Base64.getEncoder().encodeToString(rgba);
    }
}
