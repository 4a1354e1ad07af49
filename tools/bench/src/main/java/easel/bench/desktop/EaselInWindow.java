package easel.bench.desktop;

import easel.SceneRunner;
import easel.bench.Race;
import easel.bench.SceneFiles;
import easel.bench.scenes.Field;
import easel.desktop.DesktopBackend;
import easel.desktop.Window;
import java.io.IOException;
import java.util.Map;
import org.lwjgl.glfw.GLFW;

/** The process of Easel in a window, with the steps that {@link Window#run} takes for a frame. */
final class EaselInWindow {
    private EaselInWindow() {}

    public static void main(String[] arguments) throws IOException {
        Field field = Track.field(arguments);
        Window window = Window.open(Field.SIZE, Field.SIZE);
        GLFW.glfwShowWindow(window.handle());
        DesktopBackend backend = new DesktopBackend(window.context(), SceneFiles.manifest(), System.err::println);
        SceneRunner runner = new SceneRunner(backend, gpu -> field.work.scene(gpu, field), Field.SIZE, Field.SIZE);
        Runnable frame = () -> {
            runner.frame(SceneRunner.STEP, Field.SIZE, Field.SIZE);
            runner.present();
            backend.endFrame();
        };
        Track.serve(Map.of(
                Race.EASEL,
                new Track.Contender(
                        () -> {},
                        frame,
                        pixels -> pixels.put(runner.gpu().backbuffer().readBytes(0)))));
    }
}
