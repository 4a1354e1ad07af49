package easel.bench.desktop;

import easel.bench.measure.Race;
import easel.bench.scenes.Field;
import easel.desktop.Window;
import java.io.IOException;
import java.util.Map;
import org.lwjgl.glfw.GLFW;

/** The process of Easel in a window, with the steps that {@link Window#run} takes for a frame. */
final class EaselInWindow {
    private EaselInWindow() {}

    public static void main(String[] arguments) throws IOException {
        Window window = Window.open(Field.SIZE, Field.SIZE);
        GLFW.glfwShowWindow(window.handle());
        Track.serve(Map.of(Race.EASEL, EaselAndByHand.easel(window.context(), Track.field(arguments), true)));
    }
}
