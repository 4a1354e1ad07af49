package easel.conformance.features;

import easel.NamedValues;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.SeededRandom;
import easel.Texture;
import easel.UniformBuffer;
import easel.gl.BlockLayout;
import easel.gl.EaselException;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.GlslType;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Uniforms and uniform blocks. */
final class UniformFeatures {
    private static final String EVERY_KIND = """
            float f; vec3 v3; int i; vec2 v2; mat3 m3; float fs[3]; bool b; mat4 m4; uint u; vec4 v4;
            ivec3 i3; mat2x3 m23; vec3 v3s[2]; Light lights[2]; mat4 m4s[2]; int is[2];""";
    private static final String LIGHT = "struct Light { vec3 color; float power; };\n";
    private static final String[] READINGS = {
        "f, v3",
        "i, v2, b",
        "m3[1], m3[2].x",
        "fs[0], fs[1], fs[2], u",
        "m4[3]",
        "v4",
        "i3, is[1]",
        "m23[1], is[0]",
        "v3s[1], v3s[0].z",
        "lights[1].color, lights[1].power",
        "m4s[1][3].xyz, m4s[0][0].x"
    };
    private static final float[][] EXPECTED = {
        {1.5f, 2, 3, 4},
        {-5, 6, 7, 1},
        {4, 5, 6, 7},
        {10, 11, 99, 13},
        {20, 21, 22, 1},
        {30, 31, 32, 33},
        {40, -41, 42, 44},
        {53, 54, 55, 43},
        {63, 64, 65, 62},
        {70, 71, 72, 73},
        {80, 81, 82, 3}
    };

    private UniformFeatures() {}

    static void addTo(Map<String, Consumer<Probe>> checks) {
        checks.put("uniforms of every kind", probe -> {
            Pipeline pipeline = reader(
                    probe,
                    LIGHT + "uniform " + EVERY_KIND.replace("; ", "; uniform ").replace(";\n", ";\nuniform "));
            setEveryKind(pipeline);
            expectEveryKind(probe, pipeline);
        });
        checks.put("std140 block", probe -> block(probe, "uniform Values {" + EVERY_KIND + "};"));
        checks.put(
                "std140 block, row major",
                probe -> block(probe, "layout(std140, row_major) uniform Values {" + EVERY_KIND + "};"));
        checks.put("std140 offsets", UniformFeatures::offsets);
        checks.put("blocks shared, and changed between draws", UniformFeatures::sharedBlocks);
        checks.put("uniforms set in any order", UniformFeatures::anyOrder);
        checks.put("literal names, in loops and after errors", UniformFeatures::literalNames);
        checks.put("values that repeat, or differ in one number", UniformFeatures::nearRepeats);
        checks.put("a sampler that a raw call moved", UniformFeatures::movedSampler);
        checks.put("a dropped uniform is accepted", probe -> {
            Pipeline pipeline = probe.shade("uniform float unused; uniform sampler2D idle;", "vec4(0.25)");
            pipeline.setFloat("unused", 1);
            pipeline.setTexture("idle", Texture.create2D(probe.gpu, Format.R8, 1, 1, Sampling.NEAREST));
            probe.expect("the color", probe.evaluate(pipeline), 0.25f);
        });
        checks.put("raw calls leave no cache stale", UniformFeatures::mixedWithRawCalls);
        checks.put("seeded random numbers", probe -> {
            SeededRandom random = new SeededRandom(42);
            probe.expect(
                    "the numbers",
                    new int[] {random.nextInt(), random.nextInt(1000), (int) (random.nextFloat() * 0x1p24)},
                    310834301,
                    980,
                    10786001);
        });
    }

    private static Pipeline reader(Probe probe, String declarations) {
        StringBuilder body = new StringBuilder("color = vec4(0);");
        for (int i = 0; i < READINGS.length; i++) {
            body.append("if (which == " + i + ") color = vec4(" + READINGS[i] + ");");
        }
        return probe.cover(RenderState.FLAT, declarations + "\nuniform int which; out vec4 color;", body.toString());
    }

    private static void setEveryKind(NamedValues values) {
        values.setFloat("f", 1.5f);
        values.setVec3("v3", new Vector3f(2, 3, 4));
        values.setInt("i", -5);
        values.setVec2("v2", new Vector2f(6, 7));
        values.setMat3("m3", new Matrix3f(1, 2, 3, 4, 5, 6, 7, 8, 9));
        values.setFloats("fs", new float[] {10, 11, 12});
        values.setFloat("fs[2]", 99);
        values.setBool("b", true);
        values.setMat4("m4", new Matrix4f().translation(20, 21, 22));
        values.setUint("u", 13);
        values.setVec4("v4", new Vector4f(30, 31, 32, 33));
        values.set("i3", GlslType.IVEC3, new int[] {40, -41, 42});
        values.setInts("is", new int[] {43, 44});
        values.set("m23", GlslType.MAT2X3, new float[] {50, 51, 52, 53, 54, 55});
        values.setVec3s("v3s", new Vector3f[] {new Vector3f(60, 61, 62), new Vector3f(63, 64, 65)});
        values.setVec3("lights[1].color", 70, 71, 72);
        values.setFloat("lights[1].power", 73);
        values.setMat4s("m4s", new Matrix4f[] {new Matrix4f().scaling(3), new Matrix4f().translation(80, 81, 82)});
    }

    private static void expectEveryKind(Probe probe, Pipeline pipeline) {
        for (int i = 0; i < READINGS.length; i++) {
            pipeline.setInt("which", i);
            probe.expect(READINGS[i], probe.evaluate(pipeline), EXPECTED[i]);
        }
    }

    private static void block(Probe probe, String declaration) {
        Pipeline pipeline = reader(probe, LIGHT + declaration);
        UniformBuffer buffer = UniformBuffer.create(probe.gpu, pipeline.blockLayout("Values"));
        setEveryKind(buffer);
        pipeline.setBlock("Values", buffer);
        expectEveryKind(probe, pipeline);
    }

    private static void offsets(Probe probe) {
        Pipeline pipeline = probe.shade(
                "uniform B { float a; vec3 b; float c; float d[2]; mat3 e; int f; } named;", "vec4(named.a)");
        BlockLayout layout = pipeline.blockLayout("B");
        int[] offsets = new int[7];
        for (int i = 0; i < 6; i++) {
            offsets[i] = layout.members().get(i).offset();
        }
        offsets[6] = layout.size();
        probe.expect("the offsets and size", offsets, 0, 16, 28, 32, 64, 112, 128);
        UniformBuffer buffer = UniformBuffer.create(probe.gpu, layout);
        buffer.setInt("f", 7);
        byte[] bytes = buffer.readBytes();
        probe.expect("the bytes around f", new int[] {bytes[108], bytes[112], bytes[116]}, 0, 7, 0);
    }

    private static void sharedBlocks(Probe probe) {
        String blocks = "uniform First { float a; }; uniform Second { float b; };";
        Pipeline sum = probe.shade(blocks, "vec4(a + b)");
        Pipeline only = probe.shade("uniform Second { float b; };", "vec4(b)");
        UniformBuffer first = UniformBuffer.create(probe.gpu, sum.blockLayout("First"));
        UniformBuffer second = UniformBuffer.create(probe.gpu, sum.blockLayout("Second"));
        sum.setBlock("Second", second);
        sum.setBlock("First", first);
        only.setBlock("Second", second);
        first.setFloat("a", 1);
        for (int b = 10; b <= 20; b += 10) {
            second.setFloat("b", b);
            probe.expect("the sum", probe.evaluate(sum), 1 + b);
            probe.expect("the shared block", probe.evaluate(only), b);
        }
    }

    private static void anyOrder(Probe probe) {
        Pipeline first = probe.shade("uniform float x;", "vec4(x)");
        Pipeline second = probe.shade("uniform float x;", "vec4(x)");
        first.setFloat("x", 1);
        second.setFloat("x", 2);
        probe.expect("the first", probe.evaluate(first), 1);
        second.setFloat("x", 1);
        first.setFloat("x", 3);
        probe.expect("the second", probe.evaluate(second), 1);
        probe.expect("the first again", probe.evaluate(first), 3);
    }

    /** A browser looks a literal up only once. The names are also those of a JavaScript object and of the cache. */
    private static void literalNames(Probe probe) {
        Pipeline[] pipelines = {
            probe.shade("uniform float constructor, values;", "vec4(constructor + values)"),
            probe.shade("uniform float values;", "vec4(values)"),
            probe.shade("uniform float values, constructor;", "vec4(constructor * values)")
        };
        int steps = 0;
        int refused = 0;
        for (int round = 1; round <= 2; round++) {
            for (Pipeline pipeline : pipelines) {
                try {
                    steps++;
                    pipeline.uniform("values").setFloat(round);
                    steps++;
                    pipeline.setFloat("constructor", steps);
                    steps++;
                } catch (EaselException unknown) {
                    refused += steps;
                }
            }
        }
        probe.expect("the counts", new int[] {steps, refused}, 16, 5 + 13);
        probe.expect("the sum", probe.evaluate(pipelines[0]), 10 + 2);
        probe.expect("the one value", probe.evaluate(pipelines[1]), 2);
        probe.expect("the product", probe.evaluate(pipelines[2]), 15 * 2);
        String computed = new StringBuilder("val").append("ues").toString();
        probe.expect("a computed name gave another", pipelines[0].uniform("values") == pipelines[0].uniform(computed));
    }

    private static void nearRepeats(Probe probe) {
        Pipeline pipeline = probe.shade(
                "uniform vec3 v[2]; uniform mat4 m[2]; uniform int i;",
                "vec4(v[0][i % 3], v[1][i % 3], m[0][i / 4][i % 4], m[1][i / 4][i % 4])");
        for (int i = 0; i < 16; i++) {
            pipeline.setInt("i", i);
            for (float number : new float[] {1, 1, 2}) {
                float[] columns = new float[16];
                columns[i] = number;
                pipeline.setVec3("v[0]", new Vector3f().setComponent(i % 3, number));
                pipeline.setVec3("v[1]", new Vector3f().setComponent(i % 3, -number));
                pipeline.setMat4("m[0]", new Matrix4f().set(columns));
                columns[i] = -number;
                pipeline.setMat4("m[1]", new Matrix4f().set(columns));
                probe.expect("number " + i, probe.evaluate(pipeline), number, -number, number, -number);
            }
        }
    }

    private static void movedSampler(Probe probe) {
        Texture white =
                Texture.create2D(probe.gpu, Format.R8, 1, 1, Sampling.NEAREST).upload(Probe.bytes(255));
        Pipeline pipeline = probe.shade("uniform sampler2D t;", "vec4(texture(t, uv).r)");
        for (int round = 0; round < 2; round++) {
            pipeline.setTexture("t", white);
            pipeline.setTexture("t", white);
            probe.expect("the texel", probe.evaluate(pipeline), 1);
            probe.gl.uniform1i(probe.gl.getUniformLocation(pipeline.handle(), "t"), 5);
        }
    }

    private static void mixedWithRawCalls(Probe probe) {
        Texture texture =
                Texture.create2D(probe.gpu, Format.R8, 1, 1, Sampling.NEAREST).upload(Probe.bytes(255));
        Pipeline pipeline = probe.shade("uniform float x; uniform sampler2D t;", "vec4(x, texture(t, uv).r, 0, 1)");
        pipeline.setTexture("t", texture);
        pipeline.setFloat("x", 0.2f);
        probe.draw(pipeline);
        Gl gl = probe.gl;
        gl.uniform1f(gl.getUniformLocation(pipeline.handle(), "x"), 1);
        gl.clear(Gl.COLOR_BUFFER_BIT);
        gl.colorMask(false, false, false, false);
        gl.activeTexture(Gl.TEXTURE0);
        gl.bindTexture(Gl.TEXTURE_2D, 0);
        gl.useProgram(0);
        pipeline.setFloat("x", 0.2f);
        probe.draw(pipeline);
        probe.expectPixel(0, 0, 51, 255);
    }
}
