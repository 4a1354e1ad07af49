package easel.gl.state;

import easel.gl.BlockLayout;
import org.jspecify.annotations.Nullable;

/** A uniform block of a linked program. */
public final class BlockState {
    public final String name;
    public final int size;
    /** False if the driver dropped it. */
    public final boolean active;

    /** Its layout, if the shader's declarations are known. */
    public @Nullable BlockLayout declared;

    public int binding;
    public boolean bindingSet;

    public BlockState(String name, int size, boolean active) {
        this.name = name;
        this.size = size;
        this.active = active;
    }
}
