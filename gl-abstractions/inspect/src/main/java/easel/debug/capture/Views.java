package easel.debug.capture;

import easel.debug.ImageRef;
import easel.debug.Json;
import easel.debug.Recording;
import easel.debug.Replay;
import easel.debug.Step;
import easel.gl.Gl;
import easel.gl.state.FramebufferState;
import easel.gl.state.Limits;
import easel.gl.state.RasterState;
import easel.gl.state.Storage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the images to show for a step, within the page's budget, and says what each is. */
final class Views {
    /** Past this, only the ends of passes get pictures. */
    private static final double SOFT_BUDGET = 96 << 20;

    /** Past this, only the frame's last step does. */
    private static final double HARD_BUDGET = 160 << 20;

    private static final int PIXELS_BETWEEN_ENDS = 1280 * 720;
    private static final int TEXTURE_PIXELS = 1024 * 1024;
    private static final int MOST_TEXTURE_READS = 600;
    private static final int MOST_LAYERS = 16;
    private static final String[] FACES = {"+X", "−X", "+Y", "−Y", "+Z", "−Z"};

    private record Version(Object what, int lastChange) {}

    private final Recording recording;
    private final Replay replay;
    private final Shared shared;
    private final Pictures pictures;
    private final boolean usesStencil;
    private int textureReads;

    Views(Recording recording, Shared shared, Pictures pictures) {
        this.recording = recording;
        this.replay = recording.replay();
        this.shared = shared;
        this.pictures = pictures;
        boolean stencil = false;
        for (Step step : recording.steps()) {
            stencil |= step.raster().isOn(RasterState.STENCIL_TEST);
        }
        usesStencil = stencil;
    }

    /** Every attachment just after a step, or null if the page has no room for them. */
    @Nullable
    List<Json> attachments(Step step, boolean endsPass) {
        boolean last = step.index() == recording.steps().size() - 1;
        if (!last && pictures.bytes() > (endsPass ? HARD_BUDGET : SOFT_BUDGET)) {
            return null;
        }
        replay.runThrough(step);
        List<Json> views = new ArrayList<>();
        for (int point = 0; point <= FramebufferState.STENCIL; point++) {
            ImageRef image = step.target().attachments().get(point);
            boolean stencil = point == FramebufferState.STENCIL;
            if (image != null && (usesStencil || !stencil)) {
                int picture = pictures.add(image, stencil, endsPass ? Pictures.FULL_PIXELS : PIXELS_BETWEEN_ENDS);
                String role = point < Limits.COLOR_ATTACHMENTS ? "color " + point : stencil ? "stencil" : "depth";
                views.add(view(role, image, picture));
            }
        }
        return views;
    }

    /** The shared index of the images that a sampler can read, as they are just before a step. */
    int texture(Step.TextureUse use, Step step) {
        Version version = new Version(List.of(use.image(), use.levels()), recording.lastChange(use.texture(), step));
        return shared.indexOf(version, () -> {
            List<Json> views = new ArrayList<>();
            ImageRef base = use.image();
            int slices = Math.max(use.texture().faces(), base.storage().depth());
            int shown = Math.min(slices, MOST_LAYERS);
            for (int i = 0; i < shown; i++) {
                int slice = shown == 1 ? 0 : i * (slices - 1) / (shown - 1);
                read(use.texture().faces() > 1 ? base.at(slice, 0) : base.at(0, slice), step, views);
            }
            for (int level = 1; level < use.levels(); level++) {
                read(smaller(base, level), step, views);
            }
            return views;
        });
    }

    /** The shared index of the images that a blit reads, as they are just before it. */
    int source(Step.Target source, Step step) {
        List<ImageRef> images = new ArrayList<>();
        int mask = step.call().intArgument(8);
        ImageRef color =
                (mask & Gl.COLOR_BUFFER_BIT) == 0 ? null : source.attachments().get(source.readBuffer());
        ImageRef depth = (mask & ~Gl.COLOR_BUFFER_BIT) == 0 ? null : source.depth();
        int lastChange = -1;
        for (ImageRef image : new @Nullable ImageRef[] {color, depth}) {
            if (image != null) {
                images.add(image);
                lastChange = Math.max(lastChange, recording.lastChange(image.object(), step));
            }
        }
        return shared.indexOf(new Version(images, lastChange), () -> {
            List<Json> views = new ArrayList<>();
            images.forEach(image -> read(image, step, views));
            return views;
        });
    }

    private void read(ImageRef image, Step step, List<Json> views) {
        if (textureReads++ < MOST_TEXTURE_READS && pictures.bytes() <= SOFT_BUDGET) {
            replay.runUpTo(step);
            boolean drawnTo = recording.lastChange(image.object(), step) >= 0;
            views.add(view("", image, pictures.add(image, false, drawnTo ? Pictures.FULL_PIXELS : TEXTURE_PIXELS)));
        }
    }

    private static ImageRef smaller(ImageRef base, int halvings) {
        Storage from = base.storage();
        Storage storage = new Storage(
                from.format(), Math.max(1, from.width() >> halvings), Math.max(1, from.height() >> halvings), 1, 0);
        return new ImageRef(base.object(), base.level() + halvings, 0, 0, storage, base.baseLevel(), base.maxLevel());
    }

    private static Json view(String role, ImageRef image, int picture) {
        List<String> place = new ArrayList<>();
        if (image.target() == Gl.TEXTURE_CUBE_MAP) {
            place.add("face " + FACES[image.face()]);
        } else if (image.target() == Gl.TEXTURE_2D_ARRAY || image.target() == Gl.TEXTURE_3D) {
            place.add("layer " + image.layer());
        }
        if (image.level() > 0) {
            place.add("level " + image.level());
        }
        return Json.object(
                "role",
                role,
                "label",
                image.object().name(),
                "place",
                String.join(", ", place),
                "storage",
                image.storage().toString(),
                "topFirst",
                image.target() == Gl.TEXTURE_CUBE_MAP,
                "picture",
                picture);
    }
}
