package easel.debug;

import easel.gl.Gl;

/** Turns the calls on render targets into values. */
abstract class TapFramebuffers extends TapPrograms {
    TapFramebuffers(Gl driver) {
        super(driver);
    }

    @Override
    public final int createFramebuffer() {
        int result = driver.createFramebuffer();
        note("createFramebuffer", "=F", result);
        return result;
    }

    @Override
    public final void deleteFramebuffer(int framebuffer) {
        delete("deleteFramebuffer", "F", (gl, handles) -> gl.deleteFramebuffer(framebuffer), framebuffer);
    }

    @Override
    public final void bindFramebuffer(int target, int framebuffer) {
        send(
                "bindFramebuffer",
                "eF",
                (gl, handles) -> gl.bindFramebuffer(target, handles.of(FRAMEBUFFER, framebuffer)),
                target,
                framebuffer);
    }

    @Override
    public final void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        send(
                "framebufferTexture2D",
                "eeeTi",
                (gl, handles) ->
                        gl.framebufferTexture2D(target, attachment, textureTarget, handles.of(TEXTURE, texture), level),
                target,
                attachment,
                textureTarget,
                texture,
                level);
    }

    @Override
    public final void framebufferTextureLayer(int target, int attachment, int texture, int level, int layer) {
        send(
                "framebufferTextureLayer",
                "eeTii",
                (gl, handles) ->
                        gl.framebufferTextureLayer(target, attachment, handles.of(TEXTURE, texture), level, layer),
                target,
                attachment,
                texture,
                level,
                layer);
    }

    @Override
    public final void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer) {
        send(
                "framebufferRenderbuffer",
                "eeeR",
                (gl, handles) -> gl.framebufferRenderbuffer(
                        target, attachment, renderbufferTarget, handles.of(RENDERBUFFER, renderbuffer)),
                target,
                attachment,
                renderbufferTarget,
                renderbuffer);
    }

    @Override
    public final int checkFramebufferStatus(int target) {
        int result = driver.checkFramebufferStatus(target);
        note("checkFramebufferStatus", "e=e", target, result);
        return result;
    }

    @Override
    public final void drawBuffers(int[] attachments) {
        int[] copy = attachments.clone();
        send("drawBuffers", "E", (gl, handles) -> gl.drawBuffers(copy), copy);
    }

    @Override
    public final void readBuffer(int attachment) {
        send("readBuffer", "e", (gl, handles) -> gl.readBuffer(attachment), attachment);
    }

    @Override
    public final int createRenderbuffer() {
        int result = driver.createRenderbuffer();
        note("createRenderbuffer", "=R", result);
        return result;
    }

    @Override
    public final void deleteRenderbuffer(int renderbuffer) {
        delete("deleteRenderbuffer", "R", (gl, handles) -> gl.deleteRenderbuffer(renderbuffer), renderbuffer);
    }

    @Override
    public final void bindRenderbuffer(int target, int renderbuffer) {
        send(
                "bindRenderbuffer",
                "eR",
                (gl, handles) -> gl.bindRenderbuffer(target, handles.of(RENDERBUFFER, renderbuffer)),
                target,
                renderbuffer);
    }

    @Override
    public final void renderbufferStorageMultisample(
            int target, int samples, int internalFormat, int width, int height) {
        send(
                "renderbufferStorageMultisample",
                "eieii",
                (gl, handles) -> gl.renderbufferStorageMultisample(target, samples, internalFormat, width, height),
                target,
                samples,
                internalFormat,
                width,
                height);
    }

    @Override
    public final void clearColor(float red, float green, float blue, float alpha) {
        send("clearColor", "iiii", (gl, handles) -> gl.clearColor(red, green, blue, alpha), red, green, blue, alpha);
    }

    @Override
    public final void clearDepthf(float depth) {
        send("clearDepthf", "i", (gl, handles) -> gl.clearDepthf(depth), depth);
    }

    @Override
    public final void clearStencil(int value) {
        send("clearStencil", "i", (gl, handles) -> gl.clearStencil(value), value);
    }

    @Override
    public final void clear(int mask) {
        send("clear", "m", (gl, handles) -> gl.clear(mask), mask);
    }

    @Override
    public final void clearBufferfv(int buffer, int drawBuffer, float[] value) {
        float[] copy = value.clone();
        send(
                "clearBufferfv",
                "eia",
                (gl, handles) -> gl.clearBufferfv(buffer, drawBuffer, copy),
                buffer,
                drawBuffer,
                copy);
    }

    @Override
    public final void clearBufferiv(int buffer, int drawBuffer, int[] value) {
        int[] copy = value.clone();
        send(
                "clearBufferiv",
                "eia",
                (gl, handles) -> gl.clearBufferiv(buffer, drawBuffer, copy),
                buffer,
                drawBuffer,
                copy);
    }

    @Override
    public final void clearBufferuiv(int buffer, int drawBuffer, int[] value) {
        int[] copy = value.clone();
        send(
                "clearBufferuiv",
                "eia",
                (gl, handles) -> gl.clearBufferuiv(buffer, drawBuffer, copy),
                buffer,
                drawBuffer,
                copy);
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
        send(
                "blitFramebuffer",
                "iiiiiiiime",
                (gl, handles) -> gl.blitFramebuffer(
                        sourceX0, sourceY0, sourceX1, sourceY1, targetX0, targetY0, targetX1, targetY1, mask, filter),
                sourceX0,
                sourceY0,
                sourceX1,
                sourceY1,
                targetX0,
                targetY0,
                targetX1,
                targetY1,
                mask,
                filter);
    }

    @Override
    public final void readPixels(int x, int y, int width, int height, int format, int type, Object pixels) {
        driver.readPixels(x, y, width, height, format, type, pixels);
        note("readPixels", "iiiiee", x, y, width, height, format, type);
    }
}
