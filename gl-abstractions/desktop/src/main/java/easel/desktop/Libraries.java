package easel.desktop;

import easel.Scene;
import easel.common.Fingerprint;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads the jars and resources of a scene's Maven project. A scene's folder of classes lists them in a file, so that all
 * that runs or compiles those classes finds them.
 *
 * <p>They come before Easel's own jars, since a project may use another version of a library that Easel uses too.
 */
public class Libraries extends URLClassLoader {
    /** The name of the list. */
    public static final String LIST = "libraries.txt";

    /** A scene exchanges objects of these with Easel, and LWJGL's native code can be loaded only once. */
    private static final List<String> IN_COMMON = List.of("easel/", "org/joml/", "org/lwjgl/");

    /** A library's own native code can be loaded only once as well, so reloads of a scene share a loader. */
    private static final Map<String, Libraries> LOADERS = new HashMap<>();

    /** A loader for some jars and folders. */
    protected Libraries(List<Path> roots, ClassLoader parent) throws IOException {
        super(new URL[0], parent);
        for (Path root : roots) {
            addURL(root.toUri().toURL());
        }
    }

    /** The libraries of a folder of classes. */
    public static List<Path> of(Path classes) throws IOException {
        Path list = classes.resolve(LIST);
        return !Files.isRegularFile(list)
                ? List.of()
                : Files.readAllLines(list).stream()
                        .skip(1)
                        .map(line -> classes.resolve(line).normalize())
                        .toList();
    }

    /** A list's contents. {@code version} changes when the libraries do. A path may be relative to the list's folder. */
    public static byte[] list(String version, List<String> libraries) {
        return (version + "\n" + String.join("\n", libraries)).getBytes(StandardCharsets.UTF_8);
    }

    /** A text that changes when any file of some jars or folders does. */
    public static String versionOf(List<Path> libraries) throws IOException {
        List<String> stamps = new ArrayList<>();
        for (Path library : libraries) {
            try (Stream<Path> files = Files.walk(library)) {
                files.map(Path::toFile).forEach(file -> stamps.add(file + " " + file.lastModified()));
            }
        }
        stamps.sort(null);
        return Fingerprint.of(stamps.toString());
    }

    static synchronized ClassLoader loaderFor(List<Path> libraries) throws IOException {
        if (libraries.isEmpty()) {
            return Scene.class.getClassLoader();
        }
        String key = libraries + versionOf(libraries);
        Libraries loader = LOADERS.get(key);
        if (loader == null) {
            loader = new Libraries(libraries, Scene.class.getClassLoader());
            LOADERS.put(key, loader);
        }
        return loader;
    }

    /** The file of this name that is to be taken from these jars, and not from Easel's; or null. */
    protected final @Nullable URL preferred(String name) {
        boolean easels =
                IN_COMMON.stream().anyMatch(name::startsWith) && getParent().getResource(name) != null;
        return easels ? null : findResource(name);
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = preferred(name);
        return own != null ? own : super.getResource(name);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String file = name.replace('.', '/') + ".class";
        if (preferred(file) == null || ClassLoader.getPlatformClassLoader().getResource(file) != null) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }
}
