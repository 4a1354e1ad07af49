package easel;

import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.state.GlObject;
import org.jspecify.annotations.Nullable;

/** One image that a framebuffer draws to. */
abstract class RenderTarget {
    final Format format;

    RenderTarget(Format format) {
        this.format = format;
    }

    /** Makes the image, or makes it again at another size, and attaches it to the bound draw framebuffer. */
    abstract void allocate(Gpu gpu, String label, int point, int width, int height, int samples);

    abstract void free();

    /** The texture that shaders can read, or null for a renderbuffer. */
    abstract @Nullable Texture texture();

    /** An image that can be drawn to and copied, but not sampled. Only these can be multisampled. */
    static final class Renderbuffer extends RenderTarget {
        private @Nullable Gl gl;
        private int handle;

        Renderbuffer(Format format) {
            super(format);
        }

        @Override
        void allocate(Gpu gpu, String label, int point, int width, int height, int samples) {
            boolean isNew = gl == null;
            gl = gpu.gl();
            if (isNew) {
                handle = gl.createRenderbuffer();
                gl.objectLabel(Gl.RENDERBUFFER, handle, label);
            }
            // Left bound, it would take the storage call of a scene that forgot to bind its own.
            GlObject bound = gpu.checked().mirror().renderbuffer;
            gl.bindRenderbuffer(Gl.RENDERBUFFER, handle);
            try {
                gl.renderbufferStorageMultisample(Gl.RENDERBUFFER, samples, format.internalFormat(), width, height);
            } finally {
                gl.bindRenderbuffer(Gl.RENDERBUFFER, bound == null || bound.closed ? 0 : bound.handle);
            }
            if (isNew) {
                gl.framebufferRenderbuffer(Gl.DRAW_FRAMEBUFFER, point, Gl.RENDERBUFFER, handle);
            }
        }

        @Override
        void free() {
            if (gl != null) {
                gl.deleteRenderbuffer(handle);
            }
        }

        @Override
        @Nullable
        Texture texture() {
            return null;
        }
    }

    /** A 2D texture that the framebuffer makes, resizes and frees. */
    static final class OwnTexture extends RenderTarget {
        private final Sampling sampling;
        private @Nullable Texture texture;

        OwnTexture(Format format, Sampling sampling) {
            super(format);
            this.sampling = sampling;
        }

        @Override
        void allocate(Gpu gpu, String label, int point, int width, int height, int samples) {
            if (texture == null) {
                texture = new Texture(gpu, label, Gl.TEXTURE_2D, format, Region.of(0, 0, width, height), sampling);
            } else {
                texture.resize(width, height);
            }
            gpu.gl().framebufferTexture2D(Gl.DRAW_FRAMEBUFFER, point, Gl.TEXTURE_2D, texture.handle(), 0);
        }

        @Override
        void free() {
            if (texture != null) {
                texture.close();
            }
        }

        @Override
        @Nullable
        Texture texture() {
            return texture;
        }
    }

    /** One layer or face of one level of a texture that belongs to the scene, or to another framebuffer. */
    static final class GivenTexture extends RenderTarget {
        private final Texture texture;
        private final int layer;
        private final int level;

        GivenTexture(Texture texture, int layer, int level) {
            super(texture.format());
            this.texture = texture;
            this.layer = layer;
            this.level = level;
        }

        int width() {
            return Math.max(1, texture.width() >> level);
        }

        int height() {
            return Math.max(1, texture.height() >> level);
        }

        @Override
        void allocate(Gpu gpu, String label, int point, int width, int height, int samples) {
            if (width != width() || height != height()) {
                throw Rule.FRAMEBUFFER_INCOMPLETE.broken(label + " must be " + width + "x" + height + ", and level "
                        + level + " of " + texture + " is " + width() + "x" + height() + ".");
            }
            if (texture.isLayered()) {
                gpu.gl().framebufferTextureLayer(Gl.DRAW_FRAMEBUFFER, point, texture.handle(), level, layer);
            } else {
                gpu.gl()
                        .framebufferTexture2D(
                                Gl.DRAW_FRAMEBUFFER, point, texture.imageTarget(layer, 1), texture.handle(), level);
            }
        }

        @Override
        void free() {
            // The texture's owner frees it.
        }

        @Override
        Texture texture() {
            return texture;
        }
    }
}
