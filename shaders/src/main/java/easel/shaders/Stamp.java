package easel.shaders;

import easel.common.Fingerprint;
import easel.common.HeldFiles;
import easel.gl.Exam;
import easel.shaders.source.Diagnostic;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** Remembers what the last good build was made from, and the warnings that it gave. */
final class Stamp {
    private final Path file;
    private final String digest;

    Stamp(Path file, String inputs) throws IOException {
        this.file = file;
        digest = Fingerprint.of(moduleVersion() + inputs + Exam.isOn());
    }

    /** A new version of this module may validate or generate differently. A build rewrites only the classes that changed. */
    private static long moduleVersion() throws IOException {
        String location =
                Stamp.class.getProtectionDomain().getCodeSource().getLocation().toString();
        try (Stream<Path> code = Files.walk(Path.of(URI.create(location)))) {
            return code.mapToLong(file -> file.toFile().lastModified()).max().orElseThrow();
        }
    }

    /** The warnings of the last build, if it was made from the same inputs. */
    Optional<List<Diagnostic>> recall() throws IOException {
        Properties saved = new Properties();
        if (Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                saved.load(in);
            }
        }
        if (!digest.equals(saved.getProperty("inputs"))) {
            return Optional.empty();
        }
        List<Diagnostic> warnings = new ArrayList<>();
        while (saved.containsKey("warning" + warnings.size())) {
            String[] parts = saved.getProperty("warning" + warnings.size()).split("\0", -1);
            warnings.add(new Diagnostic(parts[0], Integer.parseInt(parts[1]), false, parts[2], parts[3]));
        }
        return Optional.of(warnings);
    }

    void forget() throws IOException {
        HeldFiles.delete(file);
    }

    void save(List<Diagnostic> warnings) throws IOException {
        Properties saved = new Properties();
        saved.setProperty("inputs", digest);
        for (int i = 0; i < warnings.size(); i++) {
            Diagnostic warning = warnings.get(i);
            saved.setProperty(
                    "warning" + i,
                    String.join(
                            "\0", warning.path(), Integer.toString(warning.line()), warning.text(), warning.excerpt()));
        }
        try (OutputStream out = Files.newOutputStream(file)) {
            saved.store(out, null);
        }
    }
}
