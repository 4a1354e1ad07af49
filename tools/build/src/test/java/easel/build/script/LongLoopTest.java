package easel.build.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A published script copies a loop's setters into it, up to a limit. */
class LongLoopTest {
    @Test
    void sixteenSettersAreCopiedAndTheRestAreCalled(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("Busy.java"), """
                import easel.*;

                public final class Busy implements Scene {
                    private final org.joml.Matrix4f m = new org.joml.Matrix4f();
                    private final Pipeline pipeline;

                    public Busy(Gpu gpu) {
                        pipeline = Pipeline.fromSource(gpu, "", "", RenderState.FLAT);
                    }

                    public void draw(Frame frame) {
                        pipeline.setMat4("outside", m);
                        for (int i = 0; i < frame.width(); i++) {
                            %s
                        }
                    }
                }
                """.formatted("pipeline.setMat4(\"inside\", m.scale(2));".repeat(200)));
        BuiltScene scene = new SceneBuilder(Checkout.locate(), warning -> {}).build(folder.toString());
        String script = new ScriptCache()
                .get(ScriptRecipe.page(scene, Flavor.PUBLISHED))
                .content()
                .asCharSource(UTF_8)
                .read();

        // The other two are in setMat4 itself, and in the setter for floats of any type.
        assertThat(Pattern.compile("\\.uniformMatrix4fv\\(").matcher(script).results())
                .hasSize(16 + 2);
    }
}
