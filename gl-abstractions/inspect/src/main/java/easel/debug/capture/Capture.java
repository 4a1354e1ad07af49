package easel.debug.capture;

import easel.debug.Json;
import easel.debug.Recorder;
import easel.debug.Recording;
import easel.debug.Step;
import easel.debug.Trace;
import easel.gl.BlockLayout;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.checked.GlTools;
import easel.gl.state.LinkedProgram;
import easel.gl.state.Mirror;
import easel.gl.state.RasterState;
import easel.gl.state.ShaderState;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gathers all that a capture page shows of one frame, by replaying it once. The same code runs on both backends. The
 * result is JSON followed by {@link Pictures}, and {@code easel/web/capture/data.js} reads it.
 */
public final class Capture {
    /** A longer frame gets a picture after only some of its steps, and after each pass unless it has more of those. */
    public static final int MOST_PICTURED_STEPS = 100;

    private final Gl gl;
    private final Recording recording;
    private final Shared shared = new Shared();
    private final Pictures pictures;
    private final Views views;

    private record BlockVersion(Step.BlockUse use, int lastChange) {}

    private Capture(Gl gl, Recording recording) {
        this.gl = gl;
        this.recording = recording;
        pictures = new Pictures(recording.replay());
        views = new Views(recording, shared, pictures);
    }

    /** Runs a frame, which draws what it would have drawn anyway, and returns the data for its page. */
    public static byte[] of(Gl gl, Runnable frame) {
        try (Recording recording = Recorder.record(gl, frame)) {
            return new Capture(gl, recording).data();
        }
    }

    private byte[] data() {
        List<Step> all = recording.steps();
        int passCount = all.isEmpty() ? 0 : all.get(all.size() - 1).pass().index() + 1;
        List<String> passes = new ArrayList<>();
        List<Json> steps = new ArrayList<>();
        for (Step step : all) {
            int pass = step.pass().index();
            if (pass == passes.size()) {
                passes.add(step.pass().name());
            }
            boolean lastOfPass = step.index() + 1 == all.size()
                    || all.get(step.index() + 1).pass().index() != pass;
            boolean endsPass = lastOfPass && isChosen(pass, passCount);
            steps.add(describe(step, endsPass || isChosen(step.index(), all.size()), endsPass));
        }
        Mirror mirror = GlTools.of(gl).mirror();
        Json frame = Json.object(
                "renderer",
                gl.capabilities().renderer(),
                "frame",
                mirror.frame,
                "width",
                mirror.backbuffer.width,
                "height",
                mirror.backbuffer.height,
                "draws",
                mirror.draws,
                "triangles",
                mirror.triangles,
                "stateChanges",
                mirror.stateChanges,
                "memory",
                mirror.memoryBytes(),
                "passes",
                passes,
                "steps",
                steps,
                "calls",
                new Trace(recording).lines(),
                "shared",
                shared.values(),
                "pictures",
                pictures.descriptions());
        return pictures.after(frame.text().getBytes(StandardCharsets.UTF_8));
    }

    /** Spreads the pictures evenly, with one at the very start and one at the very end. */
    private static boolean isChosen(int index, int count) {
        double fraction = (double) (MOST_PICTURED_STEPS - 1) / Math.max(1, count - 1);
        return index == 0 || index == count - 1 || (int) (index * fraction) > (int) ((index - 1) * fraction);
    }

    private Json describe(Step step, boolean pictured, boolean endsPass) {
        String line = step.sceneLine();
        Step.Draw draw = step.draw();
        Step.Target source = step.source();
        // What a step reads comes first, since its attachments move the replay past it.
        Json drawn = draw == null ? null : describe(draw, step);
        Integer copied = source == null ? null : views.source(source, step);
        return Json.object(
                "kind",
                switch (step.kind()) {
                    case DRAW -> "draw";
                    case CLEAR -> "clear";
                    case BLIT -> "blit";
                },
                "pass",
                step.pass().index(),
                "call",
                step.callIndex(),
                "line",
                line == null ? null : shared.indexOf(line, () -> line),
                "target",
                step.target().framebuffer().name(),
                "from",
                source == null ? null : source.framebuffer().name(),
                "state",
                shared.indexOf(List.of(step.kind(), step.raster()), () -> state(step.kind(), step.raster())),
                "draw",
                drawn,
                "source",
                copied,
                "views",
                pictured ? views.attachments(step, endsPass) : null);
    }

    private static Object state(Step.Kind kind, RasterState raster) {
        return switch (kind) {
            case DRAW -> Tables.state(raster);
            case CLEAR -> Tables.clearState(raster);
            case BLIT -> Tables.blitState(raster);
        };
    }

    private Json describe(Step.Draw draw, Step step) {
        List<Integer> uniforms = new ArrayList<>();
        for (Step.UniformValue value : draw.uniforms()) {
            uniforms.add(shared.indexOf(value, () -> Tables.uniform(value)));
        }
        List<Integer> blocks = new ArrayList<>();
        for (Step.BlockUse use : draw.blocks()) {
            BlockVersion version =
                    new BlockVersion(use, recording.lastChange(use.range().buffer(), step));
            blocks.add(shared.indexOf(version, () -> describe(use, draw.program(), step)));
        }
        List<Integer> textures = new ArrayList<>();
        for (Step.TextureUse use : draw.textures()) {
            int images = views.texture(use, step);
            textures.add(shared.indexOf(List.of(use, images), () -> describe(use, images)));
        }
        List<String> captures = new ArrayList<>();
        draw.captureBuffers().forEach(range -> captures.add(range.buffer().name()));
        Step.Layout layout = draw.layout();
        return Json.object(
                "mode",
                Trace.primitive(draw.mode()),
                "count",
                draw.count(),
                "instances",
                draw.instances(),
                "indexType",
                draw.indexType() == Gl.NONE
                        ? null
                        : shared.indexOf(draw.indexType(), () -> GlNames.of(draw.indexType())),
                "program",
                shared.indexOf(draw.program(), () -> describe(draw.program())),
                "layout",
                shared.indexOf(
                        layout,
                        () -> Json.object(
                                "label", layout.vertexArray().name(),
                                "indices",
                                        layout.indexBuffer() == null
                                                ? null
                                                : layout.indexBuffer().name(),
                                "rows", Tables.layout(layout))),
                "uniforms",
                uniforms,
                "blocks",
                blocks,
                "textures",
                textures,
                "captures",
                captures.isEmpty() ? null : captures);
    }

    private static Json describe(Step.TextureUse use, int images) {
        return Json.object(
                "name", use.name(),
                "unit", use.unit(),
                "label", use.texture().name(),
                "storage", GlNames.of(use.texture().target) + ", " + use.image().storage(),
                "sampling", Tables.sampling(use.sampling()),
                "views", images);
    }

    private static Json describe(LinkedProgram program) {
        return Json.object(
                "label", program.program.name(),
                "stages",
                        List.of(
                                stage("vertex", program.program.vertex, program.vertexSource),
                                stage("fragment", program.program.fragment, program.fragmentSource)));
    }

    private static Json stage(String stage, @Nullable ShaderState shader, String source) {
        return Json.object("stage", stage, "label", shader == null ? "" : shader.name(), "source", source);
    }

    private Json describe(Step.BlockUse use, LinkedProgram program, Step step) {
        recording.replay().runUpTo(step);
        Step.Range range = use.range();
        byte[] bytes = recording.replay().read(new Step.Range(range.buffer(), range.offset(), use.block().size));
        List<Json> members = new ArrayList<>();
        for (BlockLayout.Member member : membersOf(use, program)) {
            members.add(Tables.member(member, bytes));
        }
        return Json.object(
                "name", use.block().name,
                "binding", use.binding(),
                "buffer", range.buffer().name(),
                "offset", range.offset(),
                "members", members);
    }

    /** A browser has no declarations for shaders made from strings, so there the driver is asked. */
    private List<BlockLayout.Member> membersOf(Step.BlockUse use, LinkedProgram program) {
        if (use.block().declared != null) {
            return use.block().declared.members();
        }
        int index = List.of(program.blocks).indexOf(use.block());
        // This changes no state, and so is safe during a replay.
        return program.program.linked == program
                ? gl.getUniformBlockLayout(program.program.handle, index).members()
                : List.of();
    }
}
