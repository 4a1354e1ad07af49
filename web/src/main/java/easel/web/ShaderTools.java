package easel.web;

import easel.SceneRunner;
import easel.debug.explain.PixelReport;
import easel.debug.show.Show;
import easel.gl.Exam;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** {@code // @Show} and the click on a pixel, for one scene of a development page, as {@code shader-tools.js} calls them. */
public final class ShaderTools {
    private final SceneRunner runner;
    private final Show show;

    ShaderTools(SceneRunner runner) {
        this.runner = runner;
        show = new Show(runner);
    }

    @JSExport
    boolean showsValue() {
        return show.isWanted();
    }

    @JSExport
    void pointAt(int x, int y) {
        show.pointAt(x, y);
    }

    /** Takes the place of {@link PageScene#frame} while a shader has a mark. */
    @JSExport
    void frame(double seconds, int width, int height) {
        show.frame(() -> runner.frame(seconds, width, height));
        runner.present();
        show.present();
    }

    @JSExport
    boolean takesClicks() {
        return !Exam.isOn();
    }

    /** The data for the page of a pixel, given as fractions of the width and height. No time passes for the scene. */
    @JSExport
    Int8Array lookInto(double across, double down) {
        int width = runner.gpu().backbuffer().width();
        int height = runner.gpu().backbuffer().height();
        int x = Math.max(0, Math.min(width - 1, (int) (across * width)));
        int y = Math.max(0, Math.min(height - 1, (int) (down * height)));
        byte[] data = PixelReport.of(runner, x, y, runner::redraw);
        runner.present();
        return Int8Array.fromJavaArray(data);
    }

    /** Frees what it holds on the GPU. It can still be used. */
    @JSExport
    void free() {
        show.close();
    }
}
