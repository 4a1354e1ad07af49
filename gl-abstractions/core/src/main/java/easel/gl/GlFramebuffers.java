package easel.gl;

/** The part of {@link Gl} for render targets: building, clearing, copying and reading them. */
public interface GlFramebuffers {
    /** {@code glGenFramebuffers}, for one framebuffer. */
    int createFramebuffer();

    /** Frees a framebuffer, but not its attachments. */
    void deleteFramebuffer(int framebuffer);

    /** Chooses the framebuffer to draw to, to read from, or both. For a scene, 0 is the backbuffer. */
    void bindFramebuffer(int target, int framebuffer);

    /** Attaches one level of a 2D texture or cube face. */
    void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level);

    /** Attaches one layer of one level of a 3D texture or 2D array. */
    void framebufferTextureLayer(int target, int attachment, int texture, int level, int layer);

    /** Attaches a renderbuffer. */
    void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer);

    /** {@code FRAMEBUFFER_COMPLETE} if the attachments fit together. A scene's {@code Gl} throws if they do not. */
    int checkFramebufferStatus(int target);

    /** Says which color attachments draws write: entry i is {@code COLOR_ATTACHMENT0 + i} or {@code NONE}. */
    void drawBuffers(int[] attachments);

    /** Says which color attachment {@link #readPixels} and {@link #blitFramebuffer} read. */
    void readBuffer(int attachment);

    /** {@code glGenRenderbuffers}, for one renderbuffer. */
    int createRenderbuffer();

    /** Frees a renderbuffer. */
    void deleteRenderbuffer(int renderbuffer);

    /** Chooses the renderbuffer that the storage calls act on. */
    void bindRenderbuffer(int target, int renderbuffer);

    /** Allocates the bound renderbuffer, with 0 samples for a plain one. */
    void renderbufferStorageMultisample(int target, int samples, int internalFormat, int width, int height);

    /** Allocates the bound renderbuffer without multisampling. */
    default void renderbufferStorage(int target, int internalFormat, int width, int height) {
        renderbufferStorageMultisample(target, 0, internalFormat, width, height);
    }

    /** Sets the color that {@link #clear} writes. */
    void clearColor(float red, float green, float blue, float alpha);

    /** Sets the depth that {@link #clear} writes. */
    void clearDepthf(float depth);

    /** Sets the stencil value that {@link #clear} writes. */
    void clearStencil(int value);

    /** Clears the buffers named by their bits. Like every clear, it obeys the write masks and the scissor test. */
    void clear(int mask);

    /** Clears one {@code COLOR} draw buffer of a float or normalized format, or {@code DEPTH}. */
    void clearBufferfv(int buffer, int drawBuffer, float[] value);

    /** Clears one {@code COLOR} draw buffer of a signed integer format, or {@code STENCIL}. */
    void clearBufferiv(int buffer, int drawBuffer, int[] value);

    /** Clears one {@code COLOR} draw buffer of an unsigned integer format. */
    void clearBufferuiv(int buffer, int drawBuffer, int[] value);

    /** Copies a rectangle from the read framebuffer to the draw framebuffer, resolving it if it is multisampled. */
    void blitFramebuffer(
            int sourceX0,
            int sourceY0,
            int sourceX1,
            int sourceY1,
            int targetX0,
            int targetY0,
            int targetX1,
            int targetY1,
            int mask,
            int filter);

    /** Copies a rectangle of the read framebuffer into an array. It waits for the GPU. */
    void readPixels(int x, int y, int width, int height, int format, int type, Object pixels);
}
