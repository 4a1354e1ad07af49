package easel.conformance.jvm;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.joml.Vector3f;

/** The buffers of java.nio, and the streams and readers of java.io. */
final class BufferCases {
    private BufferCases() {}

    static void buffers(Inputs in, Transcript out) {
        ByteBuffer bytes = in.oneOf(ByteBuffer.allocate(24), ByteBuffer.allocateDirect(24))
                .order(in.oneOf(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN));
        FloatBuffer floats = FloatBuffer.allocate(8);
        for (int step = 0; step < 20; step++) {
            int i = in.between(-1, 25);
            int j = in.between(0, 4);
            List<Callable<?>> steps = List.of(
                    () -> bytes.put((byte) i).putShort((short) -i).position(),
                    () -> bytes.putFloat(i / 3f).putInt(-i).position(),
                    () -> bytes.putFloat(i, 0.1f).getFloat(j),
                    () -> bytes.putDouble(i, 0.1).putLong(i + j, -5).getInt(i),
                    () -> bytes.getFloat(i) + bytes.getDouble(i),
                    () -> bytes.get() + " " + bytes.getShort() + " " + bytes.getInt() + " " + bytes.get(i),
                    () -> bytes.position(i).position(),
                    () -> bytes.limit(i).remaining(),
                    () -> bytes.flip().limit(),
                    () -> bytes.clear().limit(),
                    () -> bytes.compact().position(),
                    () -> bytes.mark().position(),
                    () -> bytes.reset().position(),
                    () -> bytes.slice(i, j).put((byte) 9).duplicate().arrayOffset(),
                    () -> bytes.put(ByteBuffer.wrap(new byte[] {1, 2, 3, 4}).position(j))
                            .position(),
                    () -> bytes.asFloatBuffer()
                            .put(0.5f)
                            .put(FloatBuffer.wrap(new float[] {1, 2, 3, 4}).position(j))
                            .get(0),
                    () -> bytes.asIntBuffer()
                            .put(7)
                            .put(IntBuffer.wrap(new int[] {1, 2, 3, 4}).position(j))
                            .remaining(),
                    () -> bytes.asShortBuffer()
                            .put((short) 7)
                            .put(ShortBuffer.wrap(new short[] {1, 2, 3, 4}, j, 4 - j))
                            .limit(),
                    () -> bytes.asLongBuffer().put(-2).get(0) + " "
                            + bytes.asDoubleBuffer().limit()
                            + bytes.asCharBuffer().get(),
                    () -> floats.put(i).put(new float[] {1, 2, 3, 4, 5}, 1, j).position(),
                    () -> floats.put(bytes.asFloatBuffer()).position(),
                    () -> floats.flip().get(new float[j]).compact().position(),
                    () -> new Vector3f(i, j, 0.1f).get(direct()).get(j) + floats.get(i));
            int chosen = in.below(steps.size());
            out.add("step " + chosen + " with " + i + " " + j, steps.get(chosen));
            out.add("state", () -> {
                byte[] all = new byte[bytes.capacity()];
                bytes.duplicate().clear().get(all);
                return bytes.position() + " " + bytes.limit() + Arrays.toString(all) + Arrays.hashCode(floats.array());
            });
        }
    }

    private static FloatBuffer direct() {
        return ByteBuffer.allocateDirect(16).order(ByteOrder.nativeOrder()).asFloatBuffer();
    }

    static void streams(Inputs in, Transcript out) {
        String text = in.text("ab \n\n\r\u00e9\u20ac", 40);
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        BufferedReader reader = new BufferedReader(
                new InputStreamReader(new ByteArrayInputStream(bytes), StandardCharsets.UTF_8), in.oneOf(3, 8192));
        ByteArrayInputStream plain = new ByteArrayInputStream(bytes);
        DataInputStream data = new DataInputStream(new BufferedInputStream(new ByteArrayInputStream(bytes)));
        for (int step = 0; step < 16; step++) {
            int n = in.between(0, 6);
            List<Callable<?>> steps = List.of(
                    reader::readLine,
                    reader::read,
                    reader::ready,
                    () -> reader.skip(n),
                    () -> reader.read(new char[n]),
                    () -> reader.lines().limit(n).toList(),
                    () -> {
                        reader.mark(100);
                        String ahead = reader.readLine();
                        reader.reset();
                        return ahead;
                    },
                    () -> Arrays.toString(plain.readNBytes(n)) + plain.available(),
                    () -> plain.read(new byte[n]) + " " + plain.skip(n - 1) + " " + plain.read(),
                    () -> plain.readAllBytes().length,
                    () -> data.readInt() + " " + data.readShort() + " " + data.readUnsignedByte(),
                    () -> data.readNBytes(new byte[8], 1, n) + " " + data.skipBytes(n) + " " + data.readLong(),
                    () -> {
                        data.skipNBytes(n);
                        return data.readFloat();
                    });
            int chosen = in.below(steps.size());
            out.add("step " + chosen + " with " + n + " on '" + text + "'", steps.get(chosen));
        }
        out.add("closed twice", () -> {
            reader.close();
            reader.close();
            return "closed";
        });
        out.add("written '" + text + "'", () -> {
            ByteArrayOutputStream written = new ByteArrayOutputStream();
            DataOutputStream writer = new DataOutputStream(written);
            writer.writeUTF(text);
            writer.writeFloat(0.1f);
            StringWriter words = new StringWriter();
            new PrintWriter(words).append(text).printf("%5.1f", 0.25).print(0.1f);
            return Arrays.toString(written.toByteArray()) + words;
        });
    }
}
