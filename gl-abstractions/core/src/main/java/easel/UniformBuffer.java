package easel;

import easel.gl.BlockLayout;
import easel.gl.Gl;
import java.util.HashMap;
import java.util.Map;

/**
 * The values of a uniform block, in a {@code UNIFORM_BUFFER} that many pipelines can share. Members are written by
 * name, at their std140 offsets; print {@link #layout} to see those. What has changed goes to the GPU in one
 * {@code glBufferSubData}, at the next draw that uses the buffer.
 */
public final class UniformBuffer extends Buffer implements NamedValues {
    private final BlockLayout layout;
    private final Map<String, BlockMember> members = new HashMap<>();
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

    /** A buffer of zeros for a block, whose layout comes from {@link Pipeline#blockLayout}: {@code glBufferData}. */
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
        BlockMember member = members.get(name);
        if (member == null) {
            member = new BlockMember(this, name);
            members.put(name, member);
        }
        return member;
    }

    /** Sends what has changed, and binds the buffer: {@code glBindBufferBase}. A {@link Pipeline} does this for you. */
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
        requireOpen();
        firstChanged = endOfChanges == 0 ? first : Math.min(firstChanged, first);
        endOfChanges = Math.max(endOfChanges, end);
        return words;
    }

    void sendChanges() {
        if (endOfChanges > 0) {
            gl.bindBuffer(Gl.UNIFORM_BUFFER, handle());
            gl.bufferSubData(Gl.UNIFORM_BUFFER, 4 * firstChanged, words, firstChanged, endOfChanges - firstChanged);
            endOfChanges = 0;
        }
    }
}
