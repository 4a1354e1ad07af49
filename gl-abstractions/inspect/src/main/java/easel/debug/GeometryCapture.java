package easel.debug;

import easel.gl.DataTypes;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.state.BufferState;
import easel.gl.state.LinkedProgram;
import easel.gl.state.RasterState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Geometry} of every draw, by replaying the frame with each vertex shader's positions captured by
 * transform feedback. They are read back in batches, since a browser takes its time over each read.
 */
public final class GeometryCapture {
    /** In floats, unless one draw needs more. */
    private static final int BATCH = 1 << 21;

    /** A draw whose positions are in the buffer, from a float on. */
    private record Captured(Step step, Geometry.Order order, int instances, int start, int stride) {}

    private final Recording recording;
    private final Replay replay;
    private final Gl gl;
    private final int mostForDraw;
    private final Consumer<Geometry> found;
    private final Map<String, Geometry.Order> orders = new HashMap<>();
    private final List<Captured> batch = new ArrayList<>();
    private final int buffer;
    /** No pixel is made, but a browser wants a target that suits the fragment shader. */
    private final int framebuffer;

    private int room;
    private int floatsInBatch;
    private int verticesLeft;

    /** The limits are in vertices. Beyond them, only the start of a draw is followed, and then no more draws. */
    public GeometryCapture(Recording recording, int mostForDraw, int mostForFrame, Consumer<Geometry> found) {
        this.recording = recording;
        this.mostForDraw = mostForDraw;
        this.found = found;
        verticesLeft = mostForFrame;
        replay = recording.replay();
        gl = replay.gl();
        buffer = gl.createBuffer();
        framebuffer = gl.createFramebuffer();
    }

    /** Goes through the frame once, and rewinds. {@code atStep} is called with the replay just before each step. */
    public void run(Consumer<Step> atStep) {
        ImageRef pixel = DriverObjects.newImage(gl, Format.RGBA8, 1, 1);
        gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
        pixel.attach(gl, Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, pixel.object().driverHandle);
        replay.repair();
        int nextCall = 0;
        for (Step step : recording.steps()) {
            if (writesBuffers(recording.calls().subList(nextCall, step.callIndex()))) {
                orders.clear();
                replay.repair();
            }
            nextCall = step.callIndex();
            replay.runUpTo(step);
            Step.Draw draw = step.draw();
            if (draw != null && verticesLeft > 0 && draw.instances() > 0) {
                trace(step, draw);
            }
            atStep.accept(step);
        }
        readBatch();
        gl.deleteBuffer(buffer);
        gl.deleteFramebuffer(framebuffer);
        gl.deleteTexture(pixel.object().driverHandle);
        replay.rewind();
    }

    private static boolean writesBuffers(List<Call> calls) {
        for (Call call : calls) {
            if (call.name().startsWith("buffer") || call.name().endsWith("BufferSubData")) {
                return true;
            }
        }
        return false;
    }

    private void trace(Step step, Step.Draw draw) {
        LinkedProgram program = draw.program();
        boolean sizes = draw.mode() == Gl.POINTS && replay.probe(program, true).isLinked();
        ProbeProgram probe = replay.probe(program, sizes);
        BufferState indices = draw.indexType() == Gl.NONE ? null : draw.layout().indexBuffer();
        String key = (indices == null ? 0 : indices.handle) + " " + draw.indexType() + " " + draw.start() + " "
                + draw.count();
        Geometry.Order order = orders.computeIfAbsent(key, unused -> order(draw, indices));
        if (!probe.isLinked() || order.vertices() < 1 || order.vertices() > mostForDraw) {
            return;
        }
        int work = Math.max(order.vertices(), order.places().length);
        int instances = Math.min(draw.instances(), mostForDraw / work);
        int stride = sizes ? 5 : 4;
        int floats = instances * order.vertices() * stride;
        verticesLeft -= instances * work;
        makeRoom(floats);
        batch.add(new Captured(step, order, instances, floatsInBatch, stride));

        // Transform feedback takes no indices, so each vertex is drawn once, as a point.
        probe.use(draw);
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, framebuffer);
        gl.bindBufferRange(Gl.TRANSFORM_FEEDBACK_BUFFER, 0, buffer, floatsInBatch * Float.BYTES, floats * Float.BYTES);
        gl.enable(Gl.RASTERIZER_DISCARD);
        gl.beginTransformFeedback(Gl.POINTS);
        gl.drawArraysInstanced(Gl.POINTS, order.lowest(), order.vertices(), instances);
        gl.endTransformFeedback();
        floatsInBatch += floats;
        // A full repair is hundreds of calls, too many for each of thousands of draws.
        if (!step.raster().isOn(RasterState.RASTERIZER_DISCARD)) {
            gl.disable(Gl.RASTERIZER_DISCARD);
        }
        gl.useProgram(program.program.driverHandle);
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, replay.handle(step.target().framebuffer()));
    }

    private void makeRoom(int floats) {
        if (floatsInBatch + floats > room) {
            readBatch();
        }
        if (floats > room) {
            room = Math.max(BATCH, floats);
            gl.bindBuffer(Gl.TRANSFORM_FEEDBACK_BUFFER, buffer);
            gl.bufferData(Gl.TRANSFORM_FEEDBACK_BUFFER, room * Float.BYTES, Gl.DYNAMIC_COPY);
        }
    }

    private void readBatch() {
        float[] all = new float[floatsInBatch];
        if (all.length > 0) {
            gl.bindBuffer(Gl.TRANSFORM_FEEDBACK_BUFFER, buffer);
            gl.getBufferSubData(Gl.TRANSFORM_FEEDBACK_BUFFER, 0, all);
        }
        for (Captured each : batch) {
            found.accept(new Geometry(each.step, each.order, each.instances, all, each.start, each.stride));
        }
        batch.clear();
        floatsInBatch = 0;
    }

    private Geometry.Order order(Step.Draw draw, @Nullable BufferState indices) {
        int[] places = new int[Math.min(draw.count(), mostForDraw)];
        if (indices == null) {
            for (int i = 0; i < places.length; i++) {
                places[i] = i;
            }
            return new Geometry.Order(places, draw.start(), places.length);
        }
        int width = DataTypes.bytes(draw.indexType());
        byte[] bytes = replay.read(new Step.Range(indices, draw.start(), places.length * width));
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
            places[i] = places[i] == restart ? Geometry.RESTART : places[i] - lowest;
        }
        return new Geometry.Order(places, lowest, highest < 0 ? 0 : highest - lowest + 1);
    }
}
