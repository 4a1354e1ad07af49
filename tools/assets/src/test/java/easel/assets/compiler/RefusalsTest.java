package easel.assets.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.gl.EaselException;
import easel.model.ModelData;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Models that cannot be used, and that each is refused for its real cause. */
class RefusalsTest extends Workbench {
    private static final String LFS = "version https://git-lfs.example/spec/v1\noid sha256:00\nsize 99\n";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.glb  | <!DOCTYPE html><html>                                      | is a web page",
                "a.obj  | ''                                                         | is empty",
                "a.usdz | PK                                                         | .usdz format, which is not supported",
                "a.fbx  | no model at all                                            | is damaged",
                "a.obj  | v 0 0 0;v 1 0 0;v 0 1 0.2                                  | is truncated",
                "a.obj  | v 0 0 0;v 1 0 0;v 0 1 0;f 1 2 3;f 1 2                      | is truncated",
                "a.gltf | {\"asset\":{\"version\":                                   | is truncated",
                "a.gltf | {\"extensionsRequired\":[\"ACME_folded_meshes\"]}          | extension ACME_folded_meshes",
                "a.stl  | solid a;facet normal 0 0 1;outer loop;vertex 0 0 0         | is truncated",
                "a.ply  | ply;format ascii 1.0;element vertex 3;end_header;0 0 0;    | is truncated",
                "a.ply  | ply;format binary_little_endian 1.0;element face 1;property list uchar int vertex_indices;end_header;123456789 | is truncated",
                "a.ply  | ply;format ascii 1.0;element face 20000001;end_header;     | 20,000,001 triangles",
                "a.ply  | ply;format ascii 1.0;element vertex 20000001;end_header;   | 20,000,001 points",
                "a.off  | OFF;3 30000000 0;                                          | 30,000,000 triangles",
                "a.gltf | {\"accessors\":[{\"count\":90000000}],\"meshes\":[{\"primitives\":[{\"indices\":0}]}]} | 30,000,000 triangles"
            })
    void namesTheCause(String name, String lines, String cause) throws IOException {
        assertThat(compile(write(name, lines.replace(';', '\n'))).error()).contains(cause);
    }

    @Test
    void namesAGitLfsPointerWhereverItStands() throws IOException {
        write("data.bin", LFS);
        write("model/paint.png", LFS);

        assertThat(compile(write("a.gltf", "{\"buffers\":[{\"uri\":\"data.bin\"}]}"))
                        .error())
                .contains("\"data.bin\", which is a Git LFS pointer");
        assertThat(compile(quad("map_Kd paint.png")).notes())
                .singleElement()
                .asString()
                .contains("\"paint.png\" is a Git LFS pointer");
    }

    @Test
    void theSceneThatLoadsARefusedFileGetsTheCause() throws IOException {
        byte[] fault = Files.readAllBytes(compile(write("fox.glb", LFS)).file());

        assertThatThrownBy(() -> ModelData.read("fox.glb", fault))
                .isInstanceOf(EaselException.class)
                .hasMessageContaining("\"fox.glb\" is a Git LFS pointer");
    }

    @Test
    void namesATruncatedGlbOrBuffer() throws IOException {
        byte[] glb = new Gltf().glb("'nodes':[{}]");
        write("data.bin", new byte[10]);

        assertThat(compile(write("a.glb", Arrays.copyOf(glb, glb.length - 4))).error())
                .contains("is truncated", "should have " + glb.length + " bytes");
        assertThat(compile(write("a.gltf", "{\"buffers\":[{\"uri\":\"data.bin\",\"byteLength\":36}]}"))
                        .error())
                .contains("\"data.bin\", which is truncated");
    }

    @Test
    void refusesABinaryStlFromItsHeader() throws IOException {
        ByteBuffer stl =
                ByteBuffer.allocate(84 + 50).order(ByteOrder.LITTLE_ENDIAN).put("solid".getBytes(ISO_8859_1));

        assertThat(compile(write("a.stl", stl.putInt(80, 2).array())).error()).contains("is truncated");
        assertThat(compile(write("a.stl", stl.putInt(80, -1).array())).error()).contains("limit is 20 million");
    }

    @Test
    void refusesAHugeFileFromItsSizeAlone() throws IOException {
        Path huge = folder.resolve("huge.obj");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(Limits.FILE_BYTES + 1);
        }
        int processes = compiler.processesStarted();

        assertThat(compile(huge).error()).contains("the limit is 1 GB");
        assertThat(compiler.processesStarted()).isEqualTo(processes);
    }
}
