package easel.assets.compiler;

import easel.assets.Compiled;
import easel.common.Fingerprint;
import easel.common.TemporaryFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Converts a file unless the cache has the result. A model depends on the files that it refers to, which are known only
 * after an import; so the model's own contents lead to the references that it followed last time, and the contents
 * found there now lead to the result.
 */
final class CachedConversions {
    private final AssetCache cache;
    private final ImporterProcess importer;

    CachedConversions(AssetCache cache, ImporterProcess importer) {
        this.cache = cache;
        this.importer = importer;
    }

    AssetCache.Entry of(AssetKind kind, Path file, List<Path> roots, String letters)
            throws InterruptedException, IOException {
        if (!Files.isRegularFile(file)) {
            return fault(Files.exists(file) ? "is not a file." : "does not exist.");
        }
        if (!Files.isReadable(file)) {
            return fault("cannot be read: permission is denied.");
        }
        try {
            Limits.checkFile(Files.size(file));
        } catch (BadAsset e) {
            return fault(e.reason());
        }
        Sources sources = new Sources(file, roots);
        // Assimp picks its importer by the name, and some formats look for files of the same name.
        String identity = kind == AssetKind.MODEL ? sources.name() : kind + letters;
        List<Report.Line> reads = new ArrayList<>();
        reads.add(Report.Line.of(Report.Kind.READ, Sources.SELF, sources.hash(Sources.SELF)));
        AssetCache.Entry known = cache.find(key("references", identity, reads));
        for (String reference :
                known == null ? List.<String>of() : known.report().texts(Report.Kind.READ)) {
            reads.add(Report.Line.of(Report.Kind.READ, reference, sources.hash(reference)));
        }
        // A crash or a hang may have been the computer's fault, so it is remembered only until the file is saved again.
        String attempt = "attempt at " + Files.getLastModifiedTime(file);
        for (String purpose : List.of("result", attempt)) {
            AssetCache.Entry found = cache.find(key(purpose, identity, reads));
            if (found != null) {
                return found;
            }
        }
        try (TemporaryFolder work = cache.draft()) {
            return store(convert(new Conversion(kind, file, work.path(), roots, letters)), identity, attempt, work);
        }
    }

    /** An entry that only says why some file cannot be used. */
    AssetCache.Entry fault(String reason) throws IOException {
        String key = key("fault", reason, List.of());
        AssetCache.Entry found = cache.find(key);
        if (found != null) {
            return found;
        }
        Report report = new Report();
        report.add(Report.Kind.ERROR, reason);
        try (TemporaryFolder work = cache.draft()) {
            return cache.put(key, work, report);
        }
    }

    private Report convert(Conversion conversion) throws IOException, InterruptedException {
        if (conversion.kind() != AssetKind.IMAGE || !isPngOrJpeg(conversion.file())) {
            return importer.run(conversion);
        }
        // The desktop backend decodes these in its own process anyway, and a saved texture should show at once.
        Report report = new Report();
        conversion.run(report);
        return report;
    }

    private static boolean isPngOrJpeg(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            ByteBuffer head = ByteBuffer.wrap(in.readNBytes(8));
            return PngFile.matches(head) || JpegFile.matches(head);
        }
    }

    private AssetCache.Entry store(Report report, String identity, String attempt, TemporaryFolder work)
            throws IOException {
        List<Report.Line> reads = report.all(Report.Kind.READ);
        if (reads.isEmpty()) {
            return fault("could not be imported, because the importer did not start: it " + report.error());
        }
        if (reads.size() > 1) {
            Report references = new Report();
            reads.subList(1, reads.size()).forEach(references::add);
            cache.replace(key("references", identity, reads.subList(0, 1)), references);
        }

        return cache.put(key(report.isDone() ? "result" : attempt, identity, reads), work, report);
    }

    private static String key(String purpose, String identity, List<Report.Line> reads) {
        List<String> texts = new ArrayList<>(List.of(Integer.toString(Compiled.VERSION), purpose, identity));
        reads.forEach(read -> texts.addAll(read.fields()));
        return Fingerprint.of(String.join("\0", texts));
    }
}
