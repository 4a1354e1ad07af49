package easel.desktop.player;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The main class of a runnable jar. Java cannot load a jar that is inside a jar, so this unpacks all into a temporary
 * folder, and hands that to {@link Player}. It is the only class outside the inner jars, and can use no other.
 */
public final class Unpacker {
    /** The folder of the jars that are on the class path. */
    public static final String CLASS_PATH = "lib";

    private Unpacker() {}

    /** Takes the names of the scenes to show. */
    public static void main(String[] names) throws IOException, URISyntaxException, ReflectiveOperationException {
        Path folder = Files.createTempDirectory("easel-app");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(folder)));
        URL self = Unpacker.class.getProtectionDomain().getCodeSource().getLocation();
        List<URL> classPath = new ArrayList<>();
        try (ZipFile jar = new ZipFile(new File(self.toURI()))) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                Path file = folder.resolve(entry.getName()).normalize();
                if (!entry.isDirectory() && file.startsWith(folder)) {
                    Files.createDirectories(file.resolveSibling(""));
                    try (InputStream contents = jar.getInputStream(entry)) {
                        Files.copy(contents, file);
                    }
                    if (file.startsWith(folder.resolve(CLASS_PATH))) {
                        classPath.add(file.toUri().toURL());
                    }
                }
            }
        }
        Object status;
        try (URLClassLoader easel =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            status = easel.loadClass(Unpacker.class.getPackageName() + ".Player")
                    .getMethod("showAll", Path.class, List.class)
                    .invoke(null, folder, List.of(names));
        }
        System.exit((Integer) status);
    }

    private static void remove(Path folder) {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException e) {
            System.err.println(folder + " could not be removed: " + e.getMessage());
        }
    }
}
