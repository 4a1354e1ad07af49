package easel.assets.compiler;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The job of converting one file.
 *
 * @param kind a model, an image or a font
 * @param file the file
 * @param output an empty folder, for a file whose name starts with {@link #RESULT} and for any embedded images
 * @param roots the folders that its references may reach, besides its own
 * @param letters for a font, the characters to keep; otherwise empty
 */
record Conversion(AssetKind kind, Path file, Path output, List<Path> roots, String letters) {
    static final String RESULT = "asset.";

    static Conversion from(Report.Line job) {
        List<Path> paths = job.fields().stream()
                .skip(2)
                .map(uri -> Path.of(URI.create(uri)))
                .toList();
        return new Conversion(
                AssetKind.valueOf(job.field(0)),
                paths.get(0),
                paths.get(1),
                paths.subList(2, paths.size()),
                job.field(1));
    }

    Report.Line toLine() {
        List<String> fields = new ArrayList<>(List.of(
                kind.name(), letters, file.toUri().toString(), output.toUri().toString()));
        roots.forEach(root -> fields.add(root.toUri().toString()));
        return new Report.Line(Report.Kind.JOB, fields);
    }

    /** Does the job in this process. A fault in the file goes in the report. */
    void run(Report report) throws IOException {
        Sources sources = new Sources(file, roots);
        try {
            if (kind == AssetKind.MODEL) {
                ModelConverter.convert(sources, output, report);
            } else if (kind == AssetKind.FONT) {
                FontConverter.convert(sources.read(report), letters, output, report);
            } else {
                ImageConverter.convert(sources.read(report), output, report);
            }
        } catch (BadAsset e) {
            report.add(Report.Kind.ERROR, e.reason());
        }
        report.add(Report.Kind.DONE);
    }
}
