package kit;

import easel.Frame;
import easel.Gpu;
import easel.Scene;
import easel.text.Align;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;

/**
 * A diagram with handles to drag. On a wide page, the numbers and the sliders stand beside the drawing. On a narrow one,
 * the numbers are above it, where no finger hides them, and the sliders are below.
 */
public abstract class Figure implements Scene {
    protected final Page page;

    private final Controls controls = new Controls();
    private final List<Slider> sliders = new ArrayList<>();
    private final Readout readout;
    private boolean drawnOnce;

    protected Figure(Gpu gpu) {
        page = new Page(gpu);
        readout = new Readout(page);
    }

    /** Adds this frame's numbers to the readout. */
    protected abstract void describe(Readout numbers);

    /** Draws the diagram in an area of the page, and shows each handle on its plot. */
    protected abstract void drawDiagram(Box stage);

    /** Makes a handle, with a name of one letter. Without a name, it is a hollow ring. */
    protected final Handle handle(String name, Color color, double x, double y) {
        return controls.add(new Handle(name, color, new Vec(x, y)));
    }

    /** Makes a slider. The function writes its caption, in up to 18 letters. */
    protected final Slider slider(
            double least, double most, double step, double start, DoubleFunction<String> caption) {
        Slider slider = new Slider(least, most, step, start, caption);
        sliders.add(slider);
        controls.add(slider.handle);
        return slider;
    }

    /** Whether this is the handle that the reader took last. */
    protected final boolean isChosen(Handle handle) {
        return controls.isChosen(handle);
    }

    @Override
    public final void draw(Frame frame) {
        page.begin(frame);
        // Until then, the handles have no place on the page.
        if (drawnOnce) {
            controls.update(frame, page);
        }
        drawnOnce = true;
        readout.clear();
        describe(readout);
        Box stage = page.isWide() ? drawBeside() : drawAboveAndBelow();
        page.clip(stage, () -> drawDiagram(stage));
        controls.draw(page);
    }

    // Both layouts keep the bottom right corner free, for a web page's full screen button. They give the stage.

    private Box drawBeside() {
        page.plot().fill(Color.hex(0x222632), new Box(404, -360, 1280, 720).corners());
        readout.draw(new Box(420, 0, 624, 346));
        double y = 24 + 44 * sliders.size();
        for (Slider slider : sliders) {
            slider.draw(page, new Vec(420, y + 21), new Box(428, y, 616, y));
            y -= 44;
        }
        String keys = "Keys: 1" + (controls.count() == 2 ? " or " : " to ") + controls.count() + ", then the arrows";
        page.text("Drag the round handles", new Vec(420, 36), Align.LEFT, Plot.SMALL_TEXT, Color.QUIET);
        page.text(keys, new Vec(420, 20), Align.LEFT, Plot.SMALL_TEXT, Color.QUIET);
        return new Box(0, 0, 404, 360);
    }

    private Box drawAboveAndBelow() {
        double top = readout.draw(new Box(14, 0, 346, 352)) - 5;
        page.line(new Vec(0, top), new Vec(360, top), 1, Color.GRID);
        if (sliders.isEmpty()) {
            page.text("Drag the round handles", new Vec(14, 15), Align.LEFT, Plot.SMALL_TEXT, Color.QUIET);
            return new Box(0, 28, 360, top);
        }
        double y = 36.0 * sliders.size() - 14;
        for (Slider slider : sliders) {
            slider.draw(page, new Vec(14, y), new Box(150, y, 292, y));
            y -= 36;
        }
        return new Box(0, 36.0 * sliders.size() + 4, 360, top);
    }
}
