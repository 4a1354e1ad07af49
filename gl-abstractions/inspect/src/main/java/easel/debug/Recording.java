package easel.debug;

import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.state.GlObject;
import easel.gl.state.Mirror;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import org.jspecify.annotations.Nullable;

/**
 * One recorded frame: its calls, its steps, and the state and contents that it started from.
 *
 * <p>From the first use of {@link #replay} until {@link #close}, the driver's state is not what the mirror says, so
 * nothing may go through the scene's own {@code Gl}: present the frame or take its screenshot before or after. Calls and
 * steps can still be read once it is closed.
 */
public final class Recording implements AutoCloseable {
    /** The calls that put a driver into the state in which the frame began. */
    final List<Call> start = new ArrayList<>();

    final List<Call> calls = new ArrayList<>();
    final List<Step> steps = new ArrayList<>();
    final List<Call> creations = new ArrayList<>();
    final List<Runnable> deletions = new ArrayList<>();
    final Map<GlObject, NavigableSet<Integer>> changes = new HashMap<>();
    final ObjectIndex objects = new ObjectIndex();
    final StartContents contents;

    private final GlTools tools;
    private @Nullable Replay replay;
    private boolean closed;

    Recording(Gl gl, boolean keepsImages) {
        this.tools = GlTools.of(gl);
        contents = new StartContents(tools.driver(), tools.mirror(), keepsImages);
    }

    /** Every call that reached the driver, in order. Those that the checks dropped as redundant are not among them. */
    public List<Call> calls() {
        return Collections.unmodifiableList(calls);
    }

    /** The draws, clears and blits, in order. */
    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    /** The index of the last call before a step's own that may have changed an object's contents, or -1. */
    public int lastChange(GlObject object, Step step) {
        NavigableSet<Integer> indices = changes.get(object);
        Integer last = indices == null ? null : indices.lower(step.callIndex());
        return last == null ? -1 : last;
    }

    /** Whether a step's own call, or a later one, may have changed an object's contents. */
    public boolean changesFrom(GlObject object, Step step) {
        NavigableSet<Integer> indices = changes.get(object);
        return indices != null && indices.last() >= step.callIndex();
    }

    /** The mirror, which shows the end of the frame. Its {@code backbuffer} is the framebuffer that is shown. */
    public Mirror mirror() {
        return tools.mirror();
    }

    /** The recording's one replay, which starts out at the beginning of the frame. */
    public Replay replay() {
        if (closed) {
            throw new IllegalStateException("A recording cannot be replayed once it is closed");
        }
        if (replay == null) {
            replay = new Replay(this, tools.driver());
        }
        return replay;
    }

    /** Frees what the recording holds on the GPU, and sends the whole mirror to the driver, so that the scene can go on. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        if (replay != null) {
            replay.free();
            MirrorCalls.sendAll(tools.mirror(), tools.driver());
        }
        contents.free();
        for (Runnable deletion : deletions) {
            deletion.run();
        }
    }
}
