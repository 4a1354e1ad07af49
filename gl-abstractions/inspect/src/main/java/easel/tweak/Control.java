package easel.tweak;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One value that a person can change while a scene runs. A number, switch or choice is one to four numbers, called
 * its parts. It reads the scene's value each time, so it shows the scene's own changes too.
 */
public abstract class Control {
    /** What a view shows for a control. */
    public enum Kind {
        /** One to four numbers. */
        FLOAT,
        /** A whole number. */
        INT,
        /** 0 or 1. */
        BOOLEAN,
        /** A place in {@link Control#choices}, or -1 while the field is null. */
        CHOICE,
        /** Red, green and blue in linear light, and perhaps alpha. */
        COLOR,
        /** A string, which has no parts: see {@link Control#text}. */
        TEXT,
        /** A method, which has no value. Setting its text to {@link Control#PRESS} calls it before the next frame. */
        BUTTON
    }

    /** What {@link #setText} takes to press a button. */
    public static final String PRESS = "press";

    /** The object that holds the value. */
    final Object owner;

    /** Its {@link #text} as the scene's code left it, and once the saved values had been applied. */
    String initial = "";

    String loaded = "";

    private final String name;
    private final String group;
    private final String label;
    private final Kind kind;
    private final int size;
    private final double min;
    private final double max;

    Control(Object owner, String group, String label, Kind kind, int size, double min, double max) {
        this.owner = owner;
        this.name = group.isEmpty() ? label : group + "." + label;
        this.group = group;
        this.label = label;
        this.kind = kind;
        this.size = size;
        this.min = kind == Kind.BOOLEAN ? 0 : min;
        this.max = kind == Kind.BOOLEAN ? 1 : max;
    }

    /** The fields that lead from the scene to it, such as {@code lamps[0].color}. No other control has this name. */
    public final String name() {
        return name;
    }

    /** Its name without the last field; empty for a field of the scene. The controls of a group are listed together. */
    public final String group() {
        return group;
    }

    /** The last field of its name. */
    public final String label() {
        return label;
    }

    /** What a view shows for it. */
    public final Kind kind() {
        return kind;
    }

    /** How many parts it has. */
    public final int size() {
        return size;
    }

    /** The least value of each part, which may be infinite. */
    public final double min() {
        return min;
    }

    /** The greatest value of each part, which may be infinite. */
    public final double max() {
        return max;
    }

    /** Whether its range has both ends, so that it can be a slider. */
    public final boolean hasRange() {
        return min > Double.NEGATIVE_INFINITY && max < Double.POSITIVE_INFINITY;
    }

    /** How far one press of a key should move a part: a power of ten, at most a hundredth of the range. */
    public final double step() {
        double step = 1e9;
        while (step > (hasRange() ? (max - min) / 99.9 : 0.011) && step > 1e-30) {
            step /= 10;
        }
        return kind == Kind.INT ? 1 : step;
    }

    /** The names of a {@link Kind#CHOICE}'s constants. Do not change the array. */
    public String[] choices() {
        return new String[0];
    }

    /** One part. It allocates nothing. */
    public abstract double get(int part);

    /** Changes one part, keeping it in its range. A number that is not finite is ignored. */
    public final void set(int part, double value) {
        if (Decimal.fitsFloat(value)) {
            double[] parts = parts();
            parts[part] = clamp(value);
            write(parts);
        }
    }

    /** A part of a color as a color picker has it: in sRGB, from 0 to 1. Alpha is not converted. */
    public final double srgb(int part) {
        return part == 3 ? get(part) : Pictures.toSrgb(get(part));
    }

    /** Changes a part of a color to what a color picker gives. */
    public final void setSrgb(int part, double value) {
        double linear = value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
        // Four decimals tell all of a picker's 256 levels apart, and keep a saved file readable.
        set(part, part == 3 ? value : Math.rint(linear * 1e4) / 1e4);
    }

    /** The value as a person writes it: {@code 1, 0.5, 0}, {@code true}, a constant's name, or the string itself. */
    public String text() {
        if (kind == Kind.BOOLEAN || kind == Kind.CHOICE) {
            return get(0) < 0 ? "null" : words()[(int) get(0)];
        }
        String text = "";
        for (double part : parts()) {
            text += (text.isEmpty() ? "" : ", ") + (kind == Kind.INT ? "" + (int) part : Decimal.format(part));
        }
        return text;
    }

    /**
     * Sets the value from its {@link #text}, keeping it in its range.
     *
     * @return null if it has exactly that value now, and otherwise the rest of a sentence that starts with its name
     */
    public @Nullable String setText(String text) {
        if (kind == Kind.BOOLEAN || kind == Kind.CHOICE) {
            int chosen = Names.indexOf(text, Arrays.asList(words()));
            if (chosen >= 0) {
                set(0, chosen);
            }
            return chosen >= 0 ? null : "cannot be " + text + ". " + Names.suggest(text, Arrays.asList(words()));
        }
        double[] parts = Decimal.parse(text);
        boolean clamped = false;
        boolean valid = parts.length == size;
        for (int part = 0; part < parts.length; part++) {
            double value = parts[part];
            valid &= Decimal.fitsFloat(value) && (kind != Kind.INT || value == (int) value);
            parts[part] = clamp(value);
            clamped |= !Decimal.format(parts[part]).equals(Decimal.format(value));
        }
        if (!valid) {
            return "needs " + (kind == Kind.INT ? "a whole number" : size == 1 ? "a number" : size + " numbers")
                    + ", such as " + text() + ", and cannot be " + text + ".";
        }
        write(parts);
        return clamped ? "is kept in its range, so it is " + text() + " and not " + text + "." : null;
    }

    /** Whether it differs from what the scene's code gave it. */
    public final boolean isChanged() {
        return !text().equals(initial);
    }

    /** Puts back what the scene's code gave it, even if that is outside its range. */
    public final void reset() {
        double[] parts = Decimal.parse(initial);
        if (kind != Kind.TEXT && parts.length == size) {
            write(parts);
        } else {
            setText(initial);
        }
    }

    /** Stores all of its parts. */
    abstract void write(double[] parts);

    /** Calls a button's method, once for each press since the last frame. */
    void runPresses() {}

    private String[] words() {
        return kind == Kind.CHOICE ? choices() : new String[] {"false", "true"};
    }

    private double[] parts() {
        double[] parts = new double[size];
        for (int part = 0; part < size; part++) {
            parts[part] = get(part);
        }
        return parts;
    }

    private double clamp(double value) {
        if (kind == Kind.FLOAT || kind == Kind.COLOR) {
            return Math.max(min, Math.min(max, value));
        }
        double least = Math.max(Integer.MIN_VALUE, Math.ceil(min));
        return Math.max(least, Math.min(Math.min(Integer.MAX_VALUE, Math.floor(max)), Math.rint(value)));
    }
}
