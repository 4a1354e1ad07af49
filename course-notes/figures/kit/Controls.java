package kit;

import easel.Frame;
import easel.input.Input;
import easel.input.Key;
import easel.input.MouseButton;
import easel.text.Align;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Moves a figure's handles with the mouse, a finger or the keys. Tab is left to the browser. */
final class Controls {
    /** How near a press must be to take a handle. This makes each one 52 units wide, which suits a finger. */
    private static final double REACH = 26;
    // A key that is held repeats after this many seconds, and then at this interval.
    private static final double FIRST_REPEAT = 0.3;
    private static final double NEXT_REPEAT = 0.03;
    private static final Key[] DIGITS = {
        Key.DIGIT_1,
        Key.DIGIT_2,
        Key.DIGIT_3,
        Key.DIGIT_4,
        Key.DIGIT_5,
        Key.DIGIT_6,
        Key.DIGIT_7,
        Key.DIGIT_8,
        Key.DIGIT_9
    };

    private final List<Handle> handles = new ArrayList<>();
    private @Nullable Handle dragged;
    private @Nullable Handle hovered;
    /** From the pointer to the dragged handle, so that the handle does not jump when it is taken. */
    private Vec grip = Vec.ZERO;

    private int chosen;
    private boolean usesKeys;
    private double untilRepeat;

    Handle add(Handle handle) {
        if (handles.size() == DIGITS.length) {
            throw new IllegalStateException("A figure has at most nine handles and sliders, one for each digit key.");
        }
        handles.add(handle);
        return handle;
    }

    int count() {
        return handles.size();
    }

    boolean isChosen(Handle handle) {
        return handles.get(chosen) == handle;
    }

    void update(Frame frame, Page page) {
        followPointer(frame.input(), page);
        followKeys(frame.input(), frame.deltaTime());
        // A handle's rule may depend on the handle that has just moved.
        for (Handle handle : handles) {
            handle.moveTo(handle.at());
        }
    }

    void draw(Page page) {
        for (Handle handle : handles) {
            handle.draw(page, handle == (dragged == null ? hovered : dragged));
        }
        if (usesKeys) {
            page.circle(handles.get(chosen).place(), Handle.RADIUS + 6, 2, Color.INK);
            for (int i = 0; i < handles.size(); i++) {
                Vec place = handles.get(i).place();
                Vec badge = place.plus(14, place.y() < 45 ? 14 : -14);
                page.circle(badge, 8, 0, i == chosen ? Color.INK : Color.FAINT);
                page.text("" + (i + 1), badge, Align.CENTER, Plot.SMALL_TEXT, i == chosen ? Color.PAPER : Color.INK);
            }
            page.flush();
        }
    }

    private void followPointer(Input input, Page page) {
        boolean touching = input.touchCount() > 0;
        Vec pointer = page.under(touching ? input.touch(0) : input.mouse());
        if (touching ? input.wasTapped() && input.touchCount() == 1 : input.wasPressed(MouseButton.LEFT)) {
            // The pointer may have moved on since the press, within the same frame.
            Vector2f pressed = touching
                    ? new Vector2f(input.touch(0)).sub(input.touchMovement(0))
                    : new Vector2f(input.mouse()).sub(input.mouseDrag());
            take(page.under(pressed));
        }
        boolean held = touching || input.isDown(MouseButton.LEFT);
        if (dragged != null && (held || input.wasReleased(MouseButton.LEFT))) {
            dragged.dragTo(pointer.plus(grip));
        }
        if (dragged != null) {
            input.holdTouches();
        }
        if (!held) {
            dragged = null;
        }
        hovered = held ? null : nearest(pointer);
    }

    private void take(Vec pointer) {
        Handle handle = nearest(pointer);
        dragged = handle;
        usesKeys = false;
        if (handle != null) {
            chosen = handles.indexOf(handle);
            grip = handle.gripFor(pointer).minus(pointer);
        }
    }

    /** Of two handles in one place, this gives the one that is drawn on top. */
    private @Nullable Handle nearest(Vec pointer) {
        Handle found = null;
        double least = REACH;
        for (Handle handle : handles) {
            double distance = handle.gripFor(pointer).minus(pointer).length();
            if (distance <= least) {
                found = handle;
                least = distance;
            }
        }
        return found;
    }

    private void followKeys(Input input, double seconds) {
        for (int i = 0; i < handles.size(); i++) {
            if (input.wasPressed(DIGITS[i])) {
                chosen = i;
                usesKeys = true;
            }
        }
        Vec pressed = new Vec(presses(input, Key.RIGHT, Key.LEFT), presses(input, Key.UP, Key.DOWN));
        Vec held = new Vec(input.axis(Key.RIGHT, Key.LEFT), input.axis(Key.UP, Key.DOWN));
        untilRepeat -= seconds;
        if (pressed.length() > 0) {
            nudge(pressed, FIRST_REPEAT);
        } else if (held.length() > 0 && untilRepeat <= 0) {
            nudge(held, NEXT_REPEAT);
        }
    }

    private void nudge(Vec direction, double wait) {
        handles.get(chosen).nudge(direction);
        usesKeys = true;
        untilRepeat = wait;
    }

    private static int presses(Input input, Key positive, Key negative) {
        return (input.wasPressed(positive) ? 1 : 0) - (input.wasPressed(negative) ? 1 : 0);
    }
}
