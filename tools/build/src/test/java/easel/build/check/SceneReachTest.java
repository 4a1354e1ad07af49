package easel.build.check;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.testing.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneReachTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "System.out.printf(\"%s%n\", \"at \" + Math.sin(System.nanoTime() + 1L) + new org.joml.Vector3f());",
                "record Pair(int a) {} java.util.List.of(new Pair(1)).stream().map(Pair::a).forEach(a -> {});",
                "enum Side { UP } switch (Side.values()[0]) { case UP -> throw new IllegalStateException(); }"
            })
    void ordinaryJavaIsContained(String code) throws IOException {
        assertThat(reachOf(code)).isEqualTo(new SceneReach(true, false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java.util.function.IntConsumer quit = System::exit;",
                "new Thread() {}.start();",
                "new java.util.Timer();",
                "java.util.List.of().parallelStream();",
                "java.util.Locale.setDefault(java.util.Locale.US);",
                "System.out.close();",
                "Gpu.class.getDeclaredFields();",
                "new java.io.File(\"score.txt\").delete();",
                "new Object() { protected void finalize() {} };"
            })
    void whatCanOutlastASceneIsNot(String code) throws IOException {
        assertThat(reachOf(code)).isEqualTo(new SceneReach(false, true));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gpu.backbuffer().readImage();",
                "gpu.gl().getBufferSubData(0, 0, new int[1]);",
                "gpu.gl().getQueryObjecti(0, 0);",
                "OcclusionQuery query = null; query.close();"
            })
    void readingFromTheGpuIsSeen(String code) throws IOException {
        assertThat(reachOf(code)).isEqualTo(new SceneReach(true, true));
    }

    private SceneReach reachOf(String code) throws IOException {
        Scenes.scene(folder, "public Demo(Gpu gpu) { " + code + " } public void draw(Frame frame) {}");
        return SceneReach.of(new SceneBuilder(Checkout.locate(), warning -> {}).build(folder.toString()));
    }
}
