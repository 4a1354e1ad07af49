package easel.debug.explain;

import easel.debug.ImageRef;
import easel.debug.Recording;
import easel.debug.Step;
import easel.gl.Format;
import easel.gl.state.FramebufferState;
import easel.gl.state.RasterState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells how one pixel got its color: each clear, draw and copy that touched it, or tried to. */
final class PixelStory {
    /** Beyond this many draws near the pixel, the rest are not tried. */
    private static final int MOST_TRIALS = 400;

    /** Of a longer story, the middle is left out. */
    private static final int MOST_ENTRIES = 40;

    private final Lab lab;
    private final Recording recording;
    private final FramebufferState backbuffer;
    private final int x;
    private final int y;
    private final List<String> entries = new ArrayList<>();
    private boolean backbufferTouched;
    private int trials;
    private int missed;
    private int elsewhere;

    /** {@code y} counts from the top. */
    PixelStory(Lab lab, Recording recording, int x, int y) {
        this.lab = lab;
        this.recording = recording;
        this.backbuffer = recording.mirror().backbuffer;
        this.x = x;
        this.y = y;
    }

    /** {@code color} is what the pixel ends up as. */
    String tell(Pixels color) {
        Map<Integer, Footprint> footprints = Tracer.traceAll(lab, recording.steps(), recording.calls());
        int draws = 0;
        for (Step step : recording.steps()) {
            Event event = step.draw() == null ? Event.ofColor(step) : Event.draw(step, ++draws);
            ImageRef image = firstColor(step.target());
            if (image == null || !hasShapeOfScreen(step.target())) {
                elsewhere += step.draw() == null ? 0 : 1;
            } else if (step.draw() != null) {
                followDraw(event, image, footprints.get(step.index()));
            } else if (!event.writes.isEmpty()
                    && !pixelOf(step).within(Event.written(step)).isEmpty()) {
                followClearOrCopy(event, image);
            }
        }
        return text(color);
    }

    private void followClearOrCopy(Event event, ImageRef image) {
        Step.Target source = event.step.source();
        lab.replay.runThrough(event.step);
        add(
                event,
                source == null ? "a clear" : "a copy from " + source.framebuffer(),
                "makes it " + now(event, image) + ".");
    }

    private void followDraw(Event draw, ImageRef image, @Nullable Footprint footprint) {
        Step step = draw.step;
        Area pixel = pixelOf(step);
        if (new GeometryDiagnosis(lab, step).fromState() != null
                || Footprint.bounds(footprint, step).within(pixel).isEmpty()) {
            missed++;
            return;
        }
        lab.replay.runUpTo(step);
        Trial trial = new Trial(lab, step, pixel);
        if (++trials > MOST_TRIALS || !trial.isPossible()) {
            return;
        }
        String subject = "draw " + draw.number + " with " + trial.draw.program();
        boolean[] reached = trial.reached(0);
        if (reached[0]) {
            noteStart(draw, image);
            Pixels color = trial.hasColor() ? trial.colors(reached) : new Pixels(new float[0]);
            trial.carryOut();
            add(draw, subject, written(step.raster(), color) + " It is now " + now(draw, image) + ".");
        } else {
            Diagnosis rejection = new Rejections(trial, footprint).find();
            lab.replay.repair();
            if (rejection == null) {
                missed++;
            } else {
                add(draw, subject, rejection.what() + " [" + rejection.cause().id() + "]");
            }
        }
    }

    private void noteStart(Event draw, ImageRef image) {
        if (!backbufferTouched
                && draw.target() == backbuffer
                && draw.step.raster().isOn(RasterState.BLEND)) {
            entries.add(
                    "The backbuffer is not cleared, so it starts as " + now(draw, image) + ", from the last frame.");
        }
    }

    private static String written(RasterState raster, Pixels color) {
        return (color.size() == 0 ? "covers the pixel" : "writes " + color.example(4))
                + (raster.isOn(RasterState.BLEND) ? ", blended with " + Words.blending(raster) : "")
                + ((raster.colorMask & 7) == 7 ? "." : ", under the color mask " + Shading.mask(raster) + ".");
    }

    private String now(Event event, ImageRef image) {
        Pixels pixel = lab.scratch.read(image, pixelOf(event.step));
        lab.replay.repair();
        return pixel.example(event.target() == backbuffer ? 3 : 4)
                + (image.storage().format() == Format.SRGB8_ALPHA8 ? ", encoded as sRGB" : "");
    }

    private void add(Event event, String subject, String what) {
        backbufferTouched |= event.target() == backbuffer;
        String line = event.step.sceneLine();
        entries.add("In " + Words.target(event.target()) + ", " + subject + " " + what
                + (line == null ? "" : "\n  at " + line));
    }

    private String text(Pixels color) {
        float[] bytes = {255 * color.channel(0, 0), 255 * color.channel(0, 1), 255 * color.channel(0, 2)};
        StringBuilder text = new StringBuilder("Pixel " + x + "," + y + " is " + color.example(3) + ", or "
                + Words.vector(bytes, 0, 3) + " out of 255.\n");
        int leftOut = entries.size() - MOST_ENTRIES;
        if (leftOut > 1) {
            entries.subList(MOST_ENTRIES / 2, MOST_ENTRIES / 2 + leftOut).clear();
            entries.add(MOST_ENTRIES / 2, "(" + leftOut + " more are left out here.)");
        }
        for (String entry : entries) {
            text.append('\n').append(entry);
        }
        if (!backbufferTouched) {
            text.append("\nNothing in this frame writes it, so it is left from an earlier one.");
        }
        if (trials > MOST_TRIALS) {
            text.append("\nUnsure: the last " + Words.count(trials - MOST_TRIALS, "draw") + " near it went untried.");
        }
        if (missed > 0) {
            text.append("\n" + Words.count(missed, "draw") + (missed == 1 ? " misses" : " miss")
                    + " it. Without --pixel, explain says what becomes of each draw.");
        }
        if (elsewhere > 0) {
            text.append(
                    "\nLeft out: " + Words.count(elsewhere, "draw") + " into targets with another shape or no color.");
        }
        return text.toString();
    }

    /** The same place in a step's target, which may be of another size. */
    private Area pixelOf(Step step) {
        Step.Target target = step.target();
        int column = (int) ((x + 0.5) * target.width() / backbuffer.width);
        int row = (int) ((backbuffer.height - y - 0.5) * target.height() / backbuffer.height);
        return new Area(column, row, 1, 1);
    }

    /** Such a target probably holds the same view as the screen. Its sides may have been rounded. */
    private boolean hasShapeOfScreen(Step.Target target) {
        return Math.abs(target.height() - (double) target.width() * backbuffer.height / backbuffer.width) < 1.5;
    }

    private static @Nullable ImageRef firstColor(Step.Target target) {
        ImageRef image = null;
        for (int point = FramebufferState.DEPTH - 1; point >= 0; point--) {
            image = target.drawnColor(point) == null ? image : target.drawnColor(point);
        }
        return image;
    }
}
