package easel.gl.state;

import easel.gl.Gl;
import easel.gl.ObjectInfo;
import org.jspecify.annotations.Nullable;

/** What the mirror knows of any GL object. */
public abstract class GlObject implements ObjectInfo {
    /** The constant that {@code objectLabel} takes for this kind of object. */
    public final int kind;
    /** The number that the scene knows it by. Unlike a driver's, it is unique across kinds and not soon reused. */
    public int handle;

    public int driverHandle;
    public @Nullable String label;
    /** The scene's lines that made and closed it, where the platform can tell. */
    public @Nullable String madeAt;

    public @Nullable String closedAt;
    public boolean closed;
    /** GL creates most objects when they are first bound, and cannot label them before that. */
    public boolean existsInDriver;

    GlObject(int kind) {
        this.kind = kind;
    }

    /** What messages call a kind of object. */
    public static String noun(int kind) {
        return switch (kind) {
            case Gl.BUFFER -> "buffer";
            case Gl.VERTEX_ARRAY -> "vertex input";
            case Gl.TEXTURE -> "texture";
            case Gl.SAMPLER -> "sampler object";
            case Gl.SHADER -> "shader";
            case Gl.PROGRAM -> "pipeline";
            case Gl.FRAMEBUFFER -> "framebuffer";
            case Gl.RENDERBUFFER -> "renderbuffer";
            case Gl.QUERY -> "query";
            default -> "uniform location";
        };
    }

    @Override
    public final int kind() {
        return kind;
    }

    @Override
    public final boolean isClosed() {
        return closed;
    }

    @Override
    public String name() {
        if (label != null) {
            return label;
        }
        return madeAt == null ? "#" + handle : madeAt.substring(madeAt.lastIndexOf('(') + 1, madeAt.length() - 1);
    }

    @Override
    public String toString() {
        return noun(kind) + " \"" + name() + "\"";
    }
}
