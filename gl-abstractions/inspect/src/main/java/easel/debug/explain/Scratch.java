package easel.debug.explain;

import easel.debug.Area;
import easel.debug.ImageRef;
import easel.debug.Replay;
import easel.debug.Step;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Scalar;
import easel.gl.state.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The framebuffers that experiments draw into, so that the frame's stay as they are, and ways to read either kind. */
final class Scratch {
    private final Replay replay;
    private final Gl gl;
    private final Map<String, Integer> framebuffers = new HashMap<>();
    private final List<Integer> renderbuffers = new ArrayList<>();

    Scratch(Replay replay) {
        this.replay = replay;
        gl = replay.gl();
    }

    /** Binds one for drawing, whose only color is at attachment {@code location}. */
    int bind(Storage color, int location, boolean withDepth) {
        int framebuffer = framebuffers.computeIfAbsent(
                color + " " + location + " " + withDepth, key -> create(color, location, withDepth));
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, framebuffer);
        return framebuffer;
    }

    /** Lends the bound one the depth and stencil of a scene's target. */
    void borrowDepth(Step.Target target) {
        ImageRef depth = target.depth();
        ImageRef stencil = target.stencil();
        if (depth != null) {
            attach(depth, stencil == null ? Gl.DEPTH_ATTACHMENT : Gl.DEPTH_STENCIL_ATTACHMENT);
        } else if (stencil != null) {
            attach(stencil, Gl.STENCIL_ATTACHMENT);
        }
    }

    void returnDepth() {
        gl.framebufferRenderbuffer(Gl.DRAW_FRAMEBUFFER, Gl.DEPTH_STENCIL_ATTACHMENT, Gl.RENDERBUFFER, 0);
    }

    /** Reads part of a color image that can be drawn to. */
    Pixels read(ImageRef image, Area area) {
        int reader = framebuffers.computeIfAbsent("reader", key -> gl.createFramebuffer());
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, reader);
        attach(image, Gl.COLOR_ATTACHMENT0);
        return read(reader, image.storage(), area);
    }

    /** Reads part of one of these framebuffers, whose color has this storage. */
    Pixels read(int framebuffer, Storage storage, Area area) {
        int resolved = framebuffer;
        if (storage.samples() > 0) {
            resolved = bind(new Storage(storage.format(), storage.width(), storage.height(), 1, 0), 0, false);
            gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, framebuffer);
            int right = area.x() + area.width();
            int top = area.y() + area.height();
            gl.disable(Gl.SCISSOR_TEST);
            gl.disable(Gl.RASTERIZER_DISCARD);
            gl.blitFramebuffer(
                    area.x(), area.y(), right, top, area.x(), area.y(), right, top, Gl.COLOR_BUFFER_BIT, Gl.NEAREST);
        }
        gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, resolved);
        return readPixels(storage.format(), area);
    }

    void delete() {
        framebuffers.values().forEach(gl::deleteFramebuffer);
        renderbuffers.forEach(gl::deleteRenderbuffer);
    }

    private Pixels readPixels(Format format, Area area) {
        float[] rgba = new float[4 * area.pixels()];
        if (format.isFloat()) {
            gl.readPixels(area.x(), area.y(), area.width(), area.height(), Gl.RGBA, Gl.FLOAT, rgba);
        } else if (format.scalar() == Scalar.FLOAT) {
            byte[] bytes = new byte[rgba.length];
            gl.readPixels(area.x(), area.y(), area.width(), area.height(), Gl.RGBA, Gl.UNSIGNED_BYTE, bytes);
            for (int i = 0; i < rgba.length; i++) {
                rgba[i] = (bytes[i] & 0xFF) / 255f;
            }
        } else {
            int[] ints = new int[rgba.length];
            int type = format.scalar() == Scalar.INT ? Gl.INT : Gl.UNSIGNED_INT;
            gl.readPixels(area.x(), area.y(), area.width(), area.height(), Gl.RGBA_INTEGER, type, ints);
            for (int i = 0; i < rgba.length; i++) {
                rgba[i] = ints[i] < 0 && type == Gl.UNSIGNED_INT ? ints[i] + 0x1p32f : ints[i];
            }
        }
        return new Pixels(rgba);
    }

    private int create(Storage color, int location, boolean withDepth) {
        int framebuffer = gl.createFramebuffer();
        gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
        addRenderbuffer(Gl.COLOR_ATTACHMENT0 + location, color.format(), color);
        if (withDepth) {
            addRenderbuffer(Gl.DEPTH_ATTACHMENT, Format.DEPTH_COMPONENT24, color);
        }
        int[] drawBuffers = new int[location + 1];
        drawBuffers[location] = Gl.COLOR_ATTACHMENT0 + location;
        gl.drawBuffers(drawBuffers);
        gl.readBuffer(Gl.COLOR_ATTACHMENT0 + location);
        return framebuffer;
    }

    private void addRenderbuffer(int point, Format format, Storage size) {
        int renderbuffer = gl.createRenderbuffer();
        renderbuffers.add(renderbuffer);
        gl.bindRenderbuffer(Gl.RENDERBUFFER, renderbuffer);
        gl.renderbufferStorageMultisample(
                Gl.RENDERBUFFER, size.samples(), format.internalFormat(), size.width(), size.height());
        gl.framebufferRenderbuffer(Gl.DRAW_FRAMEBUFFER, point, Gl.RENDERBUFFER, renderbuffer);
    }

    private void attach(ImageRef image, int point) {
        image.attach(gl, Gl.DRAW_FRAMEBUFFER, point, replay.handle(image.object()));
    }
}
