package easel.debug.pixel;

import easel.debug.Step;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.state.SamplingState;
import easel.gl.state.Storage;
import easel.shaders.run.TextureRead;
import easel.shaders.run.Value;
import java.util.Arrays;
import java.util.Objects;

/** Works out the mipmap level and the nearest texel of one texture read, by the formulas of OpenGL ES. */
final class Texels {
    private final Step.TextureUse use;
    private final String function;
    private final Value[][] lanes;
    private final int target;
    private final int dimensions;

    Texels(Step.TextureUse use, String function, Value[][] lanes) {
        this.use = use;
        this.function = function;
        this.lanes = lanes;
        target = use.texture().target;
        dimensions = target == Gl.TEXTURE_2D ? 2 : 3;
    }

    /** The width, height and depth of a level, which counts from the base. */
    static double[] size(Step.TextureUse use, int level) {
        Storage base = use.image().storage();
        int shift = Math.max(0, Math.min(31, level));
        int depth = use.texture().target == Gl.TEXTURE_3D ? Math.max(1, base.depth() >> shift) : base.depth();
        return new double[] {Math.max(1, base.width() >> shift), Math.max(1, base.height() >> shift), depth};
    }

    /** The index of the argument that is an offset in texels, or -1. */
    static int offsetArgument(String function) {
        if (!function.endsWith("Offset")) {
            return -1;
        }
        return function.contains("Grad") ? 4 : function.contains("Lod") || function.contains("Fetch") ? 3 : 2;
    }

    TextureRead locate(String sampler, int lane) {
        Value[] arguments = lanes[lane];
        boolean fetches = function.startsWith("texelFetch");
        double[] point = point(lane);
        double lod = fetches ? arguments[2].get(0) : lod(lane);
        int level = (int) Math.max(0, Math.ceil(lod - 0.5));
        double[] size = size(use, level);
        int face = target == Gl.TEXTURE_CUBE_MAP ? face(point) : -1;
        double[] place = face < 0 ? point : onFace(point, face);
        int offset = offsetArgument(function);
        int[] texel = {0, 0, Math.max(0, face)};
        int[] wraps = {use.sampling().wrapS, use.sampling().wrapT, use.sampling().wrapR};
        boolean outside = false;
        for (int axis = 0; axis < place.length; axis++) {
            boolean layer = axis == 2 && target == Gl.TEXTURE_2D_ARRAY;
            double at = fetches ? place[axis] : layer ? place[axis] + 0.5 : place[axis] * size[axis];
            at += offset >= 0 && !layer ? arguments[offset].get(axis) : 0;
            outside |= face < 0 && !(at >= 0 && (fetches ? at < size[axis] : at <= size[axis]));
            texel[axis] =
                    wrap(Math.floor(at), size[axis], fetches || layer || face >= 0 ? Gl.CLAMP_TO_EDGE : wraps[axis]);
        }
        GlslType type = Objects.requireNonNull(arguments[0].type().basic());
        double reference = type.isShadowSampler() ? arguments[1].get(dimensions) / divisor(lane) : Double.NaN;
        int base = use.image().level();
        return new TextureRead(
                sampler, use.unit(), point, reference, base + lod, base + level, texel[2], texel[0], texel[1], outside);
    }

    private double divisor(int lane) {
        Value given = lanes[lane][1];
        return function.contains("Proj") ? given.get(given.size() - 1) : 1;
    }

    private double[] point(int lane) {
        double[] point = new double[dimensions];
        Arrays.setAll(point, axis -> lanes[lane][1].get(axis) / divisor(lane));
        return point;
    }

    /** From the base level, and within the levels that the filter reads. */
    private double lod(int lane) {
        Value[] arguments = lanes[lane];
        SamplingState sampling = use.sampling();
        double lod;
        if (function.contains("Lod")) {
            lod = arguments[2].get(0);
        } else {
            double across = texelsMoved(lane, 0);
            double up = texelsMoved(lane, 1);
            double most = Math.max(across, up);
            double taps = Math.min(sampling.anisotropy, Math.max(1, most / Math.min(across, up)));
            lod = most == 0 && lanes.length == 1 ? 0 : Math.log(most == 0 ? 0 : most / taps) / Math.log(2);
            boolean biased = !function.contains("Grad") && arguments.length > (offsetArgument(function) < 0 ? 2 : 3);
            lod += biased ? arguments[arguments.length - 1].get(0) : 0;
        }
        lod = Math.max(sampling.minLod, Math.min(sampling.maxLod, lod));
        lod = lod > 0 ? Math.min(use.levels() - 1, lod) : 0;
        boolean blends =
                sampling.minFilter == Gl.LINEAR_MIPMAP_LINEAR || sampling.minFilter == Gl.NEAREST_MIPMAP_LINEAR;
        return blends ? lod : Math.max(0, Math.ceil(lod - 0.5));
    }

    /** How far the read moves in the base level for a step of one pixel, in x (0) or y (1). */
    private double texelsMoved(int lane, int direction) {
        boolean given = function.contains("Grad");
        if (!given && lanes.length == 1) {
            return 0;
        }
        double[] from = point(given ? lane : lane & ~(1 << direction));
        double[] to = given ? from.clone() : point(lane | (1 << direction));
        for (int axis = 0; given && axis < lanes[lane][2].size(); axis++) {
            to[axis] += lanes[lane][2 + direction].get(axis);
        }
        if (target == Gl.TEXTURE_CUBE_MAP) {
            int face = face(point(lane));
            from = onFace(from, face);
            to = onFace(to, face);
        }
        double[] size = size(use, 0);
        double squares = 0;
        for (int axis = 0; axis < (target == Gl.TEXTURE_3D ? 3 : 2); axis++) {
            squares += Math.pow((to[axis] - from[axis]) * size[axis], 2);
        }
        return Math.sqrt(squares);
    }

    private static int face(double[] direction) {
        int major = 2;
        for (int axis = 1; axis >= 0; axis--) {
            major = Math.abs(direction[axis]) > Math.abs(direction[major]) ? axis : major;
        }
        return 2 * major + (direction[major] < 0 ? 1 : 0);
    }

    private static double[] onFace(double[] direction, int face) {
        double sign = face % 2 == 0 ? 1 : -1;
        double s = face < 2 ? -sign * direction[2] : face < 4 ? direction[0] : sign * direction[0];
        double t = face / 2 == 1 ? sign * direction[2] : -direction[1];
        double major = Math.abs(direction[face / 2]);
        return new double[] {(s / major + 1) / 2, (t / major + 1) / 2};
    }

    private static int wrap(double texel, double size, int mode) {
        double period = mode == Gl.REPEAT ? size : 2 * size;
        double within = mode == Gl.CLAMP_TO_EDGE ? texel : texel - period * Math.floor(texel / period);
        double mirrored = mode == Gl.MIRRORED_REPEAT && within >= size ? period - 1 - within : within;
        return (int) Math.max(0, Math.min(size - 1, mirrored));
    }
}
