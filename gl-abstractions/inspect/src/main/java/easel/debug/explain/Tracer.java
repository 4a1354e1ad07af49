package easel.debug.explain;

import easel.debug.Call;
import easel.debug.Step;
import easel.gl.DataTypes;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.state.BufferState;
import easel.gl.state.RasterState;
import easel.gl.state.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Footprint} of every draw, by replaying the frame with each vertex shader's positions captured by
 * transform feedback. They are read back in batches, since a browser takes its time over each read.
 */
final class Tracer {
    /** In vertices. Beyond these, only the start of a draw is followed, and then no more draws. */
    private static final int MOST_FOR_DRAW = 600_000;

    private static final int MOST_FOR_FRAME = 6_000_000;
    private static final int BYTES_PER_VERTEX = 16;

    /** The vertices in the order that a draw uses them, counted from the lowest. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Order(int[] places, int lowest, int vertices) {}

    /** A draw whose positions are in the buffer, from a vertex on. */
    private record Captured(Step step, Order order, int instances, int start) {}

    private final Lab lab;
    private final Gl gl;
    private final Map<Integer, Footprint> footprints = new HashMap<>();
    private final Map<String, Order> orders = new HashMap<>();
    private final List<Captured> batch = new ArrayList<>();
    private final int buffer;

    /** No pixel is made, but a browser wants a target that suits the fragment shader. */
    private final int framebuffer;

    private int verticesInBatch;
    private int verticesLeft = MOST_FOR_FRAME;

    private Tracer(Lab lab) {
        this.lab = lab;
        gl = lab.gl;
        framebuffer = lab.scratch.bind(new Storage(Format.RGBA8, 1, 1, 1, 0), 0, true);
        buffer = gl.createBuffer();
        gl.bindBuffer(Gl.TRANSFORM_FEEDBACK_BUFFER, buffer);
        gl.bufferData(Gl.TRANSFORM_FEEDBACK_BUFFER, MOST_FOR_DRAW * BYTES_PER_VERTEX, Gl.DYNAMIC_COPY);
    }

    /** The footprints that could be found, by the index of their step. The replay is back at its start afterwards. */
    static Map<Integer, Footprint> traceAll(Lab lab, List<Step> steps, List<Call> calls) {
        Tracer tracer = new Tracer(lab);
        lab.replay.repair();
        int nextCall = 0;
        for (Step step : steps) {
            if (writesBuffers(calls.subList(nextCall, step.callIndex()))) {
                tracer.orders.clear();
                lab.replay.repair();
            }
            nextCall = step.callIndex();
            lab.replay.runUpTo(step);
            if (step.draw() != null) {
                tracer.trace(step);
            }
        }
        tracer.readBatch();
        lab.gl.deleteBuffer(tracer.buffer);
        lab.replay.rewind();
        return tracer.footprints;
    }

    private static boolean writesBuffers(List<Call> calls) {
        for (Call call : calls) {
            if (call.name().startsWith("buffer") || call.name().endsWith("BufferSubData")) {
                return true;
            }
        }
        return false;
    }

    private void trace(Step step) {
        Step.Draw draw = Lab.drawOf(step);
        if (verticesLeft <= 0
                || draw.instances() == 0
                || !lab.probe(draw.program()).isLinked()) {
            return;
        }
        BufferState indices = draw.indexType() == Gl.NONE ? null : draw.layout().indexBuffer();
        String key = (indices == null ? 0 : indices.handle) + " " + draw.indexType() + " " + draw.start() + " "
                + draw.count();
        Order order = orders.computeIfAbsent(key, unused -> order(draw, indices));
        if (order.vertices < 1 || order.vertices > MOST_FOR_DRAW) {
            return;
        }
        int work = Math.max(order.vertices, order.places.length);
        int instances = Math.min(draw.instances(), MOST_FOR_DRAW / work);
        verticesLeft -= instances * work;
        if (verticesInBatch + instances * order.vertices > MOST_FOR_DRAW) {
            readBatch();
        }
        capture(new Captured(step, order, instances, verticesInBatch));
    }

    /** Transform feedback takes no indices, so each vertex is drawn once, as a point. */
    private void capture(Captured captured) {
        Step step = captured.step;
        Step.Draw draw = Lab.drawOf(step);
        int vertices = captured.instances * captured.order.vertices;
        lab.probe(draw.program()).use(draw);
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, framebuffer);
        gl.bindBufferRange(
                Gl.TRANSFORM_FEEDBACK_BUFFER,
                0,
                buffer,
                captured.start * BYTES_PER_VERTEX,
                vertices * BYTES_PER_VERTEX);
        gl.enable(Gl.RASTERIZER_DISCARD);
        gl.beginTransformFeedback(Gl.POINTS);
        gl.drawArraysInstanced(Gl.POINTS, captured.order.lowest, captured.order.vertices, captured.instances);
        gl.endTransformFeedback();
        batch.add(captured);
        verticesInBatch += vertices;
        // A full repair is hundreds of calls, too many for each of thousands of draws.
        if (!step.raster().isOn(RasterState.RASTERIZER_DISCARD)) {
            gl.disable(Gl.RASTERIZER_DISCARD);
        }
        gl.useProgram(draw.program().program.driverHandle);
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, lab.replay.handle(step.target().framebuffer()));
    }

    private void readBatch() {
        float[] all = new float[4 * verticesInBatch];
        if (all.length > 0) {
            gl.bindBuffer(Gl.TRANSFORM_FEEDBACK_BUFFER, buffer);
            gl.getBufferSubData(Gl.TRANSFORM_FEEDBACK_BUFFER, 0, all);
        }
        for (Captured each : batch) {
            Step.Draw draw = Lab.drawOf(each.step);
            Footprint footprint = new Footprint(
                    draw.mode(),
                    each.order.places.length == draw.count() && each.instances == draw.instances(),
                    each.step.raster());
            for (int instance = 0; instance < each.instances; instance++) {
                footprint.add(all, each.start + instance * each.order.vertices, each.order.places);
            }
            footprints.put(each.step.index(), footprint);
        }
        batch.clear();
        verticesInBatch = 0;
    }

    private Order order(Step.Draw draw, @Nullable BufferState indices) {
        int[] places = new int[Math.min(draw.count(), MOST_FOR_DRAW)];
        if (indices == null) {
            for (int i = 0; i < places.length; i++) {
                places[i] = i;
            }
            return new Order(places, draw.start(), places.length);
        }
        int width = DataTypes.bytes(draw.indexType());
        byte[] bytes = lab.replay.read(new Step.Range(indices, draw.start(), places.length * width));
        int restart = -1 >>> (32 - 8 * width);
        int lowest = Integer.MAX_VALUE;
        int highest = -1;
        for (int i = 0; i < places.length; i++) {
            for (int part = 0; part < width; part++) {
                places[i] |= (bytes[i * width + part] & 0xFF) << (8 * part);
            }
            if (places[i] != restart) {
                lowest = Math.min(lowest, places[i]);
                highest = Math.max(highest, places[i]);
            }
        }
        for (int i = 0; i < places.length; i++) {
            places[i] = places[i] == restart ? Footprint.RESTART : places[i] - lowest;
        }
        return new Order(places, lowest, highest < 0 ? 0 : highest - lowest + 1);
    }
}
