package easel.debug.explain;

import easel.debug.Area;
import easel.debug.ImageRef;
import easel.debug.MirrorCalls;
import easel.debug.Step;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Scalar;
import easel.gl.state.FramebufferState;
import easel.gl.state.RasterState;
import easel.gl.state.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The experiments on one draw. Each makes it again, into a scratch target, with something changed. */
final class Trial {
    /** Leaves out the draw's own fragment shader. It can be joined with the bits of {@link RasterState#enabled}. */
    static final int FRAGMENT_SHADER = 1 << 16;

    /** A float copy of a larger target would take hundreds of megabytes. */
    private static final int MOST_FLOAT_PIXELS = 4096 * 2304;

    /** By their bits in {@link RasterState#enabled}, as far as experiments leave them out. */
    private static final int[] STAGES = {Gl.BLEND, Gl.CULL_FACE, Gl.DEPTH_TEST, Gl.STENCIL_TEST};

    final Lab lab;
    final Step step;
    final Step.Draw draw;
    final Area area;

    private final Gl gl;
    private final Step.Target target;
    private final RasterState raster;

    /** The first color attachment that it writes floats to, or -1. */
    private final int output;

    /** Experiments that look at one area of the target. The replay must have run up to the step. */
    Trial(Lab lab, Step step, Area area) {
        this.lab = lab;
        this.step = step;
        this.area = area;
        gl = lab.gl;
        draw = Lab.drawOf(step);
        target = step.target();
        raster = step.raster();
        output = firstFloatOutput();
    }

    static int count(boolean[] marks) {
        int count = 0;
        for (boolean mark : marks) {
            count += mark ? 1 : 0;
        }
        return count;
    }

    /** Whether its own fragment shader can be tried. One without a float output is replaced by the probe's. */
    boolean hasColor() {
        return output >= 0;
    }

    boolean isPossible() {
        return hasColor() || lab.probe(draw.program()).isLinked();
    }

    /** How many pixels it reaches with some stages left out. */
    int reachWithout(int stages) {
        return count(reached(stages));
    }

    /** The pixels where a fragment gets as far as blending, with some stages left out. Depth is tested, not written. */
    boolean[] reached(int leftOut) {
        boolean probe = !hasColor()
                || ((leftOut & FRAGMENT_SHADER) != 0
                        && lab.probe(draw.program()).isLinked());
        Storage storage = new Storage(Format.RGBA8, target.width(), target.height(), 1, target.samples());
        int location = probe ? 0 : output;
        int framebuffer = lab.scratch.bind(storage, location, false);
        start(location, 1, leftOut, probe);
        lab.scratch.borrowDepth(target);
        // Whatever the shader writes, these factors turn the white to black.
        gl.enable(Gl.BLEND);
        gl.blendEquation(Gl.FUNC_ADD);
        gl.blendFunc(Gl.ZERO, Gl.ZERO);
        gl.depthMask(false);
        gl.stencilMask(0);
        lab.replay.issue(step);
        lab.scratch.returnDepth();
        Pixels pixels = lab.scratch.read(framebuffer, storage, area);
        boolean[] reached = new boolean[pixels.size()];
        for (int i = 0; i < reached.length; i++) {
            reached[i] = pixels.channel(i, 0) < 1;
        }
        return reached;
    }

    /** What its fragment shader writes for its nearest surface, before blending, at some pixels. */
    Pixels colors(boolean[] wanted) {
        boolean floats = gl.capabilities().floatTargets() && Area.of(target).pixels() <= MOST_FLOAT_PIXELS;
        Storage storage = new Storage(floats ? Format.RGBA32F : Format.RGBA8, target.width(), target.height(), 1, 0);
        int framebuffer = lab.scratch.bind(storage, output, true);
        int leftOut = RasterState.STENCIL_TEST | RasterState.BLEND | RasterState.SAMPLE_ALPHA_TO_COVERAGE;
        boolean sorts = raster.depthMask || raster.depthFunc == Gl.EQUAL || !raster.isOn(RasterState.BLEND);
        start(output, Pixels.UNTOUCHED, leftOut | (sorts ? 0 : RasterState.DEPTH_TEST), false);
        boolean reversed = raster.depthFunc == Gl.GREATER || raster.depthFunc == Gl.GEQUAL;
        gl.depthMask(true);
        gl.clearBufferfv(Gl.DEPTH, 0, new float[] {reversed ? 0 : 1});
        gl.depthFunc(raster.depthFunc == Gl.EQUAL ? Gl.LEQUAL : raster.depthFunc);
        lab.replay.issue(step);
        return lab.scratch.read(framebuffer, storage, area).only(wanted);
    }

    /** {@link #colors}, with a plain gray texture, from 0 to 255, in place of one that it samples. */
    Pixels colorsWith(Step.TextureUse replaced, int gray, boolean[] wanted) {
        lab.bindGray(replaced, gray);
        Pixels colors = colors(wanted);
        lab.replay.repair();
        return colors;
    }

    /** {@link #colors}, with ones in a float uniform. */
    Pixels colorsWithOnes(Step.UniformValue value, boolean[] wanted) {
        float[] ones = new float[value.floats().length];
        Arrays.fill(ones, 1);
        int program = draw.program().program.driverHandle;
        int location = gl.getUniformLocation(program, value.uniform().name);
        gl.useProgram(program);
        MirrorCalls.sendUniform(new Step.UniformValue(value.uniform(), ones, value.ints()), 0, location, gl);
        Pixels colors = colors(wanted);
        MirrorCalls.sendUniform(value, 0, location, gl);
        return colors;
    }

    /** The textures whose place an ordinary color texture could take. */
    List<Step.TextureUse> replaceableTextures() {
        List<Step.TextureUse> uses = new ArrayList<>();
        for (Step.TextureUse use : draw.textures()) {
            if (use.image().storage().format().scalar() == Scalar.FLOAT && use.sampling().compareMode == Gl.NONE) {
                uses.add(use);
            }
        }
        return uses;
    }

    /** What the area holds now, in each color attachment that it writes. */
    List<Pixels> stored() {
        List<Pixels> stored = new ArrayList<>();
        for (int point = 0; point < FramebufferState.DEPTH; point++) {
            ImageRef image = target.drawnColor(point);
            if (image != null) {
                stored.add(lab.scratch.read(image, area));
            }
        }
        return stored;
    }

    /** Makes the draw as the scene made it. From then on, {@link #reached} meets the draw's own depth. */
    void carryOut() {
        lab.replay.repair();
        lab.replay.runThrough(step);
    }

    /** Clears the bound scratch target, and sets up the draw's own state but for what is left out. */
    private void start(int location, float background, int leftOut, boolean probe) {
        MirrorCalls.sendRaster(raster, gl);
        for (int bit = 0; bit < STAGES.length; bit++) {
            if ((leftOut >> bit & 1) != 0) {
                gl.disable(STAGES[bit]);
            }
        }
        if ((leftOut & RasterState.SAMPLE_ALPHA_TO_COVERAGE) != 0) {
            gl.disable(Gl.SAMPLE_ALPHA_TO_COVERAGE);
        }
        gl.colorMask(true, true, true, true);
        gl.enable(Gl.SCISSOR_TEST);
        gl.scissor(area.x(), area.y(), area.width(), area.height());
        gl.clearBufferfv(Gl.COLOR, location, new float[] {background, background, background, background});
        if ((leftOut & RasterState.SCISSOR_TEST) == 0) {
            Area kept = area.within(Area.writable(step));
            gl.scissor(kept.x(), kept.y(), kept.width(), kept.height());
        }
        if (probe) {
            lab.probe(draw.program()).use(draw);
        } else {
            gl.useProgram(draw.program().program.driverHandle);
        }
    }

    private int firstFloatOutput() {
        for (int point = 0; point < FramebufferState.DEPTH; point++) {
            ImageRef image = target.drawnColor(point);
            boolean declared = draw.program().outputs == null || draw.program().outputs[point] != null;
            if (image != null && declared && image.storage().format().scalar() == Scalar.FLOAT) {
                return point;
            }
        }
        return -1;
    }
}
