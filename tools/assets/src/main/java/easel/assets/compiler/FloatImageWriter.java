package easel.assets.compiler;

import easel.assets.Compiled;
import easel.assets.Halves;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** Writes float texels as {@code HdrImage.read} takes them, in as few bytes as keep them exact. */
final class FloatImageWriter {
    private FloatImageWriter() {}

    static void write(Texels texels, Path result, Report report) throws IOException {
        boolean halves = true;
        for (int pixel = 0; pixel < texels.pixels(); pixel++) {
            for (int channel = 0; channel < 4; channel++) {
                float value = finiteValue(texels, pixel, channel, report);
                halves = halves && Halves.toFloat(Halves.truncate(value)) == value;
            }
        }
        int[] channels = texels.usedChannels();
        int valueBytes = halves ? Short.BYTES : Float.BYTES;
        ByteBuffer row = ByteBuffer.allocate(texels.width() * channels.length * valueBytes)
                .order(ByteOrder.LITTLE_ENDIAN);
        try (BinaryWriter out = new BinaryWriter(result)) {
            out.bytes(ByteBuffer.wrap(Compiled.HDR_IMAGE.header()));
            out.ints(texels.width(), texels.height(), channels.length, valueBytes);
            for (int pixel = 0; pixel < texels.pixels(); pixel++) {
                for (int channel : channels) {
                    int bits = texels.get(mirrored(texels, pixel), channel);
                    if (halves) {
                        row.putShort(Halves.truncate(Float.intBitsToFloat(bits)));
                    } else {
                        row.putInt(bits);
                    }
                }
                if (!row.hasRemaining()) {
                    out.bytes(row.flip());
                }
            }
        }
    }

    /** Of float files only KTX2 has an orientation, and that never lays a picture on its side. */
    private static int mirrored(Texels texels, int pixel) {
        int orientation = texels.orientation();
        int x = pixel % texels.width();
        int y = pixel / texels.width();
        int column = orientation == 2 || orientation == 3 ? texels.width() - 1 - x : x;
        return (orientation > 2 ? texels.height() - 1 - y : y) * texels.width() + column;
    }

    /** One value that is not finite would spread through every mipmap level, so it is replaced. */
    private static float finiteValue(Texels texels, int pixel, int channel, Report report) {
        float value = Float.intBitsToFloat(texels.get(pixel, channel));
        if (!Float.isFinite(value)) {
            report.add(Report.Kind.NOTE, "replaced values that were NaN by 0, and infinite ones by 65504.");
            value = Float.isNaN(value) ? 0 : Math.copySign(Halves.LARGEST, value);
            texels.put(pixel, channel, Float.floatToIntBits(value));
        }
        return value;
    }
}
