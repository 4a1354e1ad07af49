package easel.conformance.techniques;

import easel.Gpu;
import easel.Pipeline;
import easel.Sampling;
import easel.Scene;
import easel.SceneRunner;
import easel.Texture;
import easel.assets.Image;
import easel.camera.OrbitCamera;
import easel.desktop.ContextKind;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.gl.Format;
import easel.testing.Sample;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.function.Function;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A sample with its clock held at 0, whose fields a test can reach. Any hint fails the test. */
final class OpenSample implements AutoCloseable {
    final int width;
    final int height;

    private final GlContext context;
    private final DesktopBackend backend;
    private final SceneRunner runner;
    private Scene scene;

    OpenSample(String name, int width, int height) throws IOException {
        this.width = width;
        this.height = height;
        Sample sample = Sample.of(name);
        Function<Gpu, Scene> setup = sample.setup();
        context = GlContext.headless(ContextKind.ES);
        backend = sample.backend(context);
        runner = new SceneRunner(backend, gpu -> scene = setup.apply(gpu), width, height);
        runner.gpu().multisample(0); // So that a pixel shows one surface.
    }

    Gpu gpu() {
        return runner.gpu();
    }

    SceneRunner runner() {
        return runner;
    }

    void setTime(double seconds) {
        runner.setTime(seconds);
    }

    Image picture() {
        runner.frame(0, width, height);
        backend.endFrame();
        return runner.screenshot();
    }

    /** Sets a field of the scene. A string names an enum's constant. */
    OpenSample set(String name, Object value) throws ReflectiveOperationException {
        write(scene, name, value);
        return this;
    }

    /** Follows fields from the scene, such as {@code "camp", "sprites"}. */
    <T> T get(Class<T> type, String... path) throws ReflectiveOperationException {
        Object value = scene;
        for (String name : path) {
            value = read(value, name);
        }
        return type.cast(value);
    }

    static Object read(Object owner, String name) throws ReflectiveOperationException {
        return field(owner, name).get(owner);
    }

    static void write(Object owner, String name, Object value) throws ReflectiveOperationException {
        Field field = field(owner, name);
        Class<?> type = field.getType();
        field.set(owner, type.isEnum() ? constant(type, value) : value);
    }

    /** Calls a method of the object in one of the scene's fields. */
    Object call(String owner, String name, Object... arguments) throws ReflectiveOperationException {
        Object target = get(Object.class, owner);
        Method method = Arrays.stream(target.getClass().getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElseThrow();
        method.setAccessible(true);
        return method.invoke(target, arguments);
    }

    OrbitCamera camera() throws ReflectiveOperationException {
        return get(OrbitCamera.class, "camera");
    }

    /** Where the last picture shows a point of the world, in pixels from the top left. */
    Vector2f pixelOf(Vector3fc point) throws ReflectiveOperationException {
        Vector3f screen = camera().viewProjection().transformProject(point, new Vector3f());
        return new Vector2f((1 + screen.x) * width / 2, (1 - screen.y) * height / 2);
    }

    /** The color, from 0 to 255, that a picture has where the last one shows a point. */
    Vector3f colorAt(Image picture, Vector3fc point) throws ReflectiveOperationException {
        Vector2f pixel = pixelOf(point);
        return color(picture, (int) pixel.x, (int) pixel.y);
    }

    static Vector3f color(Image picture, int x, int y) {
        return new Vector3f(picture.channel(x, y, 0), picture.channel(x, y, 1), picture.channel(x, y, 2));
    }

    /** The rows from one downward, which leaves out labels and sky. */
    static Image below(int row, Image picture) {
        byte[] rest = Arrays.copyOfRange(picture.rgba(), 4 * row * picture.width(), picture.rgba().length);
        return new Image(picture.width(), picture.height() - row, rest);
    }

    /** Gives every texel of a texture the same bytes. */
    static Texture fill(Texture texture, int... rgba) {
        byte[] texels = new byte[4 * texture.width() * texture.height()];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = (byte) rgba[i % 4];
        }
        return texture.upload(texels);
    }

    /** Replaces a texture that the bindings in one of the scene's fields read with a single texel. */
    void useTexel(String bindings, String sampler, int... rgba) throws ReflectiveOperationException {
        Texture texel = Texture.create2D(gpu(), Format.RGBA8, 1, 1, Sampling.NEAREST);
        ((Pipeline) call(bindings, "pipeline")).setTexture(sampler, fill(texel, rgba));
    }

    @Override
    public void close() {
        runner.close();
        context.close();
    }

    private static Object constant(Class<?> type, Object name) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> constant.toString().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
