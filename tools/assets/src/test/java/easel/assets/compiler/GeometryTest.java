package easel.assets.compiler;

import static easel.assets.compiler.Vertices.vector;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import easel.mesh.MeshData;
import easel.model.ModelData;
import easel.model.Part;
import easel.model.Pose;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import org.lwjgl.util.meshoptimizer.MeshoptVertexCacheStatistics;

class GeometryTest extends Workbench {
    @ParameterizedTest
    @CsvSource({
        "fbx, fbx",
        "fbxa, fbx",
        "collada, dae",
        "ply, ply",
        "stl, stl",
        "stlb, stl",
        "gltf2, gltf",
        "glb2, glb",
        "3ds, 3ds"
    })
    void readsEachCommonFormat(String format, String extension) throws IOException {
        Path exported = folder.resolve("exported." + extension);
        AIScene scene = Assimp.aiImportFile(quad("Kd 1 1 1").toString(), Assimp.aiProcess_Triangulate);
        assertThat(Assimp.aiExportScene(scene, format, exported.toString(), 0)).isZero();
        Assimp.aiReleaseImport(scene);

        ModelData model = read(compile(exported));

        assertThat(model.triangleCount()).isEqualTo(2);
        assertThat(model.bounds().radius()).isCloseTo((float) Math.sqrt(5) / 2, within(1e-5f));
    }

    @Test
    void placesPartsByTheirNodesSharesMeshesAndKeepsMirroredOnesFacingOut() throws IOException {
        Gltf gltf = new Gltf();
        String attributes = gltf.triangle() + ",'TEXCOORD_0':" + gltf.floats(2, 0, 1, 1, 1, 0, 0);
        ModelData model = read(compile(write("a.glb", gltf.glb("""
                'nodes':[{'name':'car','scale':[2,2,2],'children':[1,2,3]},{'name':'right','mesh':0,'translation':[1,0,0]},
                {'name':'left','mesh':0,'scale':[-1,1,1]},{'name':'spare','mesh':0,'translation':[0,0,3]}],
                'meshes':[{'primitives':[{'attributes':{%s}}]}]
                """.formatted(attributes)))));

        assertThat(model.parts()).extracting(part -> part.node().name()).containsExactly("right", "left", "spare");
        assertThat(model.parts()).extracting(Part::meshIndex).containsExactly(0, 1, 0);
        assertThat(model.bounds().min()).isEqualTo(new Vector3f(-2, 0, 0));
        assertThat(model.bounds().max()).isEqualTo(new Vector3f(4, 2, 6));
        for (Part part : model.parts()) {
            MeshData mesh = model.meshes().get(part.meshIndex());
            Vector3f[] corners = Arrays.stream(mesh.indices())
                    .mapToObj(index -> part.transform().transformPosition(vector(mesh.positions(), index)))
                    .toArray(Vector3f[]::new);
            assertThat(corners[1].sub(corners[0]).cross(corners[2].sub(corners[0])).z)
                    .isPositive();
            // The bitangent that a shader works out must still point up the picture.
            Vector3f tangent = part.transform().transformDirection(vector(mesh.tangents(), 0));
            assertThat(new Vector3f(0, 0, 1).cross(tangent).mul(mesh.tangents()[3]).y)
                    .isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0.5", "0, 0"})
    void keepsAShearedOrFlattenedMatrix(float yScale, float shear) throws IOException {
        Gltf gltf = new Gltf();
        Matrix4f matrix =
                new Matrix4f().translation(1, 2, 3).m11(yScale).m10(shear).rotateLocalY(1);
        ModelData model = read(compile(write(
                "a.glb", gltf.glb("""
                'nodes':[{'mesh':0,'matrix':%s}],'meshes':[{'primitives':[{'attributes':{%s}}]}]
                """.formatted(Arrays.toString(matrix.get(new float[16])), gltf.triangle())))));

        assertThat(model.parts().get(0).transform().equals(matrix, 1e-5f)).isTrue();
        assertThat(new Pose(model).transform(model.parts().get(0)).equals(matrix, 1e-5f))
                .isTrue();
    }

    @Test
    void generatedNormalsAreSmoothOnAGentleFoldAndSharpOnACrease() throws IOException {
        String roof = "v 0 0 0\nv 0 0 1\nv -1 %s 0\nv 1 %<s 0\nf 1 3 2\nf 1 2 4\n";
        MeshData gentle = read(compile(write("gentle.obj", roof.formatted("-0.2"))))
                .meshes()
                .get(0);
        MeshData sharp =
                read(compile(write("sharp.obj", roof.formatted("-1")))).meshes().get(0);

        assertThat(gentle.positions()).hasSize(3 * 4);
        assertThat(vector(gentle.normals(), 0).distance(0, 1, 0)).isLessThan(1e-5f);
        assertThat(sharp.positions()).hasSize(3 * 6);
        assertThat(vector(sharp.normals(), 0).y).isCloseTo(0.7071f, within(1e-3f));
    }

    @Test
    void replacesAnStlsZeroNormals() throws IOException {
        String stl =
                "solid\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid\n";

        assertThat(read(compile(write("a.stl", stl))).meshes().get(0).normals())
                .containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1);
    }

    @Test
    void keepsColorsASecondUvSetAndTheFilesOwnTangentsWithVUpward() throws IOException {
        MeshData mesh = uniformTriangle("");

        assertThat(mesh.uvs()).startsWith(0.25f, 0.875f);
        assertThat(mesh.tangents()).startsWith(0, 1, 0, -1);
        assertThat(mesh.colors()).startsWith(1, 0.5f, 0, 0.25f);
        assertThat(mesh.secondUvs()).startsWith(0.5f, 0);
    }

    @Test
    void bakesATextureTransform() throws IOException {
        MeshData mesh = uniformTriangle("'KHR_texture_transform':{'offset':[0.1,0.2],'scale':[2,4],'rotation':0.5}");

        // glTF scales (0.25, 0.125) to (0.5, 0.5), turns it, and then offsets it, all with v downward.
        float u = (float) (0.5 * Math.cos(0.5) + 0.5 * Math.sin(0.5) + 0.1);
        float v = (float) (-0.5 * Math.sin(0.5) + 0.5 * Math.cos(0.5) + 0.2);
        assertThat(mesh.uvs()[0]).isCloseTo(u, within(1e-5f));
        assertThat(mesh.uvs()[1]).isCloseTo(1 - v, within(1e-5f));
    }

    @Test
    void weldsAndOrdersAShuffledMeshThatNeeds32BitIndices() throws IOException {
        int side = 260;
        StringBuilder obj = new StringBuilder();
        List<String> faces = new ArrayList<>();
        for (int i = 0; i < side * side; i++) {
            obj.append("v " + i % side + " " + i / side + " 0\n");
            if (i % side > 0 && i >= side) {
                faces.add("f " + (i - side) + " " + (i - side + 1) + " " + (i + 1) + " " + i + "\n");
            }
        }
        Collections.shuffle(faces, new Random(1));

        MeshData mesh = read(compile(write("grid.obj", obj + String.join("", faces))))
                .meshes()
                .get(0);

        assertThat(Arrays.stream(mesh.indices()).max()).hasValue(side * side - 1);
        IntBuffer indices = BufferUtils.createIntBuffer(mesh.indices().length).put(0, mesh.indices());
        var statistics = MeshoptVertexCacheStatistics.create();
        MeshOptimizer.meshopt_analyzeVertexCache(indices, side * side, 16, 0, 0, statistics);
        assertThat(statistics.acmr())
                .as("vertices shaded for each triangle; 2 when shuffled")
                .isLessThan(0.8f);
    }

    private MeshData uniformTriangle(String textureExtensions) throws IOException {
        Gltf gltf = new Gltf();
        String attributes = gltf.triangle()
                + ",'NORMAL':" + thrice(gltf, 0, 0, 1)
                + ",'TANGENT':" + thrice(gltf, 0, 1, 0, -1)
                + ",'COLOR_0':" + thrice(gltf, 1, 0.5f, 0, 0.25f)
                + ",'TEXCOORD_0':" + thrice(gltf, 0.25f, 0.125f)
                + ",'TEXCOORD_1':" + thrice(gltf, 0.5f, 1);
        return read(compile(write("a.glb", gltf.glb("""
                'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'material':0,'attributes':{%s}}]}],
                'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'extensions':{%s}}}}],
                'textures':[{'source':0}],'images':[{'uri':'a.png'}],'extensionsUsed':['KHR_texture_transform']
                """.formatted(attributes, textureExtensions)))))
                .meshes()
                .get(0);
    }

    private static int thrice(Gltf gltf, float... value) {
        float[] values = new float[3 * value.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = value[i % value.length];
        }
        return gltf.floats(value.length, values);
    }
}
