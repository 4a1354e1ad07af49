package easel.build.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import easel.build.PictureDifference;
import easel.debug.FrameUsage;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** The report as a spreadsheet, with a row for each scene. */
final class CsvReport {
    /** Without it, Excel takes the file for the system's old encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Where a formula could start. Excel in many countries also starts a cell after a semicolon. */
    private static final Pattern FORMULA = Pattern.compile("(?:^|;)(?=[\\s\"]*[=+@-])");

    private static final Pattern PLACE = Pattern.compile("\n  at [^(\n]*\\(([^:()\n]+)(:\\d+)\\)");

    private CsvReport() {}

    static ByteSource of(Report report) throws IOException {
        StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
        try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.EXCEL)) {
            printer.printRecord(row(new SceneResult("", "", "", ""), report).keySet());
            for (SceneResult result : report.results) {
                printer.printRecord(row(result, report).values().stream().map(CsvReport::asText));
            }
        }
        return ByteSource.wrap(text.toString().getBytes(UTF_8));
    }

    private static Map<String, String> row(SceneResult result, Report report) {
        Map<String, String> row = new LinkedHashMap<>();
        row.put("owner", result.group.substring(result.group.lastIndexOf('/') + 1));
        row.put("folder", result.folder);
        row.put("scene", result.name);
        row.put("verdict", result.outcome().toString());
        for (Platform platform : Platform.values()) {
            row.put(platform.toString(), Objects.toString(result.runs.get(platform), ""));
        }
        put("reference", result.fromReference, row);
        put("backends", result.betweenBackends, row);
        row.put("altered", result.has(Outcome.ALTERED) ? "yes" : "no");
        FrameUsage usage = result.usage;
        row.put("passes", usage == null ? "" : "" + usage.passes().size());
        row.put("draws", usage == null ? "" : "" + usage.draws());
        row.put("triangles", usage == null ? "" : "" + (long) usage.triangles());
        row.put("features", usage == null ? "" : String.join(", ", usage.features()));
        row.put("hints", "" + result.hints.size());
        row.put(
                "faults",
                result.findings.stream()
                        .map(finding -> report.shortened(summary(finding.text(), result)))
                        .collect(Collectors.joining(" | ")));
        SceneResult.Likeness likeness = result.fromSolution;
        row.put("solution views", likeness == null ? "" : "" + likeness.views());
        row.put("solution views unlike", likeness == null ? "" : "" + likeness.unlike());
        row.put("solution pixels off", likeness == null ? "" : "" + likeness.pixelsOff());
        return row;
    }

    /** A fault's first line, with the innermost place in the scene's own files that the rest names. */
    private static String summary(String fault, SceneResult result) {
        return fault.lines().findFirst().orElse("")
                + PLACE.matcher(fault)
                        .results()
                        .filter(place -> result.files.keySet().stream()
                                .anyMatch(name -> ("/" + name).endsWith("/" + place.group(1))))
                        .map(place -> " at " + place.group(1) + place.group(2))
                        .findFirst()
                        .orElse("");
    }

    private static void put(String name, @Nullable PictureDifference difference, Map<String, String> row) {
        row.put(name + " mean", difference == null ? "" : String.format(Locale.ROOT, "%.2f", difference.mean()));
        row.put(
                name + " % off",
                difference == null ? "" : String.format(Locale.ROOT, "%.2f", 100 * difference.fractionOff()));
    }

    private static String asText(String cell) {
        return FORMULA.matcher(TextReport.printable(cell)).replaceAll("$0'");
    }
}
