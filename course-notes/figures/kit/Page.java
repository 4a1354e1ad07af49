package kit;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.gl.Gl;
import easel.text.Align;
import easel.text.Labels;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2fc;

/**
 * What a figure is drawn on. It is 640 by 360 units, or 360 by 360 in a narrow frame, with the origin at the bottom left.
 * It is scaled to fit the frame, so in the notes a unit is about one CSS pixel, on a laptop and on a phone.
 */
public final class Page {
    private static final Clear BLANK =
            Clear.color((float) Color.PAPER.red(), (float) Color.PAPER.green(), (float) Color.PAPER.blue());
    private static final Box WIDE = new Box(0, 0, 640, 360);
    private static final Box SQUARE = new Box(0, 0, 360, 360);

    private record Text(String words, Vec pixel, Align align, double size, Color color) {}

    private final List<Text> texts = new ArrayList<>();
    private final Painter painter;
    private final Labels labels;
    private final Gl gl;
    private int width;
    private int height;
    private double pixelsPerUnit = 1;
    private Vec corner = Vec.ZERO;

    Page(Gpu gpu) {
        painter = new Painter(gpu);
        labels = new Labels(gpu);
        gl = gpu.gl();
    }

    /** Draws in the page's own units. */
    public Plot plot() {
        return new Plot(this, Vec.ZERO, Vec.RIGHT, Vec.UP);
    }

    /** Shows a part of the world in an area of the page, as large as fits, with circles staying round. */
    public Plot fit(Box area, Box world) {
        double scale = Math.min(area.width() / world.width(), area.height() / world.height());
        return stretch(Box.around(area.center(), scale * world.width() / 2, scale * world.height() / 2), world);
    }

    /** Stretches a part of the world over a whole area of the page, as a graph does. */
    public Plot stretch(Box area, Box world) {
        Vec right = new Vec(area.width() / world.width(), 0);
        Vec up = new Vec(0, area.height() / world.height());
        return new Plot(this, area.at(0, 0).plus(-world.left() * right.x(), -world.bottom() * up.y()), right, up);
    }

    /** Lets a figure's own pipeline draw into an area, which is the viewport while the drawing runs. */
    public void viewport(Box area, Runnable drawing) {
        flush();
        Vec from = toPixels(area.at(0, 0));
        gl.viewport(whole(from.x()), whole(from.y()), pixels(area.width()), pixels(area.height()));
        drawing.run();
        gl.viewport(0, 0, width, height);
    }

    /** Cuts off the shapes of a drawing at the sides of an area. */
    void clip(Box area, Runnable drawing) {
        flush();
        Vec from = toPixels(area.at(0, 0));
        gl.enable(Gl.SCISSOR_TEST);
        gl.scissor(whole(from.x()), whole(from.y()), pixels(area.width()), pixels(area.height()));
        drawing.run();
        flush();
        gl.disable(Gl.SCISSOR_TEST);
    }

    void begin(Frame frame) {
        width = frame.width();
        height = frame.height();
        Box size = isWide() ? WIDE : SQUARE;
        pixelsPerUnit = Math.min(width / size.width(), height / size.height());
        corner = new Vec(width / 2.0, height / 2.0).minus(size.center().times(pixelsPerUnit));
        frame.backbuffer().begin(BLANK);
        painter.begin(frame);
    }

    /** Whether the page is 640 units wide, and not 360. */
    public boolean isWide() {
        return width > 1.4 * height;
    }

    /** Where a mouse or a finger is on the page. Their pixels count from the top. */
    Vec under(Vector2fc pointer) {
        return new Vec(pointer.x(), (double) height - pointer.y()).minus(corner).times(1 / pixelsPerUnit);
    }

    void line(Vec from, Vec to, double thickness, Color color) {
        Vec span = to.minus(from);
        double radius = thickness / 2 * pixelsPerUnit;
        var shape = new Painter.Shape(span.length() / 2 * pixelsPerUnit + radius, radius, radius, 0);
        painter.box(toPixels(from.mix(to, 0.5)), span.unit(), shape, color);
    }

    void circle(Vec center, double radius, double outline, Color color) {
        double size = radius * pixelsPerUnit;
        painter.box(toPixels(center), Vec.RIGHT, new Painter.Shape(size, size, size, outline * pixelsPerUnit), color);
    }

    void triangle(Vec a, Vec b, Vec c, Color color) {
        painter.triangle(toPixels(a), toPixels(b), toPixels(c), color);
    }

    void text(String words, Vec at, Align align, double size, Color color) {
        // A label has half a letter of space at each end.
        double padding = align == Align.LEFT ? -size / 2 : align == Align.RIGHT ? size / 2 : 0;
        texts.add(new Text(words, toPixels(at.plus(padding, 0)), align, size * pixelsPerUnit, color));
    }

    /** Draws the shapes that were added, and then the texts over them. */
    void flush() {
        painter.flush();
        double fullSize = Math.min(height, width * 9 / 16.0); // What a label's size is a fraction of.
        for (Text text : texts) {
            labels.at((float) (text.pixel.x() / width), (float) (text.pixel.y() / height))
                    .size((float) (text.size / fullSize))
                    .align(text.align)
                    .color((float) text.color.red(), (float) text.color.green(), (float) text.color.blue())
                    .plate(0, 0, 0, 0)
                    .text(text.words)
                    .draw();
        }
        texts.clear();
    }

    private Vec toPixels(Vec point) {
        return corner.plus(point.x() * pixelsPerUnit, point.y() * pixelsPerUnit);
    }

    private int pixels(double length) {
        return Math.max(1, whole(length * pixelsPerUnit));
    }

    private static int whole(double value) {
        return (int) Math.floor(value + 0.5);
    }
}
