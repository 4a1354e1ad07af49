package easel.gl.checked;

import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.Scalar;
import easel.gl.state.Attachment;
import easel.gl.state.FramebufferState;
import easel.gl.state.GlObject;
import easel.gl.state.Limits;
import easel.gl.state.RenderbufferState;
import easel.gl.state.Storage;
import easel.gl.state.TextureState;
import org.jspecify.annotations.Nullable;

/** The checked calls that build framebuffers and renderbuffers. */
abstract class CheckedAttachments extends CheckedUniforms {
    CheckedAttachments(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public final int createFramebuffer() {
        enter();
        return register(new FramebufferState(), driver.createFramebuffer());
    }

    @Override
    public final void deleteFramebuffer(int framebuffer) {
        requireOwn(mirror.objects.find(framebuffer), "deleteFramebuffer");
        GlObject closed = retire(FRAMEBUFFER, framebuffer);
        if (closed != null) {
            if (mirror.drawFramebuffer == closed) {
                bindFramebuffer(DRAW_FRAMEBUFFER, 0);
            }
            if (mirror.readFramebuffer == closed) {
                bindFramebuffer(READ_FRAMEBUFFER, 0);
            }
            driver.deleteFramebuffer(closed.driverHandle);
        }
    }

    @Override
    public final void bindFramebuffer(int target, int handle) {
        boundFramebuffer("bindFramebuffer", target);
        FramebufferState framebuffer = handle == 0 ? mirror.backbuffer : (FramebufferState) find(FRAMEBUFFER, handle);
        if (skips((target == READ_FRAMEBUFFER || mirror.drawFramebuffer == framebuffer)
                && (target == DRAW_FRAMEBUFFER || mirror.readFramebuffer == framebuffer))) {
            return;
        }
        if (target != READ_FRAMEBUFFER) {
            mirror.drawFramebuffer = framebuffer;
        }
        if (target != DRAW_FRAMEBUFFER) {
            mirror.readFramebuffer = framebuffer;
        }
        changed(TARGET);
        driver.bindFramebuffer(target, framebuffer.driverHandle);
        nowExists(framebuffer);
    }

    @Override
    public final void framebufferTexture2D(int target, int point, int textureTarget, int handle, int level) {
        int face = faceOf("framebufferTexture2D", textureTarget);
        TextureState texture = attachable(handle, level, bindingOf(textureTarget), bindingOf(textureTarget));
        attach("framebufferTexture2D", target, point, texture, level, face, 0);
        driver.framebufferTexture2D(target, point, textureTarget, driverHandle(texture), texture == null ? 0 : level);
    }

    @Override
    public final void framebufferTextureLayer(int target, int point, int handle, int level, int layer) {
        TextureState texture = attachable(handle, level, TEXTURE_2D_ARRAY, TEXTURE_3D);
        Storage storage = texture == null ? null : texture.image(0, level);
        if (texture != null && (storage == null || layer < 0 || layer >= storage.depth())) {
            throw Rule.FRAMEBUFFER_INCOMPLETE.broken("layer " + layer + " of " + texture + " is attached, and level "
                    + level + " is " + (storage == null ? "missing" : storage) + ".");
        }
        attach("framebufferTextureLayer", target, point, texture, level, 0, layer);
        driver.framebufferTextureLayer(
                target, point, driverHandle(texture), texture == null ? 0 : level, texture == null ? 0 : layer);
    }

    @Override
    public final void framebufferRenderbuffer(int target, int point, int renderbufferTarget, int handle) {
        requireRenderbufferTarget("framebufferRenderbuffer", renderbufferTarget);
        RenderbufferState renderbuffer = handle == 0 ? null : (RenderbufferState) find(RENDERBUFFER, handle);
        if (renderbuffer != null && !renderbuffer.existsInDriver) {
            throw Rule.FRAMEBUFFER_INCOMPLETE.broken(renderbuffer + " is attached before it was ever bound.");
        }
        Storage storage = renderbuffer == null ? null : renderbuffer.storage;
        if (point == DEPTH_STENCIL_ATTACHMENT
                && storage != null
                && !storage.format().hasStencil()) {
            throw Rule.NOT_RENDERABLE.broken(
                    renderbuffer + " is attached for depth and stencil, and is " + storage + ".");
        }
        attach("framebufferRenderbuffer", target, point, renderbuffer, 0, 0, 0);
        driver.framebufferRenderbuffer(target, point, RENDERBUFFER, driverHandle(renderbuffer));
    }

    @Override
    public final int checkFramebufferStatus(int target) {
        FramebufferState framebuffer = complete(boundFramebuffer("checkFramebufferStatus", target));
        int status = driver.checkFramebufferStatus(target);
        if (status != FRAMEBUFFER_COMPLETE) {
            throw Rule.OVER_LIMIT.broken("this GPU cannot draw to the attachments of " + framebuffer + " together: "
                    + GlNames.of(status) + ".");
        }
        return status;
    }

    @Override
    public final void drawBuffers(int[] attachments) {
        enter();
        if (mirror.drawFramebuffer == mirror.backbuffer && attachments.length == 1 && attachments[0] == BACK) {
            return;
        }
        requireOwn(mirror.drawFramebuffer, "drawBuffers");
        Require.between("drawBuffers", "length", attachments.length, 1, Limits.COLOR_ATTACHMENTS);
        int drawn = 0;
        for (int i = 0; i < attachments.length; i++) {
            Require.constant(
                    attachments[i] == NONE || attachments[i] == COLOR_ATTACHMENT0 + i,
                    "drawBuffers",
                    attachments[i],
                    "NONE, or COLOR_ATTACHMENT0 + i as entry i");
            drawn |= attachments[i] == NONE ? 0 : 1 << i;
        }
        mirror.drawFramebuffer.drawBuffers = drawn;
        mirror.drawFramebuffer.drawBuffersChosen = true;
        changed(TARGET);
        driver.drawBuffers(attachments);
    }

    @Override
    public final void readBuffer(int attachment) {
        enter();
        if (mirror.readFramebuffer == mirror.backbuffer && attachment == BACK) {
            return;
        }
        int point = attachment == NONE ? -1 : colorPoint("readBuffer", attachment);
        if (mirror.readFramebuffer.readBuffer != point) {
            requireOwn(mirror.readFramebuffer, "readBuffer");
            mirror.readFramebuffer.readBuffer = point;
            mirror.stateChanges++;
            driver.readBuffer(attachment);
        }
    }

    @Override
    public final int createRenderbuffer() {
        enter();
        return register(new RenderbufferState(), driver.createRenderbuffer());
    }

    @Override
    public final void deleteRenderbuffer(int renderbuffer) {
        GlObject closed = retire(RENDERBUFFER, renderbuffer);
        if (closed != null) {
            driver.deleteRenderbuffer(closed.driverHandle);
        }
    }

    @Override
    public final void bindRenderbuffer(int target, int handle) {
        requireRenderbufferTarget("bindRenderbuffer", target);
        RenderbufferState renderbuffer = handle == 0 ? null : (RenderbufferState) find(RENDERBUFFER, handle);
        if (!skips(mirror.renderbuffer == renderbuffer)) {
            mirror.renderbuffer = renderbuffer;
            mirror.stateChanges++;
            driver.bindRenderbuffer(target, driverHandle(renderbuffer));
            nowExists(renderbuffer);
        }
    }

    @Override
    public final void renderbufferStorageMultisample(
            int target, int samples, int internalFormat, int width, int height) {
        String call = "renderbufferStorage";
        requireRenderbufferTarget(call, target);
        RenderbufferState renderbuffer = requireBound(mirror.renderbuffer, call, target);
        Require.between(call, "sample count", samples, 0, Limits.SAMPLES);
        Require.atLeast(call, "width", width, 1);
        Require.atLeast(call, "height", height, 1);
        Storage storage = new Storage(formatOf(call, internalFormat), width, height, 1, samples);
        if (!isRenderable(storage.format()) || (samples > 0 && storage.format().scalar() != Scalar.FLOAT)) {
            throw Rule.NOT_RENDERABLE.broken(renderbuffer + " would be " + storage + ".");
        }
        // Not compared with the guarantee: a renderbuffer that follows the window fits the device that shows it.
        int most = driver.getInteger(MAX_RENDERBUFFER_SIZE);
        requireSize("the size of " + renderbuffer, Math.max(width, height), MAX_RENDERBUFFER_SIZE, most);
        requireMemory(renderbuffer, storage.bytes());
        renderbuffer.storage = storage;
        noteChange(STORAGE);
        driver.renderbufferStorageMultisample(target, samples, internalFormat, width, height);
    }

    /** A framebuffer that is about to be drawn to or read. */
    final FramebufferState complete(FramebufferState framebuffer) {
        if (framebuffer.completeAt != version(STORAGE)) {
            FramebufferRules.requireComplete(this, framebuffer);
            framebuffer.completeAt = version(STORAGE);
        }
        return framebuffer;
    }

    private FramebufferState boundFramebuffer(String call, int target) {
        enter();
        Require.constant(
                target == FRAMEBUFFER || target == DRAW_FRAMEBUFFER || target == READ_FRAMEBUFFER,
                call,
                target,
                "FRAMEBUFFER, DRAW_FRAMEBUFFER or READ_FRAMEBUFFER");
        return target == READ_FRAMEBUFFER ? mirror.readFramebuffer : mirror.drawFramebuffer;
    }

    private @Nullable TextureState attachable(int handle, int level, int target, int otherTarget) {
        enter();
        if (handle == 0) {
            return null;
        }
        TextureState texture = (TextureState) find(TEXTURE, handle);
        if (texture.target != target && texture.target != otherTarget) {
            throw Rule.TEXTURE_KIND.broken(texture + " is attached as a " + GlNames.of(target) + ", but "
                    + (texture.target == 0 ? "was never bound." : "is a " + GlNames.of(texture.target) + "."));
        }
        Require.between(
                "attaching a texture",
                "level",
                level,
                0,
                texture.fixedLevels > 0 ? texture.fixedLevels - 1 : TextureState.levelsFor(2048) - 1);

        return texture;
    }

    private void attach(String call, int target, int point, @Nullable GlObject object, int level, int face, int layer) {
        FramebufferState framebuffer = boundFramebuffer(call, target);
        requireOwn(framebuffer, call);
        boolean both = point == DEPTH_STENCIL_ATTACHMENT;
        int first = both || point == DEPTH_ATTACHMENT
                ? FramebufferState.DEPTH
                : point == STENCIL_ATTACHMENT ? FramebufferState.STENCIL : colorPoint(call, point);
        for (int i = first; i <= (both ? FramebufferState.STENCIL : first); i++) {
            Attachment attachment = framebuffer.attachments[i];
            attachment.object = object;
            attachment.level = level;
            attachment.face = face;
            attachment.layer = layer;
        }
        if (object instanceof TextureState texture) {
            texture.attachTo(framebuffer);
        }
        noteChange(STORAGE);
    }

    private void requireOwn(@Nullable GlObject framebuffer, String call) {
        if (framebuffer == mirror.backbuffer) {
            throw Rule.BACKBUFFER_FIXED.broken(call + " would change the backbuffer.");
        }
    }

    private void requireRenderbufferTarget(String call, int target) {
        enter();
        Require.constant(target == RENDERBUFFER, call, target, "RENDERBUFFER");
    }

    private static int colorPoint(String call, int attachment) {
        int point = attachment - COLOR_ATTACHMENT0;
        Require.constant(
                point >= 0 && point < Limits.COLOR_ATTACHMENTS,
                call,
                attachment,
                "an attachment; COLOR_ATTACHMENT3 is the last that WebGL2 guarantees");
        return point;
    }
}
