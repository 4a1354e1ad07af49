package easel.build.check;

import easel.gl.Gl;
import easel.gl.checked.GlTools;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs frames whose pixels nobody reads. Every call is checked by the rules, but the driver is spared those that paint. */
final class DryFrames {
    private static final Set<String> PAINTING = Set.of(
            "drawArrays",
            "drawArraysInstanced",
            "drawElements",
            "drawElementsInstanced",
            "clear",
            "clearBufferfv",
            "clearBufferiv",
            "clearBufferuiv",
            "blitFramebuffer");

    private final GlTools tools;
    private final Gl driver;
    private final Gl dryDriver;

    DryFrames(Gl gl) {
        tools = GlTools.of(gl);
        driver = tools.driver();
        dryDriver = (Gl) Proxy.newProxyInstance(
                Gl.class.getClassLoader(),
                new Class<?>[] {Gl.class},
                (proxy, method, arguments) -> call(method, arguments));
    }

    void run(Runnable frame) {
        tools.setDriver(dryDriver);
        try {
            frame.run();
        } finally {
            tools.setDriver(driver);
        }
    }

    private @Nullable Object call(Method method, Object @Nullable [] arguments) throws Throwable {
        try {
            return PAINTING.contains(method.getName()) ? null : method.invoke(driver, arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getTargetException();
        }
    }
}
