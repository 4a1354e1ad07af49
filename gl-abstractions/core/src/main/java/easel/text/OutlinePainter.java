package easel.text;

import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.Sampling;
import easel.Texture;
import easel.gl.Format;
import easel.gl.GlslType;

/**
 * Fills a font file's glyphs. Their edges are in a texture, and each fragment adds up how much of its pixel they enclose.
 * So letters are sharp at any size, and there is no atlas to fill.
 */
final class OutlinePainter {
    private static final int BATCH = 48;
    private static final int ROW = 1024;
    private static final String HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\n"
            + "uniform highp sampler2D edges;\n"
            + "vec4 texel(int i) { return texelFetch(edges, ivec2(i % " + ROW + ", i / " + ROW + "), 0); }\n"
            + "uniform float scale;\n";
    private static final String VERTEX = HEADER + "uniform vec4 quads[" + BATCH + "];\n" + """
            uniform vec2 frameSize;
            flat out vec4 quad; // The glyph's origin in pixels, its first texel, and the one after its last.
            void main() {
                quad = quads[gl_VertexID / 6];
                vec2 corner = vec2((ivec2(0x0E, 0x1C) >> gl_VertexID % 6) & 1);
                vec4 box = quad.xyxy + texel(int(quad.z)) * scale;
                gl_Position = vec4(mix(floor(box.xy), ceil(box.zw), corner) / frameSize * 2.0 - 1.0, 0.0, 1.0);
            }
            """;
    private static final String FRAGMENT = HEADER + """
            uniform vec4 ink;
            flat in vec4 quad;
            out vec4 pixel;
            void main() {
                vec2 origin = quad.xy - floor(gl_FragCoord.xy);
                float area = 0.0;
                for (int i = int(quad.z) + 1; i < int(quad.w); i++) {
                    // The part of the edge that is level with this pixel, and the pixel's area on its left.
                    vec4 edge = texel(i) * scale + origin.xyxy;
                    vec2 y = clamp(edge.yw, 0.0, 1.0);
                    if (y.x != y.y) {
                        vec2 x = mix(edge.xx, edge.zz, (y - edge.y) / (edge.w - edge.y));
                        x = vec2(min(x.x, x.y) - 0.004, max(x.x, x.y) + 0.004);
                        vec2 inside = clamp(x, 0.0, 1.0);
                        float sum = (inside.y - inside.x) * (inside.y + inside.x) / 2.0 + (max(x.y, 1.0) - max(x.x, 1.0));
                        area += (y.y - y.x) * sum / (x.y - x.x);
                    }
                }
                pixel = ink * min(abs(area), 1.0);
            }
            """;

    private final Pipeline pipeline;
    /** Each glyph's first texel, which holds its bounds. One more entry ends the last glyph. */
    private final int[] firstTexels;

    private final float[] quads = new float[4 * BATCH];
    private int count;

    /** Takes where each glyph's polygons end, where each polygon's points end, and the points. */
    OutlinePainter(Gpu gpu, String name, int[] polygonEnds, int[] pointEnds, int[] xs, int[] ys) {
        int height = (polygonEnds.length + xs.length) / ROW + 1;
        float[] texels = new float[4 * ROW * height];
        firstTexels = new int[polygonEnds.length + 1];
        int polygon = 0;
        int point = 0;
        for (int glyph = 0; glyph < polygonEnds.length; glyph++) {
            int box = 4 * firstTexels[glyph];
            int at = box + 4;
            for (; polygon < polygonEnds[glyph]; polygon++) {
                for (int last = pointEnds[polygon] - 1; point < pointEnds[polygon]; last = point++, at += 4) {
                    texels[at] = xs[last];
                    texels[at + 1] = ys[last];
                    texels[at + 2] = xs[point];
                    texels[at + 3] = ys[point];
                    for (int axis = 0; axis < 2; axis++) {
                        float value = texels[at + axis];
                        texels[box + axis] = at == box + 4 ? value : Math.min(texels[box + axis], value);
                        texels[box + 2 + axis] = at == box + 4 ? value : Math.max(texels[box + 2 + axis], value);
                    }
                }
            }
            firstTexels[glyph + 1] = at / 4;
        }
        pipeline = Pipeline.fromSource(gpu, VERTEX, FRAGMENT, Placement.OVER).label("labels in " + name);
        Texture edges = Texture.create2D(gpu, Format.RGBA32F, ROW, height, Sampling.NEAREST);
        pipeline.setTexture("edges", edges.label(name).upload(texels));
    }

    void setInk(float red, float green, float blue) {
        pipeline.setVec4("ink", red, green, blue, 1);
    }

    /** Starts a label. {@code unit} is the size in pixels of one of a label's units. */
    void begin(Placement frame, float unit) {
        pipeline.setVec2("frameSize", frame.width(), frame.height());
        pipeline.setFloat("scale", unit * OutlineFont.UNIT);
        count = 0;
    }

    void add(int glyph, float x, float y) {
        if (count == BATCH) {
            flush();
        }
        quads[4 * count] = x;
        quads[4 * count + 1] = y;
        quads[4 * count + 2] = firstTexels[glyph];
        quads[4 * count + 3] = firstTexels[glyph + 1];
        count++;
    }

    void flush() {
        if (count > 0) {
            pipeline.set("quads", GlslType.VEC4, quads);
            pipeline.drawVertices(Primitive.TRIANGLES, 6 * count);
            count = 0;
        }
    }
}
