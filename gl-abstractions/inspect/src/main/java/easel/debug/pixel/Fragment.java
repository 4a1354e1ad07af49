package easel.debug.pixel;

import easel.debug.ImageRef;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.state.RasterState;
import easel.shaders.run.Accuracy;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One primitive at one pixel. Its shaders are run when they are first asked for. */
public final class Fragment {
    /** What became of a fragment when it was drawn, in the order of the stages. */
    public enum Fate {
        CULLED,
        SCISSORED,
        DISCARDED,
        /** Its alpha was turned into coverage, and that left no sample. */
        NO_COVERAGE,
        STENCIL_REJECTED,
        DEPTH_REJECTED,
        WRITTEN
    }

    /** In pixels, how far off even the GPU's own weights may be. */
    private static final double MEASURING_ERROR = 0x1p-10;

    final Shape shape;
    /** A bit for each sample that its primitive covers, and for each that it wrote. */
    final int covered;

    int written;
    Fate fate = Fate.WRITTEN;
    double storedDepth = Double.NaN;
    int storedStencil;

    @Nullable
    Check check;

    private final DrawCall draw;
    private final Primitive primitive;
    private final int x;
    private final int y;

    private Accuracy accuracy = Accuracy.PLAIN;
    private @Nullable Run run;

    Fragment(DrawCall draw, Primitive primitive, Shape shape, int x, int y, int covered) {
        this.draw = draw;
        this.primitive = primitive;
        this.shape = shape;
        this.x = x;
        this.y = y;
        this.covered = covered;
    }

    /** The draw that made it. */
    public DrawCall draw() {
        return draw;
    }

    /** Its point, line or triangle. */
    public Primitive primitive() {
        return primitive;
    }

    /** Its column in the draw's target. */
    public int x() {
        return x;
    }

    /** Its row, from the bottom. */
    public int y() {
        return y;
    }

    /** What became of it when it was drawn. A later one may have covered it. */
    public Fate fate() {
        return fate;
    }

    /** How many of the pixel's samples it wrote. */
    public int samples() {
        return Integer.bitCount(written);
    }

    /** {@code gl_FrontFacing}. */
    public boolean isFront() {
        return !shape.isTriangle() || shape.isCounterclockwise() == (draw.step().raster().frontFace == Gl.CCW);
    }

    /** The perspective-correct weight of each vertex at the pixel's center. */
    public double[] weights() {
        return shape.weights(0, 0);
    }

    /** The depth that it is tested with, from 0 to 1: with any polygon offset, or else its {@code gl_FragDepth}. */
    public double depth() {
        return depthAt(0, 0);
    }

    /** The depth that it was tested against; NaN if there was no test. */
    public double storedDepth() {
        return storedDepth;
    }

    /** The stencil value that it was tested against. */
    public int storedStencil() {
        return storedStencil;
    }

    /** What its fragment shader did. */
    public Run run() {
        if (run == null) {
            run = run(accuracy);
        }
        return run;
    }

    /** What the vertex shader did for each vertex of its primitive. */
    public List<Run> vertices() {
        return vertices(accuracy);
    }

    /** The output that goes to a color attachment, which may be an array; null if there is none. */
    public @Nullable Value output(int attachment) {
        Output output = Output.at(run(), attachment);
        return output == null ? null : output.variable();
    }

    /** The numbers that it writes to a color attachment, before blending; none if it has no output there. */
    public double[] color(int attachment) {
        Output output = Output.at(run(), attachment);
        return output == null ? new double[0] : output.numbers();
    }

    /** The runs of its vertices, and then its own. */
    List<Run> runs(Accuracy wanted) {
        List<Run> runs = vertices(wanted);
        runs.add(wanted.equals(accuracy) ? run() : run(wanted));
        return runs;
    }

    private List<Run> vertices(Accuracy wanted) {
        List<Run> runs = new ArrayList<>();
        for (int vertex : primitive.vertices()) {
            runs.add(draw.vertex(vertex, primitive.instance(), wanted));
        }
        return runs;
    }

    private Run run(Accuracy wanted) {
        double doubt = shape.measure() ? MEASURING_ERROR : shape.grid();
        boolean quad = draw.needsQuads();
        Varyings inputs = new Varyings(this, vertices(wanted), quad, wanted.noise(), doubt);
        return draw.run(draw.fragmentShader(), inputs, quad ? 4 : 1, quad ? (x & 1) + 2 * (y & 1) : 0, wanted);
    }

    /** Replaces its run by one that agrees better with the GPU. */
    void adopt(Accuracy better, Run betterRun) {
        accuracy = better;
        run = betterRun;
    }

    /** The depth that is tested at a place in the pixel. */
    double depthAt(double right, double up) {
        boolean writes = draw.draw().program().fragmentSource.contains("gl_FragDepth");
        Value own = writes ? run().outputs().get("gl_FragDepth") : null;
        return Math.max(0, Math.min(1, own != null ? own.get(0) : windowZ(right, up)));
    }

    /** {@code gl_FragCoord.z}. */
    double windowZ(double right, double up) {
        RasterState raster = draw.step().raster();
        double scale = (raster.depthFar - raster.depthNear) / 2;
        double z = shape.z(right, up);
        double depth = raster.depthNear + (z + 1) * scale;
        ImageRef buffer = draw.step().target().depth();
        if (buffer == null || !shape.isTriangle() || !raster.isOn(RasterState.POLYGON_OFFSET_FILL)) {
            return depth;
        }

        return depth
                + raster.offsetFactor * shape.slope() * Math.abs(scale)
                + raster.offsetUnits * depthStep(buffer.storage().format(), depth);
    }

    /** The smallest difference that a format can store near a depth. */
    static double depthStep(Format format, double depth) {
        return switch (format) {
            case DEPTH_COMPONENT16 -> 1.0 / 0xFFFF;
            case DEPTH_COMPONENT24, DEPTH24_STENCIL8 -> 1.0 / 0xFFFFFF;
            default -> Math.ulp((float) depth);
        };
    }
}
