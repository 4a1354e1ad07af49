package easel;

import easel.gl.BlockLayout;
import easel.gl.Gl;
import easel.gl.Seldom;
import easel.gl.state.BufferState;

/**
 * The values of a uniform block, in a {@code UNIFORM_BUFFER} that many pipelines can share. Members are written by
 * name, at their std140 offsets; print {@link #layout} to see those. What has changed goes to the GPU in one
 * {@code glBufferSubData}, at the next draw that uses the buffer.
 */
public final class UniformBuffer extends Buffer implements NamedValues {
    private final BlockLayout layout;
    private final ValueCache<BlockMember> cache = new ValueCache<>(name -> new BlockMember(this, name));
    /** Every std140 scalar takes four bytes, so floats are kept here as their bits. */
    private final int[] words;

    private int firstChanged;
    private int endOfChanges;

    private UniformBuffer(Gpu gpu, BlockLayout layout) {
        super(gpu, Gl.UNIFORM_BUFFER);
        this.layout = layout;
        this.words = new int[layout.size() / 4];
        allocate(layout.size());
    }

    /** A buffer of zeros for a block, whose layout comes from {@link Pipeline#blockLayout}. */
    public static UniformBuffer create(Gpu gpu, BlockLayout layout) {
        return new UniformBuffer(gpu, layout).label(layout.name());
    }

    @Override
    public UniformBuffer label(String label) {
        super.label(label);
        return this;
    }

    /** Where its members lie. */
    public BlockLayout layout() {
        return layout;
    }

    /** A member, an array element or a struct's member, such as {@code lights[2].color}. */
    @Override
    public ShaderValue uniform(String name) {
        return cache.get(name);
    }

    /** Sends what has changed, and binds the buffer: {@code glBindBufferBase}. A {@link Pipeline} does this for you. */
    @Seldom
    public void bind(int bindingPoint) {
        gl.bindBufferBase(Gl.UNIFORM_BUFFER, bindingPoint, handle());
        sendChanges();
    }

    @Override
    public byte[] readBytes() {
        sendChanges();
        return super.readBytes();
    }

    /** The words, for a member that is about to write those from {@code first} up to {@code end}. */
    int[] change(int first, int end) {
        if (isClosed()) {
            gl.requireOpen(handle());
        }
        firstChanged = endOfChanges == 0 ? first : Math.min(firstChanged, first);
        endOfChanges = Math.max(endOfChanges, end);
        return words;
    }

    void sendChanges() {
        if (endOfChanges > 0) {
            gl.writeBlock((BufferState) mirrored, words, firstChanged, endOfChanges);
            endOfChanges = 0;
        }
    }
}
