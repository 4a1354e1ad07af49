package easel.conformance.features;

import easel.Clear;
import easel.Pipeline;
import easel.gl.Gl;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fStack;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** What a scene does again and again is dropped only for as long as nothing has changed in between. */
final class RepeatFeatures {
    private static final List<Consumer<Matrix4f>> CHANGES = List.of(
            m -> m.m21(3),
            m -> m.translate(1, 2, 3),
            m -> m.scale(2),
            m -> m.transpose(),
            m -> m.set(3, 1, 7),
            m -> m.setRowColumn(0, 2, 5),
            m -> m.setColumn(1, new Vector4f(4, 3, 2, 1)),
            m -> m.setRow(2, new Vector4f(1, 2, 3, 4)),
            m -> m.set3x3(new Matrix3f().scaling(3)),
            m -> m.identity(),
            m -> m.set(new float[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}),
            m -> new Matrix4f().scaling(5).swap(m),
            m -> new Matrix4f().translation(1, 1, 1).mul(m, m),
            m -> new Matrix4f().scaling(2, 4, 8).invert(m),
            m -> new Matrix4f().translation(9, 8, 7).get(m),
            m -> new Quaternionf(1, 0, 0, 0).get(m),
            m -> new Matrix3f().scaling(6).get(m),
            m -> m.setTranslation(new Vector3f(2, 2, 2)),
            m -> m.zero().m33(1));

    private RepeatFeatures() {}

    static void addTo(Map<String, Consumer<Probe>> checks) {
        checks.put("a repeated matrix, changed in every way", probe -> everyChange(probe, new Matrix4f()));
        checks.put("a repeated matrix of a subclass", probe -> everyChange(probe, new Matrix4fStack(2)));
        checks.put("a repeated matrix, after another value", RepeatFeatures::overwritten);
        checks.put("a repeated matrix in two pipelines", RepeatFeatures::shared);
        checks.put("a repeated clear, after raw calls", RepeatFeatures::clears);
    }

    private static void everyChange(Probe probe, Matrix4f m) {
        Pipeline pipeline = reader(probe, "uniform mat4 m;", "m");
        for (int i = 0; i < CHANGES.size(); i++) {
            repeat(pipeline, "m", m);
            CHANGES.get(i).accept(m);
            pipeline.setMat4("m", m);
            expect(probe, "change " + i, pipeline, m);
        }
    }

    private static void overwritten(Probe probe) {
        Matrix4f m = new Matrix4f().translation(1, 2, 3);
        Matrix4f other = new Matrix4f().scaling(4);
        Gl gl = probe.gpu.gl();
        Pipeline single = reader(probe, "uniform mat4 m;", "m");
        Pipeline array = reader(probe, "uniform mat4 m[1];", "m[0]");
        // So both matrices will have been repeated once, which must not make one pass for the other.
        repeat(single, "m", other);
        List<Consumer<Pipeline>> writes = List.of(
                pipeline -> pipeline.setMat4("m", other),
                pipeline -> pipeline.setMat4s("m", new Matrix4f[] {other}),
                pipeline -> gl.uniformMatrix4fv(
                        gl.getUniformLocation(pipeline.handle(), pipeline == array ? "m[0]" : "m"),
                        other.get(new float[16])));
        for (Pipeline pipeline : List.of(single, array)) {
            for (int i = 0; i < writes.size(); i++) {
                repeat(pipeline, "m", m);
                writes.get(i).accept(pipeline);
                expect(probe, "write " + i, pipeline, other);
                pipeline.setMat4("m", m);
                expect(probe, "after write " + i, pipeline, m);
            }
        }
    }

    private static void shared(Probe probe) {
        Matrix4f m = new Matrix4f().translation(1, 2, 3);
        Pipeline first = reader(probe, "uniform mat4 m;", "m");
        Pipeline second = reader(probe, "uniform mat4 m;", "m");
        repeat(first, "m", m);
        repeat(second, "m", m);
        m.scale(2);
        repeat(second, "m", m);
        first.setMat4("m", m);
        expect(probe, "the first", first, m);
        expect(probe, "the second", second, m);
    }

    private static void clears(Probe probe) {
        Gl gl = probe.gpu.gl();
        List<Runnable> obstacles = List.of(
                () -> gl.clearColor(1, 0, 1, 1),
                () -> gl.colorMask(false, false, true, true),
                () -> gl.enable(Gl.RASTERIZER_DISCARD),
                () -> {
                    gl.scissor(2, 2, 1, 1);
                    gl.enable(Gl.SCISSOR_TEST);
                });
        Clear green = Clear.color(0, 1, 0);
        for (Runnable obstacle : obstacles) {
            probe.gpu.backbuffer().begin(green);
            gl.clearBufferfv(Gl.COLOR, 0, new float[] {1, 0, 0, 1});
            obstacle.run();
            probe.gpu.backbuffer().begin(green);
            probe.expectPixel(0, 0, 0, 255, 0, 255);
        }
    }

    private static void repeat(Pipeline pipeline, String name, Matrix4f m) {
        for (int i = 0; i < 3; i++) {
            pipeline.setMat4(name, m);
        }
    }

    private static Pipeline reader(Probe probe, String declaration, String matrix) {
        return probe.shade(declaration, matrix + " * vec4(1, 2, 4, 8)");
    }

    private static void expect(Probe probe, String what, Pipeline pipeline, Matrix4f m) {
        Vector4f product = m.transform(new Vector4f(1, 2, 4, 8));
        probe.expect(what, probe.evaluate(pipeline), product.x, product.y, product.z, product.w);
    }
}
