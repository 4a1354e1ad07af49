package easel.assets.compiler;

import static easel.assets.compiler.Vertices.byCorner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import easel.Primitive;
import easel.assets.compiler.Geometry.Attribute;
import easel.mesh.MeshData;
import easel.model.ModelData;
import easel.model.Pose;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Each way in which glTF and its compressions can store numbers. */
class AccessorsTest extends Workbench {
    private static final String ONE_MESH = "'nodes':[{'mesh':0}],'meshes':[{'primitives':[{%s}]}]";

    @ParameterizedTest
    @CsvSource({"5120, -128, 127", "5121, 0, 255", "5122, -32768, 32767", "5123, 0, 65535"})
    void readsRandomPointsOfEveryTypeAndStride(int type, int least, int most) throws IOException {
        Random random = new Random(type);
        for (int trial = 0; trial < 4; trial++) {
            boolean normalized = trial % 2 == 0;
            int[] positions = random.ints(3 * 9, least, most + 1).toArray();
            positions[0] = least;
            int[] uvs = random.ints(2 * 9, least, most + 1).toArray();
            int[] colors = random.ints(3 * 9, 0, most + 1).toArray();
            Gltf gltf = new Gltf();
            MeshData mesh = mesh(
                    gltf,
                    "'mode':0,'attributes':{'POSITION':%d,'TEXCOORD_0':%d,'COLOR_0':%d}"
                            .formatted(
                                    gltf.whole(type, normalized, 3, 4 * random.nextInt(3), positions),
                                    gltf.whole(type, normalized, 2, 4 * random.nextInt(3), uvs),
                                    gltf.whole(type, true, 3, 4 * random.nextInt(3), colors)));

            for (int i = 0; i < positions.length; i++) {
                float expected = normalized ? Math.max(-1, positions[i] / (float) most) : positions[i];
                assertThat(mesh.positions()[i]).isCloseTo(expected, within(1e-6f));
                assertThat(mesh.colors()[i / 3 * 4 + i % 3]).isCloseTo(colors[i] / (float) most, within(1e-6f));
                assertThat(mesh.colors()[i / 3 * 4 + 3]).isEqualTo(1);
            }
            for (int i = 0; i < uvs.length; i++) {
                float stored = normalized ? Math.max(-1, uvs[i] / (float) most) : uvs[i];
                assertThat(mesh.uvs()[i]).isCloseTo(i % 2 == 0 ? stored : 1 - stored, within(1e-6f));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"5121, 255", "5123, 65535"})
    void skinsWithNormalizedWeightsAndNoInverseBindMatrices(int type, int one) throws IOException {
        Gltf gltf = new Gltf();
        int fifth = one / 5;
        String attributes = gltf.triangle()
                + ",'JOINTS_0':" + gltf.whole(type, false, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
                + ",'WEIGHTS_0':" + gltf.whole(type, true, 4, 0, fifth, 4 * fifth, 0, 0, one, 0, 0, 0, one, 0, 0, 0);
        ModelData model = read(compile(write("a.glb", gltf.glb("""
                'nodes':[{'children':[1,2,3]},{},{'translation':[10,0,0]},{'mesh':0,'skin':0}],
                'skins':[{'joints':[1,2]}],'meshes':[{'primitives':[{'attributes':{%s}}]}]
                """.formatted(attributes)))));

        assertThat(Vertices.skinned(model, new Pose(model)))
                .usingElementComparator((a, b) -> a.distance(b) < 1e-5f ? 0 : 1)
                .containsExactlyInAnyOrder(new Vector3f(8, 0, 0), new Vector3f(1, 0, 0), new Vector3f(0, 1, 0));
    }

    @ParameterizedTest
    @CsvSource({"5120, -127", "5121, 255", "5122, -32767", "5123, 65535"})
    void readsNormalizedRotationAndWeightKeys(int type, int one) throws IOException {
        Gltf gltf = new Gltf();
        int times = gltf.floats(1, 0, 1);
        int turns = gltf.whole(type, true, 4, 0, 0, 0, 0, one, 0, 0, one, one);
        int weights = gltf.whole(type, true, 1, 0, 0, one);
        ModelData model = read(compile(write(
                "a.glb",
                gltf.glb(ONE_MESH.formatted("'attributes':{%s},'targets':[{%<s}]".formatted(gltf.triangle()))
                        + """
                ,'animations':[{'samplers':[{'input':%1$d,'output':%2$d},{'input':%1$d,'output':%3$d}],'channels':[
                {'sampler':0,'target':{'node':0,'path':'rotation'}},{'sampler':1,'target':{'node':0,'path':'weights'}}]}]
                """.formatted(times, turns, weights)))));
        Pose pose = new Pose(model).sample(model.clips().get(0), 1);

        assertThat(pose.transform(model.parts().get(0)).m01()).isCloseTo(1, within(1e-5f));
        assertThat(pose.morphWeights(model.parts().get(0))).containsExactly(Math.signum(one));
    }

    @Test
    void appliesSparseValuesToABaseOrToZeros() throws IOException {
        Gltf gltf = new Gltf();
        gltf.floats(3, 1, 1, 1, 2, 2, 2, 3, 3, 3);
        gltf.floats(3, 7, 8, 9);
        String sparse = "'count':3,'sparse':{'count':1,'values':{'bufferView':%d},'indices':{'componentType':5121,"
                + "'byteOffset':1,'bufferView':" + gltf.bytes(new byte[] {0, 2}) + "}}";
        int positions = gltf.accessor("'bufferView':0,'componentType':5126,'type':'VEC3'," + sparse.formatted(1));
        int uvs = gltf.accessor("'componentType':5121,'normalized':true,'type':'VEC2',"
                + sparse.formatted(gltf.bytes(new byte[] {51, -1})));
        int indices =
                gltf.accessor("'componentType':5121,'type':'SCALAR'," + sparse.formatted(gltf.bytes(new byte[] {2})));
        MeshData mesh = mesh(
                gltf,
                "'mode':0,'indices':%d,'attributes':{'POSITION':%d,'TEXCOORD_0':%d}"
                        .formatted(indices, positions, uvs));

        assertThat(byCorner(mesh, mesh.positions())).containsExactly(1, 1, 1, 1, 1, 1, 7, 8, 9);
        assertThat(byCorner(mesh, mesh.uvs())).containsExactly(0, 1, 0, 1, 0.2f, 0);
    }

    @Test
    void decodesMeshoptVerticesFiltersAndIndices() throws IOException {
        ModelData model = read(compile(write("a.glb", meshopt(12, 0))));
        MeshData mesh = model.meshes().get(0);

        assertThat(model.triangleCount()).isEqualTo(1);
        assertThat(model.bounds().max()).isEqualTo(new Vector3f(2, 3, 0));
        assertThat(Vertices.vector(mesh.normals(), 0).distance(0, 0.6f, -0.8f)).isLessThan(1e-3f);
    }

    /** Draco hands over normalized numbers as they are stored, unless its encoder knew that they are normalized. */
    @ParameterizedTest
    @CsvSource({"51, 255", "0.2, 1"})
    void finishesWhatDracoDecoded(float fifth, float one) {
        Geometry geometry = new Geometry("", Primitive.POINTS, 1, BufferUtils.createIntBuffer(1));
        geometry.fillIfAbsent(Attribute.UV, fifth, 1 - one);
        geometry.fillIfAbsent(Attribute.COLOR, one, fifth, 0, 0);
        new DracoScales(Map.of(Attribute.UV, 255f, Attribute.COLOR, 255f), true).apply(geometry);

        assertThat(geometry.get(Attribute.UV)).isEqualTo(FloatBuffer.wrap(new float[] {0.2f, 0}));
        assertThat(geometry.get(Attribute.COLOR)).isEqualTo(FloatBuffer.wrap(new float[] {1, 0.2f, 0, 1}));
    }

    @Test
    void namesDamagedMeshoptData() throws IOException {
        assertThat(compile(write("a.glb", meshopt(12, 5))).error()).contains("is damaged", "cannot be decoded");
        assertThat(compile(write("a.glb", meshopt(13, 0))).error()).contains("is damaged", "stride 13");
        assertThat(compile(write("a.glb", meshopt(2_000_000_000, 0))).error()).contains("more than 2 GB");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'bufferView':0,'componentType':5126,'type':'VEC3','count':6                | runs past the end",
                "'bufferView':0,'componentType':5126,'type':'VEC3','count':3,'byteOffset':4 | runs past the end",
                "'bufferView':9,'componentType':5126,'type':'VEC3','count':3                | number 9 of its bufferViews",
                "'bufferView':0,'componentType':5124,'type':'VEC3','count':3                | componentType 5124",
                "'bufferView':0,'componentType':5126,'type':'VEC2','count':3                | is a VEC2 where glTF needs a VEC3",
                "'bufferView':0,'componentType':5126,'type':'VEC3','count':-3               | count of -3",
                "'componentType':5126,'type':'VEC3','count':90000000                        | 30,000,000 triangles",
                "'componentType':5126,'type':'VEC3','count':3,'sparse':{'count':1,'values':{'bufferView':0},'indices':{'bufferView':0,'byteOffset':14,'componentType':5121}} | replaces element 128"
            })
    void namesADamagedAccessor(String members, String cause) throws IOException {
        Gltf gltf = new Gltf();
        gltf.triangle();
        String primitive = "'attributes':{'POSITION':" + gltf.accessor(members) + "}";

        assertThat(compile(write("a.glb", gltf.glb(ONE_MESH.formatted(primitive))))
                        .error())
                .contains(cause);
    }

    @Test
    void namesFacesPastTheLastVertex() throws IOException {
        Gltf gltf = new Gltf();
        String primitive = "'attributes':{" + gltf.triangle() + "},'indices':" + gltf.shorts(1, 0, 1, 2, 0, 1, 3);
        CompiledFile compiled = compile(write("a.glb", gltf.glb(ONE_MESH.formatted(primitive))));

        assertThat(read(compiled).triangleCount()).isEqualTo(1);
        assertThat(compiled.notes()).singleElement().asString().contains("dropped faces that use a vertex");
    }

    private MeshData mesh(Gltf gltf, String primitive) throws IOException {
        return read(compile(write("a.glb", gltf.glb(ONE_MESH.formatted(primitive)))))
                .meshes()
                .get(0);
    }

    /** A triangle whose positions claim some stride, and lack their last few bytes. */
    private static byte[] meshopt(int stride, int cut) {
        ByteBuffer positions = BufferUtils.createByteBuffer(36);
        MeshOptimizer.meshopt_encodeFilterExp(
                positions, 3, 12, 20, BufferUtils.createFloatBuffer(9).put(3, 2).put(7, 3), 0);
        ByteBuffer normals = BufferUtils.createByteBuffer(24);
        float[] tilted = {0, 0.6f, -0.8f, 0};
        MeshOptimizer.meshopt_encodeFilterOct(
                normals,
                3,
                8,
                16,
                BufferUtils.createFloatBuffer(12)
                        .put(tilted)
                        .put(tilted)
                        .put(tilted)
                        .flip());
        IntBuffer corners = BufferUtils.createIntBuffer(3).put(1, 1).put(2, 2);
        ByteBuffer out = BufferUtils.createByteBuffer(4096);

        Gltf gltf = new Gltf();
        String vertices = "'mode':'ATTRIBUTES','count':3,'filter':'%s'";
        gltf.meshopt(
                start(out, MeshOptimizer.meshopt_encodeVertexBuffer(out, positions, 3, 12) - cut),
                stride,
                vertices.formatted("EXPONENTIAL"));
        gltf.meshopt(
                start(out, MeshOptimizer.meshopt_encodeVertexBuffer(out, normals, 3, 8)),
                8,
                vertices.formatted("OCTAHEDRAL"));
        gltf.meshopt(
                start(out, MeshOptimizer.meshopt_encodeIndexBuffer(out, corners)), 2, "'mode':'TRIANGLES','count':3");
        gltf.accessor("'bufferView':0,'componentType':5126,'type':'VEC3','count':3");
        gltf.accessor("'bufferView':1,'componentType':5122,'normalized':true,'type':'VEC3','count':3");
        gltf.accessor("'bufferView':2,'componentType':5123,'type':'SCALAR','count':3");
        return gltf.glb(ONE_MESH.formatted("'attributes':{'POSITION':0,'NORMAL':1},'indices':2")
                + ",'extensionsRequired':['EXT_meshopt_compression','KHR_mesh_quantization']");
    }

    private static byte[] start(ByteBuffer bytes, long length) {
        byte[] all = new byte[bytes.limit()];
        bytes.get(0, all);
        return Arrays.copyOf(all, (int) length);
    }
}
