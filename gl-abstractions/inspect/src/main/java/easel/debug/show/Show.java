package easel.debug.show;

import easel.SceneRunner;
import easel.assets.Image;
import easel.debug.Area;
import easel.debug.DriverObjects;
import easel.debug.ImageRef;
import easel.debug.MirrorCalls;
import easel.debug.Recorder;
import easel.debug.Recording;
import easel.debug.Step;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.state.Mirror;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Paints the value of the shader line that has {@code // @Show} over a scene's picture:
 *
 * <pre>{@code
 * show.frame(() -> runner.frame(seconds, width, height));
 * runner.present();
 * show.present();
 * }</pre>
 *
 * <p>The scene's own programs and images are never changed, so it goes on as if there were no mark.
 */
public final class Show implements AutoCloseable {
    private static final int HEADING = 0xF2A65A;
    private static final int FAULT = 0xFF7B72;

    private final SceneRunner runner;
    private final GlTools tools;
    private final WatchingPrograms programs;
    private final MarkedPrograms marked;
    private final Legend legend;
    private int pointerX = -1;
    private int pointerY = -1;

    /** Of the last frame; null if it had no mark. */
    private @Nullable Image picture;

    private List<String> words = List.of();
    private String lastFault = "";

    /** Follows a scene's shaders. */
    public Show(SceneRunner runner) {
        this.runner = runner;
        tools = GlTools.of(runner.gpu().gl());
        programs = new WatchingPrograms(tools.driver());
        marked = new MarkedPrograms(tools.mirror(), programs);
        legend = new Legend(tools.driver());
    }

    /** Runs a frame, and gives its picture, with the marked value if there is one. */
    public static Image shot(SceneRunner runner, Runnable frame) {
        try (Show show = new Show(runner)) {
            show.frame(frame);
            return show.screenshot();
        }
    }

    /** A quick test of some shader code, which is true of all that has a mark. */
    public static boolean mayBeIn(String code) {
        return Mark.mayBeIn(code);
    }

    /** Whether a shader has a mark now. Asking costs no allocation and no GL call, unless a shader has changed. */
    public boolean isWanted() {
        marked.update();
        if (marked.mark == null) {
            picture = null;
            words = List.of();
            lastFault = "";
        }
        return marked.mark != null;
    }

    /** Says where the pointer is, in pixels from the top left. */
    public void pointAt(int x, int y) {
        pointerX = x;
        pointerY = y;
    }

    /** Runs a frame, and makes the picture that {@link #present} shows. */
    public void frame(Runnable frame) {
        picture = null;
        Mark mark = isWanted() ? marked.mark : null;
        if (mark == null) {
            frame.run();
            return;
        }
        Image made;
        String fault = marked.fault;
        if (fault.isEmpty()) {
            try (Recording recording = Recorder.record(tools.gl(), frame)) {
                made = runner.screenshot();
                fault = paint(recording, mark, made);
            }
        } else {
            frame.run();
            made = runner.screenshot();
        }
        if (!fault.isEmpty()) {
            String message = mark.line() + ": " + fault;
            words = (mark.line() + "\n" + fault).lines().toList();
            if (!message.equals(lastFault)) {
                tools.host().hint(message);
            }
            lastFault = message;
        }
        legend.write(words, fault.isEmpty() ? HEADING : FAULT, made);
        MirrorCalls.sendAll(tools.mirror(), tools.driver());
        picture = made;
    }

    /** The last frame, with the marked value if it had one. */
    public Image screenshot() {
        return picture != null ? picture : runner.screenshot();
    }

    /** The legend of the last frame, line by line; empty if it had no mark. */
    public List<String> words() {
        return words;
    }

    /** If the last frame had a mark, puts its picture into the driver's framebuffer 0, in place of the scene's. */
    public void present() {
        if (picture == null) {
            return;
        }
        Gl gl = tools.driver();
        int width = picture.width();
        int height = picture.height();
        MirrorCalls.sendContext(new Mirror(), gl);
        ImageRef image = DriverObjects.newImage(gl, Format.RGBA8, width, height);
        gl.texSubImage2D(Gl.TEXTURE_2D, 0, 0, 0, width, height, Gl.RGBA, Gl.UNSIGNED_BYTE, picture.rgba());
        int framebuffer = gl.createFramebuffer();
        gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, framebuffer);
        image.attach(gl, Gl.READ_FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, image.object().driverHandle);
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, 0);
        gl.blitFramebuffer(0, 0, width, height, 0, height, width, 0, Gl.COLOR_BUFFER_BIT, Gl.NEAREST);
        gl.deleteFramebuffer(framebuffer);
        gl.deleteTexture(image.object().driverHandle);
        MirrorCalls.sendContext(tools.mirror(), gl);
    }

    /** Frees what it holds, and gives one for the scene that has taken its scene's place on the driver. */
    public Show movedTo(SceneRunner next) {
        free(GlTools.of(next.gpu().gl()).mirror());
        return new Show(next);
    }

    /** Frees what it holds on the GPU. Call it while the driver's state is that of its scene. It can be used again. */
    @Override
    public void close() {
        free(tools.mirror());
    }

    private void free(Mirror inCharge) {
        programs.free();
        if (legend.free()) {
            MirrorCalls.sendAll(inCharge, tools.driver());
        }
    }

    /** Paints the last target that a marked program draws into. Returns why it cannot, or nothing. */
    private String paint(Recording recording, Mark mark, Image over) {
        Step last = null;
        Watch watch = null;
        Set<Object> targets = new HashSet<>();
        for (Step step : recording.steps()) {
            List<Watch> own =
                    step.draw() == null ? null : marked.watches.get(step.draw().program());
            if (own != null) {
                last = step;
                watch = own.get(0);
                targets.add(step.target().attachments());
            }
        }
        if (last == null || watch == null) {
            return "@Show has nothing to show, since no draw of this frame uses the shader.";
        }
        Redraw redraw = new Redraw(recording, last, marked.watches, Redraw.Extent.WITH_OTHERS, 1);
        for (int column = 0; column < watch.type().columns(); column++) {
            redraw.add(new Redraw.Layer(0, column, watch.type()));
        }
        Redraw.run(recording, programs, List.of(redraw));
        List<ValuePicture> columns = redraw.finish();
        if (redraw.wasRefused()) {
            return "@Show needs one more uniform, and in a vertex shader three more outputs. This GPU has no room for them.";
        }
        Shown shown =
                new Shown(mark, watch, last, targets.size(), columns, new Area(0, 0, over.width(), over.height()));
        shown.paint(over);
        words = new ArrayList<>(shown.legend(pointerX, pointerY));
        words.addAll(1, marked.doubts);
        return "";
    }
}
