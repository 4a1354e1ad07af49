package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses from its first bytes a model that is too large, truncated or of no use, before Assimp spends time on it. */
final class ModelHeaders {
    private static final Set<String> UNSUPPORTED = Set.of("c4d", "max", "skp", "usd", "usda", "usdc", "usdz");
    private static final int HEADER_BYTES = 1 << 14;
    private static final int STL_HEADER = 84;
    private static final int STL_TRIANGLE = 50;
    private static final Pattern PLY_LINE = Pattern.compile("(?m)^element +(?<element>\\w+) +(?<count>\\d{1,18})"
            + "|^property +(?:list +)?(?<type>\\w+)(?: +(?<corner>\\w+) +vertex_ind)?");

    /** A last line with no line break, that is a vertex or a face with too few numbers or an unfinished corner. */
    private static final Pattern OBJ_UNFINISHED =
            Pattern.compile("\\n([vf]( +\\S+){0,2} *|f .*/|f \\S+/\\S+ [^#\\n\\r]* -?\\d+)\\z");

    /** A face, line or point, also where it is indented. */
    private static final Pattern OBJ_ELEMENT = Pattern.compile("(?m)^[ \\t]*[flp][ \\t]");

    private static final Pattern OFF_COUNTS = Pattern.compile("\\w*OFF\\s+(?:#.*\\s+)*(\\d{1,18})\\s+(\\d{1,18})");

    private ModelHeaders() {}

    static void check(String extension, ByteBuffer file, Report report) {
        if (UNSUPPORTED.contains(extension)) {
            throw new BadAsset("is in ." + extension + " format, which is not supported. Export it as glTF (.glb).");
        }
        switch (extension) {
            case "stl" -> checkStl(file);
            case "ply" -> checkPly(file, report);
            case "off" -> checkOff(file);
            case "obj" -> checkObj(file, report);
            default -> {}
        }
    }

    private static void checkStl(ByteBuffer file) {
        boolean binary = Signatures.head(file).indexOf('\0') >= 0 && file.limit() >= STL_HEADER;
        if (binary) {
            long triangles = Integer.toUnsignedLong(file.getInt(STL_HEADER - 4));
            Limits.checkTriangles(triangles);
            checkSize(STL_HEADER + STL_TRIANGLE * triangles, file);
        } else if (Signatures.head(file).strip().startsWith("solid")
                && !tail(file).contains("endsolid")) {
            throw BadAsset.truncated("it stops before \"endsolid\"");
        }
    }

    private static void checkPly(ByteBuffer file, Report report) {
        String head = Signatures.head(file, HEADER_BYTES);
        int end = head.indexOf("end_header");
        if (end < 0) {
            if (head.length() < HEADER_BYTES) {
                throw BadAsset.truncated("it stops before \"end_header\"");
            }
            return;
        }
        long count = 0;
        long elements = 0;
        Map<String, Long> counts = new HashMap<>();
        double leastBytes = end + "end_header\n".length();
        for (Matcher line = PLY_LINE.matcher(head).region(0, end); line.find(); ) {
            if (line.group("count") != null) {
                count = Long.parseLong(line.group("count"));
                elements += count;
                counts.put(line.group("element"), count);
            } else {
                int corners = line.group("corner") == null ? 0 : 3 * plyBytes(line.group("corner"));
                leastBytes += (double) count * (plyBytes(line.group("type")) + corners);
            }
        }
        long faces = counts.getOrDefault("face", 0L) + counts.getOrDefault("tristrips", 0L);
        Limits.checkTriangles(faces);
        ModelLimits.checkPointsAndLines(faces == 0 ? counts.getOrDefault("vertex", 0L) : 0);
        if (counts.getOrDefault("edge", 0L) > 0) {
            report.dropped("the edges that the PLY file lists apart from its faces");
        }
        // Assimp makes up whatever the file lacks.
        if (head.contains("format ascii") ? lines(file, end) - 1 < elements : file.limit() < leastBytes) {
            throw BadAsset.truncated("its header promises " + Limits.grouped(elements) + " vertices and faces");
        }
    }

    private static int plyBytes(String type) {
        return switch (type) {
            case "char", "uchar", "int8", "uint8" -> 1;
            case "short", "ushort", "int16", "uint16" -> 2;
            case "double", "float64" -> 8;
            default -> 4;
        };
    }

    private static void checkOff(ByteBuffer file) {
        Matcher counts = OFF_COUNTS.matcher(Signatures.head(file, HEADER_BYTES));
        if (counts.lookingAt()) {
            long faces = Long.parseLong(counts.group(2));
            Limits.checkTriangles(faces);
            ModelLimits.checkPointsAndLines(faces == 0 ? Long.parseLong(counts.group(1)) : 0);
            long elements = Long.parseLong(counts.group(1)) + faces;
            if (lines(file, counts.end()) < elements) {
                throw BadAsset.truncated("its header promises " + Limits.grouped(elements) + " vertices and faces");
            }
        }
    }

    /** OBJ has no header, but counting its faces takes a small part of the time that parsing them would. */
    private static void checkObj(ByteBuffer file, Report report) {
        long faces = 0;
        long pointsAndLines = 0;
        long vertices = 0;
        for (int at = 0; at < file.limit() - 2; at++) {
            if (file.get(at) == '\n' && file.get(at + 2) <= ' ') {
                byte keyword = file.get(at + 1);
                faces += keyword == 'f' ? 1 : 0;
                pointsAndLines += keyword == 'p' || keyword == 'l' ? 1 : 0;
                vertices += keyword == 'v' ? 1 : 0;
            }
        }
        boolean onlyVertices = vertices > 0
                && faces + pointsAndLines == 0
                && !OBJ_ELEMENT.matcher(tail(file)).find();
        Limits.checkTriangles(faces);
        ModelLimits.checkPointsAndLines(onlyVertices ? vertices : pointsAndLines);
        // Faces come last, so a file with none is a scan only if its last line is whole.
        if (OBJ_UNFINISHED.matcher(tail(file)).find() || (onlyVertices && file.get(file.limit() - 1) > '\r')) {
            throw BadAsset.truncated("it stops in the middle of a line");
        }
        if (onlyVertices) {
            report.add(
                    Report.Kind.NOTE, "has no faces, so its vertices are points. If it is no scan, it is truncated.");
        }
    }

    static void checkSize(long promised, ByteBuffer file) {
        if (file.limit() < promised) {
            throw BadAsset.truncated(
                    "it should have " + Limits.grouped(promised) + " bytes, but has " + Limits.grouped(file.limit()));
        }
    }

    private static String tail(ByteBuffer file) {
        int length = Math.min(HEADER_BYTES, file.limit());
        return Signatures.head(file.slice(file.limit() - length, length), length);
    }

    /** How many lines with something on them there are from some byte on. */
    private static long lines(ByteBuffer file, int from) {
        long lines = 0;
        boolean inLine = false;
        for (int at = from; at < file.limit(); at++) {
            boolean lineBreak = file.get(at) == '\n' || file.get(at) == '\r';
            lines += !lineBreak && !inLine ? 1 : 0;
            inLine = !lineBreak;
        }
        return lines;
    }
}
