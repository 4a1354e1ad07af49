package easel.web.gl;

import easel.gl.Gl;
import easel.gl.GlFramebuffers;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;

/** Framebuffers and renderbuffers on WebGL2. */
abstract class WebFramebuffers extends WebUniforms implements GlFramebuffers {
    WebFramebuffers(WebGl2Context gl) {
        super(gl);
    }

    @Override
    public final int createFramebuffer() {
        return objects.add(gl.createFramebuffer());
    }

    @Override
    public final void deleteFramebuffer(int framebuffer) {
        gl.deleteFramebuffer(objects.remove(framebuffer));
    }

    @Override
    public final void bindFramebuffer(int target, int framebuffer) {
        gl.bindFramebuffer(target, objects.get(framebuffer));
    }

    @Override
    public final void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        gl.framebufferTexture2D(target, attachment, textureTarget, objects.get(texture), level);
    }

    @Override
    public final void framebufferTextureLayer(int target, int attachment, int texture, int level, int layer) {
        gl.framebufferTextureLayer(target, attachment, objects.get(texture), level, layer);
    }

    @Override
    public final void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer) {
        gl.framebufferRenderbuffer(target, attachment, renderbufferTarget, objects.get(renderbuffer));
    }

    @Override
    public final int checkFramebufferStatus(int target) {
        return gl.checkFramebufferStatus(target);
    }

    @Override
    public final void drawBuffers(int[] attachments) {
        gl.drawBuffers(Int32Array.fromJavaArray(attachments));
    }

    @Override
    public final void readBuffer(int attachment) {
        gl.readBuffer(attachment);
    }

    @Override
    public final int createRenderbuffer() {
        return objects.add(gl.createRenderbuffer());
    }

    @Override
    public final void deleteRenderbuffer(int renderbuffer) {
        gl.deleteRenderbuffer(objects.remove(renderbuffer));
    }

    @Override
    public final void bindRenderbuffer(int target, int renderbuffer) {
        gl.bindRenderbuffer(target, objects.get(renderbuffer));
    }

    @Override
    public final void renderbufferStorageMultisample(
            int target, int samples, int internalFormat, int width, int height) {
        gl.renderbufferStorageMultisample(target, samples, internalFormat, width, height);
    }

    @Override
    public final void clearColor(float red, float green, float blue, float alpha) {
        gl.clearColor(red, green, blue, alpha);
    }

    @Override
    public final void clearDepthf(float depth) {
        gl.clearDepth(depth);
    }

    @Override
    public final void clearStencil(int value) {
        gl.clearStencil(value);
    }

    @Override
    public final void clear(int mask) {
        gl.clear(mask);
    }

    @Override
    public final void clearBufferfv(int buffer, int drawBuffer, float[] value) {
        gl.clearBufferfv(buffer, drawBuffer, Float32Array.fromJavaArray(value));
    }

    @Override
    public final void clearBufferiv(int buffer, int drawBuffer, int[] value) {
        gl.clearBufferiv(buffer, drawBuffer, Int32Array.fromJavaArray(value));
    }

    @Override
    public final void clearBufferuiv(int buffer, int drawBuffer, int[] value) {
        gl.clearBufferuiv(buffer, drawBuffer, arrays.as(Gl.UNSIGNED_INT, value));
    }

    @Override
    public final void blitFramebuffer(
            int sourceX0,
            int sourceY0,
            int sourceX1,
            int sourceY1,
            int targetX0,
            int targetY0,
            int targetX1,
            int targetY1,
            int mask,
            int filter) {
        gl.blitFramebuffer(
                sourceX0, sourceY0, sourceX1, sourceY1, targetX0, targetY0, targetX1, targetY1, mask, filter);
    }

    @Override
    public final void readPixels(int x, int y, int width, int height, int format, int type, Object pixels) {
        gl.readPixels(x, y, width, height, format, type, arrays.as(type, pixels));
    }
}
