package easel.assets.compiler;

import static easel.assets.compiler.Vertices.vector;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import easel.mesh.MeshData;
import easel.model.ModelData;
import easel.model.Part;
import easel.model.Pose;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MorphTargetsTest extends Workbench {
    @Test
    void restsAtTheNodesWeightsOrElseTheMeshes() throws IOException {
        ModelData model = faces();
        Pose pose = new Pose(model);

        assertThat(model.morphNames()).containsExactly("wide", "tall");
        assertThat(model.meshes()).hasSize(1);
        assertThat(pose.morphWeights(model.parts().get(0))).containsExactly(0.5f, 0);
        assertThat(pose.morphWeights(model.parts().get(1))).containsExactly(0, 1);
        assertThat(model.parts())
                .extracting(part -> part.bounds().max())
                .containsExactly(new Vector3f(2, 1, 0), new Vector3f(1, 5, 0));
    }

    @Test
    void playsLinearSteppedAndSplineWeightsAndBlendsThem() throws IOException {
        ModelData model = faces();
        Part part = model.parts().get(0);
        Pose pose = new Pose(model);

        assertThat(pose.sample(model.clip("LINEAR"), 0.5f).morphWeights(part)).containsExactly(0.25f, -0.5f);
        assertThat(pose.morphWeights(model.parts().get(1))).containsExactly(0, 1);
        assertThat(pose.sample(model.clip("STEP"), 1.9f).morphWeights(part)).containsExactly(0, 0);
        // At a quarter of the way, 5/32 of the last value, and 2 s * 9/64 of the slope out.
        assertThat(pose.sample(model.clip("CUBICSPLINE"), 0.5f).morphWeights(part))
                .containsExactly(new float[] {5 / 32f, 18 / 64f}, within(1e-3f));
        assertThat(pose.reset().blend(model.clip("LINEAR"), 2, 0.5f).morphWeights(part))
                .containsExactly(0.75f, -1);
    }

    @Test
    void setsAWeightByNameWithoutAllocating() throws IOException {
        ModelData model = faces();
        Pose pose = new Pose(model);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        for (int frame = 0; frame < 3; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            pose.sample(model.clip("LINEAR"), 1).setMorphWeight("tall", 0.125f);
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }

        assertThat(allocated).isZero();
        assertThat(model.parts()).allMatch(part -> pose.morphWeights(part)[1] == 0.125f);
        assertThatThrownBy(() -> pose.setMorphWeight("Tall", 1)).hasMessageContaining("Did you mean \"tall\"?");
    }

    /** Few places and few moves, so that many vertices are alike at rest, and only some of those in every target. */
    @Test
    void everyTriangleKeepsItsOffsetsThroughWeldingAndGetsEachTargetsFlatNormal() throws IOException {
        Random random = new Random(18);
        float[][] arrays = new float[21][3 * 3 * 200];
        Gltf gltf = new Gltf();
        List<String> targets = new ArrayList<>();
        for (int array = 0; array < arrays.length; array++) {
            for (int i = 0; i < arrays[array].length; i++) {
                arrays[array][i] = array == 0 ? random.nextInt(3) : random.nextInt(40) / 39;
            }
            targets.add("{'POSITION':" + gltf.floats(3, arrays[array]) + "}");
        }
        MeshData mesh = read(compile(write("a.glb", gltf.glb("""
                'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':%s,'targets':%s}]}]
                """.formatted(targets.remove(0), targets)))))
                .meshes()
                .get(0);

        List<String> expected = new ArrayList<>();
        List<String> actual = new ArrayList<>();
        for (int corner = 0; corner < mesh.indices().length; corner++) {
            int vertex = mesh.indices()[corner];
            StringBuilder given = new StringBuilder(vector(arrays[0], corner).toString());
            StringBuilder kept =
                    new StringBuilder(vector(mesh.positions(), vertex).toString());
            for (int target = 0; target < targets.size(); target++) {
                given.append(vector(arrays[target + 1], corner));
                kept.append(vector(mesh.morphTargets()[target].positionOffsets(), vertex));
                assertFlatNormal(mesh, target, corner);
            }
            expected.add(given.toString());
            actual.add(kept.toString());
        }
        assertThat(actual.stream().sorted())
                .containsExactlyElementsOf(expected.stream().sorted().toList());
    }

    @Test
    void keepsNormalOffsetsAndNamesWhatElseATargetChanges() throws IOException {
        Gltf gltf = new Gltf();
        String attributes = gltf.triangle() + ",'NORMAL':" + gltf.floats(3, 0, 0, 1, 0, 0, 1, 0, 0, 1);
        int turn = gltf.floats(3, 1, 0, -1, 1, 0, -1, 1, 0, -1);
        CompiledFile compiled = compile(write("a.glb", gltf.glb("""
                'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{%s},'targets':[{'NORMAL':%d,'TANGENT':%<d}]}]}]
                """.formatted(attributes, turn))));
        MeshData mesh = read(compiled).meshes().get(0);

        assertThat(mesh.morphTargets()[0].normalOffsets()).containsExactly(1, 0, -1, 1, 0, -1, 1, 0, -1);
        assertThat(mesh.morphTargets()[0].positionOffsets()).containsOnly(0);
        assertThat(compiled.notes()).containsExactly("dropped what morph targets change of TANGENT.");
    }

    @Test
    void playsAnFbxBlendShape() throws IOException {
        ModelData model = read(compile(write("face.fbx", """
                ; FBX 7.4.0 project file
                FBXHeaderExtension: {
                  FBXVersion: 7400
                }
                GlobalSettings: {
                  Properties70: {
                    P: "TimeMode", "enum", "", "", 6
                  }
                }
                Objects: {
                  Geometry: 1, "Geometry::face", "Mesh" {
                    Vertices: *9 { a: 0,0,0,1,0,0,0,1,0 }
                    PolygonVertexIndex: *3 { a: 0,1,-3 }
                  }
                  Model: 2, "Model::face", "Mesh" { Version: 232 }
                  Deformer: 3, "Deformer::shapes", "BlendShape" { Version: 100 }
                  Deformer: 4, "SubDeformer::tall", "BlendShapeChannel" { DeformPercent: 0 }
                  Geometry: 5, "Geometry::tall", "Shape" {
                    Indexes: *1 { a: 2 }
                    Vertices: *3 { a: 0,4,0 }
                    Normals: *3 { a: 0,0,0 }
                  }
                  AnimationStack: 6, "AnimStack::grow", "" { Version: 100 }
                  AnimationLayer: 7, "AnimLayer::layer", "" { Version: 100 }
                  AnimationCurveNode: 8, "AnimCurveNode::DeformPercent", "" { Version: 100 }
                  AnimationCurve: 9, "AnimCurve::", "" {
                    KeyTime: *2 { a: 0,92372316000 }
                    KeyValueFloat: *2 { a: 0,100 }
                  }
                }
                Connections: {
                  C: "OO",2,0
                  C: "OO",1,2
                  C: "OO",3,1
                  C: "OO",4,3
                  C: "OO",5,4
                  C: "OO",7,6
                  C: "OO",8,7
                  C: "OP",8,4,"DeformPercent"
                  C: "OP",9,8,"d|DeformPercent"
                }
                """)));
        Part part = model.parts().get(0);

        assertThat(model.morphNames()).containsExactly("tall");
        assertThat(model.bounds().max().y()).isEqualTo(1);
        assertThat(model.meshes().get(0).morphTargets()[0].positionOffsets())
                .containsExactly(0, 0, 0, 0, 0, 0, 0, 4, 0);
        assertThat(new Pose(model).sample(model.clip("grow"), 0.5f).morphWeights(part))
                .containsExactly(new float[] {0.25f}, within(1e-4f));
    }

    private static void assertFlatNormal(MeshData mesh, int target, int corner) {
        Vector3f[] points = new Vector3f[3];
        for (int i = 0; i < 3; i++) {
            int vertex = mesh.indices()[corner - corner % 3 + i];
            points[i] =
                    vector(mesh.positions(), vertex).add(vector(mesh.morphTargets()[target].positionOffsets(), vertex));
        }
        Vector3f flat = points[1].sub(points[0]).cross(points[2].sub(points[0])).normalize();
        int vertex = mesh.indices()[corner];
        Vector3f normal =
                vector(mesh.normals(), vertex).add(vector(mesh.morphTargets()[target].normalOffsets(), vertex));
        if (flat.isFinite()) {
            assertThat(normal.distance(flat)).isLessThan(1e-5f);
        }
    }

    /** Two nodes with one triangle, of which the clips move the first. */
    private ModelData faces() throws IOException {
        Gltf gltf = new Gltf();
        String attributes = gltf.triangle();
        int wide = gltf.floats(3, 0, 0, 0, 2, 0, 0, 0, 0, 0);
        int tall = gltf.floats(3, 0, 0, 0, 0, 0, 0, 0, 4, 0);
        String clip = "{'name':'%s','samplers':[{'interpolation':'%<s','input':" + gltf.floats(1, 0, 2)
                + ",'output':%d}],'channels':[{'sampler':0,'target':{'node':1,'path':'weights'}}]}";
        int ends = gltf.floats(1, 0, 0, 1, -2);
        List<String> clips = List.of(
                clip.formatted("LINEAR", ends),
                clip.formatted("STEP", ends),
                clip.formatted("CUBICSPLINE", gltf.floats(1, 9, 9, 0, 0, 0, 1, 0, 0, 1, 0, 9, 9)));
        return read(compile(write("faces.glb", gltf.glb("""
                'nodes':[{'children':[1,2]},{'mesh':0},{'mesh':0,'weights':[0,1]}],'animations':%s,
                'meshes':[{'weights':[0.5,0],'extras':{'targetNames':['wide','tall']},
                'primitives':[{'attributes':{%s},'targets':[{'POSITION':%d},{'POSITION':%d}]}]}]
                """.formatted(clips, attributes, wide, tall)))));
    }
}
