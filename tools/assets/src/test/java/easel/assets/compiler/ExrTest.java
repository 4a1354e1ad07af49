package easel.assets.compiler;

import static easel.assets.compiler.ImageFiles.hdrImage;
import static easel.assets.compiler.ImageFiles.littleEndian;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Halves;
import easel.assets.HdrImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExrTest extends Workbench {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keepsEveryFloatWhicheverRowIsStoredFirst(boolean bottomFirst) throws IOException {
        byte[] file = exr(List.of("A", "B", "G", "R"), bottomFirst, 0.5f, 3, -2, 1e6f, 1, 0.1f, 1e-9f, 7);

        assertThat(hdrImage(compile(write("a.exr", file))).rgba())
                .containsExactly(1e6f, -2, 3, 0.5f, 7, 1e-9f, 0.1f, 1);
    }

    @Test
    void storesHalvesInHalfTheSpace() throws IOException {
        CompiledFile compiled = compile(write("a.exr", exr(List.of("Y"), false, 0x1p-24f, -65504)));

        assertThat(hdrImage(compiled).rgba())
                .containsExactly(0x1p-24f, 0x1p-24f, 0x1p-24f, 1, -65504, -65504, -65504, 1);
        assertThat(compiled.file()).hasSize(24 + 2 * 2);
    }

    @Test
    void convertsEveryFiniteHalf() {
        for (int bits = 0; bits < 0x7C00; bits++) {
            double value =
                    bits < 1024 ? Math.scalb((double) bits, -24) : Math.scalb(1024.0 + bits % 1024, bits / 1024 - 25);
            assertThat((double) Halves.toFloat((short) bits)).isEqualTo(value);
            assertThat(Halves.truncate((float) -value)).isEqualTo((short) (bits | 0x8000));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "L.AO.R L.Combined.B L.Combined.G L.Combined.R, 3 2 1, dropped the channels L.AO.R.",
        "B G R Z, 2 1 0, dropped the channels Z.",
        "N.X N.Y N.Z, 0 1 2, ''",
        "X Y Z, 0 1 2, ''",
        "A Z, 1 1 1, ''",
        "R, 0 0 0, ''"
    })
    void picksTheMainLayer(String names, String picked, String note) throws IOException {
        List<String> channels = List.of(names.split(" "));
        CompiledFile compiled =
                compile(write("a.exr", exr(channels, false, Arrays.copyOf(new float[] {0, 1, 2, 3}, channels.size()))));

        float[] rgba = hdrImage(compiled).rgba();
        assertThat((int) rgba[0] + " " + (int) rgba[1] + " " + (int) rgba[2]).isEqualTo(picked);
        assertThat(String.join("", compiled.notes())).isEqualTo(note);
    }

    @Test
    void replacesValuesThatAreNotFinite() throws IOException {
        CompiledFile compiled = compile(write("a.exr", exr(List.of("Y"), false, Float.NaN, Float.POSITIVE_INFINITY)));

        HdrImage image = hdrImage(compiled);
        assertThat(new float[] {image.channel(0, 0, 0), image.channel(0, 1, 0)}).containsExactly(0, 65504);
        assertThat(compiled.notes()).singleElement().asString().contains("NaN");
    }

    @Test
    void namesWhatItCannotRead() throws IOException {
        byte[] whole = exr(List.of("Y"), false, 1, 2);
        String text = new String(whole, ISO_8859_1);
        int corner = text.indexOf("box2i") + 18;
        byte[] dwaa = whole.clone();
        dwaa[text.lastIndexOf("compression") + 16] = 8;
        byte[] wide = ImageFiles.withInt(whole, corner, 16_383);

        assertThat(compile(write("a.exr", Arrays.copyOf(whole, whole.length - 1)))
                        .error())
                .contains("truncated");
        assertThat(compile(write("b.exr", dwaa)).error()).contains("DWAA", "not supported");
        assertThat(compile(write("c.exr", ImageFiles.withInt(whole, corner, 16_384)))
                        .error())
                .contains("16385x2");
        assertThat(compile(write("d.exr", ImageFiles.withInt(wide, corner + 4, 16_383)))
                        .error())
                .contains("1 GB");
    }

    /** One column of uncompressed floats. The values are listed from the top row down, each row's in the channels' order. */
    static byte[] exr(List<String> channels, boolean bottomFirst, float... values) {
        int height = values.length / channels.size();
        ByteBuffer list = littleEndian(200);
        channels.forEach(name -> text(list, name).putInt(2).putInt(0).putInt(1).putInt(1));
        byte[] window = littleEndian(16).putInt(12, height - 1).array();
        byte[] one = littleEndian(4).putFloat(1).array();

        ByteBuffer file = littleEndian(1000).putInt(20_000_630).putInt(2);
        attribute(file, "channels", "chlist", Arrays.copyOf(list.array(), list.position() + 1));
        attribute(file, "compression", "compression", new byte[1]);
        attribute(file, "dataWindow", "box2i", window);
        attribute(file, "displayWindow", "box2i", window);
        attribute(file, "lineOrder", "lineOrder", new byte[] {(byte) (bottomFirst ? 1 : 0)});
        attribute(file, "pixelAspectRatio", "float", one);
        attribute(file, "screenWindowCenter", "v2f", new byte[8]);
        attribute(file, "screenWindowWidth", "float", one);
        int offsets = text(file, "").position();
        file.position(offsets + 8 * height);
        for (int row = 0; row < height; row++) {
            int y = bottomFirst ? height - 1 - row : row;
            file.putLong(offsets + 8 * y, file.position()).putInt(y).putInt(4 * channels.size());
            for (int channel = 0; channel < channels.size(); channel++) {
                file.putFloat(values[y * channels.size() + channel]);
            }
        }
        return Arrays.copyOf(file.array(), file.position());
    }

    private static void attribute(ByteBuffer file, String name, String type, byte[] value) {
        text(text(file, name), type).putInt(value.length).put(value);
    }

    private static ByteBuffer text(ByteBuffer out, String text) {
        return out.put((text + "\0").getBytes(ISO_8859_1));
    }
}
