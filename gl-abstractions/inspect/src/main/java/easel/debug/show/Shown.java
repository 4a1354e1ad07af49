package easel.debug.show;

import easel.assets.Image;
import easel.debug.Area;
import easel.debug.Step;
import easel.debug.Words;
import easel.gl.Scalar;
import easel.shaders.run.SourceLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** What a mark shows of one frame: the value's pictures, where they go on the screen, and the words that explain them. */
final class Shown {
    /** A target whose shape is this near to the screen's is taken to show the same view. */
    private static final double SAME_SHAPE = 0.03;

    private static final int STRIPE = 4;

    private final SourceLine line;
    private final Watch watch;
    private final Step step;
    private final int targets;

    /** One for each column of a matrix; otherwise one. */
    private final List<ValuePicture> columns;

    private final ValuePicture first;
    private final Area screen;
    private final Area place;

    Shown(Mark mark, Watch watch, Step step, int targets, List<ValuePicture> columns, Area screen) {
        this.line = mark.line();
        this.watch = watch;
        this.step = step;
        this.targets = targets;
        this.columns = columns;
        this.screen = screen;
        first = columns.get(0);
        first.range = Objects.requireNonNullElse(mark.range(), first.range);
        double wider = (double) first.width * screen.height() / first.height / screen.width();
        int width = Math.max(1, (int) Math.round(screen.width() * Math.min(1, wider)));
        int height = Math.max(1, (int) Math.round(screen.height() / Math.max(1, wider)));
        place = Math.abs(wider - 1) < SAME_SHAPE
                ? screen
                : new Area((screen.width() - width) / 2, (screen.height() - height) / 2, width, height);
    }

    /** Paints the value over the scene's picture. A target with a view of its own, as a shadow map has, hides the scene. */
    void paint(Image picture) {
        byte[] rgba = picture.rgba();
        boolean ownView = !place.equals(screen);
        int[] xs = new int[screen.width()];
        Arrays.setAll(xs, this::column);
        for (int y = 0, at = 0; y < screen.height(); y++) {
            int row = row(y);
            for (int x = 0; x < xs.length; x++, at += 4) {
                boolean inside = row >= 0 && xs[x] >= 0;
                if (inside && first.isDrawn(xs[x], row)) {
                    put(rgba, at, color(xs[x], row, (x + y) / STRIPE % 2 == 0));
                } else if (ownView) {
                    int dimmed = (rgba[at] & 0xFC) << 14 | (rgba[at + 1] & 0xFC) << 6 | (rgba[at + 2] & 0xFC) >> 2;
                    put(rgba, at, inside ? 0x14161C : dimmed);
                }
            }
        }
    }

    /** The lines of the legend. The pointer counts from the top left, and may be outside. */
    List<String> legend(int pointerX, int pointerY) {
        List<String> lines = new ArrayList<>();
        String target = Words.target(step.target().framebuffer());
        lines.add(line + "  "
                + (watch.name().equals(Sites.RETURNED)
                        ? "the returned " + watch.type()
                        : watch.type() + " " + watch.name())
                + (target.equals("the backbuffer") && targets == 1 ? "" : ", in " + target)
                + (targets > 1 ? ", the last of " + targets + " targets" : ""));
        if (first.withValue == 0) {
            lines.add(first.withoutLine > 0 ? "The line runs for no pixel." : "No pixel of its draws can be seen.");
            return lines;
        }
        if (first.least <= first.most) {
            String key = (columns.size() > 1 ? "In column 0, " : "") + first.key();
            String least = Words.number(first.least, 4);
            String most = Words.number(first.most, 4);
            lines.add((key.startsWith("x") ? key : Character.toUpperCase(key.charAt(0)) + key.substring(1)) + "."
                    + (watch.type().scalar() == Scalar.BOOL
                            ? ""
                            : least.equals(most)
                                    ? " All are " + least + "."
                                    : " Values: " + least + " to " + most + "."));
        }
        String stripes = ValuePicture.stripes(columns, true);
        if (!stripes.isEmpty()) {
            lines.add(stripes);
        }
        if (screen.contains(pointerX, pointerY)) {
            lines.add("At " + pointerX + "," + pointerY + ": " + valueAt(column(pointerX), row(pointerY)));
        }
        return lines;
    }

    private String valueAt(int x, int y) {
        if (x < 0 || y < 0 || !first.isDrawn(x, y)) {
            return "this shader draws nothing here";
        } else if (first.numbers(x, y).length == 0) {
            return "the line did not run";
        }
        List<String> parts = new ArrayList<>();
        for (ValuePicture column : columns) {
            String numbers = Words.numbers(column.numbers(x, y), 5);
            parts.add(
                    switch (watch.type().scalar()) {
                        case FLOAT -> numbers;
                        case BOOL -> numbers.replace("0", "false").replace("1", "true");
                        case INT, UINT -> whole(column.numbers(x, y));
                    });
        }
        return (parts.size() > 1 ? "columns " : "") + String.join(" ", parts);
    }

    private static String whole(double[] numbers) {
        String text = String.join(
                ", ",
                Arrays.stream(numbers)
                        .mapToObj(number -> Long.toString((long) number))
                        .toList());
        return numbers.length == 1 ? text : "(" + text + ")";
    }

    /** A NaN or an infinity in any column of a matrix is marked. */
    private int color(int x, int y, boolean onStripe) {
        for (int i = 1; i < columns.size(); i++) {
            ValuePicture column = columns.get(i);
            if (column.withNan + column.withInfinity > 0
                    && !Arrays.stream(column.numbers(x, y)).allMatch(Double::isFinite)) {
                return column.color(x, y, onStripe);
            }
        }
        return first.color(x, y, onStripe);
    }

    /** The target's column at one of the screen's, or -1. */
    private int column(int x) {
        double share = (x - place.x() + 0.5) / place.width();
        return share < 0 || share >= 1 ? -1 : (int) (share * first.width);
    }

    /** The target's row, from the bottom, at one of the screen's, from the top; or -1. */
    private int row(int y) {
        double share = (y - place.y() + 0.5) / place.height();
        return share < 0 || share >= 1 ? -1 : first.height - 1 - (int) (share * first.height);
    }

    static void put(byte[] rgba, int at, int color) {
        rgba[at] = (byte) (color >> 16);
        rgba[at + 1] = (byte) (color >> 8);
        rgba[at + 2] = (byte) color;
    }
}
