package easel.debug.pixel;

import easel.debug.Area;
import easel.debug.DriverObjects;
import easel.debug.ImageRef;
import easel.debug.Replay;
import easel.debug.Step;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Scalar;
import easel.gl.state.BufferState;
import easel.gl.state.FramebufferState;
import easel.gl.state.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Has the GPU draw one fragment's primitive alone, with the scene's own program, into targets that keep every digit. */
final class LoneDraw {
    private static final float UNTOUCHED_DEPTH = 0.123456f;
    private static final int[] MODES = {Gl.POINTS, Gl.LINES, Gl.TRIANGLES};

    /**
     * @param colors by color attachment; empty for one that is not written
     * @param depth NaN if no fragment came out, or if the target was multisampled
     * @param multisampled if so, the colors are scaled by the part of the pixel that the primitive covers
     * @param bytes whether floats were clamped to 8 bits, on a GPU that cannot draw to anything better
     */
    record Result(List<double[]> colors, double depth, boolean multisampled, boolean bytes) {}

    private final Replay replay;
    private final Gl gl;
    private final Map<List<Object>, ImageRef> images = new HashMap<>();

    LoneDraw(Replay replay) {
        this.replay = replay;
        gl = replay.gl();
    }

    Result draw(Fragment fragment) {
        Step step = fragment.draw().step();
        // A primitive that covers only some samples may well miss the center.
        boolean multisampled = step.target().samples() > 0 && fragment.covered != 15;
        List<ImageRef> targets = new ArrayList<>();
        int[] drawBuffers = new int[FramebufferState.DEPTH];
        replay.runUpTo(step);
        for (int point = 0; point < drawBuffers.length; point++) {
            ImageRef real = step.target().drawnColor(point);
            if (real != null && Output.at(fragment.run(), point) != null) {
                drawBuffers[point] = Gl.COLOR_ATTACHMENT0 + point;
                targets.add(image(format(real.storage().format().scalar(), multisampled), step, multisampled, point));
            }
        }
        targets.add(image(Format.DEPTH32F_STENCIL8, step, multisampled, 0));
        replay.repair();
        int framebuffer = gl.createFramebuffer();
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, framebuffer);
        prepare(fragment, targets, drawBuffers);
        issue(fragment);
        gl.deleteFramebuffer(framebuffer);

        List<double[]> colors = new ArrayList<>();
        int next = 0;
        for (int buffer : drawBuffers) {
            colors.add(buffer == Gl.NONE ? new double[0] : read(targets.get(next++), fragment));
        }
        double depth = multisampled ? UNTOUCHED_DEPTH : read(targets.get(next), fragment)[0];
        replay.repair();
        return new Result(
                colors,
                depth == UNTOUCHED_DEPTH ? Double.NaN : depth,
                multisampled,
                !gl.capabilities().floatTargets());
    }

    void free() {
        images.values().forEach(image -> DriverObjects.delete(gl, image.object().kind, image.object().driverHandle));
    }

    private void prepare(Fragment fragment, List<ImageRef> targets, int[] drawBuffers) {
        for (int stage : new int[] {Gl.BLEND, Gl.CULL_FACE, Gl.STENCIL_TEST, Gl.SAMPLE_ALPHA_TO_COVERAGE}) {
            gl.disable(stage);
        }
        gl.enable(Gl.SCISSOR_TEST);
        gl.scissor(fragment.x(), fragment.y(), 1, 1);
        gl.enable(Gl.DEPTH_TEST);
        gl.depthFunc(Gl.ALWAYS);
        gl.depthMask(true);
        gl.colorMask(true, true, true, true);
        gl.drawBuffers(drawBuffers);
        int next = 0;
        for (int buffer : drawBuffers) {
            if (buffer != Gl.NONE) {
                ImageRef image = targets.get(next++);
                image.attach(gl, Gl.DRAW_FRAMEBUFFER, buffer, image.object().driverHandle);
            }
        }
        ImageRef depth = targets.get(next);
        depth.attach(gl, Gl.DRAW_FRAMEBUFFER, Gl.DEPTH_STENCIL_ATTACHMENT, depth.object().driverHandle);
        gl.clearBufferfv(Gl.DEPTH, 0, new float[] {UNTOUCHED_DEPTH});
        if (depth.storage().samples() > 0) {
            gl.clearColor(0, 0, 0, 0);
            gl.clear(Gl.COLOR_BUFFER_BIT);
        }
    }

    /** GL cannot start at an instance. So the stencil counts the fragments of those before it, and then stops that many. */
    private void issue(Fragment fragment) {
        Primitive primitive = fragment.primitive();
        int count = primitive.vertices().length;
        int indices = gl.createBuffer();
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, indices);
        gl.bufferData(Gl.ELEMENT_ARRAY_BUFFER, primitive.vertices(), Gl.STATIC_DRAW);
        if (primitive.instance() > 0) {
            gl.enable(Gl.STENCIL_TEST);
            gl.stencilMask(0xFF);
            gl.clearBufferiv(Gl.STENCIL, 0, new int[1]);
            gl.stencilFunc(Gl.NEVER, 0, 0xFF);
            gl.stencilOp(Gl.INCR, Gl.KEEP, Gl.KEEP);
            gl.drawElementsInstanced(MODES[count - 1], count, Gl.UNSIGNED_INT, 0, primitive.instance());
            gl.stencilFunc(Gl.EQUAL, 0, 0xFF);
            gl.stencilOp(Gl.DECR, Gl.KEEP, Gl.KEEP);
        }
        gl.drawElementsInstanced(MODES[count - 1], count, Gl.UNSIGNED_INT, 0, primitive.instance() + 1);
        BufferState own = fragment.draw().draw().layout().indexBuffer();
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, own == null ? 0 : replay.handle(own));
        gl.deleteBuffer(indices);
    }

    private double[] read(ImageRef image, Fragment fragment) {
        Area pixel = new Area(fragment.x(), fragment.y(), 1, 1);
        return Pictures.numbers(replay.reader().read(image, image.object().driverHandle, pixel, 1), 0, 0);
    }

    private Format format(Scalar scalar, boolean multisampled) {
        if (scalar != Scalar.FLOAT) {
            return scalar == Scalar.INT ? Format.RGBA32I : Format.RGBA32UI;
        }
        return !gl.capabilities().floatTargets() ? Format.RGBA8 : multisampled ? Format.RGBA16F : Format.RGBA32F;
    }

    private ImageRef image(Format format, Step step, boolean multisampled, int point) {
        Storage storage =
                new Storage(format, step.target().width(), step.target().height(), 1, multisampled ? 4 : 0);
        return images.computeIfAbsent(
                List.of(storage, point),
                unused -> multisampled
                        ? DriverObjects.newRenderbuffer(gl, storage)
                        : DriverObjects.newImage(gl, format, storage.width(), storage.height()));
    }
}
