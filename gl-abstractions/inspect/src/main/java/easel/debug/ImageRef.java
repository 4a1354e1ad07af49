package easel.debug;

import easel.gl.Gl;
import easel.gl.state.Attachment;
import easel.gl.state.GlObject;
import easel.gl.state.Storage;
import easel.gl.state.TextureState;
import org.jspecify.annotations.Nullable;

/**
 * One flat image, as it was allocated at some moment: a renderbuffer, or one face or layer of one level of a texture.
 *
 * @param object a {@code TextureState} or a {@code RenderbufferState}
 * @param baseLevel the texture's {@code TEXTURE_BASE_LEVEL} at that moment, which reading it must put back
 * @param maxLevel likewise, its {@code TEXTURE_MAX_LEVEL}
 */
public record ImageRef(GlObject object, int level, int face, int layer, Storage storage, int baseLevel, int maxLevel) {
    /** What is attached now, or null. */
    public static @Nullable ImageRef of(Attachment attachment) {
        GlObject object = attachment.object;
        Storage storage = attachment.storage();
        if (object == null || storage == null) {
            return null;
        }
        return object instanceof TextureState texture
                ? of(texture, attachment.level, attachment.face, attachment.layer)
                : new ImageRef(object, 0, 0, 0, storage, 0, 0);
    }

    /** One image of a texture as it is now, or null if it has no storage. */
    public static @Nullable ImageRef of(TextureState texture, int level, int face, int layer) {
        Storage storage = texture.image(face, level);
        return storage == null
                ? null
                : new ImageRef(texture, level, face, layer, storage, texture.baseLevel, texture.maxLevel);
    }

    /** The same level of another face or layer. */
    public ImageRef at(int otherFace, int otherLayer) {
        return new ImageRef(object, level, otherFace, otherLayer, storage, baseLevel, maxLevel);
    }

    /** Whether another is the same level, face and layer of the same object. */
    public boolean isSameImage(@Nullable ImageRef other) {
        return other != null
                && object.equals(other.object)
                && level == other.level
                && face == other.face
                && layer == other.layer;
    }

    /** What the object is bound as: {@code RENDERBUFFER}, or a texture target. */
    public int target() {
        return object instanceof TextureState texture ? texture.target : Gl.RENDERBUFFER;
    }

    /** Where an image of this format is attached, if it is the only one. */
    public int point() {
        return storage.format().hasStencil()
                ? Gl.DEPTH_STENCIL_ATTACHMENT
                : storage.format().hasDepth() ? Gl.DEPTH_ATTACHMENT : Gl.COLOR_ATTACHMENT0;
    }

    /** Attaches this image of the driver's object {@code handle} to the framebuffer that is bound to a target. */
    public void attach(Gl gl, int framebufferTarget, int point, int handle) {
        Attachment image = new Attachment();
        image.object = object;
        image.level = level;
        image.face = face;
        image.layer = layer;
        attach(gl, framebufferTarget, point, image, handle);
    }

    static void attach(Gl gl, int framebufferTarget, int point, Attachment image, int handle) {
        if (!(image.object instanceof TextureState texture)) {
            gl.framebufferRenderbuffer(framebufferTarget, point, Gl.RENDERBUFFER, handle);
        } else if (texture.target == Gl.TEXTURE_2D || texture.target == Gl.TEXTURE_CUBE_MAP) {
            gl.framebufferTexture2D(
                    framebufferTarget, point, faceTarget(texture.target, image.face), handle, image.level);
        } else {
            gl.framebufferTextureLayer(framebufferTarget, point, handle, image.level, image.layer);
        }
    }

    static int faceTarget(int target, int face) {
        return target == Gl.TEXTURE_CUBE_MAP ? Gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : target;
    }
}
