package easel.conformance.assets;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.cli.Easel;
import easel.desktop.Images;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewCommandTest {
    @TempDir
    static Path folder;

    private final StringWriter errors = new StringWriter();

    @BeforeAll
    static void writeFiles() throws IOException {
        ProbeFiles.writeTo(folder);
        Files.writeString(folder.resolve("far.mtl"), "newmtl green\nKd 0 0.8 0\n");
        Files.writeString(
                folder.resolve("far.obj"),
                "mtllib far.mtl\nv 9000 0 0\nv 9400 0 0\nv 9400 400 0\nv 9000 400 0\nusemtl green\nf 1 2 3 4\n");
    }

    @Test
    void framesAndLightsAModelWhereverItLies() throws IOException {
        Image picture = view("far.obj");

        assertThat(picture.channel(32, 24, 1)).isGreaterThan(picture.channel(32, 24, 0) + 100);
        assertThat(picture.channel(32, 10, 1)).isGreaterThan(150);
        assertThat(picture.channel(32, 0, 1)).isLessThan(100);
    }

    /** The sky's green grows downward. */
    @ParameterizedTest
    @ValueSource(strings = {"sky.png", "sky.hdr"})
    void showsAnImageOrAnEnvironmentUpright(String name) throws IOException {
        Image picture = view(name);

        assertThat(picture.channel(10, 36, 1)).isGreaterThan(picture.channel(10, 12, 1) + 10);
    }

    @Test
    void namesWhatIsWrongWithAFile() {
        assertThat(run("pointer.glb")).isEqualTo(Easel.FAULT);
        assertThat(errors.toString()).contains("pointer.glb is a Git LFS pointer");
    }

    private Image view(String name) throws IOException {
        assertThat(run(name)).as(errors::toString).isEqualTo(Easel.FINE);
        return Images.read(folder.resolve("view.png"));
    }

    private int run(String name) {
        String picture = folder.resolve("view.png").toString();
        String[] command = {"view", folder.resolve(name).toString(), "-o", picture, "--size", "64x48"};
        return Easel.execute(new PrintWriter(new StringWriter()), new PrintWriter(errors, true), command);
    }
}
