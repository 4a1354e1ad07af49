package easel.debug.pixel;

import easel.debug.Recording;
import easel.debug.Replay;
import easel.debug.Step;
import easel.gl.state.AttributeState;
import easel.gl.state.BufferState;
import easel.gl.state.GlObject;
import easel.gl.state.TextureState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What textures and buffers held when each draw read them. Most still hold it when the frame ends. The others are copied
 * on one trip through the frame, so that going back from pass to pass needs no replay.
 */
final class Contents {
    private static final double MOST_BYTES = 256e6;

    /** An object after one of its changes. */
    private record Version(GlObject object, int change) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Bytes(int offset, byte[] bytes) {}

    private final Recording recording;
    private final Replay replay;
    private final Quad quad;
    private final Map<Version, Integer> textures = new HashMap<>();
    private final Map<Version, List<Bytes>> buffers = new HashMap<>();
    private double bytesKept;

    Contents(Recording recording, Quad quad) {
        this.quad = quad;
        this.recording = recording;
        replay = recording.replay();
    }

    /** The last step that needs the pictures before it. On the trip, it and those after it need not be drawn. */
    int lastNeedingPictures() {
        int last = 0;
        for (Step step : recording.steps()) {
            Step.Draw draw = step.draw();
            if (draw == null) {
                continue;
            }
            for (Step.TextureUse use : draw.textures()) {
                boolean movesVertices = recording.lastChange(use.texture(), step) >= 0
                        && draw.program().vertexSource.contains("sampler");
                last = movesVertices || recording.changesFrom(use.texture(), step) ? step.index() : last;
            }
            last = draw.capturedBefore() >= 0 ? step.index() + 1 : last;
        }
        return last;
    }

    /** Copies what a draw reads and the frame goes on to change. The replay is just before the draw. */
    void keep(Step step, Step.Draw draw) {
        for (Step.TextureUse use : draw.textures()) {
            TextureState texture = use.texture();
            if (recording.changesFrom(texture, step)
                    && bytesKept < MOST_BYTES
                    && !textures.containsKey(version(texture, step))) {
                textures.put(version(texture, step), replay.copy(texture));
                bytesKept += use.image().storage().bytes() * texture.faces();
            }
        }
        draw.blocks().forEach(block -> keep(step, block.range()));
        for (Step.Input input : draw.layout().inputs()) {
            AttributeState attribute = input.attribute();
            BufferState buffer = attribute.buffer;
            if (buffer != null && recording.changesFrom(buffer, step)) {
                keep(step, new Step.Range(buffer, 0, input.bufferSize()));
            }
        }
    }

    /** The driver's texture that holds what a step found in one of the scene's. */
    int texture(TextureState texture, Step step) {
        if (!recording.changesFrom(texture, step)) {
            return texture.driverHandle;
        }
        int copy = textures.getOrDefault(version(texture, step), 0);
        if (copy != 0) {
            return copy;
        }
        quad.putAway();
        replay.runUpTo(step);
        return replay.handle(texture);
    }

    byte[] bytes(Step.Range range, Step step) {
        if (!recording.changesFrom(range.buffer(), step)) {
            return replay.readAtEnd(range);
        }
        Bytes kept = find(range, step);
        if (kept != null) {
            return Arrays.copyOfRange(
                    kept.bytes, range.offset() - kept.offset, range.offset() - kept.offset + range.size());
        }
        quad.putAway();
        replay.runUpTo(step);
        return replay.read(range);
    }

    void free() {
        textures.values().forEach(replay.gl()::deleteTexture);
    }

    private void keep(Step step, Step.Range range) {
        if (recording.changesFrom(range.buffer(), step) && bytesKept < MOST_BYTES && find(range, step) == null) {
            buffers.computeIfAbsent(version(range.buffer(), step), unused -> new ArrayList<>())
                    .add(new Bytes(range.offset(), replay.read(range)));
            bytesKept += range.size();
        }
    }

    private @Nullable Bytes find(Step.Range range, Step step) {
        for (Bytes kept : buffers.getOrDefault(version(range.buffer(), step), List.of())) {
            if (kept.offset <= range.offset() && range.offset() + range.size() <= kept.offset + kept.bytes.length) {
                return kept;
            }
        }
        return null;
    }

    private Version version(GlObject object, Step step) {
        return new Version(object, recording.lastChange(object, step));
    }
}
