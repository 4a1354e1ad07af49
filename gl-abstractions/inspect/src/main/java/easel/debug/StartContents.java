package easel.debug;

import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.state.BufferState;
import easel.gl.state.GlObject;
import easel.gl.state.Limits;
import easel.gl.state.Mirror;
import easel.gl.state.RenderbufferState;
import easel.gl.state.Storage;
import easel.gl.state.TextureState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What buffers and images held when a frame began. Each is copied just before the frame first changes it. */
final class StartContents {
    /** How an object was allocated at the start, and once it is preserved, its contents. */
    private static final class Original {
        final List<ImageRef> images = new ArrayList<>();
        int fixedLevels;
        int size;
        boolean bound;
        byte[] bytes = new byte[0];
        int copy;

        /** Takes the place of {@link #copy} for a multisampled image. */
        @Nullable
        ImageRef resolved;
    }

    private final Gl gl;
    private final Mirror mirror;
    private final Map<GlObject, Original> unchanged = new HashMap<>();
    private final Map<GlObject, Original> preserved = new LinkedHashMap<>();
    private final boolean keepsImages;
    private boolean lostAny;

    StartContents(Gl driver, Mirror mirror, boolean keepsImages) {
        this.keepsImages = keepsImages;
        this.gl = driver;
        this.mirror = mirror;
        for (GlObject object : mirror.objects.open()) {
            unchanged.put(object, describe(object));
        }
    }

    /** The objects that the frame changed, and that {@link #makeStandIn} can make again. */
    Set<GlObject> changed() {
        return preserved.keySet();
    }

    /** Whether the frame changed an image that was not copied, as one whose format cannot be drawn to never is. */
    boolean lostAny() {
        return lostAny;
    }

    /** Copies an object, unless that is done or the frame made it. The driver's state is left as it was. */
    void preserve(GlObject object) {
        Original original = unchanged.remove(object);
        if (original == null) {
            return;
        }
        for (ImageRef image : original.images) {
            Format format = image.storage().format();
            if (!keepsImages
                    || !format.isRenderable()
                    || (format.isFloat() && !gl.capabilities().floatTargets())) {
                lostAny = true;
                return;
            }
        }
        preserved.put(object, original);
        if (original.size > 0) {
            preserveBytes(object, original);
        } else if (!original.images.isEmpty()) {
            ImageRef first = original.images.get(0);
            Storage storage = first.storage();
            if (storage.samples() == 0) {
                original.copy = copyImages(object, original, object.driverHandle);
            } else {
                ImageRef resolved = DriverObjects.newImage(gl, storage.format(), storage.width(), storage.height());
                DriverObjects.copy(gl, first, object.driverHandle, resolved, resolved.object().driverHandle);
                original.resolved = resolved;
            }
            MirrorCalls.sendTargetBindings(mirror, gl);
            MirrorCalls.sendTextureBindings(mirror, mirror.driverUnit, gl);
            MirrorCalls.sendStages(mirror.raster, gl);
        }
    }

    /** A new object of the driver's that holds what this one held at the start. It leaves bindings changed. */
    int makeStandIn(GlObject object, ImageReader reader) {
        Original original = preserved.getOrDefault(object, new Original());
        if (!(object instanceof BufferState buffer)) {
            int standIn = copyImages(object, original, original.copy);
            if (original.resolved != null) {
                reader.spread(original.resolved, original.images.get(0), standIn);
            }
            return standIn;
        }
        int standIn = gl.createBuffer();
        if (original.bound) {
            // In a browser, the first binding decides for good whether a buffer holds indices.
            int target = buffer.indices == null ? Gl.COPY_WRITE_BUFFER : Gl.ELEMENT_ARRAY_BUFFER;
            gl.bindVertexArray(0);
            gl.bindBuffer(target, standIn);
            gl.bufferData(target, original.bytes, Gl.DYNAMIC_DRAW);
        }
        return standIn;
    }

    /** A new texture like one of the scene's, filled from the driver's texture {@code source}. */
    int copy(TextureState texture, int source) {
        return copyImages(texture, describe(texture), source);
    }

    void free() {
        preserved.forEach((object, original) -> {
            if (original.copy != 0) {
                DriverObjects.delete(gl, object.kind, original.copy);
            }
            if (original.resolved != null) {
                gl.deleteTexture(original.resolved.object().driverHandle);
            }
        });
    }

    private void preserveBytes(GlObject buffer, Original original) {
        // A browser lets nothing read a buffer that is bound for transform feedback.
        boolean captured = false;
        for (int index = 0; index < Limits.FEEDBACK_BINDINGS; index++) {
            if (mirror.captureBindings[index].buffer == buffer) {
                gl.bindBufferBase(Gl.TRANSFORM_FEEDBACK_BUFFER, index, 0);
                captured = true;
            }
        }
        original.bytes = new byte[original.size];
        gl.bindBuffer(Gl.COPY_READ_BUFFER, buffer.driverHandle);
        gl.getBufferSubData(Gl.COPY_READ_BUFFER, 0, original.bytes);
        if (captured) {
            MirrorCalls.sendCaptureBindings(mirror, gl);
        }
        MirrorCalls.sendBufferBindings(mirror, gl);
    }

    /** Allocates an object like the original, and fills it from the driver's object {@code source} unless that is 0. */
    private int copyImages(GlObject object, Original original, int source) {
        int copy = DriverObjects.create(gl, object.kind);
        if (object instanceof RenderbufferState) {
            gl.bindRenderbuffer(Gl.RENDERBUFFER, copy);
        }
        for (int i = 0; i < (original.fixedLevels > 0 ? 1 : original.images.size()); i++) {
            allocate(original.images.get(i), copy, original.fixedLevels);
        }
        for (ImageRef image : original.images) {
            for (int layer = 0; source != 0 && layer < image.storage().depth(); layer++) {
                ImageRef slice = image.at(image.face(), layer);
                DriverObjects.copy(gl, slice, source, slice, copy);
            }
        }
        return copy;
    }

    private void allocate(ImageRef image, int handle, int fixedLevels) {
        Storage storage = image.storage();
        Format format = storage.format();
        int target = image.target();
        if (target == Gl.RENDERBUFFER) {
            gl.renderbufferStorageMultisample(
                    target, storage.samples(), format.internalFormat(), storage.width(), storage.height());
            return;
        }
        gl.bindTexture(target, handle);
        if (fixedLevels == 0) {
            gl.texImage2D(
                    ImageRef.faceTarget(target, image.face()),
                    image.level(),
                    format.internalFormat(),
                    storage.width(),
                    storage.height(),
                    format.channels(),
                    format.type(),
                    null);
        } else if (target == Gl.TEXTURE_2D || target == Gl.TEXTURE_CUBE_MAP) {
            gl.texStorage2D(target, fixedLevels, format.internalFormat(), storage.width(), storage.height());
        } else {
            gl.texStorage3D(
                    target, fixedLevels, format.internalFormat(), storage.width(), storage.height(), storage.depth());
        }
    }

    private static Original describe(GlObject object) {
        Original original = new Original();
        original.bound = object.existsInDriver;
        if (object instanceof BufferState buffer) {
            original.size = buffer.size;
        } else if (object instanceof RenderbufferState renderbuffer && renderbuffer.storage != null) {
            original.images.add(new ImageRef(object, 0, 0, 0, renderbuffer.storage, 0, 0));
        } else if (object instanceof TextureState texture) {
            original.fixedLevels = texture.fixedLevels;
            for (int index = 0; index < TextureState.MOST_LEVELS * texture.faces(); index++) {
                ImageRef image = ImageRef.of(texture, index / texture.faces(), index % texture.faces(), 0);
                if (image != null) {
                    original.images.add(image);
                }
            }
        }
        return original;
    }
}
