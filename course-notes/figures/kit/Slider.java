package kit;

import easel.text.Align;
import java.util.function.DoubleFunction;

/** A number that the reader sets by dragging a handle along a track. */
public final class Slider {
    final Handle handle;

    private final Box range;
    private final DoubleFunction<String> caption;

    Slider(double least, double most, double step, double start, DoubleFunction<String> caption) {
        this.caption = caption;
        range = new Box(least, 0, most, 0);
        handle = new Handle("", Color.INK, new Vec(start, 0)).inSteps(step).within(range);
    }

    /** The number. */
    public double value() {
        return handle.at().x();
    }

    void draw(Page page, Vec captionAt, Box track) {
        handle.showOnTrack(page.stretch(track.inset(0, -1, 0, -1), range.inset(0, -1, 0, -1)), track);
        page.text(caption.apply(value()), captionAt, Align.LEFT, Plot.TEXT, Color.INK);
        page.line(track.at(0, 0), track.at(1, 0), 4, Color.FAINT.faded(0.7));
        page.line(track.at(0, 0), handle.place(), 4, Color.QUIET);
    }
}
