package easel.bench.desktop;

import easel.bench.measure.Race;
import easel.bench.scenes.Field;
import easel.desktop.Window;
import java.util.Map;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengles.GLES30;

/** The process of the hand-written code in a window. Like Easel, it draws off screen and copies the picture. */
final class ByHandInWindow {
    private ByHandInWindow() {}

    public static void main(String[] arguments) {
        GLFW.glfwShowWindow(Window.open(Field.SIZE, Field.SIZE).handle());
        Runnable draw = ByHand.frameOf(Track.field(arguments));
        draw.run();
        int screen = GLES30.glGetInteger(GLES30.GL_DRAW_FRAMEBUFFER_BINDING);
        int side = Field.SIZE;
        Runnable frame = () -> {
            draw.run();
            GLES30.glBindFramebuffer(GLES30.GL_DRAW_FRAMEBUFFER, 0);
            GLES30.glBlitFramebuffer(0, 0, side, side, 0, 0, side, side, GLES30.GL_COLOR_BUFFER_BIT, GLES30.GL_NEAREST);
            GLES30.glBindFramebuffer(GLES30.GL_DRAW_FRAMEBUFFER, screen);
        };
        Track.serve(Map.of(Race.BY_HAND, new Track.Contender(() -> {}, frame, BareGl::read)));
    }
}
