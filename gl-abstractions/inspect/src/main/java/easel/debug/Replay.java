package easel.debug;

import easel.gl.Gl;
import easel.gl.state.GlObject;
import easel.gl.state.Limits;
import easel.gl.state.LinkedProgram;
import easel.gl.state.TextureState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes a recorded frame's calls again, as often as wanted, with none of the scene's code.
 *
 * <p>Every buffer and image that the frame made or changed is replaced by a stand-in that holds what it held when the
 * frame began, so a replay writes nothing of the scene's, whatever is changed in it. To try a draw with one thing
 * changed: {@link #runUpTo} it, make your own calls on {@link #gl}, {@link #issue} it, and {@link #read} the result.
 * {@link #repair} then undoes your bindings and render state, and {@link #rewind} everything else.
 *
 * <p>Three things differ from the frame itself. A multisampled image starts out resolved, and with no stencil
 * values. A texture whose format cannot be drawn to has no stand-in, and starts out with the frame's uploads already
 * in it. Draws with a program that the frame later linked again are left out. Queries are never replayed.
 */
public final class Replay {
    private final Recording recording;
    private final Gl gl;
    private final ImageReader reader;
    private final Map<GlObject, Integer> standIns = new HashMap<>();
    private final Map<LinkedProgram, ProbeProgram> probes = new HashMap<>();
    private final Map<LinkedProgram, ProbeProgram> probesWithSizes = new HashMap<>();
    private final Call.Handles handles = this::standInFor;
    private final ContextState context = new ContextState();
    private int nextCall;
    private int nextStep;

    Replay(Recording recording, Gl driver) {
        this.recording = recording;
        this.gl = driver;
        this.reader = new ImageReader(driver);
        rewind();
    }

    /** The driver, unchecked. Delete what you make on it, and leave no query or transform feedback running. */
    public Gl gl() {
        return gl;
    }

    /** The driver's handle for one of a step's objects: that of its stand-in, if it has one. A rewind changes it. */
    public int handle(GlObject object) {
        return standIns.getOrDefault(object, object.driverHandle);
    }

    /** Goes back to the start of the frame: its bindings, render state, uniforms, objects' settings and contents. */
    public void rewind() {
        freeStandIns();
        context.clear();
        for (GlObject object : recording.contents.changed()) {
            standIns.put(object, recording.contents.makeStandIn(object, reader));
        }
        for (Call creation : recording.creations) {
            GlObject object =
                    recording.objects.find(ObjectIndex.kindOf(creation.signature.charAt(1)), creation.intArgument(0));
            int standIn = object == null ? 0 : DriverObjects.create(gl, object.kind);
            if (object != null && standIn != 0) {
                standIns.put(object, standIn);
            }
        }
        for (Call call : recording.start) {
            run(call);
        }
        nextCall = 0;
        nextStep = 0;
    }

    /** Makes every call before a step's own, so that all is set for it. It rewinds if it is already past that. */
    public void runUpTo(Step step) {
        runTo(step.callIndex());
    }

    /** Makes every call up to and including a step's own. It rewinds if it is already past that. */
    public void runThrough(Step step) {
        runTo(step.callIndex() + 1);
    }

    /** Makes the rest of the frame's calls. */
    public void runToEnd() {
        runTo(recording.calls.size());
    }

    /** Moves past a step without making its call, as if the scene had left it out. */
    public void skip(Step step) {
        runUpTo(step);
        nextCall++;
        nextStep++;
    }

    /** Makes a step's call alone, in whatever state the driver is in, without transform feedback and without moving on. */
    public void issue(Step step) {
        step.call().run(gl, handles);
    }

    /**
     * Sends the bindings and the render state that the frame had at this point. It does not undo changes to objects:
     * contents, attachments, vertex arrays, texture parameters and uniforms.
     */
    public void repair() {
        context.send(gl, handles);
    }

    /** An attachment or texture image as it is at this point of the replay. Ends with a {@link #repair}. */
    public FloatImage read(ImageRef image) {
        return read(image, 1);
    }

    /** As {@link #read(ImageRef)}, but only every {@code stride}-th pixel of every {@code stride}-th row. */
    public FloatImage read(ImageRef image, int stride) {
        FloatImage pixels = reader.read(image, handle(image.object()), stride);
        repair();
        return pixels;
    }

    /** The stencil values of an image that has them, from 0 to 255, in the red channel. Ends with a {@link #repair}. */
    public FloatImage readStencil(ImageRef image, int stride) {
        FloatImage pixels = reader.readStencil(image, handle(image.object()), stride);
        repair();
        return pixels;
    }

    /** Some bytes of a buffer as they are at this point of the replay. It changes no state. */
    public byte[] read(Step.Range range) {
        return read(range, handle(range.buffer()));
    }

    /** Likewise, as the frame itself left them. */
    public byte[] readAtEnd(Step.Range range) {
        return read(range, range.buffer().driverHandle);
    }

    /** A copy of a texture as it is at this point, which the caller deletes; 0 if it has no stand-in to copy. */
    public int copy(TextureState texture) {
        if (!standIns.containsKey(texture)) {
            return 0;
        }
        int copy = recording.contents.copy(texture, handle(texture));
        repair();
        return copy;
    }

    private byte[] read(Step.Range range, int buffer) {
        byte[] bytes = new byte[range.size()];
        if (bytes.length > 0) {
            for (int index = 0; index < Limits.FEEDBACK_BINDINGS; index++) {
                gl.bindBufferBase(Gl.TRANSFORM_FEEDBACK_BUFFER, index, 0);
            }
            gl.bindBuffer(Gl.COPY_READ_BUFFER, buffer);
            gl.getBufferSubData(Gl.COPY_READ_BUFFER, range.offset(), bytes);
            context.sendBuffers(gl, handles);
        }
        return bytes;
    }

    /** The {@link ProbeProgram} of one of the frame's programs, which lasts as long as the replay. */
    public ProbeProgram probe(LinkedProgram program, boolean sizes) {
        return (sizes ? probesWithSizes : probes).computeIfAbsent(program, key -> new ProbeProgram(gl, key, sizes));
    }

    /** The reader behind {@link #read(ImageRef)}, for images of your own. */
    public ImageReader reader() {
        return reader;
    }

    void free() {
        if (recording.contents.lostAny()) {
            // Those textures are the scene's own, and must end up with the frame's last uploads in them.
            repair();
            runToEnd();
        }
        freeStandIns();
        probes.values().forEach(ProbeProgram::delete);
        probesWithSizes.values().forEach(ProbeProgram::delete);
        reader.close();
    }

    private void runTo(int end) {
        if (end < nextCall) {
            rewind();
        }
        List<Step> steps = recording.steps;
        for (; nextCall < end; nextCall++) {
            Step.Draw draw = nextStep < steps.size() && steps.get(nextStep).callIndex() == nextCall
                    ? steps.get(nextStep++).draw()
                    : null;
            Call call = recording.calls.get(nextCall);
            if (draw != null && draw.capturedBefore() >= 0 && call.action != null) {
                runCaptured(draw, call);
            } else {
                run(call);
            }
        }
    }

    private void run(Call call) {
        call.run(gl, handles);
        context.follow(call);
    }

    /** Each captured draw gets a transform feedback of its own, since nothing else can be drawn during one. */
    private void runCaptured(Step.Draw draw, Call call) {
        boolean hasRoom = true;
        for (int index = 0; index < draw.captureBuffers().size(); index++) {
            Step.Range range = draw.captureBuffers().get(index);
            int written = draw.capturedBefore() * draw.program().captureStrides[index];
            int room = (range.size() - written) & ~3;
            hasRoom &= room > 0;
            if (hasRoom) {
                gl.bindBufferRange(
                        Gl.TRANSFORM_FEEDBACK_BUFFER, index, handle(range.buffer()), range.offset() + written, room);
            }
        }
        if (hasRoom) {
            gl.beginTransformFeedback(draw.mode());
            call.run(gl, handles);
            gl.endTransformFeedback();
        }
        context.sendBuffers(gl, handles);
    }

    private int standInFor(int kind, int driverHandle) {
        GlObject object = recording.objects.find(kind, driverHandle);
        return object == null ? driverHandle : handle(object);
    }

    private void freeStandIns() {
        standIns.forEach((object, standIn) -> DriverObjects.delete(gl, object.kind, standIn));
        standIns.clear();
    }
}
