package easel.cli;

import easel.build.ProjectFolder;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The main class to give an IDE: it runs a scene in the IDE's own JVM, where breakpoints in the scene work. */
public final class RunScene {
    private RunScene() {}

    /** Takes a sample's name or a scene's folder, as {@code easel run} does. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        String[] command = Stream.concat(Stream.of("run"), Stream.of(args)).toArray(String[]::new);
        List<URL> jars = new ArrayList<>();
        for (Path jar : new ProjectFolder(Path.of("")).easelsJars()) {
            jars.add(jar.toUri().toURL());
        }
        if (jars.isEmpty()) {
            Easel.main(command);
            return;
        }
        try (URLClassLoader easel =
                new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Thread.currentThread().setContextClassLoader(easel);
            easel.loadClass(Easel.class.getName())
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) command);
        }
    }
}
