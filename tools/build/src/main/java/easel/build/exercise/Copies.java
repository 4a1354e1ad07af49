package easel.build.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;

import easel.build.BuildException;
import easel.build.Checkout;
import easel.common.Fingerprint;
import easel.common.WholeFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Finds one student's copies of exercises. It does not search deeply, since a class's repository holds everyone's. It
 * looks where copies were made or checked on this computer, and directly in the working folder and in the checkout.
 */
public record Copies(Checkout checkout) {
    /** Notes that a folder holds a copy. Each gets a file of its own, so that commands can run at the same time. */
    public void remember(Path folder) throws IOException {
        String path = folder.toRealPath().toString();
        Path note = Files.createDirectories(notes()).resolve(Fingerprint.of(path) + ".txt");
        if (!Files.exists(note)) {
            WholeFile.write(note, path.getBytes(UTF_8));
        }
    }

    /** The records, by their folders. One that cannot be read is a warning. */
    public SortedMap<Path, CopyRecord> all(Path workingFolder, Consumer<String> warnings) throws IOException {
        List<Path> folders = new ArrayList<>(List.of(workingFolder));
        folders.addAll(childrenOf(workingFolder));
        folders.addAll(childrenOf(checkout.root()));
        for (Path note : childrenOf(notes())) {
            if (note.toString().endsWith(".txt")) {
                folders.add(Path.of(Files.readString(note)));
            }
        }
        SortedMap<Path, CopyRecord> records = new TreeMap<>();
        for (Path folder : folders) {
            try {
                CopyRecord record = CopyRecord.in(folder);
                if (record != null) {
                    records.put(folder.toRealPath(), record);
                }
            } catch (BuildException damaged) {
                warnings.accept("warning: " + damaged.getMessage());
            }
        }
        return records;
    }

    private Path notes() {
        return checkout.root().resolve("target").resolve("exercises");
    }

    private static List<Path> childrenOf(Path folder) {
        File[] children = folder.toFile().listFiles();
        return children == null
                ? List.of()
                : Arrays.stream(children).map(File::toPath).toList();
    }
}
