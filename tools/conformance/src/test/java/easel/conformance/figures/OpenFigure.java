package easel.conformance.figures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import easel.SceneRunner;
import easel.assets.Image;
import easel.build.Checkout;
import easel.desktop.ContextKind;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.input.InputEvents;
import easel.input.Key;
import easel.input.MouseButton;
import easel.testing.Sample;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** A running figure of the notes, whose handles and numbers a test can reach. Any hint fails the test. */
final class OpenFigure implements AutoCloseable {
    static final Path FOLDER = Checkout.locate().root().resolve("course-notes/figures");

    private static final Map<String, Sample> BUILT = new HashMap<>();

    private final GlContext context;
    private final DesktopBackend backend;
    private final SceneRunner runner;
    private int width;
    private int height;

    OpenFigure(String name, int width, int height) throws IOException {
        Sample figure = build(name);
        context = GlContext.headless(ContextKind.ES);
        backend = figure.backend(context);
        runner = new SceneRunner(backend, figure.setup(), width, height);
        resize(width, height);
    }

    static Sample build(String name) throws IOException {
        if (!BUILT.containsKey(name)) {
            BUILT.put(name, Sample.of(FOLDER.resolve(name).toString()));
        }
        return BUILT.get(name);
    }

    void resize(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        frame();
    }

    void frame() {
        runner.frame(SceneRunner.STEP, width, height);
        backend.endFrame();
    }

    Image picture() {
        return runner.screenshot();
    }

    InputEvents input() {
        return runner.input();
    }

    /** Every handle and every slider's handle, in the order of their digit keys. */
    List<?> handles() {
        return (List<?>) read(read(runner.scene(), "controls"), "handles");
    }

    /** A handle's position in its figure's coordinates. A slider's value is the x. */
    Vector2d at(int handle) {
        return vector(call(handles().get(handle), "at"));
    }

    /** Where a handle is in the picture, in pixels from the top left. */
    Vector2d pixelOf(int handle) {
        Vector2d pixel = vector(
                call(read(runner.scene(), "page"), "toPixels", call(handles().get(handle), "place")));
        return pixel.set(pixel.x, height - pixel.y);
    }

    /** Asks a handle to go to a position in its figure's coordinates. */
    void move(int handle, double x, double y) {
        Object moved = handles().get(handle);
        Object zero = call(call(moved, "at"), "times", 0.0);
        call(moved, "moveTo", call(zero, "plus", x, y));
        frame();
    }

    /** Sends every handle toward a random place on the wide page. */
    void scramble(Random random) {
        for (Object handle : handles()) {
            Object zero = call(call(handle, "at"), "times", 0.0);
            double x = read(handle, "track") == null ? random.nextDouble(404) : random.nextDouble(420, 624);
            call(handle, "dragTo", call(zero, "plus", x, random.nextDouble(360)));
        }
        frame();
    }

    /** Presses, moves and releases within one frame, as a quick hand does on a slow computer. */
    void dragWithMouse(Vector2dc from, Vector2dc to) {
        input().pointer((float) from.x(), (float) from.y(), 0, 0);
        input().button(MouseButton.LEFT, true);
        input().pointer((float) to.x(), (float) to.y(), (float) (to.x() - from.x()), (float) (to.y() - from.y()));
        input().button(MouseButton.LEFT, false);
        frame();
    }

    void dragWithFinger(Vector2dc from, Vector2dc to) {
        input().touch(1, (float) from.x(), (float) from.y());
        frame();
        input().touch(1, (float) to.x(), (float) to.y());
        frame();
        input().touchEnded(1);
        frame();
    }

    void press(Key... keys) {
        for (Key key : keys) {
            input().key(key, true);
            input().key(key, false);
        }
        frame();
    }

    /** The value in the readout's row whose name starts like this. A row with exactly this name comes first. */
    String shown(String name) {
        List<?> rows = (List<?>) read(read(runner.scene(), "readout"), "entries");
        Object row = rows.stream()
                .<Object>map(entry -> entry)
                .filter(entry -> read(entry, "name").equals(name))
                .findFirst()
                .or(() -> rows.stream()
                        .filter(entry -> read(entry, "name").toString().startsWith(name))
                        .findFirst())
                .orElseThrow(() -> new AssertionError("no row " + name));
        return read(row, "value").toString();
    }

    /** Asserts that a row shows these numbers, each rounded to the digits that it has. */
    void assertShows(String name, double... expected) {
        String[] numbers =
                shown(name).replace('−', '-').replaceAll("[()°%]", "").split(", | of ");
        assertThat(numbers).as(name).hasSameSizeAs(expected);
        for (int i = 0; i < expected.length; i++) {
            int decimals = numbers[i].contains(".") ? numbers[i].length() - numbers[i].indexOf('.') - 1 : 0;
            assertThat(Double.parseDouble(numbers[i]))
                    .as(name)
                    .isCloseTo(expected[i], within(0.51 * Math.pow(10, -decimals)));
        }
    }

    @Override
    public void close() {
        runner.close();
        context.close();
    }

    private static Vector2d vector(Object vec) {
        return new Vector2d((double) read(vec, "x"), (double) read(vec, "y"));
    }

    private static Object read(Object owner, String name) {
        List<Field> fields = ReflectionSupport.findFields(
                owner.getClass(), field -> field.getName().equals(name), HierarchyTraversalMode.TOP_DOWN);
        return ReflectionSupport.tryToReadFieldValue(fields.get(0), owner).getOrThrow(IllegalStateException::new);
    }

    private static Object call(Object owner, String name, Object... arguments) {
        Method method = Arrays.stream(owner.getClass().getDeclaredMethods())
                .filter(found -> found.getName().equals(name) && found.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow();
        return ReflectionSupport.invokeMethod(method, owner, arguments);
    }
}
