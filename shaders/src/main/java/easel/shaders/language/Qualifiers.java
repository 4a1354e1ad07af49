package easel.shaders.language;

import java.util.Set;

/**
 * What stands before a type. Each word is empty if it is absent.
 *
 * @param storage such as {@code uniform}, {@code centroid in} or {@code const in}
 * @param location the {@code layout(location)}, or -1
 * @param packing {@code row_major} or {@code column_major}
 * @param std140 whether the layout says so
 */
record Qualifiers(
        boolean invariant,
        String interpolation,
        String storage,
        String precision,
        int location,
        String packing,
        boolean std140) {
    static final Qualifiers NONE = new Qualifiers(false, "", "", "", -1, "", false);
    static final Qualifiers OUT = new Qualifiers(false, "", "out", "", -1, "", false);

    /** Whether it has this storage, with or without {@code centroid}. */
    boolean is(String word) {
        return storage.equals(word) || storage.equals("centroid " + word);
    }

    boolean hasLayout() {
        return location >= 0 || hasBlockLayout();
    }

    boolean hasBlockLayout() {
        return !packing.isEmpty() || std140;
    }

    /** Whether it says anything of how a value passes between stages. */
    boolean isInterpolated() {
        return !interpolation.isEmpty() || storage.startsWith("centroid");
    }

    /** Whether it has nothing but a precision, a layout and one of these storages. */
    boolean isPlain(Set<String> storages) {
        return !invariant && interpolation.isEmpty() && (storage.isEmpty() || storages.contains(storage));
    }
}
