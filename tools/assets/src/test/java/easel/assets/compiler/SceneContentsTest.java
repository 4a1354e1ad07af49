package easel.assets.compiler;

import static easel.assets.compiler.Vertices.byCorner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import easel.Primitive;
import easel.mesh.MeshData;
import easel.model.CameraData;
import easel.model.LightData;
import easel.model.ModelData;
import easel.model.Part;
import easel.model.Pose;
import java.io.IOException;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a scene holds besides one copy of some triangles: skins, instances, cameras, lights, points and lines. */
class SceneContentsTest extends Workbench {
    private static final String QUARTER_TURN_ABOUT_Y = "'rotation':[0,0.70710678,0,0.70710678]";

    @Test
    void oneMeshFollowsEachOfItsSkinsAndNoneWhereItHasNone() throws IOException {
        Gltf gltf = new Gltf();
        String attributes = gltf.triangle() + ",'JOINTS_0':" + gltf.shorts(4, new int[12]) + ",'WEIGHTS_0':"
                + gltf.floats(4, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
        ModelData model = read(compile(write("a.glb", gltf.glb("""
                'nodes':[{'children':[1,2,3,4,5]},{'translation':[10,0,0]},{'translation':[20,0,0]},
                {'mesh':0,'skin':0},{'mesh':0,'skin':1},{'mesh':0,'translation':[30,0,0]}],
                'skins':[{'joints':[1]},{'joints':[2]}],'meshes':[{'primitives':[{'attributes':{%s}}]}]
                """.formatted(attributes)))));

        assertThat(model.joints()).hasSize(2);
        assertThat(model.parts()).extracting(Part::skinned).containsExactly(true, true, false);
        assertThat(model.parts()).extracting(part -> part.bounds().min().x()).containsExactly(10f, 20f, 30f);
        assertThat(Vertices.skinned(model.meshes().get(model.parts().get(1).meshIndex()), new Pose(model)))
                .contains(new Vector3f(21, 0, 0));
    }

    @Test
    void eachInstanceIsAPartThatMovesAndMorphsWithItsNode() throws IOException {
        Gltf gltf = new Gltf();
        String instances = "'TRANSLATION':%d,'ROTATION':%d,'SCALE':%d,'_ID':%d"
                .formatted(
                        gltf.floats(3, 1, 0, 0, 0, 2, 0),
                        gltf.whole(5122, true, 4, 0, 0, 0, 0, 32767, 0, 0, 23170, 23170),
                        gltf.floats(3, 1, 1, 1, 3, 1, 1),
                        gltf.floats(1, 0, 1));
        CompiledFile compiled = compile(write("a.glb", gltf.glb("""
                'nodes':[{'name':'tree','mesh':0,'translation':[0,0,5],'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{%s}}}}],
                'meshes':[{'primitives':[{'attributes':{%s},'targets':[{%<s}]}]}],'extensionsRequired':['EXT_mesh_gpu_instancing']
                """.formatted(instances, gltf.triangle()))));
        ModelData model = read(compiled);
        Pose pose = new Pose(model).setTranslation(model.node("tree"), new Vector3f());
        Part second = model.parts().get(1);

        assertThat(model.parts()).extracting(part -> part.node().name()).containsExactly("tree", "tree");
        assertThat(model.meshes()).hasSize(1);
        assertThat(model.parts().get(0).bounds().max()).isEqualTo(new Vector3f(2, 1, 5));
        assertThat(second.transform().transformPosition(new Vector3f(1, 0, 0)).distance(0, 5, 5))
                .isLessThan(1e-5f);
        assertThat(pose.transform(second).m32()).isZero();
        assertThat(pose.setMorphWeight("target 0", 0.5f).morphWeights(second)).containsExactly(0.5f);
        assertThat(compiled.notes()).containsExactly("dropped the instance attribute _ID.");
    }

    @ParameterizedTest
    @CsvSource({"3, 1000001, '1,000,001 instances'", "3000, 20001, '20,001,000 triangles'"})
    void refusesTooManyInstancesFromTheirCount(int vertices, int copies, String cause) throws IOException {
        Gltf gltf = new Gltf();
        String vectors = "'bufferView':99,'componentType':5126,'type':'VEC3','count':";
        gltf.accessor(vectors + vertices);
        gltf.accessor(vectors + copies);

        assertThat(compile(write("a.glb", gltf.glb("""
                'nodes':[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'SCALE':1}}}}],
                'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]"""))).error()).contains(cause);
    }

    @Test
    void aCameraSeesWhatItsArtistSaw() throws IOException {
        ModelData model = level();
        CameraData eye = model.camera("eye");
        Matrix4f toClip = eye.projection(2, new Matrix4f()).mul(eye.view(new Matrix4f()));

        assertThat(model.cameras())
                .extracting(camera -> camera.node().name())
                .containsExactly("eye", "same lens", "plan");
        assertThat(eye).isEqualTo(new CameraData(eye.node(), false, 1, 0, 1.5f, 0.5f, Float.POSITIVE_INFINITY));
        assertThat(eye.position(new Vector3f())).isEqualTo(new Vector3f(10, 0, 0));
        // It looks along -x. The top of its picture is half a radian up, and its node's scale must not matter.
        assertThat(toClip.transformProject(new Vector3f(9.5f, 0.5f * (float) Math.tan(0.5), 0))
                        .distance(0, 1, -1))
                .isLessThan(1e-4f);
        CameraData plan = model.camera("plan");
        assertThat(plan.projection(plan.aspect(), new Matrix4f()).transformProject(new Vector3f(4, 2, -9)))
                .isEqualTo(new Vector3f(1, 1, 1));
    }

    @Test
    void lightsHaveTheirValuesOrGltfsDefaults() throws IOException {
        ModelData model = level();
        LightData spot = model.lights().get(0);
        LightData sun = model.lights().get(1);

        assertThat(spot)
                .isEqualTo(new LightData(
                        spot.node(), LightData.Kind.SPOT, new Vector3f(1, 0.5f, 0), 40, 7, 0.25f, (float) Math.PI / 4));
        assertThat(spot.position(new Vector3f())).isEqualTo(new Vector3f(10, 0, 0));
        assertThat(spot.direction(new Vector3f()).x).isCloseTo(-1, within(1e-5f));
        assertThat(sun)
                .isEqualTo(new LightData(
                        sun.node(), LightData.Kind.DIRECTIONAL, new Vector3f(1), 1, Float.POSITIVE_INFINITY, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"0, POINTS, 0123", "1, LINES, 0123", "2, LINES, 01122330", "3, LINES, 011223"})
    void readsGltfsPointsAndLines(int mode, Primitive primitive, String corners) throws IOException {
        Gltf gltf = new Gltf();
        ModelData model = read(compile(
                write("a.glb", gltf.glb("""
                'nodes':[{'mesh':0,'scale':[-1,1,1]}],'meshes':[{'primitives':[{'mode':%d,'attributes':{'POSITION':%d}}]}]
                """.formatted(mode, gltf.floats(3, 0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0))))));
        MeshData mesh = model.meshes().get(0);

        assertThat(mesh.primitive()).isEqualTo(primitive);
        assertThat(mesh.indices())
                .containsExactly(corners.chars().map(digit -> digit - '0').toArray());
        assertThat(mesh.positions()).containsExactly(0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0);
        assertThat(model.triangleCount()).isZero();
    }

    @Test
    void readsAScan() throws IOException {
        CompiledFile compiled = compile(write("scan.ply", """
                ply
                format ascii 1.0
                element vertex 2
                property float x
                property float y
                property float z
                property uchar red
                property uchar green
                property uchar blue
                end_header
                1 2 3 255 0 0
                4 5 6 0 0 255
                """));
        MeshData mesh = read(compiled).meshes().get(0);

        assertThat(read(compiled).pointCount()).isEqualTo(2);
        assertThat(mesh.positions()).containsExactly(1, 2, 3, 4, 5, 6);
        assertThat(mesh.colors()).containsExactly(1, 0, 0, 1, 0, 0, 1, 1);
        assertThat(mesh.normals()).containsExactly(0, 1, 0, 0, 1, 0);
        assertThat(compiled.notes()).isEmpty();
        CompiledFile obj = compile(write("scan.obj", "v 1 2 3\nv 4 5 6\nv 7 8 9\n"));
        assertThat(read(obj).pointCount()).isEqualTo(3);
        assertThat(obj.notes()).singleElement().asString().contains("has no faces");
    }

    @Test
    void aStrayEdgeIsAPartWithTheAttributesOfTheTriangles() throws IOException {
        ModelData model = read(compile(write("a.obj", QUAD + "v 9 9 9\no edge\nl 1 5\n")));
        MeshData edge = model.meshes().get(1);

        assertThat(new int[] {model.triangleCount(), model.lineCount(), model.pointCount()})
                .containsExactly(2, 1, 0);
        assertThat(byCorner(edge, edge.positions())).containsExactly(0, 0, 0, 9, 9, 9);
        assertThat(edge.uvs()).hasSize(2 * 2);
        assertThat(edge.tangents()).hasSize(2 * 4);
    }

    private ModelData level() throws IOException {
        Gltf gltf = new Gltf();
        CompiledFile compiled =
                compile(write("level.glb", gltf.glb("""
                'nodes':[{'mesh':0,'children':[1,2,3]},
                {'name':'eye','camera':0,'translation':[10,0,0],'scale':[3,3,3],%s,'extensions':{'KHR_lights_punctual':{'light':1}}},
                {'name':'same lens','camera':0,'extensions':{'KHR_lights_punctual':{'light':0}}},{'name':'plan','camera':1},
                {'name':'in no scene','camera':1}],
                'cameras':[{'type':'perspective','perspective':{'yfov':1,'aspectRatio':1.5,'znear':0.5}},
                {'type':'orthographic','orthographic':{'xmag':4,'ymag':2,'znear':1,'zfar':9}}],
                'extensionsUsed':['KHR_lights_punctual'],'extensions':{'KHR_lights_punctual':{'lights':[{'type':'directional'},
                {'type':'spot','color':[1,0.5,0],'intensity':40,'range':7,'spot':{'innerConeAngle':0.25}}]}},
                'meshes':[{'primitives':[{'attributes':{%s}}]}]
                """.formatted(QUARTER_TURN_ABOUT_Y, gltf.triangle()))));
        assertThat(compiled.notes()).isEmpty();
        return read(compiled);
    }
}
