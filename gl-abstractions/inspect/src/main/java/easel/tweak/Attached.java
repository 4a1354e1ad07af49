package easel.tweak;

import easel.gl.state.Attachment;
import easel.gl.state.FramebufferState;
import easel.gl.state.GlObject;
import easel.gl.state.Mirror;
import easel.gl.state.Storage;
import java.util.ArrayList;
import java.util.List;

/** One attachment of one framebuffer, which {@link Inspector#picture} can show. */
public final class Attached {
    final FramebufferState framebuffer;
    final int point;

    private final String name;
    private final Storage storage;

    private Attached(FramebufferState framebuffer, int point, Storage storage) {
        this.framebuffer = framebuffer;
        this.point = point;
        name = framebuffer.name() + ": "
                + (point < FramebufferState.DEPTH ? "color " + point : isStencil() ? "stencil" : "depth");
        this.storage = storage;
    }

    static List<Attached> all(Mirror mirror) {
        List<Attached> all = new ArrayList<>();
        for (GlObject object : mirror.objects.open()) {
            if (object instanceof FramebufferState framebuffer) {
                for (int point = 0; point < framebuffer.attachments.length; point++) {
                    Storage storage = framebuffer.attachments[point].storage();
                    if (storage != null) {
                        all.add(new Attached(framebuffer, point, storage));
                    }
                }
            }
        }
        return all;
    }

    /** Such as {@code shadow: depth}, or {@code g-buffer: color 2}. */
    public String name() {
        return name;
    }

    /** Its size and format when it was listed, such as {@code 640x360 RGBA16F}. */
    public String description() {
        return storage.toString();
    }

    Attachment attachment() {
        return framebuffer.attachments[point];
    }

    boolean isStencil() {
        return point == FramebufferState.STENCIL;
    }
}
