package easel.staging;

import easel.SceneRunner;
import easel.input.InputEvents;
import easel.input.MouseButton;
import easel.staging.InputEvent.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * Stands between a window and its scene, and makes an {@link InputRecording}. The scene gets each event just as a replay
 * will send it, so the two runs cannot differ in their input.
 */
public final class InputRecorder implements InputEvents {
    private final List<InputEvent> waiting = new ArrayList<>();
    private final StringBuilder text = new StringBuilder(InputRecording.HEADING);
    private int frames;

    /** Gives a scene the events since its last frame. The frame that follows must last one {@link SceneRunner#STEP}. */
    public synchronized void frameStarts(SceneRunner runner, int width, int height) {
        int lastWidth = runner.gpu().backbuffer().width();
        int lastHeight = runner.gpu().backbuffer().height();
        if (frames == 0) {
            text.append(new InputEvent(0, Kind.SIZE, "", lastWidth, lastHeight).line());
        }
        if (width != lastWidth || height != lastHeight) {
            add(Kind.SIZE, "", width, height);
        }
        for (int i = 0; i < waiting.size(); i++) {
            text.append(waiting.get(i).line());
            waiting.get(i).sendTo(runner.input());
        }
        waiting.clear();
        frames++;
    }

    /** How many frames have started. */
    public synchronized int frames() {
        return frames;
    }

    /** The recording so far. Any thread may ask. */
    public synchronized String text() {
        return text + new InputEvent(frames, Kind.END, "").line();
    }

    @Override
    public void keyNamed(String name, boolean down) {
        add(down ? Kind.PRESS : Kind.RELEASE, name);
    }

    @Override
    public void button(MouseButton button, boolean down) {
        add(down ? Kind.BUTTON_DOWN : Kind.BUTTON_UP, button.name());
    }

    /** A fast mouse reports many times in a frame, and one line does for them all. */
    @Override
    public void pointer(float x, float y, float deltaX, float deltaY) {
        int last = waiting.size() - 1;
        if (last >= 0 && waiting.get(last).kind() == Kind.POINTER) {
            float[] earlier = waiting.remove(last).numbers();
            add(Kind.POINTER, "", x, y, earlier[2] + deltaX, earlier[3] + deltaY);
        } else {
            add(Kind.POINTER, "", x, y, deltaX, deltaY);
        }
    }

    @Override
    public void wheel(float notches) {
        add(Kind.WHEEL, "", notches);
    }

    @Override
    public void touch(int id, float x, float y) {
        add(Kind.TOUCH, "", id, x, y);
    }

    @Override
    public void touchEnded(int id) {
        add(Kind.TOUCH_END, "", id);
    }

    @Override
    public void pointerLockChanged(boolean locked) {
        add(locked ? Kind.LOCK : Kind.UNLOCK, "");
    }

    @Override
    public void focusLost() {
        add(Kind.BLUR, "");
    }

    private void add(Kind kind, String name, float... numbers) {
        waiting.add(new InputEvent(frames() + 1, kind, name, numbers));
    }
}
