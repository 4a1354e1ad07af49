package easel.assets.compiler;

import com.google.common.io.MoreFiles;
import easel.assets.Compiled;
import easel.common.CacheFolder;
import easel.common.HeldFiles;
import easel.common.TemporaryFolder;
import easel.common.WholeFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compiled files, each with the report of its conversion, under keys made from their sources' contents. */
final class AssetCache {
    private static final String REPORT = "report";
    /** One scene may have thousands of images. */
    private static final int ENTRIES_KEPT = 20_000;

    /** A finished conversion: its report, and the files in its folder. */
    record Entry(Path folder, Report report) {
        /** The file for the manifest. */
        Path result() {
            return folder.resolve(report.texts(Report.Kind.OUTPUT).stream()
                    .filter(name -> name.startsWith(Conversion.RESULT))
                    .findFirst()
                    .orElseThrow());
        }
    }

    private final CacheFolder entries;

    AssetCache(Path folder) {
        entries = new CacheFolder(folder, ENTRIES_KEPT);
    }

    /** The entry under a key, or null if there is none or it has been damaged. */
    @Nullable
    Entry find(String key) {
        Path entry = entries.find(key);
        if (entry == null) {
            return null;
        }
        Report report = new Report();
        try {
            for (String text : Files.readAllLines(entry.resolve(REPORT))) {
                Report.Line line = Report.Line.parse(text);
                if (line == null || (line.kind() == Report.Kind.OUTPUT && !isWhole(entry, line))) {
                    return null;
                }
                report.add(line);
            }
        } catch (IOException absentOrDamaged) {
            return null;
        }
        return report.isDone() ? new Entry(entry, report) : null;
    }

    private static boolean isWhole(Path entry, Report.Line output) throws IOException {
        return output.fields().size() == 2
                && output.field(1).equals(Long.toString(Files.size(entry.resolve(output.field(0)))));
    }

    /** An empty folder to fill and hand to {@link #put}. */
    TemporaryFolder draft() throws IOException {
        return entries.draft();
    }

    /** Makes an entry of a draft. If the report has an error, a file that says so replaces what was written. */
    Entry put(String key, TemporaryFolder draft, Report report) throws IOException {
        Path work = draft.path();
        String error = report.error();
        if (error != null) {
            HeldFiles.empty(work);
            try (OutputStream out = Files.newOutputStream(work.resolve(Conversion.RESULT + "fault"))) {
                out.write(Compiled.FAULT.header());
                out.write(error.getBytes(StandardCharsets.UTF_16LE));
            }
        }
        writeReport(work, report, MoreFiles.listFiles(work));
        if (entries.find(key) != null && find(key) == null) {
            entries.remove(key);
        }
        entries.keep(key, draft);
        return Objects.requireNonNull(find(key), "the entry that was just written");
    }

    /** Keeps a report with no files under a key, in place of any that was there. */
    void replace(String key, Report report) throws IOException {
        writeReport(entries.entry(key, folder -> writeReport(folder, report, List.of())), report, List.of());
    }

    /** DONE comes last, to show that the report is whole. */
    private static void writeReport(Path folder, Report report, List<Path> outputs) throws IOException {
        List<Report.Line> lines = new ArrayList<>(report.lines());
        lines.removeIf(line -> line.kind() == Report.Kind.DONE || line.kind() == Report.Kind.STEP);
        for (Path file : outputs) {
            lines.add(Report.Line.of(Report.Kind.OUTPUT, Listings.name(file), Long.toString(Files.size(file))));
        }
        lines.add(Report.Line.of(Report.Kind.DONE));
        String text = lines.stream().map(line -> line.encoded() + "\n").collect(Collectors.joining());
        WholeFile.write(folder.resolve(REPORT), text.getBytes(StandardCharsets.UTF_8));
    }
}
