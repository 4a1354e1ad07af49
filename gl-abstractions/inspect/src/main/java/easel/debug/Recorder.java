package easel.debug;

import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.state.Attachment;
import easel.gl.state.BufferBinding;
import easel.gl.state.GlObject;
import easel.gl.state.Limits;
import easel.gl.state.LinkedProgram;
import easel.gl.state.Mirror;
import easel.gl.state.UniformLocation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Records what one frame sends to the driver, by standing between the checks and the driver while it runs:
 *
 * <pre>{@code
 * try (Recording recording = Recorder.record(gpu.gl(), () -> runner.frame(seconds, width, height))) {
 *     Replay replay = recording.replay();
 *     for (Step step : recording.steps()) {
 *         replay.runThrough(step);
 *         FloatImage picture = replay.read(step.target().drawnColor(0));
 *     }
 * }
 * }</pre>
 */
public final class Recorder extends TapRenderState {
    private static final Call.Handles SAME = (kind, handle) -> handle;

    private final Mirror mirror;
    private final Recording recording;
    private final StepMaker steps;
    private final Map<LinkedProgram, Map<Integer, UniformLocation>> locations = new HashMap<>();
    private final int[] samplers = new int[Limits.TEXTURE_UNITS];
    private boolean frameStarted;
    private int program;

    private Recorder(Gl gl, boolean keepsImages) {
        super(GlTools.of(gl).driver());
        mirror = GlTools.of(gl).mirror();
        recording = new Recording(gl, keepsImages);
        steps = new StepMaker(GlTools.of(gl));
        MirrorCalls.sendAll(mirror, this);
        frameStarted = true;
    }

    /**
     * Runs a frame, which draws what it would have drawn anyway, and records it. Call this between two frames, and
     * close the recording before the next. If the frame throws, nothing is left to close.
     */
    public static Recording record(Gl gl, Runnable frame) {
        return record(gl, frame, true, recording -> {});
    }

    /** The same, for a frame that will not be drawn again. It saves copying the images that the frame draws into. */
    public static Recording recordCalls(Gl gl, Runnable frame) {
        return record(gl, frame, false, recording -> {});
    }

    /** Runs a frame and hands over its {@link Trace#lines}. If the frame throws, they are the calls up to the mistake. */
    public static void trace(Gl gl, Runnable frame, Consumer<List<String>> lines) {
        record(gl, frame, false, recording -> lines.accept(new Trace(recording).lines()))
                .close();
    }

    private static Recording record(Gl gl, Runnable frame, boolean keepsImages, Consumer<Recording> atEnd) {
        Recorder recorder = new Recorder(gl, keepsImages);
        Recording recording = recorder.recording;
        boolean finished = false;
        GlTools.of(gl).setDriver(recorder);
        try {
            frame.run();
            finished = true;
        } finally {
            GlTools.of(gl).setDriver(recorder.driver);
            recording.objects.addOpen(GlTools.of(gl).mirror());
            atEnd.accept(recording);
            if (!finished) {
                recording.close();
            }
        }
        return recording;
    }

    @Override
    void take(Call call) {
        Call.Action action = call.action;
        followProgram(call);
        if (call.name().equals("bindSampler")) {
            samplers[call.intArgument(0)] = call.intArgument(1);
        }
        if (!frameStarted) {
            recording.start.add(call);
            return;
        }
        observe(call);
        recording.calls.add(call);
        if (action != null) {
            action.run(driver, SAME);
        }
    }

    /** The driver keeps a deleted object until the recording closes, so that a replay can still use it. */
    @Override
    void delete(String name, String signature, Call.Action action, int handle) {
        recording.objects.add(mirror.objects.lastClosed());
        recording.deletions.add(() -> action.run(driver, SAME));
        note(name, signature, handle);
        for (int unit = 0; unit < samplers.length; unit++) {
            if (name.equals("deleteSampler") && samplers[unit] == handle) {
                // The deletion would have done this.
                bindSampler(unit, 0);
            }
        }
    }

    private void followProgram(Call call) {
        if (call.signature.startsWith("u") || call.signature.startsWith("p")) {
            call.program = program;
        } else if (call.name().equals("uniformBlockBinding")) {
            call.program = call.intArgument(0);
        } else if (call.name().equals("useProgram")) {
            program = call.intArgument(0);
        } else if (call.name().equals("linkProgram")) {
            dropCallsOn(call.intArgument(0), recording.start);
            dropCallsOn(call.intArgument(0), recording.calls);
        }
    }

    /** A link replaces a program's code and locations, so what used the old ones cannot be replayed. */
    private static void dropCallsOn(int relinked, List<Call> calls) {
        for (Call call : calls) {
            if (call.program == relinked) {
                call.action = null;
            }
        }
    }

    /** Looks at a call before the driver does. The mirror already shows its effect. */
    private void observe(Call call) {
        switch (call.name()) {
            case "drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced" ->
                step(Step.Kind.DRAW, call);
            case "clear", "clearBufferfv", "clearBufferiv", "clearBufferuiv" -> step(Step.Kind.CLEAR, call);
            case "blitFramebuffer" -> step(Step.Kind.BLIT, call);
            case "bufferData" -> {
                willChange(boundBuffer(call.intArgument(0)));
                steps.layoutChanged();
            }
            case "bufferSubData" -> willChange(boundBuffer(call.intArgument(0)));
            case "copyBufferSubData" -> willChange(boundBuffer(call.intArgument(1)));
            case "texStorage2D", "texStorage3D", "texImage2D", "texSubImage2D", "texSubImage3D", "generateMipmap" ->
                willChange(boundTexture(call.intArgument(0)));
            case "renderbufferStorageMultisample" -> willChange(mirror.renderbuffer);
            case "beginTransformFeedback" -> {
                steps.captureBegan();
                for (BufferBinding binding : mirror.captureBindings) {
                    willChange(binding.buffer);
                }
            }
            case "enableVertexAttribArray",
                    "disableVertexAttribArray",
                    "vertexAttribPointer",
                    "vertexAttribIPointer",
                    "vertexAttribDivisor" -> steps.layoutChanged();
            case "bindBuffer" -> {
                if (call.intArgument(0) == Gl.ELEMENT_ARRAY_BUFFER) {
                    steps.layoutChanged();
                }
            }
            case "texParameteri", "texParameterf", "samplerParameteri", "samplerParameterf" -> steps.samplingChanged();
            case "pushDebugGroup" -> steps.pushGroup(String.valueOf(call.argument(0)));
            case "popDebugGroup" -> steps.popGroup();
            default -> {
                if (call.signature.startsWith("u")) {
                    call.arguments[0] = locationOf(call.intArgument(0));
                } else if (call.signature.startsWith("=") && call.name().startsWith("create")) {
                    recording.creations.add(call);
                }
            }
        }
    }

    private void step(Step.Kind kind, Call call) {
        for (Attachment attachment : mirror.drawFramebuffer.attachments) {
            willChange(attachment.object);
        }
        recording.steps.add(steps.make(kind, call, recording.steps.size(), recording.calls.size()));
    }

    private void willChange(@Nullable GlObject object) {
        if (object != null) {
            recording.contents.preserve(object);
            recording.changes.computeIfAbsent(object, unused -> new TreeSet<>()).add(recording.calls.size());
        }
    }

    private @Nullable GlObject boundBuffer(int target) {
        return target == Gl.ELEMENT_ARRAY_BUFFER
                ? mirror.vertexArray.indexBuffer
                : mirror.buffers[Mirror.bufferSlot(target)];
    }

    private @Nullable GlObject boundTexture(int target) {
        int slot = Mirror.textureSlot(mirror.activeUnit, target);
        return mirror.textures[slot >= 0 ? slot : Mirror.textureSlot(mirror.activeUnit, Gl.TEXTURE_CUBE_MAP)];
    }

    private @Nullable UniformLocation locationOf(int driverLocation) {
        LinkedProgram linked = mirror.program == null ? null : mirror.program.linked;
        if (linked == null) {
            return null;
        }
        Map<Integer, UniformLocation> known = locations.computeIfAbsent(linked, unused -> new HashMap<>());
        if (!known.containsKey(driverLocation)) {
            for (UniformLocation location : linked.locations.values()) {
                known.put(location.driverHandle, location);
            }
        }
        return known.get(driverLocation);
    }
}
