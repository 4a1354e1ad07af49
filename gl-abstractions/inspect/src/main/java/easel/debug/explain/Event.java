package easel.debug.explain;

import easel.debug.Area;
import easel.debug.Call;
import easel.debug.ImageRef;
import easel.debug.Step;
import easel.debug.Words;
import easel.gl.Gl;
import easel.gl.state.FramebufferState;
import easel.gl.state.GlObject;
import easel.gl.state.RasterState;
import easel.gl.state.StencilFace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step of the frame as a flow of data: the images that it reads and writes, and for a draw, its diagnosis. */
final class Event {
    enum Kind {
        DRAW,
        CLEAR,
        COPY,
        READ_BACK
    }

    /** One level, face and layer of a texture, or a renderbuffer. */
    record Image(GlObject object, int level, int face, int layer) {
        static @Nullable Image of(@Nullable ImageRef at) {
            return at == null ? null : new Image(at.object(), at.level(), at.face(), at.layer());
        }
    }

    final Kind kind;
    final Step step;
    final List<GlObject> reads = new ArrayList<>();
    final List<Image> writes = new ArrayList<>();

    /** Whether it replaces every pixel of what it writes. */
    boolean replacesAll;

    /** The rest is for draws, which are numbered from 1. */
    int number;

    Diagnosis diagnosis = Cause.DRAWN.because("");

    /** Whether the diagnosis was taken over from the last draw that was tried on the same line. */
    boolean assumed;

    /** Whether what it drew gets to the screen. */
    boolean shows;

    /** Whether it has no color to write, by its masks or its target. */
    boolean colorless;

    /** The depth and stencil that it tests against, and whether it changes them. */
    @Nullable
    Image tests;

    boolean writesTests;

    private Event(Kind kind, Step step) {
        this.kind = kind;
        this.step = step;
    }

    static Event draw(Step step, int number) {
        Event draw = new Event(Kind.DRAW, step);
        RasterState raster = step.raster();
        draw.number = number;
        draw.writesColors(-1);
        draw.colorless = draw.writes.isEmpty() || (raster.colorMask & 7) == 0;
        for (Step.TextureUse use : Lab.drawOf(step).textures()) {
            draw.reads.add(use.texture());
        }
        if (raster.isOn(RasterState.DEPTH_TEST | RasterState.STENCIL_TEST)) {
            draw.tests = Image.of(depthOrStencil(step.target()));
        }
        return draw;
    }

    /** A clear or a copy of color. It writes nothing if the step is only about depth and stencil. */
    static Event ofColor(Step step) {
        Call call = step.call();
        Step.Target source = step.source();
        Event event = new Event(source == null ? Kind.CLEAR : Kind.COPY, step);
        if ((step.buffers() & Gl.COLOR_BUFFER_BIT) != 0) {
            event.writesColors(call.name().startsWith("clearBuffer") ? call.intArgument(1) : -1);
            if (source != null && source.readBuffer() >= 0) {
                event.reads(source.attachments().get(source.readBuffer()));
            }
        }
        event.replacesAll = isWhole(step) && (source != null || (step.raster().colorMask & 7) == 7);
        return event;
    }

    /** Likewise, of depth and stencil. */
    static Event ofDepth(Step step) {
        Step.Target source = step.source();
        Event event = new Event(source == null ? Kind.CLEAR : Kind.COPY, step);
        Image image = Image.of(depthOrStencil(step.target()));
        if ((step.buffers() & ~Gl.COLOR_BUFFER_BIT) != 0 && image != null) {
            event.writes.add(image);
            event.reads(source == null ? null : depthOrStencil(source));
        }
        int all = Gl.DEPTH_BUFFER_BIT | (step.target().stencil() == null ? 0 : Gl.STENCIL_BUFFER_BIT);
        event.replacesAll =
                isWhole(step) && (step.buffers() & all) == all && (source != null || step.raster().depthMask);
        return event;
    }

    /** The scene's own reading of the framebuffer that a step wrote. */
    static Event readBack(Step last) {
        Event event = new Event(Kind.READ_BACK, last);
        for (ImageRef image : last.target().attachments()) {
            event.reads(image);
        }
        return event;
    }

    /** Sets a draw's diagnosis, from which it follows whether it changed depth or stencil. */
    void conclude(Diagnosis found) {
        diagnosis = found;
        RasterState raster = step.raster();
        boolean stencils = raster.isOn(RasterState.STENCIL_TEST) && (changes(raster.front) || changes(raster.back));
        writesTests = switch (found.cause()) {
            case STENCIL_REJECTED, DEPTH_REJECTED -> stencils;
            case DRAWN, MASKED, BLENDED_AWAY, NAN_COLOR, BLACK, SAME_COLOR, EMPTY_SOURCE ->
                stencils || (raster.isOn(RasterState.DEPTH_TEST) && raster.depthMask);
            default -> false;
        };
    }

    FramebufferState target() {
        return step.target().framebuffer();
    }

    /** Draws that share this are taken to be alike. */
    String site() {
        return step.sceneLine() + " " + Lab.drawOf(step).program().program.handle + " " + target().handle;
    }

    /** A draw as the subject of a sentence. */
    String subject() {
        return Words.draw(step, number);
    }

    /** Such as {@code draw 3 (Cubes.java:20)}. */
    @Override
    public String toString() {
        String name = kind == Kind.DRAW ? "draw " + number : kind == Kind.CLEAR ? "a clear" : "a copy";
        String line = step.sceneLine();
        return line == null ? name : name + " " + line.substring(line.lastIndexOf('('));
    }

    /** Notes that it writes one draw buffer, or with -1, all. */
    private void writesColors(int only) {
        for (int point = 0; point < FramebufferState.DEPTH; point++) {
            Image image = Image.of(step.target().drawnColor(point));
            if (image != null && (only < 0 || only == point)) {
                writes.add(image);
            }
        }
    }

    private void reads(@Nullable ImageRef image) {
        if (image != null) {
            reads.add(image.object());
        }
    }

    private static boolean changes(StencilFace face) {
        return (face.writeMask & 0xFF) != 0
                && (face.stencilFail != Gl.KEEP || face.depthFail != Gl.KEEP || face.pass != Gl.KEEP);
    }

    private static @Nullable ImageRef depthOrStencil(Step.Target target) {
        return target.depth() != null ? target.depth() : target.stencil();
    }

    private static boolean isWhole(Step step) {
        return Area.written(step).pixels() == Area.of(step.target()).pixels();
    }
}
