package easel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import easel.assets.Image;
import easel.desktop.Images;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();

    @BeforeEach
    void writeFiles() throws IOException {
        Images.write(new Image(2, 1, new byte[] {10, 0, -1, -1, 20, 1, -1, 0}), folder.resolve("paint.png"));
        Files.writeString(
                folder.resolve("a.mtl"), "newmtl \033[2Jpaint\nmap_Kd paint.png\nmap_Ks Paint.png\nnorm gone.png\n");
        Files.writeString(
                folder.resolve("a.obj"), "mtllib a.mtl\nv 0 0 0\nv 2 0 0\nv 2 1 0\nusemtl \033[2Jpaint\nf 1 2 3\n");
    }

    @Test
    void givesALineOfJsonForEachFileAndGoesOnPastAFault() {
        int status = inspect(file("absent.glb"), file("a.obj"), file("paint.png"), "--json");

        List<JsonObject> lines = out.toString()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
        assertThat(status).isEqualTo(Easel.FAULT);
        assertThat(lines).hasSize(3);
        assertThat(lines.get(0).get("error").getAsString()).endsWith("absent.glb does not exist.");
        assertThat(lines.get(1).toString().replace('"', '\''))
                .contains("'triangles':1,'bounds':{'min':[0.0,0.0,0.0],'max':[2.0,1.0,0.0]}")
                .contains("'textures':1,'missingTextures':['gone.png'],'joints':0,'animations':0");
        assertThat(lines.get(2).toString()).contains("\"width\":2,\"height\":1,\"mean\":[15.0,0.5,255.0,127.5]");
    }

    @Test
    void givesPlainTextInWhichAFilesNamesCannotSteerTheTerminal() {
        assertThat(inspect(file("a.obj"))).isEqualTo(Easel.FINE);
        assertThat(out.toString())
                .contains("(0.0, 0.0, 0.0) to (2.0, 1.0, 0.0)", "warning: texture \"gone.png\" is missing", "[2Jpaint")
                .doesNotContain("\033");
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    private int inspect(String... arguments) {
        String[] command =
                Stream.concat(Stream.of("inspect"), Stream.of(arguments)).toArray(String[]::new);
        return Easel.execute(new PrintWriter(out, true), new PrintWriter(new StringWriter()), command);
    }
}
