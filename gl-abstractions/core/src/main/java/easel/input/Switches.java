package easel.input;

/** A set of keys or buttons: which are down, and which have just changed. */
@SuppressWarnings("EnumOrdinal")
final class Switches {
    private static final int DOWN = 1;
    private static final int PRESSED = 2;
    private static final int RELEASED = 4;

    private final int[] states;

    Switches(int count) {
        states = new int[count];
    }

    boolean isDown(Enum<?> which) {
        return (states[which.ordinal()] & DOWN) != 0;
    }

    boolean wasPressed(Enum<?> which) {
        return (states[which.ordinal()] & PRESSED) != 0;
    }

    boolean wasReleased(Enum<?> which) {
        return (states[which.ordinal()] & RELEASED) != 0;
    }

    void set(Enum<?> which, boolean down) {
        set(which.ordinal(), down);
    }

    void releaseAll() {
        for (int i = 0; i < states.length; i++) {
            set(i, false);
        }
    }

    void settle() {
        for (int i = 0; i < states.length; i++) {
            states[i] &= DOWN;
        }
    }

    private void set(int index, boolean down) {
        if (down != ((states[index] & DOWN) != 0)) {
            states[index] = (states[index] ^ DOWN) | (down ? PRESSED : RELEASED);
        }
    }
}
