package kit;

import easel.text.Align;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A figure's live numbers. They stand in one column on a wide page, and in two on a narrow one. */
public final class Readout {
    private static final double WIDE_LINE = 23;
    private static final double NARROW_LINE = 19;

    /** Something that is so many lines high. The name and the value are empty, unless it is a row. */
    private record Entry(String name, String value, double lines, Consumer<Box> drawing) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Page page;

    Readout(Page page) {
        this.page = page;
    }

    /** A row with a name on the left and a value on the right. Together they have room for about 20 letters. */
    public void row(String name, String value, Color color) {
        entries.add(new Entry(name, value, 1, box -> {
            page.text(name, box.at(0, 0.5), Align.LEFT, Plot.TEXT, color);
            page.text(value, box.at(1, 0.5), Align.RIGHT, Plot.TEXT, color);
        }));
    }

    /** A remark under a row, such as how its value is worked out. A narrow page leaves it out. */
    public void remark(String text) {
        if (page.isWide()) {
            picture(0.75, box -> page.text(text, box.at(0, 0.55), Align.LEFT, Plot.SMALL_TEXT, Color.QUIET));
        }
    }

    /** Some space between two groups of rows. A narrow page leaves it out. */
    public void gap() {
        if (page.isWide()) {
            picture(0.5, box -> {});
        }
    }

    /** Room for a drawing, which is given its area of the page. */
    public void picture(double lines, Consumer<Box> drawing) {
        entries.add(new Entry("", "", lines, drawing));
    }

    void clear() {
        entries.clear();
    }

    /** Draws from the top of an area downward, and gives the y at which it ended. */
    double draw(Box area) {
        if (page.isWide()) {
            return drawColumn(0, entries.size(), area, WIDE_LINE);
        }
        double total = 0;
        for (Entry entry : entries) {
            total += entry.lines;
        }
        int split = 0;
        for (double lines = 0; lines < total / 2; split++) {
            lines += entries.get(split).lines;
        }
        double otherColumn = area.width() / 2 + 10;
        return Math.min(
                drawColumn(0, split, area.inset(0, 0, otherColumn, 0), NARROW_LINE),
                drawColumn(split, entries.size(), area.inset(otherColumn, 0, 0, 0), NARROW_LINE));
    }

    private double drawColumn(int first, int end, Box area, double lineHeight) {
        double top = area.top();
        for (int i = first; i < end; i++) {
            double bottom = top - entries.get(i).lines * lineHeight;
            entries.get(i).drawing.accept(new Box(area.left(), bottom, area.right(), top));
            top = bottom;
        }
        return top;
    }
}
