package easel.assets.compiler;

import easel.assets.Compiled;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTTVertex;
import org.lwjgl.stb.STBTruetype;

/**
 * Turns some of a font's glyphs into polygons, with stb_truetype. The result has the ascent, the descent and the line
 * height, and then lists: the characters and their advances; kerning, as each glyph's row and column and the table; the
 * bases, marks and results of {@link FontLetters#joins}; and the polygons' ends, the points' ends, the xs and the ys.
 */
final class FontConverter {
    /** How far a polygon may stray from its curve: a third of a pixel, in letters 450 pixels high. */
    private static final double FLATNESS = 1.5;

    /** A fragment loops over all the edges of its glyph. */
    private static final int MOST_POINTS_IN_A_GLYPH = 8_000;

    /** They must fit a texture of the size that WebGL2 guarantees. */
    private static final int MOST_POINTS = 2_000_000;

    private final STBTTFontinfo font;
    private final double scale;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final List<Integer> pointEnds = new ArrayList<>();
    private final List<Integer> xs = new ArrayList<>();
    private final List<Integer> ys = new ArrayList<>();

    private FontConverter(STBTTFontinfo font) {
        this.font = font;
        scale = STBTruetype.stbtt_ScaleForMappingEmToPixels(font, Compiled.FONT_UNITS);
    }

    static void convert(ByteBuffer file, String letters, Path output, Report report) throws IOException {
        int start = FontFile.validate(file, report);
        try (STBTTFontinfo font = STBTTFontinfo.calloc()) {
            if (!STBTruetype.stbtt_InitFont(font, file, start)) {
                throw new BadAsset("is damaged, or is a symbol font that gives its glyphs no Unicode characters.");
            }
            Files.write(output.resolve(Conversion.RESULT + "font"), new FontConverter(font).compile(letters));
        } finally {
            // stb_truetype keeps only the address.
            Reference.reachabilityFence(file);
        }
    }

    private byte[] compile(String letters) {
        out.writeBytes(Compiled.FONT.header());
        writeHeights();
        int[] codes = letters.codePoints().filter(code -> glyphOf(code) != 0).toArray();
        int[] glyphs = Arrays.stream(codes).map(this::glyphOf).toArray();
        write(Arrays.stream(codes));
        write(Arrays.stream(glyphs).map(this::advance));
        writeKerning(codes, glyphs);
        List<FontLetters.Join> joins = FontLetters.joins(letters);
        write(joins.stream().mapToInt(FontLetters.Join::base));
        write(joins.stream().mapToInt(FontLetters.Join::mark));
        write(joins.stream().mapToInt(FontLetters.Join::joined));
        write(Arrays.stream(codes).map(this::addPolygons));
        if (xs.isEmpty() && codes.length > 1) {
            throw new BadAsset("is damaged, or is made of pictures: none of its letters has an outline.");
        }
        List.of(pointEnds, xs, ys).forEach(list -> write(list.stream().mapToInt(Integer::intValue)));
        return out.toByteArray();
    }

    private void writeHeights() {
        int[] ascent = new int[1];
        int[] descent = new int[1];
        int[] gap = new int[1];
        STBTruetype.stbtt_GetFontVMetrics(font, ascent, descent, gap);
        write(scaled(ascent[0]));
        write(scaled(Math.abs(descent[0])));
        write(Math.max(Compiled.FONT_UNITS, scaled(ascent[0] + Math.abs(descent[0]) + gap[0])));
    }

    /** Many fonts have no glyph for the spaces that do not break. */
    private int glyphOf(int code) {
        int glyph = STBTruetype.stbtt_FindGlyphIndex(font, code);
        return glyph == 0 && Character.isSpaceChar(code) ? STBTruetype.stbtt_FindGlyphIndex(font, ' ') : glyph;
    }

    private int advance(int glyph) {
        int[] advance = new int[1];
        STBTruetype.stbtt_GetGlyphHMetrics(font, glyph, advance, null);
        return scaled(advance[0]);
    }

    /** Glyphs that are kerned alike share a row or a column. Row and column 0 are for those that are not kerned. */
    private void writeKerning(int[] codes, int[] glyphs) {
        int[] kerned = IntStream.range(0, codes.length)
                .filter(i -> codes[i] < 0x530 || (codes[i] >= 0x1E00 && codes[i] < 0x20D0))
                .toArray();
        Map<List<Integer>, Integer> rows = new LinkedHashMap<>();
        int[] rowOf = new int[codes.length];
        classify(rows, IntStream.of(kerned).map(second -> 0));
        for (int first : kerned) {
            rowOf[first] = classify(
                    rows,
                    IntStream.of(kerned)
                            .map(second -> scaled(
                                    STBTruetype.stbtt_GetGlyphKernAdvance(font, glyphs[first], glyphs[second]))));
        }
        Map<List<Integer>, Integer> columns = new LinkedHashMap<>();
        int[] columnOf = new int[codes.length];
        classify(columns, rows.keySet().stream().mapToInt(row -> 0));
        for (int i = 0; i < kerned.length; i++) {
            int second = i;
            columnOf[kerned[i]] = classify(columns, rows.keySet().stream().mapToInt(row -> row.get(second)));
        }
        write(IntStream.of(rowOf).map(row -> row * columns.size()));
        write(IntStream.of(columnOf));
        write(IntStream.range(0, rows.size())
                .flatMap(row -> columns.keySet().stream().mapToInt(column -> column.get(row))));
    }

    private static int classify(Map<List<Integer>, Integer> classes, IntStream values) {
        int next = classes.size();
        return classes.computeIfAbsent(values.boxed().toList(), absent -> next);
    }

    /** Gives the number of polygons so far. */
    private int addPolygons(int code) {
        int first = xs.size();
        double[] point = new double[6];
        for (PathIterator path = outline(glyphOf(code)).getPathIterator(null, FLATNESS); !path.isDone(); path.next()) {
            if (path.currentSegment(point) == PathIterator.SEG_MOVETO && xs.size() > first) {
                pointEnds.add(xs.size());
            }
            xs.add((int) Math.round(point[0]));
            ys.add((int) Math.round(point[1]));
            if (xs.size() - first > MOST_POINTS_IN_A_GLYPH || xs.size() > MOST_POINTS) {
                throw new BadAsset(
                        "is damaged, or too detailed: at \"" + Character.toString(code) + "\" it passes the limit of "
                                + Limits.grouped(MOST_POINTS_IN_A_GLYPH) + " points in a letter, or 2 million in all.");
            }
        }
        if (xs.size() > first) {
            pointEnds.add(xs.size());
        }
        return pointEnds.size();
    }

    private Path2D outline(int glyph) {
        Path2D path = new Path2D.Double();
        STBTTVertex.Buffer shape = STBTruetype.stbtt_GetGlyphShape(font, glyph);
        if (shape == null) {
            return path;
        }
        for (STBTTVertex to : shape) {
            int x = scaled(to.x());
            int y = scaled(to.y());
            switch (path.getCurrentPoint() == null ? STBTruetype.STBTT_vmove : to.type()) {
                case STBTruetype.STBTT_vmove -> path.moveTo(x, y);
                case STBTruetype.STBTT_vcurve -> path.quadTo(scaled(to.cx()), scaled(to.cy()), x, y);
                case STBTruetype.STBTT_vcubic ->
                    path.curveTo(scaled(to.cx()), scaled(to.cy()), scaled(to.cx1()), scaled(to.cy1()), x, y);
                default -> path.lineTo(x, y);
            }
        }
        STBTruetype.nstbtt_FreeShape(font.address(), shape.address0());
        return path;
    }

    private int scaled(int length) {
        double result = length * scale;
        if (!(Math.abs(result) < 32 * Compiled.FONT_UNITS)) {
            throw new BadAsset("is damaged: it has a letter that is over 32 times the font's size.");
        }
        return (int) Math.round(result);
    }

    private void write(IntStream list) {
        int[] values = list.toArray();
        write(values.length);
        for (int i = 0; i < values.length; i++) {
            write(values[i] - (i == 0 ? 0 : values[i - 1]));
        }
    }

    private void write(int number) {
        int bits = (number << 1) ^ (number >> 31);
        for (; bits >>> 7 != 0; bits >>>= 7) {
            out.write(bits | 0x80);
        }
        out.write(bits);
    }
}
