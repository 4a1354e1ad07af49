package easel.build.check;

import com.google.common.io.ByteStreams;
import easel.build.BuildException;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Unpacks students' zip files into the cache, within limits, and remembers which zip each folder stands for. */
final class Zips {
    private static final int MOST_MEGABYTES = 500;
    private static final int MOST_FILES = 20_000;
    private static final int MOST_LEVELS = 3;
    private static final int LONGEST_NAME = 1000;
    private static final Pattern LEADS_OUT = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");
    private static final Pattern NOT_WORK = Pattern.compile("(^|/)(\\.git|__MACOSX)/");

    private final CacheFolder cache;
    private final Map<Path, Path> zipsByFolder = new HashMap<>();

    /** What one student's zip may still take. The zips inside it share that. */
    static final class Room {
        private long bytes = (long) MOST_MEGABYTES << 20;
        private int files = MOST_FILES;
    }

    Zips(Path folder) {
        cache = new CacheFolder(folder);
    }

    static boolean isZip(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && Files.isRegularFile(file);
    }

    /**
     * The folder that holds a zip's files.
     *
     * @param level 1 for a student's zip, 2 for one inside it, and so on
     * @throws BuildException with the reason, if the zip is damaged or past a limit
     */
    Path unpack(Path zip, Room room, int level) throws IOException {
        if (level > MOST_LEVELS) {
            throw refusal(zip, "it lies inside " + MOST_LEVELS + " other zips");
        }
        if (!Files.isReadable(zip)) {
            throw refusal(zip, "you may not read it");
        }
        try (ZipFile opened = open(zip)) {
            List<? extends ZipEntry> files = opened.stream()
                    .filter(entry -> !name(entry).endsWith("/")
                            && !NOT_WORK.matcher(name(entry)).find())
                    .toList();
            for (ZipEntry file : files) {
                admit(zip, file, room);
            }
            // The path is part of the key, so that two students who hand in one zip are still two.
            String key = Fingerprint.of(zip + Fingerprint.of(zip));
            Path folder = cache.entry(key, empty -> {
                        for (ZipEntry file : files) {
                            extract(zip, opened, file, empty.resolve(name(file)));
                        }
                    })
                    .toRealPath();
            zipsByFolder.put(folder, shown(zip));
            return folder;
        } catch (ZipException | EOFException damage) {
            throw refusal(zip, "it is damaged, has a password, or is no zip (" + damage.getMessage() + ")");
        } catch (InvalidPathException badName) {
            throw refusal(zip, "one of its names cannot be a file's name here");
        }
    }

    /** A zip need not say how its names are encoded. Those from macOS are in UTF-8, and those from Windows are not. */
    private static ZipFile open(Path zip) throws IOException {
        try {
            return new ZipFile(zip.toFile());
        } catch (ZipException notUtf8) {
            return new ZipFile(zip.toFile(), Charset.forName("IBM850"));
        }
    }

    private static void admit(Path zip, ZipEntry file, Room room) {
        if (name(file).length() > LONGEST_NAME) {
            throw refusal(zip, "one of its paths is longer than " + LONGEST_NAME + " characters");
        }
        if (LEADS_OUT.matcher(name(file)).find()) {
            throw refusal(zip, "the path " + name(file) + " leads out of it");
        }
        if (--room.files < 0) {
            throw refusal(zip, "it holds more than " + MOST_FILES + " files");
        }
        if (file.getSize() < 0 || file.getSize() > room.bytes) {
            throw refusal(zip, "it unpacks to more than " + MOST_MEGABYTES + " MB");
        }
        room.bytes -= file.getSize();
    }

    private static void extract(Path zip, ZipFile opened, ZipEntry entry, Path file) throws IOException {
        try (InputStream contents = opened.getInputStream(entry)) {
            Files.createDirectories(file.resolveSibling(""));
            // The limit went by the size that the zip states, which may be false.
            Files.copy(ByteStreams.limit(contents, entry.getSize()), file);
            if (contents.read() >= 0) {
                throw new ZipException(name(entry) + " is longer than the zip says");
            }
        } catch (FileSystemException unusable) {
            throw refusal(zip, name(entry) + " is in it twice, or cannot be a file here");
        }
    }

    /** PowerShell writes backslashes. */
    private static String name(ZipEntry entry) {
        return entry.getName().replace('\\', '/');
    }

    private static BuildException refusal(Path zip, String reason) {
        return new BuildException(zip + " was not unpacked, since " + reason + ".");
    }

    /** A path as the user knows it, which leads through a zip as through a folder. */
    Path shown(Path path) {
        for (Path folder = path; folder != null; folder = folder.getParent()) {
            Path zip = zipsByFolder.get(folder);
            if (zip != null) {
                return zip.resolve(folder.relativize(path));
            }
        }
        return path;
    }

    /** The same for the paths in a message. */
    String shown(String message) {
        String text = message;
        for (Map.Entry<Path, Path> zip : zipsByFolder.entrySet()) {
            text = text.replace(zip.getKey().toString(), zip.getValue().toString());
        }
        return text;
    }
}
