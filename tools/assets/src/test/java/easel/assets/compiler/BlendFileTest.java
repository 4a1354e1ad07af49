package easel.assets.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlendFileTest {
    @ParameterizedTest
    @CsvSource({"8, v, name", "4, v, filepath", "4, V, name", "8, V, filepath"})
    void listsTheImagesThatAreNotPacked(int pointer, char order, String field) throws IOException {
        byte[] blend = blend(pointer, order, field);
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(blend);
        }

        assertThat(BlendFile.externalImages(ByteBuffer.wrap(blend))).containsExactly("//maps/wood.png");
        assertThat(BlendFile.externalImages(ByteBuffer.wrap(zipped.toByteArray())))
                .containsExactly("//maps/wood.png");
        assertThatThrownBy(() -> BlendFile.externalImages(
                        ByteBuffer.wrap(blend, 0, blend.length - 12).slice()))
                .hasMessageContaining("is damaged or truncated");
    }

    @Test
    void namesAnUnusedImageAsMissingOnlyIfItIs(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("maps"));
        Files.write(folder.resolve("maps/wood.png"), Workbench.png(Workbench.ORANGE));
        Sources sources = new Sources(folder.resolve("hut.blend"), List.of());
        Report report = new Report();
        Textures textures = new Textures(List.of(), sources, folder, report);
        textures.unused("//maps/wood.png");
        textures.unused("//maps/gone.png");

        assertThat(sources.find("//maps/wood.png"))
                .isEqualTo(new References.Target(folder.resolve("maps/wood.png"), null));
        assertThat(report.texts(Report.Kind.TEXTURE)).containsExactly("//maps/gone.png");
        assertThat(report.texts(Report.Kind.NOTE)).singleElement().asString().contains("dropped", "wood.png");
    }

    /** Three images, and a description of their struct: {@code char pad[2][4], name[32]; Image *packedfile}. */
    private static byte[] blend(int pointer, char order, String field) {
        ByteBuffer file =
                ByteBuffer.allocate(1024).order(order == 'v' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        file.put(("BLENDER" + (pointer == 8 ? '-' : '_') + order + "279").getBytes(UTF_8));
        for (String path : List.of("//maps/wood.png", "//packed.png", "Render Result")) {
            file.put("IM\0\0".getBytes(UTF_8)).putInt(40 + pointer).put(new byte[pointer + 8 + 8]);
            file.put(Arrays.copyOf(path.getBytes(UTF_8), 32 + pointer - 1))
                    .put((byte) (path.contains("packed") ? 1 : 0));
        }
        file.put("DNA1".getBytes(UTF_8)).putInt(200).put(new byte[pointer + 8]);
        file.put("SDNANAME".getBytes(UTF_8))
                .putInt(3)
                .put(("pad[2][4]\0" + field + "[32]\0*packedfile\0").getBytes(UTF_8));
        file.put(new byte[-file.position() & 3]).put("TYPE".getBytes(UTF_8)).putInt(2);
        file.put("char\0Image\0\0TLEN".getBytes(UTF_8)).putChar((char) 1).putChar((char) (40 + pointer));
        file.put("STRC".getBytes(UTF_8)).putInt(1);
        for (int number : new int[] {1, 3, 0, 0, 0, 1, 1, 2}) {
            file.putChar((char) number);
        }
        return Arrays.copyOf(file.array(), file.position());
    }
}
