package easel.debug.story;

import easel.debug.ImageRef;
import easel.debug.Step;
import easel.debug.pixel.Check;
import easel.debug.pixel.Fragment;
import easel.debug.pixel.Spot;
import easel.debug.pixel.Write;
import easel.gl.state.RasterState;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A clear, a copy or a fragment in a {@link PixelStory}. */
public final class Moment {
    final Map<Integer, double[]> stored = new TreeMap<>();
    boolean onScreen;
    boolean shows;
    boolean readsBack;
    boolean hasRun;

    @Nullable
    Check check;

    private final Write write;
    private Spot spot;
    private final int id;

    Moment(Write write, Spot spot, int id) {
        this.write = write;
        this.spot = spot;
        this.id = id;
    }

    /** A number that no other moment of the story has. Those nearer to the screen have lower ones. */
    public int id() {
        return id;
    }

    /** The call that it belongs to. */
    public Step step() {
        return write.step();
    }

    /** Null for a clear or a copy. */
    public @Nullable Fragment fragment() {
        return write.fragment();
    }

    /** The pixel that a copy read; otherwise null. */
    public @Nullable Spot source() {
        return write.source();
    }

    /** The attachment through which the story came to it: a color attachment, if it came through several. */
    public ImageRef image() {
        return spot.image();
    }

    /** Its column in its target. */
    public int x() {
        return spot.x();
    }

    /** Its row in its target, from the bottom. */
    public int y() {
        return spot.y();
    }

    /** Whether it happened in the backbuffer, at the story's own pixel. */
    public boolean isOnScreen() {
        return onScreen;
    }

    /** Whether it is part of what was read or shown, and was neither stopped nor drawn over. */
    public boolean shows() {
        return shows;
    }

    /** How its shaders' runs compare with the GPU's; null if they were not looked into. */
    public @Nullable Check check() {
        return check;
    }

    /** By attachment point, what the GPU held there after the whole step. It is empty in the middle of a long history. */
    public Map<Integer, double[]> stored() {
        return Collections.unmodifiableMap(stored);
    }

    /** Notes that the story has come to it again, through another attachment. */
    void reach(Spot other) {
        spot = spot.image().storage().format().hasDepth() ? other : spot;
    }

    /** Whether the pixel's earlier color plays no part in the new one. */
    boolean replaces() {
        return fragment() == null || !step().raster().isOn(RasterState.BLEND);
    }

    int instance() {
        Fragment fragment = fragment();
        return fragment == null ? 0 : fragment.primitive().instance();
    }

    int primitive() {
        Fragment fragment = fragment();
        return fragment == null ? 0 : fragment.primitive().number();
    }
}
