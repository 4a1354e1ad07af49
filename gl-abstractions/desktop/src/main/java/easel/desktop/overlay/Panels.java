package easel.desktop.overlay;

import easel.desktop.gl.BorrowedState;
import easel.desktop.gl.LwjglGl;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The loaded half of the {@link Overlay}: it arranges the panels so that none covers another, and paints them. */
final class Panels implements AutoCloseable {
    /** A narrower strip beside the inspector is of no use, and the other panels go over the whole width. */
    private static final int LEAST_ROOM = 20 * Font.LETTER;

    private static final int BLACK = 0x000000FF;

    // What is shown. Null stands for folded away.
    @Nullable
    InspectorView inspector;

    @Nullable
    ConsoleView console;

    @Nullable
    String message;

    @Nullable
    ExerciseCard exercise;

    /** Whether the exercise is shown in full, and not as a notice. */
    boolean targetOpen;

    boolean keys = true;

    // The mouse, in pixels, and whether its button went down on a panel.
    float mouseX = -1;
    float mouseY = -1;
    boolean dragging;

    private final Consumer<String> problems;
    private final Toolkit toolkit;
    private final Canvas canvas;
    private final Widgets widgets;
    private @Nullable Painter painter;
    private Box inspectorBox = Box.NONE;
    private Box consoleBox = Box.NONE;
    private int width;
    private int height;

    /** Loads Nuklear and the font, on any thread. */
    Panels(float scale, Consumer<String> problems) {
        this.problems = problems;
        toolkit = new Toolkit(scale);
        canvas = new Canvas(toolkit);
        widgets = new Widgets(toolkit.context(), canvas);
    }

    Widgets widgets() {
        return widgets;
    }

    /** Takes the window's size in pixels, and how many of those make a unit. */
    void resize(int newWidth, int newHeight, float scale) {
        width = newWidth;
        height = newHeight;
        toolkit.rescale(scale);
    }

    boolean isEmpty() {
        return inspector == null && console == null && message == null && exercise == null && !keys;
    }

    boolean isOverInspector() {
        return inspector != null && inspectorBox.contains(mouseX / toolkit.scale(), mouseY / toolkit.scale());
    }

    boolean isOverConsole() {
        return console != null && consoleBox.contains(mouseX / toolkit.scale(), mouseY / toolkit.scale());
    }

    /** Lays everything out, which is also when widgets respond to the mouse and its wheel. */
    void layOut(float notches) {
        float scale = toolkit.scale();
        toolkit.clear();
        widgets.mouse((int) (mouseX / scale), (int) (mouseY / scale), dragging, notches);
        Box room = new Box(0, 0, (int) (width / scale), (int) (height / scale)).inset(Theme.MARGIN, Theme.MARGIN);
        inspectorBox = Box.NONE;
        consoleBox = Box.NONE;
        if (room.width() < Theme.ROW || room.height() < Theme.ROW) {
            return;
        }
        if (inspector != null) {
            try {
                inspectorBox = inspector.layOut(widgets, room);
            } catch (RuntimeException e) {
                inspector = null;
                problems.accept("The inspector has closed, since it could not read the scene: " + e);
            }
            int beside = inspectorBox.x() - Theme.MARGIN - room.x();
            room = beside < LEAST_ROOM ? room : room.withWidth(beside);
        }
        if (console != null) {
            consoleBox = console.layOut(canvas, room);
            room = room.withHeight(consoleBox.y() - Theme.MARGIN - room.y());
        } else if (keys && !targetOpen) {
            Notices.keys(canvas, room);
        }
        if (message != null) {
            Notices.message(canvas, room, message);
        } else if (exercise != null && targetOpen) {
            ExerciseView.card(canvas, room, exercise);
        } else if (exercise != null) {
            ExerciseView.notice(canvas, room, exercise);
        }
    }

    /** Lays out the message, on a background that covers the window. */
    void layOutMessageAlone() {
        toolkit.clear();
        Box all = new Box(0, 0, (int) (width / toolkit.scale()), (int) (height / toolkit.scale()));
        Box pastCorners = all.inset(-Theme.MARGIN, -Theme.MARGIN);
        canvas.panel("background", pastCorners, () -> canvas.fill(pastCorners, BLACK));
        if (message != null) {
            Notices.message(canvas, all.inset(Theme.MARGIN, Theme.MARGIN), message);
        }
    }

    /** Draws the last layout into the window. */
    void paint(LwjglGl gl) {
        BorrowedState borrowed = new BorrowedState(gl, width, height);
        try (borrowed) {
            if (painter == null) {
                painter = new Painter(gl);
            }
            painter.paint(toolkit, width, height);
        }
    }

    @Override
    public void close() {
        toolkit.close();
    }
}
