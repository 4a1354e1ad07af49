package easel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.desktop.Images;
import easel.testing.ProbeFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    /** At rest the triangle is flat and lies at the origin. The clip holds it far away, and morphs it tall. */
    @Test
    void framesAModelAsItsClipPosesIt() throws IOException {
        ByteBuffer data = ByteBuffer.allocate(96).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer()
                .put(new float[] {-1, 0, 0, 1, 0, 0, 0, 0.01f, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 1, 0, 50, 0});
        Files.write(folder.resolve("posed.bin"), data.array());
        String accessor = "{'bufferView':0,'componentType':5126,'byteOffset':%d,'type':'%s','count':%d}";
        List<String> accessors = List.of(
                accessor.formatted(0, "VEC3", 3),
                accessor.formatted(36, "VEC3", 3),
                accessor.formatted(72, "SCALAR", 1),
                accessor.formatted(76, "SCALAR", 1),
                accessor.formatted(80, "VEC3", 1));
        Files.writeString(folder.resolve("posed.gltf"), """
                {'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}],'accessors':%s,
                'buffers':[{'uri':'posed.bin','byteLength':96}],'bufferViews':[{'buffer':0,'byteLength':96}],
                'meshes':[{'primitives':[{'attributes':{'POSITION':0},'targets':[{'POSITION':1}],'material':0}]}],
                'materials':[{'pbrMetallicRoughness':{'baseColorFactor':[0,0.8,0,1],'metallicFactor':0}}],
                'animations':[{'samplers':[{'input':2,'output':3},{'input':2,'output':4}],'channels':[
                {'sampler':0,'target':{'node':0,'path':'weights'}},{'sampler':1,'target':{'node':0,'path':'translation'}}]}]}
                """.formatted(accessors).replace('\'', '"'));
        Image picture = view("posed.gltf");

        assertThat(picture.channel(32, 14, 1)).isGreaterThan(picture.channel(32, 14, 0) + 100);
        assertThat(picture.channel(32, 36, 1)).isGreaterThan(picture.channel(32, 36, 0) + 100);
        assertThat(picture.channel(32, 0, 1)).isLessThan(100);
    }

    @Test
    void drawsAScanInItsOwnColors() throws IOException {
        Files.writeString(folder.resolve("scan.ply"), """
                ply
                format ascii 1.0
                element vertex 3
                property float x
                property float y
                property float z
                property uchar red
                property uchar green
                property uchar blue
                end_header
                0 -1 0 0 0 255
                0 0 0 255 0 0
                0 1 0 0 0 255
                """);
        Image picture = view("scan.ply");

        assertThat(picture.channel(32, 24, 0)).isEqualTo(255);
        assertThat(picture.channel(32, 24, 2)).isZero();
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
