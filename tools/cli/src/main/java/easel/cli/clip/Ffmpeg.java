package easel.cli.clip;

import easel.build.BuildException;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * The {@code ffmpeg} program in the jar that JavaCPP's project builds. As a process of its own it needs no bindings, it
 * encodes while the scene renders, and Windows on ARM can run the x86-64 one.
 */
final class Ffmpeg {
    private Ffmpeg() {}

    /** The program, which is unpacked below {@code cache} the first time. */
    static Path program(Path cache) throws IOException {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x86_64";
        String platform = system.startsWith("Windows")
                ? "windows-x86_64"
                : (system.startsWith("Mac") ? "macosx-" : "linux-") + processor;
        String folder = "org/bytedeco/ffmpeg/" + platform + "/";
        String name = system.startsWith("Windows") ? "ffmpeg.exe" : "ffmpeg";
        URL address = Ffmpeg.class.getResource("/" + folder + name);
        if (address == null) {
            throw new BuildException("This copy of Easel has no FFmpeg for " + platform + ", so it cannot record.");
        }
        return new CacheFolder(cache.resolve("ffmpeg"))
                .entry(Fingerprint.of(address.toString()), unpacked -> unpack(address, folder, unpacked))
                .resolve(name);
    }

    private static void unpack(URL address, String folder, Path unpacked) throws IOException {
        JarURLConnection connection = (JarURLConnection) address.openConnection();
        connection.setUseCaches(false);
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().matches(folder + "\\w[\\w.-]*")) {
                    Path file = unpacked.resolve(entry.getName().substring(folder.length()));
                    try (InputStream contents = jar.getInputStream(entry)) {
                        Files.copy(contents, file);
                    }
                    file.toFile().setExecutable(true, false);
                }
            }
        }
    }
}
