package easel.desktop.overlay;

import easel.tweak.Control;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.nuklear.NkColorf;

/** The rows for each kind of {@link Control}. */
final class ControlRows {
    private static final int NUMBER_WIDTH = 8 * Font.LETTER + 2 * Theme.GAP;
    private static final int WIDE_WIDTH = 2 * NUMBER_WIDTH + Theme.MARGIN;
    private static final int PICKER_HEIGHT = 96;
    private static final int UNITS_PER_WHOLE_NUMBER = 6;
    private static final MathContext SHOWN_DIGITS = new MathContext(4);

    private final Consumer<String> problems;
    private final NkColorf picked = NkColorf.create();

    /** The control whose choices or picker are showing. */
    private @Nullable String unfolded;

    private double valueAtPress;

    ControlRows(Consumer<String> problems) {
        this.problems = problems;
    }

    void layOut(Widgets widgets, Control control) {
        switch (control.kind()) {
            case FLOAT, INT -> numbers(widgets, control, "xyzw");
            case BOOLEAN -> checkbox(widgets, control);
            case CHOICE -> choice(widgets, control);
            case COLOR -> color(widgets, control);
            case BUTTON -> {
                widgets.row(Theme.ROW, 0);
                if (widgets.button(control.label())) {
                    set(control, Control.PRESS);
                }
            }
            case TEXT -> {
                label(widgets, control);
                widgets.field(control.name(), control.text(), control.text(), text -> set(control, text));
            }
        }
    }

    private void numbers(Widgets widgets, Control control, String letters) {
        for (int part = 0; part < control.size(); part++) {
            String suffix = control.size() == 1 ? "" : "." + letters.charAt(part);
            int typed = part;
            widgets.row(Theme.ROW, 0, NUMBER_WIDTH);
            slider(widgets, control, part, suffix);
            String text = parts(control)[part];
            widgets.field(control.name() + suffix, shortForm(control, part, text), text, number -> {
                String[] parts = parts(control);
                parts[typed] = number;
                set(control, String.join(", ", parts));
            });
        }
    }

    /** With a range, the value is where the pointer is. Without one, it changes by how far the pointer is dragged. */
    private void slider(Widgets widgets, Control control, int part, String suffix) {
        Box box = widgets.cell();
        double range = control.max() - control.min();
        if (widgets.isClicked()) {
            valueAtPress = control.get(part);
        }
        boolean dragged = widgets.isDragged(control.name() + suffix);
        if (dragged && control.hasRange()) {
            double value = control.min() + range * (widgets.mouseX() - box.x()) / box.width();
            control.set(part, Math.rint(value / control.step()) * control.step());
        } else if (dragged && widgets.dragDistance() != 0) {
            double magnitude = Math.pow(10, Math.floor(Math.log10(Math.max(1, Math.abs(valueAtPress)))));
            double step =
                    control.kind() == Control.Kind.INT ? 1.0 / UNITS_PER_WHOLE_NUMBER : control.step() * magnitude;
            double value = valueAtPress + widgets.dragDistance() * step;
            control.set(part, Math.rint(value / control.step()) * control.step());
        }
        Canvas canvas = widgets.canvas();
        Box inside = box.inset(Theme.MARGIN, 0);
        canvas.fill(box, dragged ? Theme.HOVERED : widgets.surface());
        if (control.hasRange()) {
            double fraction = Math.max(0, Math.min(1, (control.get(part) - control.min()) / range));
            canvas.fill(box.withWidth((int) (fraction * box.width())), Theme.FILLED);
        } else {
            canvas.textAtRight(inside, "< >", Theme.FAINT);
            inside = inside.withWidth(inside.width() - 4 * Font.LETTER);
        }
        canvas.text(inside, control.label() + suffix, Theme.TEXT);
    }

    private static void checkbox(Widgets widgets, Control control) {
        widgets.row(Theme.ROW, 0);
        boolean checked = control.get(0) != 0;
        if (widgets.checkbox(control.label(), checked) != checked) {
            control.set(0, checked ? 0 : 1);
        }
    }

    private void choice(Widgets widgets, Control control) {
        label(widgets, control);
        Box box = widgets.cell();
        Box inside = box.inset(Theme.MARGIN, 0);
        boolean open = unfolds(widgets, control);
        widgets.canvas().fill(box, widgets.surface());
        widgets.canvas().text(inside.withWidth(inside.width() - Font.LETTER), control.text(), Theme.TEXT);
        widgets.canvas().textAtRight(inside, open ? "-" : "+", Theme.FAINT);
        for (int i = 0; open && i < control.choices().length; i++) {
            widgets.row(Theme.ROW, NUMBER_WIDTH, 0);
            widgets.cell();
            Box option = widgets.cell();
            if (widgets.isClicked()) {
                control.set(0, i);
            }
            widgets.canvas().fill(option, i == control.get(0) ? Theme.FILLED : widgets.surface());
            widgets.canvas().text(option.inset(Theme.MARGIN, 0), control.choices()[i], Theme.TEXT);
        }
    }

    private void color(Widgets widgets, Control control) {
        label(widgets, control);
        int rgb = 0;
        for (int part = 0; part < 3; part++) {
            rgb = rgb << 8 | (int) Math.round(255 * shown(control, part));
        }
        Box swatch = widgets.cell();
        boolean open = unfolds(widgets, control);
        widgets.canvas().fill(swatch, widgets.surface());
        widgets.canvas().fill(swatch.inset(2, 2), rgb << 8 | 0xFF);
        if (open) {
            widgets.row(PICKER_HEIGHT, 0);
            if (widgets.pick(picked.set(shown(control, 0), shown(control, 1), shown(control, 2), 1))) {
                control.setSrgb(0, picked.r());
                control.setSrgb(1, picked.g());
                control.setSrgb(2, picked.b());
            }
            numbers(widgets, control, "rgba");
        }
    }

    private static float shown(Control control, int part) {
        return (float) Math.max(0, Math.min(1, control.srgb(part)));
    }

    /** Starts a row with the label, and leaves a cell for the value. */
    private static void label(Widgets widgets, Control control) {
        widgets.row(Theme.ROW, 0, WIDE_WIDTH);
        widgets.canvas().text(widgets.cell().after(Theme.MARGIN), control.label(), Theme.TEXT);
    }

    /** Whether a control is unfolded, which a click on the last cell turns round. */
    private boolean unfolds(Widgets widgets, Control control) {
        if (widgets.isClicked()) {
            unfolded = control.name().equals(unfolded) ? null : control.name();
        }
        return control.name().equals(unfolded);
    }

    private void set(Control control, String text) {
        String problem = control.setText(text);
        problems.accept(problem == null ? "" : control.name() + " " + problem);
    }

    private static String[] parts(Control control) {
        return control.text().split(", ", -1);
    }

    private static String shortForm(Control control, int part, String text) {
        boolean rounds = control.kind() != Control.Kind.INT && Double.isFinite(control.get(part)) && text.length() > 8;
        return rounds ? Float.toString(new BigDecimal(control.get(part), SHOWN_DIGITS).floatValue()) : text;
    }
}
