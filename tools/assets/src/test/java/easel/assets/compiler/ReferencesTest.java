package easel.assets.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import easel.model.ModelData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReferencesTest extends Workbench {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "paint.png                        | paint.png                  | false",
                "textures\\paint.png              | textures/paint.png         | false",
                ".\\textures\\\\paint.png         | textures/paint.png         | false",
                "peinture à l eau.png             | peinture à l eau.png       | false",
                "peinture a\u0300 l eau.png       | peinture à l eau.png       | false",
                "my%20paint.png                   | my paint.png               | false",
                "100%.png                         | 100%.png                   | false",
                "\"my paint.png\"                 | my paint.png               | false",
                "Paint.PNG                        | paint.png                  | true",
                "TEXTURES/paint.png               | textures/paint.png         | true",
                "C:\\Users\\artist\\paint.png     | paint.png                  | true",
                "file:///C:/art/paint.png         | textures/paint.png         | true",
                "\\\\studio\\share\\paint.png     | paint.png                  | true",
                "../../elsewhere/paint.png        | paint.png                  | true"
            })
    void findsATextureAsItsAuthorMeantIt(String reference, String file, boolean saysSo) throws IOException {
        write("model/" + file, png(ORANGE));
        CompiledFile compiled = compile(quad("map_Kd " + reference));

        assertOrangeQuad(compiled);
        assertThat(compiled.notes()).hasSize(saysSo ? 1 : 0).allMatch(note -> note.contains("taken to mean"));
    }

    @Test
    void readsTextAsWindowsSavesIt() throws IOException {
        write("à.png", png(ORANGE));
        String obj = ("mtllib Quad.MTL\n" + QUAD).replace("\n", "\r\n");
        String mtl = "newmtl paint\r\nmap_Kd à.png\r\n";

        write("quad.mtl", "\uFEFF" + mtl);
        assertOrangeQuad(compile(write("marked.obj", "\uFEFF" + obj)));
        write("quad.mtl", mtl.getBytes(UTF_16));
        assertOrangeQuad(compile(write("wide.obj", obj.getBytes(UTF_16))));
        write("quad.mtl", mtl.getBytes(ISO_8859_1));
        assertOrangeQuad(compile(write("LATIN.OBJ", obj)));
    }

    @Test
    void prefersTheFileWhoseFoldersMatchTooAndRefusesToGuess() throws IOException {
        write("model/red/paint.png", png(0xFFFF0000));
        write("model/orange/paint.png", png(ORANGE));

        assertOrangeQuad(compile(quad("map_Kd D:\\work\\orange\\paint.png")));
        assertThat(compile(quad("map_Kd D:\\work\\paint.png")).notes())
                .singleElement()
                .asString()
                .contains("orange/paint.png", "red/paint.png", "Rename");
    }

    @Test
    void namesAMissingTextureAndTheNearestFile() throws IOException {
        write("model/paint.png", png(ORANGE));
        CompiledFile compiled = compile(quad("map_Kd paint.tga"));

        assertThat(read(compiled).triangleCount()).isEqualTo(2);
        assertThat(compiled.notes()).singleElement().asString().contains("\"paint.tga\" is missing", "\"paint.png\"");
    }

    @Test
    void namesAMissingOrEmptyMaterialFile() throws IOException {
        assertThat(compile(write("quad.obj", "mtllib gone.mtl\n" + QUAD)).notes())
                .singleElement()
                .asString()
                .contains("\"gone.mtl\" is missing");

        write("empty.mtl", "");
        CompiledFile bare = compile(write("bare.obj", "mtllib empty.mtl\n" + QUAD));
        assertThat(read(bare).triangleCount()).isEqualTo(2);
        assertThat(bare.notes()).anyMatch(note -> note.contains("\"empty.mtl\" is empty"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../private.png",
                "..\\private.png",
                "%2E%2E/private.png",
                "ABSOLUTE",
                "link.png",
                "up/private.png",
                ".hidden/private.png"
            })
    void reachesNoImageOutsideItsFolders(String reference) throws IOException {
        Path secret = write("private.png", png(ORANGE));
        write("model/.hidden/private.png", png(ORANGE));
        Files.createSymbolicLink(folder.resolve("model/link.png"), secret);
        Files.createSymbolicLink(folder.resolve("model/up"), folder);

        CompiledFile compiled = compile(quad("map_Kd " + reference.replace("ABSOLUTE", secret.toString())));

        assertThat(compiled.textures()).singleElement().satisfies(texture -> {
            assertThat(texture.source()).isNull();
            assertThat(texture.image().error()).containsAnyOf("outside the folders", "is missing");
        });
    }

    @Test
    void reachesNoBufferOrMaterialOutsideItsFolders() throws IOException {
        write("private.bin", new byte[64]);
        write("private.mtl", "newmtl paint\nKd 0.25 0.5 0.75\n");
        Path gltf = write("model/a.gltf", "{\"buffers\":[{\"uri\":\"../private.bin\",\"byteLength\":64}]}");
        CompiledFile obj = compile(write("model/a.obj", "mtllib ../private.mtl\n" + QUAD));

        assertThat(compile(gltf).error()).contains("../private.bin", "outside the folders");
        assertThat(obj.notes()).singleElement().asString().contains("../private.mtl", "outside the folders");
        assertThat(read(obj).materials().get(0).baseColor().x()).isNotEqualTo(0.25f);
    }

    @Test
    void reachesTheSharedAssets() throws IOException {
        write("assets/wood/paint.png", png(ORANGE));

        assertOrangeQuad(compile(quad("map_Kd ../assets/wood/paint.png"), folder.resolve("assets")));
        assertOrangeQuad(compile(quad("map_Kd wood/paint.png"), folder.resolve("assets")));
    }

    @Test
    void aManifestHasAModelsImagesButNotItsOtherFilesAndSurvivesABrokenFile() throws IOException {
        Path data = write("model/level.txt", "####");
        Map<String, Path> files = Map.of(
                "quad.obj", quad("map_Kd paint.png"),
                "quad.mtl", folder.resolve("model/quad.mtl"),
                "paint.png", write("model/paint.png", png(ORANGE)),
                "broken.png", write("model/broken.png", "no picture"),
                "level.txt", data);

        Map<String, Path> manifest = compiler.manifest(files, List.of());

        assertThat(manifest).containsOnlyKeys("quad.obj", "quad.obj.image-0", "paint.png", "broken.png", "level.txt");
        assertThat(manifest)
                .containsEntry("level.txt", data)
                .containsEntry("quad.obj.image-0", manifest.get("paint.png"));
    }

    private static void assertOrangeQuad(CompiledFile compiled) throws IOException {
        ModelData model = read(compiled);
        assertThat(model.triangleCount()).isEqualTo(2);
        assertThat(model.bounds().min()).isEqualTo(new Vector3f());
        assertThat(model.bounds().max()).isEqualTo(new Vector3f(2, 1, 0));
        assertThat(compiled.textures()).hasSize(1);
        assertThat(firstPixel(compiled.textures().get(0).image())).isEqualTo(ORANGE);
    }
}
