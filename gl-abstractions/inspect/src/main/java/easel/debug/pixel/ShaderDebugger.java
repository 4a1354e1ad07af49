package easel.debug.pixel;

import easel.debug.Geometry;
import easel.debug.GeometryCapture;
import easel.debug.ImageRef;
import easel.debug.Recording;
import easel.debug.Replay;
import easel.debug.Step;
import easel.gl.Gl;
import easel.gl.state.FramebufferState;
import easel.gl.state.TextureState;
import easel.shaders.run.TextureRead;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Looks inside the shaders of a recorded frame, at any pixel of any pass:
 *
 * <pre>{@code
 * try (ShaderDebugger debugger = new ShaderDebugger(recording)) {
 *     for (Write write : debugger.history(debugger.screen(160, 90))) {
 *         if (write.shows() && write.fragment() != null) {
 *             Run run = write.fragment().run();
 *         }
 *     }
 * }
 * }</pre>
 *
 * <p>Any method may move the recording's replay, and expects it to be repaired.
 */
public final class ShaderDebugger implements AutoCloseable {
    /** In vertices. */
    private static final int MOST_FOR_DRAW = 4_000_000;

    private static final int MOST_FOR_FRAME = 12_000_000;

    private final Recording recording;
    private final Workbench bench;
    private final Pictures pictures;
    private final LoneDraw loneDraw;
    private final Histories histories;
    private final List<DrawCall> draws = new ArrayList<>();
    private final Map<Integer, DrawCall> drawsByStep = new HashMap<>();

    /** Goes through the frame once, to find where every draw's vertices are. */
    public ShaderDebugger(Recording recording) {
        this.recording = recording;
        Replay replay = recording.replay();
        bench = new Workbench(recording);
        pictures = new Pictures(replay);
        loneDraw = new LoneDraw(replay);
        Map<Integer, Geometry> geometries = new HashMap<>();
        int lastNeedingPictures = bench.contents.lastNeedingPictures();
        new GeometryCapture(
                        recording,
                        MOST_FOR_DRAW,
                        MOST_FOR_FRAME,
                        found -> geometries.put(found.step().index(), found))
                .run(step -> {
                    Step.Draw draw = step.draw();
                    if (draw != null) {
                        bench.contents.keep(step, draw);
                    }
                    if (step.index() >= lastNeedingPictures) {
                        replay.skip(step);
                    }
                });
        for (Step step : recording.steps()) {
            if (step.draw() != null) {
                DrawCall draw = new DrawCall(bench, step, draws.size() + 1, geometries.get(step.index()));
                draws.add(draw);
                drawsByStep.put(step.index(), draw);
            }
        }
        histories = new Histories(
                recording.steps(), step -> Objects.requireNonNull(drawsByStep.get(step.index())), pictures);
    }

    /** The frame that it looks at. */
    public Recording recording() {
        return recording;
    }

    /** The frame's draws, in order. */
    public List<DrawCall> draws() {
        return List.copyOf(draws);
    }

    /** A pixel of the finished picture, counted from the top left. */
    public Spot screen(int x, int y) {
        FramebufferState backbuffer = recording.mirror().backbuffer;
        ImageRef image = Objects.requireNonNull(ImageRef.of(backbuffer.attachments[0]));
        int width = image.storage().width();
        int height = image.storage().height();
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw new IllegalArgumentException(
                    "Pixel " + x + "," + y + " is outside a frame of " + width + "x" + height);
        }
        return new Spot(image, x, height - 1 - y, recording.steps().size());
    }

    /** The clears, copies and fragments that reached a pixel, in order. It is empty if this frame has not written it. */
    public List<Write> history(Spot spot) {
        return histories.of(spot);
    }

    /** The fragments of one draw at a pixel of its target, whose rows count from the bottom. */
    public List<Fragment> fragments(DrawCall draw, int x, int y) {
        return histories.fragments(draw.step(), x, y);
    }

    /**
     * The nearest texel of one of a draw's texture reads, if the texture is a render target; otherwise null. For a
     * mipmap level that was generated, it is the texel of the base level at the same place.
     */
    public @Nullable Spot origin(DrawCall draw, Value texel) {
        TextureRead read = Objects.requireNonNull(texel.read());
        Step.TextureUse use = draw.texture(texel.operands().get(0));
        if (use == null || !use.texture().wasAttached()) {
            return null;
        }
        ImageRef image = imageOf(use, read.level(), read.slice());
        int before = draw.step().index();
        int shift = read.level() - use.image().level();
        for (int index = 0; image != null && index < before; index++) {
            if (shift == 0 || Histories.point(recording.steps().get(index), image) >= 0) {
                return new Spot(image, read.x(), read.y(), before);
            }
        }
        ImageRef base = imageOf(use, use.image().level(), read.slice());
        if (base == null) {
            return null;
        }
        int middle = (1 << shift) / 2;
        return new Spot(
                base,
                Math.min(base.storage().width() - 1, (read.x() << shift) + middle),
                Math.min(base.storage().height() - 1, (read.y() << shift) + middle),
                before);
    }

    /** What a draw found in the nearest texel of one of its reads, with no filter or comparison: a shadow map's depth. */
    public double[] texel(DrawCall draw, Value texel) {
        TextureRead read = Objects.requireNonNull(texel.read());
        Step.TextureUse use = draw.texture(texel.operands().get(0));
        ImageRef image = use == null ? null : imageOf(use, read.level(), read.slice());
        if (image == null) {
            return new double[4];
        }
        int handle = bench.contents.texture((TextureState) image.object(), draw.step());
        return pictures.pixel(image, handle, read.x(), read.y());
    }

    /** What the GPU itself holds in a pixel just before or after a step. Ask in the order of the steps, or it is slow. */
    public double[] stored(ImageRef image, int x, int y, Step step, boolean after) {
        return pictures.pixel(image, x, y, step, after);
    }

    /** What the frame itself left in a pixel. */
    public double[] storedAtEnd(Spot spot) {
        return pictures.pixel(spot.image(), spot.image().object().driverHandle, spot.x(), spot.y());
    }

    /**
     * Compares a fragment's run with the GPU's own result. Where the GPU's own {@code sin} or {@code pow} makes them
     * agree, the fragment gets a new run. Check fragments in the order of their draws, or it is slow.
     */
    public Check check(Fragment fragment) {
        Check check = fragment.check;
        if (check == null) {
            fragment.run();
            check = new Comparison(fragment, loneDraw.draw(fragment)).check();
            fragment.check = check;
        }
        return check;
    }

    private static @Nullable ImageRef imageOf(Step.TextureUse use, int level, int slice) {
        boolean cube = use.texture().target == Gl.TEXTURE_CUBE_MAP;
        return ImageRef.of(use.texture(), level, cube ? slice : 0, cube ? 0 : slice);
    }

    /** Frees its objects on the GPU. The runs and fragments that it has given can still be read. */
    @Override
    public void close() {
        loneDraw.free();
        bench.free();
        recording.replay().repair();
    }
}
