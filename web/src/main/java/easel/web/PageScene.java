package easel.web;

import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.input.Key;
import easel.input.MouseButton;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** A scene running in a page: the methods that {@code page.js} and {@code input.js} call. */
public final class PageScene {
    /** What runs each frame. A development page puts its own in, so that a published one holds none of that code. */
    interface Frames {
        void frame(double seconds, int width, int height);
    }

    private static final int CHECKED_FRAMES = 3;

    private final WebBackend backend;
    final SceneRunner runner;
    Frames frames;
    private int checksLeft = CHECKED_FRAMES;

    PageScene(Surface surface, Function<Gpu, Scene> setup, int width, int height) {
        backend = new WebBackend(surface);
        runner = new SceneRunner(backend, setup, width, height);
        frames = runner::frame;
        backend.parts.showPanel(runner);
    }

    @JSExport
    static PageScene start(Surface surface, int width, int height) {
        return new PageScene(surface, Entry::newScene, width, height);
    }

    /** The text for an error that came out of one of these methods, given the text for it if it is not Java's. */
    @JSExport
    static String report(JSObject error, String plainText, @Nullable String sceneLine) {
        return Failures.report(error, plainText, sceneLine);
    }

    /** Takes over the clock, the cameras and the tweaks of the same scene on a context that is gone. */
    @JSExport
    void continueFrom(PageScene last) {
        backend.parts.carryState(last.runner, runner);
        runner.setTime(last.runner.time());
    }

    @JSExport
    void frame(double seconds, int width, int height) {
        frames.frame(seconds, width, height);
        runner.present();
        if (checksLeft > 0) {
            checksLeft--;
            backend.checkDriver();
        }
    }

    /** Takes the name of a {@link Key}, and ignores any other. */
    @JSExport
    void key(String name, boolean down) {
        runner.input().keyNamed(name, down);
    }

    /** Takes the number that a mouse event has. */
    @JSExport
    void button(int number, boolean down) {
        switch (number) {
            case 0 -> runner.input().button(MouseButton.LEFT, down);
            case 1 -> runner.input().button(MouseButton.MIDDLE, down);
            case 2 -> runner.input().button(MouseButton.RIGHT, down);
            default -> {}
        }
    }

    @JSExport
    void pointer(float x, float y, float deltaX, float deltaY) {
        runner.input().pointer(x, y, deltaX, deltaY);
    }

    @JSExport
    void wheel(float notches) {
        runner.input().wheel(notches);
    }

    @JSExport
    void touch(int id, float x, float y) {
        runner.input().touch(id, x, y);
    }

    @JSExport
    void touchEnded(int id) {
        runner.input().touchEnded(id);
    }

    @JSExport
    boolean holdsTouches() {
        return runner.input().holdsTouches();
    }

    @JSExport
    void pointerLockChanged(boolean locked) {
        runner.input().pointerLockChanged(locked);
    }

    @JSExport
    void focusLost() {
        runner.input().focusLost();
    }
}
