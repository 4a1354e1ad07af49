package easel.build.script;

import easel.build.Checkout;
import easel.desktop.Libraries;
import easel.gl.Gl;
import easel.tweak.Inspector;
import easel.web.WebBackend;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Finds classes for TeaVM, and tells those of the scene and its project's libraries from Easel's and the class library's. */
final class SceneClasses extends Libraries {
    private final Map<String, Boolean> known = new HashMap<>();

    private final List<Path> libraries;

    private SceneClasses(List<Path> sceneRoots, List<Path> libraries) throws IOException {
        super(Stream.concat(sceneRoots.stream(), libraries.stream()).toList(), SceneClasses.class.getClassLoader());
        this.libraries = libraries;
    }

    static SceneClasses of(List<Path> classPath) throws IOException {
        List<Path> library = Stream.of(Gl.class, Inspector.class, WebBackend.class, Matrix4f.class)
                .map(Checkout::codeOf)
                .toList();
        List<Path> own = new ArrayList<>(classPath);
        own.removeAll(library);
        List<Path> ofProject = new ArrayList<>();
        for (Path root : own) {
            ofProject.addAll(Libraries.of(root));
        }
        return new SceneClasses(own, ofProject);
    }

    /** Hides the JDK's own classes. TeaVM would try to compile them, and report what fails deep inside. */
    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> found = Collections.list(super.getResources(name));
        found.removeIf(SceneClasses::isInJdk);
        URL preferred = preferred(name);
        found.sort(Comparator.comparing(
                resource -> preferred == null || !resource.toString().equals(preferred.toString())));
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

    boolean hasLibraries() {
        return !libraries.isEmpty();
    }

    /** Whether a class was compiled from the scene's sources, so that its lines are worth naming. */
    boolean isScenes(String className) {
        return isOwn(className) && (libraries.isEmpty() || isInSceneRoot(className));
    }

    /** Whether a class is the scene's or one of its project's libraries', which must all behave as on the JVM. */
    boolean isOwn(String className) {
        // A test's scene is in a package under easel, and on Easel's own class path too.
        return known.computeIfAbsent(
                className,
                name -> isInSceneRoot(name)
                        || (hasLibraries() && preferred(name.replace('.', '/') + ".class") != null));
    }

    private boolean isInSceneRoot(String className) {
        URL place = findResource(className.replace('.', '/') + ".class");
        return place != null
                && libraries.stream()
                        .noneMatch(library ->
                                place.toString().contains(library.toUri().getRawPath()));
    }
}
