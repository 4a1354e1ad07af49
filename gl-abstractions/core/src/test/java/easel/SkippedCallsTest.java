package easel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.driverless.Driverless;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.checked.GlTools;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The classes make all of their calls every time. These tests watch which of them reach the driver. */
class SkippedCallsTest {
    private static final String VERTEX = "#version 300 es\nvoid main() { gl_Position = vec4(0); }";
    private static final String FRAGMENT = """
            #version 300 es
            precision highp float;
            uniform sampler2D picture;
            uniform vec4 tint;
            out vec4 color;
            void main() { color = tint * texture(picture, vec2(0)); }
            """;
    private static final byte[] TEXEL = new byte[4];

    private final SceneRunner runner = new SceneRunner(new Driverless(), gpu -> frame -> {}, 2, 2);
    private final Gpu gpu = runner.gpu();
    private final Gl gl = gpu.gl();
    private final Texture picture = Texture.create2D(gpu, Format.RGBA8, 2, 2, Sampling.TRILINEAR);
    private final Texture cube = Texture.createCube(gpu, Format.RGBA8, 2, Sampling.TRILINEAR);
    private final List<String> calls = new ArrayList<>();
    /** The last thing that the driver was told about each piece of its state. */
    private final Map<String, String> driverState = new TreeMap<>();

    SkippedCallsTest() {
        Gl driver = GlTools.of(gl).driver();
        GlTools.of(gl).setDriver((Gl) Proxy.newProxyInstance(
                Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, (proxy, method, arguments) -> {
                    String name = method.getName();
                    calls.add(name);
                    if (name.endsWith("able")) {
                        driverState.put("stage " + arguments[0], name);
                    } else if (name.matches("useProgram|depthMask|cullFace|colorMask|blendFuncSeparate")) {
                        driverState.put(name, Arrays.toString(arguments));
                    }
                    return method.invoke(driver, arguments);
                }));
    }

    @AfterEach
    void end() {
        runner.close();
    }

    @Test
    void aRepeatedDrawSendsOnlyWhatIsNew() {
        Pipeline pipeline = pipeline(RenderState.OPAQUE);
        pipeline.drawFullScreen();
        calls.clear();
        pipeline.setTexture("picture", picture);
        pipeline.setVec4("tint", 1, 1, 1, 1);
        pipeline.drawFullScreen();
        gl.disable(Gl.CULL_FACE);
        pipeline.drawFullScreen();
        assertThat(calls).containsExactly("drawArrays", "disable", "enable", "drawArrays");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void skippingLeavesTheDriverInTheSameState(int seed) {
        List<Pipeline> pipelines = List.of(
                pipeline(RenderState.OPAQUE),
                pipeline(RenderState.OPAQUE),
                pipeline(RenderState.TRANSPARENT.withColorWrite(true, false, true, true)));
        Random random = new Random(seed);
        for (int step = 0; step < 2_000; step++) {
            switch (random.nextInt(8)) {
                case 0 -> gl.disable(random.nextBoolean() ? Gl.DEPTH_TEST : Gl.CULL_FACE);
                case 1 -> gl.depthMask(random.nextBoolean());
                case 2 -> gl.blendFunc(Gl.ONE, Gl.ONE);
                case 3 ->
                    gl.useProgram(random.nextBoolean() ? 0 : pipelines.get(0).handle());
                case 4 -> gpu.backbuffer().begin(Clear.BLACK);
                default -> {}
            }
            Pipeline pipeline = pipelines.get(random.nextInt(pipelines.size()));
            pipeline.drawFullScreen();
            Map<String, String> skipping = new TreeMap<>(driverState);
            if (step % 3 == 0) {
                GlTools.of(gl).setSkipsRedundantCalls(false);
                pipeline.drawFullScreen();
                GlTools.of(gl).setSkipsRedundantCalls(true);
                assertThat(driverState).as("step %d", step).containsAllEntriesOf(skipping);
            }
        }
    }

    @Test
    void sixFacesRenewTheMipmapsOnce() {
        for (int face = 0; face < 6; face++) {
            cube.update(Region.of(0, 0, 1, 1).inLayer(face), TEXEL);
        }
        gl.flush();
        assertThat(calls).filteredOn("texSubImage2D"::equals).hasSize(6);
        assertThat(calls).containsOnlyOnce("generateMipmap").endsWith("texSubImage2D", "generateMipmap", "flush");
    }

    @Test
    void aRawDrawSeesTheNewMipmaps() {
        pipeline(RenderState.FLAT).drawFullScreen();
        picture.update(Region.of(0, 0, 1, 1), TEXEL);
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        assertThat(calls).endsWith("texSubImage2D", "generateMipmap", "drawArrays");
    }

    @Test
    void mipmapsAreRenewedBeforeAnotherLevelOrTextureIsWritten() {
        picture.update(Region.of(0, 0, 1, 1), TEXEL);
        picture.update(Region.of(0, 0, 1, 1).inLevel(1), TEXEL);
        picture.update(Region.of(0, 0, 1, 1), TEXEL);
        cube.update(Region.of(0, 0, 1, 1), TEXEL);
        assertThatThrownBy(() -> cube.update(Region.of(0, 0, 2, 2), TEXEL)).hasMessageEndingWith("[pixel-count]");
        gl.flush();
        String write = "texSubImage2D";
        String renew = "generateMipmap";
        assertThat(calls)
                .filteredOn(call -> call.equals(write) || call.equals(renew))
                .containsExactly(write, renew, write, write, renew, write, renew);
    }

    private Pipeline pipeline(RenderState state) {
        Pipeline pipeline = Pipeline.fromSource(gpu, VERTEX, FRAGMENT, state);
        pipeline.setTexture("picture", picture);
        pipeline.setVec4("tint", 1, 1, 1, 1);
        return pipeline;
    }
}
