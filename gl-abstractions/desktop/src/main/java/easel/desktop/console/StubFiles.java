package easel.desktop.console;

import easel.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The class path of JShell's compiler: what a scene may use, and the {@link Stubs}, which are in no file. */
record StubFiles(StandardJavaFileManager files, Stubs stubs) implements InvocationHandler {
    /** The JDK can forward a plain file manager but not the standard kind, which JShell wants. Hence a proxy. */
    static StandardJavaFileManager over(StandardJavaFileManager files, Stubs stubs, List<Path> jars) {
        try {
            List<Path> library = new ArrayList<>();
            for (Class<?> type : List.of(Scene.class, Vector3f.class, Nullable.class)) {
                library.add(Path.of(
                        type.getProtectionDomain().getCodeSource().getLocation().toURI()));
            }
            library.addAll(jars);
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, library);
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Easel's own classes cannot be found", e);
        }
        return (StandardJavaFileManager) Proxy.newProxyInstance(
                StubFiles.class.getClassLoader(),
                new Class<?>[] {StandardJavaFileManager.class},
                new StubFiles(files, stubs));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("inferBinaryName") && arguments[1] instanceof StubFile stub) {
            return stub.className;
        }
        if (method.getName().equals("list") && arguments[0] == StandardLocation.CLASS_PATH) {
            return classesIn((String) arguments[1]);
        }
        try {
            return method.invoke(files, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    private List<JavaFileObject> classesIn(String packageName) throws IOException {
        List<JavaFileObject> found = new ArrayList<>();
        stubs.inPackage(packageName).forEach((name, bytes) -> found.add(new StubFile(name, bytes)));
        files.list(StandardLocation.CLASS_PATH, packageName, Set.of(JavaFileObject.Kind.CLASS), false)
                .forEach(found::add);
        return found;
    }

    private static final class StubFile extends SimpleJavaFileObject {
        private final String className;
        private final byte[] bytes;

        StubFile(String className, byte[] bytes) {
            super(URI.create("stub:/" + className + Kind.CLASS.extension), Kind.CLASS);
            this.className = className;
            this.bytes = bytes;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(bytes);
        }
    }
}
