package easel.debug.show;

import easel.debug.Area;
import easel.debug.Call;
import easel.debug.DriverObjects;
import easel.debug.ImageRef;
import easel.debug.MirrorCalls;
import easel.debug.ProbeProgram;
import easel.debug.Recording;
import easel.debug.Replay;
import easel.debug.Step;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.state.LinkedProgram;
import easel.gl.state.RasterState;
import easel.gl.state.Storage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the draws into one of a frame's targets again, into pictures of the watched values. */
final class Redraw {
    private static final int[] NOTHING = {
        ValuePicture.NOT_DRAWN, ValuePicture.NOT_DRAWN, ValuePicture.NOT_DRAWN, ValuePicture.NOT_DRAWN
    };
    private static final int DEPTH_AND_STENCIL = Gl.DEPTH_BUFFER_BIT | Gl.STENCIL_BUFFER_BIT;

    /** One picture to make: of which of a program's watches, and of which column if that is a matrix. */
    record Layer(int watch, int column, GlslType type) {}

    /** How much of the frame is drawn again. */
    enum Extent {
        /** The watched draws, and all others that can hide them. */
        WITH_OTHERS,
        WATCHED_DRAWS,
        ONE_DRAW
    }

    private record Canvas(Layer layer, int framebuffer, ImageRef values, ImageRef depth) {}

    private final Recording recording;
    private final Gl gl;
    private final Step chosen;
    private final Map<LinkedProgram, List<Watch>> watches;
    private final Extent extent;
    private final int shrink;
    private final Set<Integer> steps = new HashSet<>();
    private final List<Canvas> canvases = new ArrayList<>();

    /** The index of the last call whose real result one of its steps reads. */
    private int lastNeeded = -1;

    private int lastStep;
    private boolean refused;

    /**
     * @param chosen a watched draw, whose target is the one to draw again
     * @param shrink how many times smaller than the target the pictures are
     */
    Redraw(Recording recording, Step chosen, Map<LinkedProgram, List<Watch>> watches, Extent extent, int shrink) {
        this.recording = recording;
        this.chosen = chosen;
        this.watches = watches;
        this.extent = extent;
        this.shrink = shrink;
        gl = recording.replay().gl();
        chooseSteps();
    }

    /** Makes all the pictures on one trip through the frame, which leaves out the real draws that none of them needs. */
    static void run(Recording recording, WatchingPrograms programs, List<Redraw> redraws) {
        Replay replay = recording.replay();
        replay.repair();
        int lastNeeded = -1;
        int lastStep = -1;
        for (Redraw redraw : redraws) {
            lastNeeded = Math.max(lastNeeded, redraw.lastNeeded);
            lastStep = Math.max(lastStep, redraw.lastStep);
        }
        for (Step step : recording.steps().subList(0, lastStep + 1)) {
            for (Redraw redraw : redraws) {
                if (redraw.steps.contains(step.index())) {
                    replay.runUpTo(step);
                    redraw.make(step, programs);
                    replay.repair();
                }
            }
            if (step.callIndex() > lastNeeded) {
                replay.skip(step);
            } else {
                replay.runThrough(step);
            }
        }
    }

    /** Adds a picture to be made. */
    void add(Layer layer) {
        Step.Target target = chosen.target();
        int width = (target.width() + shrink - 1) / shrink;
        int height = (target.height() + shrink - 1) / shrink;
        ImageRef real = target.depth();
        Format depthFormat =
                real == null ? Format.DEPTH24_STENCIL8 : real.storage().format();
        Canvas canvas = new Canvas(
                layer,
                gl.createFramebuffer(),
                DriverObjects.newImage(gl, Format.RGBA32UI, width, height),
                DriverObjects.newImage(gl, depthFormat, width, height));
        canvases.add(canvas);
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, canvas.framebuffer);
        for (ImageRef image : List.of(canvas.values, canvas.depth)) {
            image.attach(gl, Gl.DRAW_FRAMEBUFFER, image.point(), image.object().driverHandle);
        }
        MirrorCalls.sendRaster(new RasterState(), gl);
        gl.clearBufferuiv(Gl.COLOR, 0, NOTHING);
        gl.clear(DEPTH_AND_STENCIL);
    }

    /** Whether the driver refused the copy of a watched program. */
    boolean wasRefused() {
        return refused;
    }

    /** Reads the pictures, in the order of their layers, and frees them on the GPU. */
    List<ValuePicture> finish() {
        List<ValuePicture> pictures = new ArrayList<>();
        for (Canvas canvas : canvases) {
            Storage size = canvas.values.storage();
            int[] bits = new int[4 * size.width() * size.height()];
            gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, canvas.framebuffer);
            gl.readPixels(0, 0, size.width(), size.height(), Gl.RGBA_INTEGER, Gl.UNSIGNED_INT, bits);
            pictures.add(new ValuePicture(canvas.layer.type, size.width(), size.height(), bits));
            gl.deleteFramebuffer(canvas.framebuffer);
            gl.deleteTexture(canvas.values.object().driverHandle);
            gl.deleteTexture(canvas.depth.object().driverHandle);
        }
        recording.replay().repair();
        return pictures;
    }

    /** The steps from the frame's start until the target is next cleared, after the chosen draw. */
    private void chooseSteps() {
        ImageRef depth = chosen.target().depth();
        for (Step step : recording.steps()) {
            Step.Draw draw = step.draw();
            boolean sharesDepth =
                    depth != null && depth.isSameImage(step.target().depth());
            if (draw != null && draw.capturedBefore() >= 0) {
                lastNeeded = step.callIndex();
            }
            if (!sharesDepth && !isSameTarget(step, chosen)) {
                continue;
            } else if (draw == null && step.index() > chosen.index()) {
                break;
            }
            if (draw == null || isWatched(step, draw) || (extent == Extent.WITH_OTHERS && canHide(step))) {
                steps.add(step.index());
                lastStep = step.index();
                noteNeeds(step);
            }
        }
    }

    static boolean isSameTarget(Step one, Step other) {
        return one.target().attachments().equals(other.target().attachments());
    }

    private boolean isWatched(Step step, Step.Draw draw) {
        return extent == Extent.ONE_DRAW
                ? step.index() == chosen.index()
                : watches.containsKey(draw.program()) && isSameTarget(step, chosen);
    }

    private static boolean canHide(Step step) {
        return writesDepth(step)
                || (step.raster().isOn(RasterState.STENCIL_TEST)
                        && step.target().stencil() != null);
    }

    private static boolean writesDepth(Step step) {
        return step.raster().isOn(RasterState.DEPTH_TEST)
                && step.raster().depthMask
                && step.target().depth() != null;
    }

    private void noteNeeds(Step step) {
        Step.Draw draw = step.draw();
        if (draw != null) {
            for (Step.TextureUse use : draw.textures()) {
                lastNeeded = Math.max(lastNeeded, recording.lastChange(use.texture(), step));
            }
        } else if (step.source() != null && (step.buffers() & DEPTH_AND_STENCIL) != 0) {
            lastNeeded = Math.max(lastNeeded, step.callIndex());
        }
    }

    private void make(Step step, WatchingPrograms programs) {
        Step.Draw draw = step.draw();
        Area view = shrunk(Area.of(step.raster().viewport, step.target()));
        Area scissor = shrunk(Area.of(step.raster().scissor, step.target()));
        gl.viewport(view.x(), view.y(), view.width(), view.height());
        gl.scissor(scissor.x(), scissor.y(), scissor.width(), scissor.height());
        gl.colorMask(true, true, true, true);
        ProbeProgram program = draw == null ? null : prepare(step, draw, programs);
        for (Canvas canvas : canvases) {
            gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, canvas.framebuffer);
            if (draw == null) {
                clearOrCopy(step);
            } else if (program != null) {
                int wanted = program.location(WatchingSource.WANTED);
                if (wanted >= 0) {
                    gl.uniform2iv(wanted, new int[] {canvas.layer.watch, canvas.layer.column});
                }
                recording.replay().issue(step);
            }
        }
    }

    /** Sets the state for a draw, and gives its program, unless the driver has refused that. */
    private @Nullable ProbeProgram prepare(Step step, Step.Draw draw, WatchingPrograms programs) {
        boolean watched = isWatched(step, draw);
        List<Watch> own = watched ? watches.getOrDefault(draw.program(), List.of()) : List.of();
        ProbeProgram program = programs.watching(draw.program(), own, shrink);
        if (!program.isLinked()) {
            refused |= watched;
            return null;
        }
        program.use(draw);
        RasterState raster = step.raster();
        // What lies behind glass can still be seen.
        boolean paints = watched || (writesDepth(step) && !raster.isOn(RasterState.BLEND));
        gl.colorMask(paints, paints, paints, paints);
        gl.disable(Gl.BLEND);
        if (step.target().depth() == null) {
            gl.disable(Gl.DEPTH_TEST);
        }
        if (step.target().stencil() == null || extent != Extent.WITH_OTHERS) {
            gl.disable(Gl.STENCIL_TEST);
        }
        if (raster.depthFunc == Gl.EQUAL && extent != Extent.WITH_OTHERS) {
            gl.depthFunc(Gl.LEQUAL);
        }
        return program;
    }

    private void clearOrCopy(Step step) {
        int buffers = step.buffers() & DEPTH_AND_STENCIL;
        Call call = step.call();
        Step.Target source = step.source();
        if (source == null && (step.buffers() & Gl.COLOR_BUFFER_BIT) != 0 && isSameTarget(step, chosen)) {
            gl.clearBufferuiv(Gl.COLOR, 0, NOTHING);
        }
        if (buffers == 0) {
            return;
        } else if (call.name().equals("clear")) {
            gl.clear(buffers);
        } else if (source == null) {
            recording.replay().issue(step);
        } else if (shrink == 1 || source.samples() == 0) {
            gl.blitFramebuffer(
                    call.intArgument(0),
                    call.intArgument(1),
                    call.intArgument(2),
                    call.intArgument(3),
                    call.intArgument(4) / shrink,
                    call.intArgument(5) / shrink,
                    call.intArgument(6) / shrink,
                    call.intArgument(7) / shrink,
                    buffers,
                    Gl.NEAREST);
        }
    }

    private Area shrunk(Area area) {
        return new Area(
                area.x() / shrink,
                area.y() / shrink,
                (area.width() + shrink - 1) / shrink,
                (area.height() + shrink - 1) / shrink);
    }
}
