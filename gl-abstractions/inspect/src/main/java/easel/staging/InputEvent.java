package easel.staging;

import easel.input.InputEvents;
import easel.input.Key;
import easel.input.MouseButton;
import java.util.Locale;

/**
 * One line of an {@link InputRecording}.
 *
 * @param frame the frame that first sees it, counted from 1
 * @param name that of a key or a button; empty for the other kinds
 */
@SuppressWarnings("ArrayRecordComponent")
record InputEvent(int frame, Kind kind, String name, float... numbers) {
    /** What can happen, with an example of what follows the word on its line. */
    enum Kind {
        SIZE("960 540"),
        PRESS("SPACE"),
        RELEASE("SPACE"),
        BUTTON_DOWN("LEFT"),
        BUTTON_UP("LEFT"),
        POINTER("480 270 3 -1"),
        WHEEL("1"),
        TOUCH("0 480 270"),
        TOUCH_END("0"),
        LOCK(""),
        UNLOCK(""),
        BLUR(""),
        END("");

        final String example;

        Kind(String example) {
            this.example = example;
        }

        static Kind of(String word) {
            return valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_'));
        }

        String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** A size and the end are for whoever runs the frames, so they send nothing. */
    void sendTo(InputEvents scene) {
        switch (kind) {
            case PRESS, RELEASE -> scene.key(Key.valueOf(name), kind == Kind.PRESS);
            case BUTTON_DOWN, BUTTON_UP -> scene.button(MouseButton.valueOf(name), kind == Kind.BUTTON_DOWN);
            case POINTER -> scene.pointer(numbers[0], numbers[1], numbers[2], numbers[3]);
            case WHEEL -> scene.wheel(numbers[0]);
            case TOUCH -> scene.touch((int) numbers[0], numbers[1], numbers[2]);
            case TOUCH_END -> scene.touchEnded((int) numbers[0]);
            case LOCK, UNLOCK -> scene.pointerLockChanged(kind == Kind.LOCK);
            case BLUR -> scene.focusLost();
            default -> {}
        }
    }

    /** Each number has the digits that it takes to read back as the same float. */
    String line() {
        StringBuilder line = new StringBuilder(frame + " " + kind.word() + (name.isEmpty() ? "" : " " + name));
        for (float number : numbers) {
            String text = Float.toString(number);
            line.append(' ').append(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text);
        }
        return line.append('\n').toString();
    }
}
