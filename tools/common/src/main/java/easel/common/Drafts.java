package easel.common;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names unfinished files and folders after their process, so that a later one can tell what a killed one left. */
public final class Drafts {
    /** It starts with a dot, so that no build or watcher takes it for an asset. */
    private static final String PREFIX = ".easel-";

    private static final Pattern NAME = Pattern.compile(Pattern.quote(PREFIX) + "(\\d{1,18})--?\\d+");
    /** The system knows a process's start only roughly. */
    private static final int SLACK_SECONDS = 2;

    private Drafts() {}

    /** How the name of a draft of this process starts. Any number may follow. */
    public static String prefix() {
        return PREFIX + ProcessHandle.current().pid() + "-";
    }

    /** The drafts in a folder whose process has ended. A folder that cannot be listed has none. */
    public static List<Path> abandonedIn(Path folder) throws IOException {
        List<Path> abandoned = new ArrayList<>();
        if (Files.isDirectory(folder) && Files.isReadable(folder)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
                for (Path entry : entries) {
                    Matcher name = NAME.matcher(String.valueOf(entry.getFileName()));
                    if (name.matches() && !isInUse(entry, Long.parseLong(name.group(1)))) {
                        abandoned.add(entry);
                    }
                }
            }
        }
        return abandoned;
    }

    /** A process that started after the draft was written only has the same number, as is usual in a container. */
    private static boolean isInUse(Path draft, long process) {
        Instant written = Instant.ofEpochMilli(draft.toFile().lastModified()).plusSeconds(SLACK_SECONDS);
        return ProcessHandle.of(process)
                .map(owner -> owner.info().startInstant().orElse(Instant.MIN).isBefore(written))
                .orElse(false);
    }
}
