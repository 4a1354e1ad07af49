package easel.desktop.overlay;

import easel.SceneRunner;
import easel.desktop.InputFilter;
import easel.desktop.Layer;
import easel.desktop.Window;
import easel.desktop.console.Console;
import easel.input.Key;
import easel.tweak.Inspector;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/**
 * What a window shows over its scene: a message, an exercise's target, the inspector on F1 and the console on F2. It loads nothing until the
 * first frames are out, and while all is folded away a frame allocates nothing here.
 */
public final class Overlay implements Layer, InputFilter {
    // From the first frame on, in nanoseconds.
    private static final long LOAD_AT = 250_000_000L;
    private static final long WARM_UP_AT = 1_000_000_000L;

    /** How long the keys are shown, once they can be. */
    private static final long KEYS_FOR = 5_000_000_000L;

    /** How long an exercise's heading is shown. Whoever saved may still be looking at the editor. */
    private static final long VERDICT_FOR = 15_000_000_000L;

    private final Window window;
    private final Path folder;
    private final Consumer<String> problems;
    private final float[] density = new float[1];
    private volatile @Nullable String message;
    private volatile @Nullable ExerciseCard exercise;
    private volatile long exerciseShownAt;
    private @Nullable SceneRunner runner;
    private @Nullable CompletableFuture<Panels> loading;
    private @Nullable Panels panels;
    private @Nullable Console console;
    private @Nullable ConsoleView consoleView;
    private @Nullable InspectorView inspectorView;
    private InputFilter input = new InputFilter() {};
    private boolean broken;
    private long start;
    private long loadedAt;

    /**
     * An overlay for a window, which must be given it as a layer and as its input filter.
     *
     * @param folder the scene's folder, where the inspector saves values
     * @param problems where to say that the overlay itself has failed
     */
    public Overlay(Window window, Path folder, Consumer<String> problems) {
        this.window = window;
        this.folder = folder;
        this.problems = problems;
    }

    /** Shows an error over the picture until it is cleared. Any thread may call this. Print it too: a long one is cut. */
    public void showMessage(String text) {
        message = text;
    }

    /** Takes the message away. */
    public void clearMessage() {
        message = null;
    }

    /** Shows an exercise's heading for a while, and all of it on {@link #targetKey}. Any thread may call this. */
    public void showExercise(ExerciseCard card) {
        exerciseShownAt = System.nanoTime();
        exercise = card;
    }

    /** The name of the key that shows an exercise's target. */
    public static String targetKey() {
        return ExerciseView.key();
    }

    @Override
    public void sceneStarted(SceneRunner started) {
        runner = started;
        if (panels != null) {
            panels.widgets().stopTyping(false);
        }
        if (inspectorView != null) {
            inspectorView.show(Inspector.of(started));
        }
        if (console != null) {
            console.attach(started.scene(), started.gpu());
            if (panels != null && panels.console != null) {
                console.warmUp();
            }
        }
    }

    @Override
    public void betweenFrames() {
        if (start == 0) {
            start = System.nanoTime();
        }
        long age = System.nanoTime() - start;
        if (loading == null && (age > LOAD_AT || message != null)) {
            loading = load();
        }
        if (panels == null && loading != null && loading.isDone() && !broken) {
            finishLoading();
        }
        if (console != null) {
            console.betweenFrames();
        } else if (age > WARM_UP_AT) {
            console();
        }
    }

    private CompletableFuture<Panels> load() {
        float scale = scale();
        return CompletableFuture.supplyAsync(() -> new Panels(scale, problems));
    }

    private void finishLoading() {
        try {
            panels = (loading == null ? load() : loading).join();
            input = new PanelInput(window.handle(), panels);
            loadedAt = System.nanoTime();
        } catch (RuntimeException e) {
            broken = true;
            problems.accept("The window has no inspector or console, since Nuklear did not load: " + e.getCause());
        }
    }

    /** In eighths, so that a letter is a whole number of pixels wide. */
    private float scale() {
        GLFW.glfwGetWindowContentScale(window.handle(), density, null);
        return (float) Math.max(Font.LETTER, Math.round(density[0] * Font.LETTER)) / Font.LETTER;
    }

    private Console console() {
        if (console == null) {
            console = new Console(Console.USUAL_LIMIT);
            if (runner != null) {
                console.attach(runner.scene(), runner.gpu());
                console.warmUp();
            }
        }
        return console;
    }

    @Override
    public void drawOver(int width, int height) {
        if (panels != null) {
            panels.message = message;
            panels.exercise = panels.targetOpen || System.nanoTime() - exerciseShownAt < VERDICT_FOR ? exercise : null;
            panels.keys &= System.nanoTime() - loadedAt < KEYS_FOR;
            if (!panels.isEmpty()) {
                panels.resize(width, height, scale());
                panels.layOut(0);
                panels.paint(window.context().gl());
            }
        }
    }

    @Override
    public void drawWhileStuck(int width, int height) {
        if (panels == null && !broken) {
            finishLoading();
        }
        if (panels != null) {
            panels.message = message;
            panels.resize(width, height, scale());
            panels.layOutMessageAlone();
            panels.paint(window.context().gl());
        }
    }

    @Override
    public boolean takesKey(Key key, boolean control, boolean repeat) {
        // Not an F key, for which a laptop may need Fn.
        boolean target = exercise != null && control && key == Key.T;
        if (key != Key.F1 && key != Key.F2 && !target) {
            return input.takesKey(key, control, repeat);
        }
        if (panels == null && !broken) {
            finishLoading();
        }
        if (panels != null && runner != null && !repeat) {
            panels.keys = false;
            panels.widgets().stopTyping(true);
            window.freePointer();
            if (target) {
                panels.targetOpen = !panels.targetOpen;
            } else if (key == Key.F1) {
                panels.inspector = panels.inspector == null ? openInspector(runner) : null;
            } else {
                panels.console = panels.console == null ? openConsole() : null;
            }
        }
        return true;
    }

    private InspectorView openInspector(SceneRunner scene) {
        if (inspectorView == null) {
            inspectorView = new InspectorView(Inspector.of(scene), folder, window.pixelClicks());
        }
        Inspector.of(scene).refresh();
        return inspectorView;
    }

    private ConsoleView openConsole() {
        if (consoleView == null) {
            consoleView = new ConsoleView(console());
        }
        console().warmUp();
        return consoleView;
    }

    @Override
    public void typed(int codePoint) {
        input.typed(codePoint);
    }

    @Override
    public boolean takesPointer(float x, float y) {
        return input.takesPointer(x, y);
    }

    @Override
    public boolean takesButton(boolean primary, boolean down) {
        return input.takesButton(primary, down);
    }

    @Override
    public boolean takesWheel(float notches) {
        return input.takesWheel(notches);
    }

    @Override
    public void close() {
        if (console != null) {
            console.close();
        }
        // A load that is under way is waited for, since it may be unpacking Nuklear's library.
        if (loading != null && panels == null && !broken) {
            finishLoading();
        }
        if (panels != null) {
            panels.close();
            panels = null;
        }
    }
}
