package easel.tweak;

import org.jspecify.annotations.Nullable;

/** A control for a method marked {@code @Tweak}. A press waits for the next frame, where a failure is the scene's own. */
final class ButtonControl extends Control {
    private final Fields fields;
    private final int index;
    private int presses;

    ButtonControl(Walk.Place place, int index, String label) {
        super(place.owner, place.path, label, Kind.BUTTON, 0, 0, 0);
        this.fields = place.fields;
        this.index = index;
    }

    @Override
    public double get(int part) {
        return 0;
    }

    @Override
    public @Nullable String setText(String text) {
        if (!text.equals(PRESS)) {
            return "is a button, so its value can only be " + PRESS + ", and not " + text + ".";
        }
        presses++;
        return null;
    }

    @Override
    void write(double[] parts) {}

    @Override
    void runPresses() {
        while (presses > 0) {
            presses--;
            fields.writeTweak(index, PRESS);
        }
    }
}
