package easel.build.web;

import easel.build.Checkout;
import easel.gl.Gl;
import easel.web.WebBackend;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;

/** Finds classes for TeaVM, and tells the scene's own from those of Easel and the class library. */
final class SceneClasses extends URLClassLoader {
    private final Map<String, Boolean> known = new HashMap<>();

    private SceneClasses(URL[] classPath) {
        super(classPath, SceneClasses.class.getClassLoader());
    }

    static SceneClasses of(List<Path> classPath) throws IOException {
        List<Path> library =
                List.of(Checkout.codeOf(Gl.class), Checkout.codeOf(WebBackend.class), Checkout.codeOf(Matrix4f.class));
        List<URL> own = new ArrayList<>();
        for (Path root : classPath) {
            if (!library.contains(root)) {
                own.add(root.toUri().toURL());
            }
        }
        return new SceneClasses(own.toArray(URL[]::new));
    }

    boolean isOwn(String className) {
        return known.computeIfAbsent(className, name -> findResource(name.replace('.', '/') + ".class") != null);
    }
}
