package easel.gl.state;

import easel.gl.Rule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds objects by handle. A handle is a slot and a generation, so a stale one never reaches a newer object. The most
 * recently closed objects stay in their slots, so that an error can say where they were closed.
 */
public final class HandleTable<T extends GlObject> {
    private static final int SLOT_BITS = 20;
    private static final int SLOT_MASK = (1 << SLOT_BITS) - 1;
    private static final int CLOSED_KEPT = 1024;

    private @Nullable GlObject[] slots = new GlObject[64];
    private int slotsUsed = 1;
    private final ArrayDeque<T> closed = new ArrayDeque<>();

    /** Gives an object its handle. */
    public void add(T object) {
        if (closed.size() > CLOSED_KEPT) {
            object.handle = (closed.removeFirst().handle + (1 << SLOT_BITS)) & Integer.MAX_VALUE;
        } else if (slotsUsed > SLOT_MASK) {
            throw Rule.OVER_LIMIT.broken("the scene has " + SLOT_MASK + " GL objects open.");
        } else {
            object.handle = slotsUsed++;
        }
        if (slotsUsed > slots.length) {
            slots = Arrays.copyOf(slots, 2 * slots.length);
        }
        slots[object.handle & SLOT_MASK] = object;
    }

    /** The object with this handle, which may be closed, or null. */
    @SuppressWarnings("unchecked")
    public @Nullable T find(int handle) {
        // The length is a power of two. A slot beyond it finds an object with another handle.
        GlObject object = slots[handle & (slots.length - 1)];
        return object != null && object.handle == handle ? (T) object : null;
    }

    /** Whether this handle named an object that was closed so long ago that it is forgotten. */
    public boolean wasForgotten(int handle) {
        int slot = handle & SLOT_MASK;
        GlObject successor = slot < slotsUsed ? slots[slot] : null;
        return successor != null && handle > 0 && handle < successor.handle;
    }

    /** Marks an object closed. */
    public void close(T object) {
        object.closed = true;
        closed.addLast(object);
    }

    /** The object that was closed last. */
    public GlObject lastClosed() {
        return closed.getLast();
    }

    /** How many objects are open. */
    public int openCount() {
        return slotsUsed - 1 - closed.size();
    }

    /** One more than the highest slot in use. With {@link #inSlot}, it visits every object without allocating. */
    public int slotCount() {
        return slotsUsed;
    }

    /** The object in a slot, which may be closed, or null. */
    public @Nullable GlObject inSlot(int slot) {
        return slots[slot];
    }

    /** The objects that are open. */
    public List<GlObject> open() {
        List<GlObject> open = new ArrayList<>();
        for (GlObject object : slots) {
            if (object != null && !object.closed) {
                open.add(object);
            }
        }
        return open;
    }
}
