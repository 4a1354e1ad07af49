package easel.assets.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import easel.model.Clip;
import easel.model.ModelData;
import easel.model.Pose;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class AnimationTest extends Workbench {
    private static final int JOINTS = 300;

    @Test
    void samplesLinearSteppedAndSplineTracksInSecondsAndLoops() throws IOException {
        ModelData model = movers();
        Pose pose = new Pose(model);

        assertThat(model.clips()).extracting(Clip::name).containsExactly("linear", "step", "spline", "turn");
        assertThat(model.clip("linear").duration()).isEqualTo(2);
        assertThat(x(pose.sample(model.clip("linear"), 0.5f), model)).isEqualTo(1);
        assertThat(x(pose.sample(model.clip("linear"), 2), model)).isEqualTo(4);
        assertThat(x(pose.sample(model.clip("linear"), 4.5f), model)).isEqualTo(1);
        assertThat(x(pose.sample(model.clip("linear"), -0.5f), model)).isEqualTo(3);
        assertThat(x(pose.sample(model.clip("step"), 1.9f), model)).isZero();
        // At a quarter of the way: 4 * 5/32 from the values, 2 s * 3 * 9/64 from the slope out, -2 s * 3/64 from the
        // slope in.
        assertThat(x(pose.sample(model.clip("spline"), 0.5f), model)).isCloseTo(1.375f, within(1e-3f));
    }

    @Test
    void blendsTowardAClipAndTowardRestWhereThatClipIsSilent() throws IOException {
        ModelData model = movers();
        Pose pose = new Pose(model).sample(model.clip("linear"), 2).blend(model.clip("turn"), 2, 0.25f);

        Matrix4f expected = new Matrix4f().translation(3, 0, 0).rotateZ((float) Math.PI / 8);
        assertThat(pose.transform(model.parts().get(0)).equals(expected, 1e-5f)).isTrue();
        assertThat(x(pose.reset(), model)).isZero();
    }

    @Test
    void movesTheRightOneOfTwoNodesWithOneName() throws IOException {
        ModelData model = movers();
        Pose pose = new Pose(model).sample(model.clip("linear"), 2);

        assertThat(model.nodes()).extracting(Object::toString).containsExactly("root", "Hips", "Hips");
        assertThat(pose.transform(model.nodes().get(1)).m30()).isZero();
        assertThat(pose.transform(model.nodes().get(2)).m30()).isEqualTo(4);
    }

    @Test
    void aWrongNameOrAnotherModelsClipIsNamed() throws IOException {
        ModelData model = movers();
        Clip foreign = movers().clip("turn");

        assertThatThrownBy(() -> model.clip("Linear")).hasMessageContaining("Did you mean \"linear\"?");
        assertThatThrownBy(() -> model.node("propeller")).hasMessageContaining("There are: root, Hips");
        assertThatThrownBy(() -> new Pose(model).sample(foreign, 0)).hasMessageContaining("of another model");
    }

    @Test
    void skinsWithHundredsOfJoints() throws IOException {
        ModelData model = chain();
        Pose pose =
                new Pose(model).setRotation(model.node("joint 200"), new Quaternionf().rotateZ((float) Math.PI / 2));

        assertThat(model.joints()).hasSize(JOINTS);
        assertThat(model.bounds().max().distance(300, 1, 0)).isLessThan(1e-3f);
        // Joint 200 stands at x = 201. The last vertex is shared 1 to 3 between a joint before it and one after.
        assertThat(Vertices.skinned(model, pose))
                .usingElementComparator((a, b) -> a.distance(b) < 1e-3f ? 0 : 1)
                .containsExactlyInAnyOrder(
                        new Vector3f(1, 0, 0), new Vector3f(201, 99, 0), new Vector3f(225, 74.5f, 0));
    }

    @Test
    void playingAllocatesNothing() throws IOException {
        ModelData model = chain();
        Pose pose = new Pose(model);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        for (int frame = 0; frame < 3; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            pose.sample(model.clip("wave"), 0.3f * frame)
                    .blend(model.clip("wave"), 0.7f, 0.5f)
                    .jointMatrices();
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isZero();
    }

    private static float x(Pose pose, ModelData model) {
        return pose.transform(model.parts().get(0)).m30();
    }

    private ModelData movers() throws IOException {
        Gltf gltf = new Gltf();
        int times = gltf.floats(1, 0, 2);
        int ends = gltf.floats(3, 0, 0, 0, 4, 0, 0);
        int spline = gltf.floats(3, 9, 9, 9, 0, 0, 0, 3, 0, 0, 1, 0, 0, 4, 0, 0, 9, 9, 9);
        int turn = gltf.floats(4, 0, 0, 0, 1, 0, 0, 0.70710678f, 0.70710678f);
        List<String> clips = List.of(
                clip("linear", 2, "translation", "LINEAR", times, ends),
                clip("step", 2, "translation", "STEP", times, ends),
                clip("spline", 2, "translation", "CUBICSPLINE", times, spline),
                clip("turn", 2, "rotation", "LINEAR", times, turn));
        return read(compile(write("movers.glb", gltf.glb("""
                'nodes':[{'name':'root','children':[1,2]},{'name':'Hips'},{'name':'Hips','mesh':0}],
                'meshes':[{'primitives':[{'attributes':{%s}}]}],'animations':%s
                """.formatted(gltf.triangle(), clips)))));
    }

    /** Joints one unit apart along x, and one triangle. The mesh's own node is moved, which skinning must ignore. */
    private ModelData chain() throws IOException {
        Gltf gltf = new Gltf();
        List<String> nodes =
                new ArrayList<>(List.of("{'children':[1,2]}", "{'mesh':0,'skin':0,'translation':[0,50,0]}"));
        List<Integer> joints = new ArrayList<>();
        float[] inverseBinds = new float[16 * JOINTS];
        for (int i = 0; i < JOINTS; i++) {
            joints.add(nodes.size());
            String children = i == JOINTS - 1 ? "" : ",'children':[" + (nodes.size() + 1) + "]";
            nodes.add("{'name':'joint " + i + "','translation':[1,0,0]" + children + "}");
            new Matrix4f().translation(-1 - i, 0, 0).get(inverseBinds, 16 * i);
        }
        String attributes = "'POSITION':" + gltf.floats(3, 1, 0, 0, 300, 0, 0, 300, 1, 0)
                + ",'JOINTS_0':" + gltf.shorts(4, 0, 0, 0, 0, 299, 0, 0, 0, 10, 299, 0, 0)
                + ",'WEIGHTS_0':" + gltf.floats(4, 1, 0, 0, 0, 1, 0, 0, 0, 0.125f, 0.375f, 0, 0);
        String wave =
                clip("wave", 9, "rotation", "LINEAR", gltf.floats(1, 0, 1), gltf.floats(4, 0, 0, 0, 1, 0, 0, 1, 0));
        return read(compile(write(
                "chain.glb", gltf.glb("""
                'nodes':%s,'meshes':[{'primitives':[{'attributes':{%s}}]}],
                'skins':[{'joints':%s,'inverseBindMatrices':%d}],'animations':[%s]
                """.formatted(nodes, attributes, joints, gltf.floats(16, inverseBinds), wave)))));
    }

    private static String clip(String name, int node, String path, String interpolation, int times, int values) {
        return """
                {'name':'%s','channels':[{'sampler':0,'target':{'node':%d,'path':'%s'}}],
                'samplers':[{'interpolation':'%s','input':%d,'output':%d}]}
                """.formatted(name, node, path, interpolation, times, values);
    }
}
