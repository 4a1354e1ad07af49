package easel.gl.state;

import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** All of a context's state, as the checked calls have left it. A binding keeps a closed object, to name it in errors. */
public final class Mirror {
    /** The value of {@link #captureMode} outside transform feedback. */
    public static final int NOT_CAPTURING = -1;

    public final HandleTable<GlObject> objects = new HandleTable<>();
    public final HandleTable<UniformLocation> locations = new HandleTable<>();
    public final RasterState raster = new RasterState();

    /** The bindings of every target but {@code ELEMENT_ARRAY_BUFFER}, by {@link #bufferSlot}. */
    public final @Nullable BufferState[] buffers = new BufferState[5];

    public final BufferBinding[] blockBindings = bindings(Limits.BLOCK_BINDINGS);
    public final BufferBinding[] captureBindings = bindings(Limits.FEEDBACK_BINDINGS);
    public final VertexArrayState defaultVertexArray = new VertexArrayState();
    public VertexArrayState vertexArray = defaultVertexArray;

    public int activeUnit;
    /** The driver's active unit, which follows the scene's only when a call needs it to. */
    public int driverUnit;
    /** The bindings of every unit and target, by {@link #textureSlot}. */
    public final @Nullable TextureState[] textures = new TextureState[4 * Limits.TEXTURE_UNITS];

    public final @Nullable SamplerState[] samplers = new SamplerState[Limits.TEXTURE_UNITS];

    public @Nullable ProgramState program;

    /** What framebuffer 0 means to the scene. */
    public FramebufferState backbuffer = new FramebufferState();

    public FramebufferState drawFramebuffer = backbuffer;
    public FramebufferState readFramebuffer = backbuffer;
    public @Nullable RenderbufferState renderbuffer;

    /** The running occlusion, transform-feedback and timer queries. */
    public final @Nullable QueryState[] queries = new QueryState[3];

    public int captureMode = NOT_CAPTURING;
    /** How many more vertices the transform-feedback buffers can take. */
    public int captureRoom;

    /** How many frames have ended. */
    public int frame;
    /** Whether the backbuffer's depth was cleared or copied into during this frame. */
    public boolean depthCleared;
    /** What has reached the driver during this frame. */
    public int draws;

    public double triangles;
    public int stateChanges;

    /** The bytes in all open buffers, textures and renderbuffers. A driver adds padding, and copies of its own. */
    public double memoryBytes() {
        double bytes = 0;
        for (int slot = 1; slot < objects.slotCount(); slot++) {
            GlObject object = objects.inSlot(slot);
            if (object != null && !object.closed) {
                bytes += bytesIn(object);
            }
        }
        return bytes;
    }

    private static double bytesIn(GlObject object) {
        if (object instanceof TextureState texture) {
            double bytes = 0;
            for (int index = 0; index < texture.faces() * TextureState.MOST_LEVELS; index++) {
                Storage image = texture.image(index % texture.faces(), index / texture.faces());
                bytes += image == null ? 0 : image.bytes();
            }
            return bytes;
        }
        if (object instanceof RenderbufferState renderbuffer && renderbuffer.storage != null) {
            return renderbuffer.storage.bytes();
        }
        return object instanceof BufferState buffer ? buffer.size : 0;
    }

    /** The index into {@link #buffers} for a target, or -1. */
    public static int bufferSlot(int target) {
        return switch (target) {
            case Gl.ARRAY_BUFFER -> 0;
            case Gl.UNIFORM_BUFFER -> 1;
            case Gl.COPY_READ_BUFFER -> 2;
            case Gl.COPY_WRITE_BUFFER -> 3;
            case Gl.TRANSFORM_FEEDBACK_BUFFER -> 4;
            default -> -1;
        };
    }

    /** The index into {@link #textures} for a unit and target, or -1 if that is no target. */
    public static int textureSlot(int unit, int target) {
        return switch (target) {
            case Gl.TEXTURE_2D -> 4 * unit;
            case Gl.TEXTURE_CUBE_MAP -> 4 * unit + 1;
            case Gl.TEXTURE_2D_ARRAY -> 4 * unit + 2;
            case Gl.TEXTURE_3D -> 4 * unit + 3;
            default -> -1;
        };
    }

    private static BufferBinding[] bindings(int count) {
        BufferBinding[] bindings = new BufferBinding[count];
        for (int i = 0; i < count; i++) {
            bindings[i] = new BufferBinding();
        }
        return bindings;
    }
}
