package easel.input;

import java.util.function.Consumer;

/**
 * Feeds a backend's events to two views, one for fixed steps and one for draws. A frame may run no step or several, so
 * with a single view a press could be missed or seen twice.
 *
 * @hidden
 */
public final class InputRouter implements InputEvents {
    private final Input[] views;

    /** {@code lockRequest} passes on a scene's wish to lock or free the pointer. */
    public InputRouter(Consumer<Boolean> lockRequest) {
        views = new Input[] {new Input(lockRequest), new Input(lockRequest)};
    }

    /** What fixed steps see. */
    public Input forSteps() {
        return views[0];
    }

    /** What draws see. */
    public Input forDraws() {
        return views[1];
    }

    /** A step has seen its input. */
    public void stepEnded() {
        forSteps().settle();
    }

    /** A draw has seen its input. */
    public void drawEnded() {
        forDraws().settle();
    }

    @Override
    public void keyNamed(String name, boolean down) {
        for (Input view : views) {
            view.keys.get(name).set(down);
        }
    }

    @Override
    public void button(MouseButton button, boolean down) {
        for (Input view : views) {
            view.buttons.get(button.name()).set(down);
        }
    }

    @Override
    public void pointer(float x, float y, float deltaX, float deltaY) {
        for (Input view : views) {
            view.mouse.position.set(x, y);
            view.mouse.movement.add(deltaX, deltaY);
            if (view.isDown(MouseButton.LEFT)) {
                view.mouse.drag.add(deltaX, deltaY);
            }
        }
    }

    @Override
    public void wheel(float notches) {
        for (Input view : views) {
            view.wheel += notches;
        }
    }

    @Override
    public void touch(int id, float x, float y) {
        for (Input view : views) {
            view.moveTouch(id, x, y);
        }
    }

    @Override
    public void touchEnded(int id) {
        for (Input view : views) {
            view.endTouch(id);
        }
    }

    @Override
    public boolean holdsTouches() {
        return forSteps().touchesHeld || forDraws().touchesHeld;
    }

    @Override
    public void pointerLockChanged(boolean locked) {
        for (Input view : views) {
            view.pointerLocked = locked;
        }
    }

    @Override
    public void focusLost() {
        for (Input view : views) {
            view.releaseAll();
        }
    }
}
