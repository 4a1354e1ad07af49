package easel.desktop;

import easel.Gpu;
import easel.Scene;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Loads one build of a scene. It reads all the classes at once, so that a later build cannot take them away, and
 * prefers them to any of the same name on the class path.
 */
public final class SceneLoader extends ClassLoader {
    private static final String SUFFIX = ".class";

    private final Map<String, byte[]> classFiles = new HashMap<>();
    private final List<Path> libraries;

    private SceneLoader(Path classes) throws IOException {
        super(Libraries.loaderFor(Libraries.of(classes)));
        libraries = Libraries.of(classes);
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.toList()) {
                String name = classes.relativize(file).toString().replace(File.separatorChar, '.');
                if (name.endsWith(SUFFIX)) {
                    classFiles.put(name.substring(0, name.length() - SUFFIX.length()), Files.readAllBytes(file));
                }
            }
        }
    }

    /**
     * The constructor of a scene class in a folder of compiled classes. What it throws passes through unwrapped. This
     * also makes the default locale that of a page, so that a scene writes and reads 0.5 on every computer.
     */
    public static Function<Gpu, Scene> load(Path classes, String className) throws IOException {
        Locale.setDefault(Locale.US);
        Constructor<? extends Scene> constructor;
        try {
            constructor = new SceneLoader(classes)
                    .loadClass(className)
                    .asSubclass(Scene.class)
                    .getConstructor(Gpu.class);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(className + " is not a scene in " + classes, e);
        }
        return gpu -> construct(constructor, gpu);
    }

    /** The build's class files, by their classes' names. */
    public Map<String, byte[]> classFiles() {
        return Collections.unmodifiableMap(classFiles);
    }

    /** The jars of the scene's project. */
    public List<Path> libraries() {
        return libraries;
    }

    private static Scene construct(Constructor<? extends Scene> constructor, Gpu gpu) {
        try {
            return constructor.newInstance(gpu);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(constructor + " cannot be called", e);
        }
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] classFile = classFiles.get(name);
        if (classFile == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, PublicClasses.opened(classFile), 0, classFile.length);
    }
}
