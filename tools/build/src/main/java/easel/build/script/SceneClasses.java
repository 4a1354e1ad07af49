package easel.build.script;

import easel.build.Checkout;
import easel.gl.Gl;
import easel.tweak.Inspector;
import easel.web.WebBackend;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Finds classes for TeaVM, and tells the scene's own from those of Easel and the class library. */
final class SceneClasses extends URLClassLoader {
    private final Map<String, Boolean> known = new HashMap<>();

    private SceneClasses(URL[] classPath) {
        super(classPath, SceneClasses.class.getClassLoader());
    }

    static SceneClasses of(List<Path> classPath) throws IOException {
        List<Path> library = Stream.of(Gl.class, Inspector.class, WebBackend.class, Matrix4f.class)
                .map(Checkout::codeOf)
                .toList();
        List<URL> own = new ArrayList<>();
        for (Path root : classPath) {
            if (!library.contains(root)) {
                own.add(root.toUri().toURL());
            }
        }
        return new SceneClasses(own.toArray(URL[]::new));
    }

    /** Hides the JDK's own classes. TeaVM would try to compile them, and report what fails deep inside. */
    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> found = Collections.list(super.getResources(name));
        found.removeIf(SceneClasses::isInJdk);
        return Collections.enumeration(found);
    }

    /** The inherited method would close the resource's jar with this loader, under a compilation on another thread. */
    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        URL resource = getResource(name);
        try {
            return resource == null ? null : resource.openStream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isInJdk(URL resource) {
        return resource.getProtocol().equals("jrt");
    }

    boolean isOwn(String className) {
        return known.computeIfAbsent(className, name -> findResource(name.replace('.', '/') + ".class") != null);
    }
}
