package easel.gl.state;

import easel.gl.Format;
import org.jspecify.annotations.Nullable;

/** What is attached at one point of a framebuffer. It is changed in place, so that attaching allocates nothing. */
public final class Attachment {
    /** A texture, a renderbuffer or nothing. */
    public @Nullable GlObject object;

    public int level;
    public int face;
    public int layer;

    /** The memory that it draws to, or null if there is none. */
    public @Nullable Storage storage() {
        if (object instanceof TextureState texture) {
            return texture.image(face, level);
        }
        return object instanceof RenderbufferState renderbuffer ? renderbuffer.storage : null;
    }

    /** The format of that memory, or null. */
    public @Nullable Format format() {
        Storage storage = storage();
        return storage == null ? null : storage.format();
    }

    /** Whether both hold one and the same image. */
    public boolean isSameImage(Attachment other) {
        return object != null
                && object == other.object
                && level == other.level
                && face == other.face
                && layer == other.layer;
    }
}
