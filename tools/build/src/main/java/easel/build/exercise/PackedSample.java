package easel.build.exercise;

import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** One of the course's samples as a zip file, which a standalone project carries, since it has no checkout to look in. */
final class PackedSample {
    /** The file's name. It is beside the {@link CopyRecord}. */
    static final String FILE = ".easel-exercise.zip";

    private PackedSample() {}

    /** Only the files that the sample uses. */
    static byte[] pack(Checkout checkout, SceneSource sample) throws IOException {
        Map<String, Path> files =
                new SceneBuilder(checkout, warning -> {}).build(sample).files().own();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, Path> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                Files.copy(file.getValue(), zip);
            }
        }
        return bytes.toByteArray();
    }

    /** Unpacks it into the cache. */
    static SceneSource unpack(Checkout checkout, Path file) throws IOException {
        Path entry = new CacheFolder(checkout.cache().resolve("solutions")).entry(Fingerprint.of(file), folder -> {
            try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
                for (ZipEntry next = zip.getNextEntry(); next != null; next = zip.getNextEntry()) {
                    Path place = folder.resolve(next.getName()).normalize();
                    if (!place.startsWith(folder.normalize())) {
                        throw damaged(file);
                    }
                    Files.createDirectories(place.resolveSibling(""));
                    Files.copy(zip, place);
                }
            }
        });
        return SceneFinder.at(entry).stream().findFirst().orElseThrow(() -> damaged(file));
    }

    private static BuildException damaged(Path file) {
        return new BuildException(file + " is damaged, so there is no solution to compare with."
                + "\nTry: run \"easel check\" on this project from a checkout of Easel.");
    }
}
