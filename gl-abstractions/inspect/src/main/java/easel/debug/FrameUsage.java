package easel.debug;

import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Scalar;
import easel.gl.checked.GlTools;
import easel.gl.state.Limits;
import easel.gl.state.RasterState;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What one frame does with GL, in words, for someone who marks it.
 *
 * @param passes a line for each pass: its name, its work and its target
 * @param features what its draws use, such as {@code instancing}, in alphabetical order
 */
public record FrameUsage(int draws, double triangles, List<String> passes, List<String> features) {
    /** Runs a frame and sums it up. */
    public static FrameUsage of(Gl gl, Runnable frame) {
        try (Recording recording = Recorder.recordCalls(gl, frame)) {
            List<Step> steps = recording.steps();
            List<String> passes = new ArrayList<>();
            Features features = new Features();
            int start = 0;
            for (int end = 1; end <= steps.size(); end++) {
                Step step = steps.get(end - 1);
                features.addStep(
                        step, step.target().framebuffer() != GlTools.of(gl).mirror().backbuffer);
                if (end == steps.size()
                        || steps.get(end).pass().index() != step.pass().index()) {
                    passes.add(describe(steps.subList(start, end)));
                    start = end;
                }
            }
            recording.calls().forEach(features::addCall);
            return new FrameUsage(draws(steps), triangles(steps), passes, new ArrayList<>(features.names));
        }
    }

    private static String describe(List<Step> pass) {
        Step first = pass.get(0);
        StringBuilder text = new StringBuilder(first.pass().name()).append(": ");
        int draws = draws(pass);
        if (draws == 0) {
            text.append(first.kind() == Step.Kind.BLIT ? "a blit" : "a clear");
        } else {
            long triangles = (long) triangles(pass);
            text.append(draws).append(draws == 1 ? " draw, " : " draws, ");
            text.append(triangles).append(triangles == 1 ? " triangle" : " triangles");
        }
        text.append(", into ")
                .append(first.target().width())
                .append('x')
                .append(first.target().height());
        ImageRef last = null;
        for (ImageRef image : first.target().attachments()) {
            // One image can be both the depth and the stencil attachment.
            if (image != null && (last == null || image.object() != last.object())) {
                text.append(last == null ? " " : " + ").append(image.storage().format());
                last = image;
            }
        }
        return text.toString();
    }

    private static int draws(List<Step> steps) {
        int draws = 0;
        for (Step step : steps) {
            draws += step.draw() == null ? 0 : 1;
        }
        return draws;
    }

    private static double triangles(List<Step> steps) {
        double triangles = 0;
        for (Step step : steps) {
            Step.Draw draw = step.draw();
            triangles += draw == null ? 0 : draw.triangles();
        }
        return triangles;
    }

    /** Gathers the names of features. State counts only if something is drawn with it. */
    private static final class Features {
        final Set<String> names = new TreeSet<>();

        void addCall(Call call) {
            if (call.name().equals("beginQuery")) {
                int target = call.intArgument(0);
                add(target == Gl.TIME_ELAPSED, "timer query");
                add(target == Gl.ANY_SAMPLES_PASSED || target == Gl.ANY_SAMPLES_PASSED_CONSERVATIVE, "occlusion query");
            }
        }

        void addStep(Step step, boolean offscreen) {
            add(step.kind() == Step.Kind.BLIT, "blit");
            Step.Draw draw = step.draw();
            if (draw == null) {
                return;
            }
            add(offscreen, "offscreen framebuffer");
            addTarget(step.target());
            addRaster(step.raster());
            add(draw.mode() == Gl.POINTS, "points");
            add(draw.mode() > Gl.POINTS && draw.mode() < Gl.TRIANGLES, "lines");
            add(draw.indexType() != Gl.NONE, "index buffer");
            add(draw.instances() > 1, "instancing");
            add(!draw.blocks().isEmpty(), "uniform buffer");
            add(draw.capturedBefore() >= 0, "transform feedback");
            draw.textures().forEach(this::addTexture);
        }

        private void addTarget(Step.Target target) {
            int colors = 0;
            for (int point = 0; point < Limits.COLOR_ATTACHMENTS; point++) {
                ImageRef image = target.drawnColor(point);
                if (image != null) {
                    colors++;
                    add(image.storage().format().isFloat(), "float target");
                    add(image.storage().samples() > 0, "multisampling");
                }
            }
            add(colors > 1, "multiple render targets");
            add(colors == 0, "depth-only target");
        }

        private void addRaster(RasterState raster) {
            add(raster.isOn(RasterState.DEPTH_TEST), "depth test");
            add(raster.isOn(RasterState.STENCIL_TEST), "stencil test");
            add(raster.isOn(RasterState.SCISSOR_TEST), "scissor test");
            add(raster.isOn(RasterState.BLEND), "blending");
            add(raster.isOn(RasterState.CULL_FACE), "face culling");
            add(raster.isOn(RasterState.POLYGON_OFFSET_FILL), "polygon offset");
            add(raster.isOn(RasterState.SAMPLE_ALPHA_TO_COVERAGE), "alpha to coverage");
        }

        private void addTexture(Step.TextureUse use) {
            int target = use.texture().target;
            Format format = use.image().storage().format();
            add(target == Gl.TEXTURE_2D, "2D texture");
            add(target == Gl.TEXTURE_3D, "3D texture");
            add(target == Gl.TEXTURE_CUBE_MAP, "cube map");
            add(target == Gl.TEXTURE_2D_ARRAY, "texture array");
            add(format == Format.SRGB8 || format == Format.SRGB8_ALPHA8, "sRGB texture");
            add(format.hasDepth(), "depth texture");
            add(format.scalar() != Scalar.FLOAT, "integer texture");
            add(use.levels() > 1 && use.sampling().usesMipmaps(), "mipmaps");
            add(use.sampling().anisotropic, "anisotropic filtering");
            add(use.sampling().compareMode != Gl.NONE, "depth comparison");
        }

        private void add(boolean used, String name) {
            if (used) {
                names.add(name);
            }
        }
    }
}
