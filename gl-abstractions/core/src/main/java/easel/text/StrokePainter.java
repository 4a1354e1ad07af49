package easel.text;

import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.Sampling;
import easel.Texture;
import easel.gl.Format;
import easel.gl.GlslType;

/** Draws glyphs and plates as quads, which the vertex shader makes from a uniform array. All lengths are in pixels. */
final class StrokePainter {
    private static final int BATCH = 48;
    private static final String HEADER = "#version 300 es\nprecision highp float;\n"
            + "const vec2 CELL = vec2(" + StrokeAtlas.CELL_WIDTH + "," + StrokeAtlas.CELL_HEIGHT + ");\n"
            + "const vec2 ORIGIN = vec2(" + StrokeAtlas.LEFT + "," + StrokeAtlas.BELOW + ");\n"
            + "const vec2 GRID = vec2(" + StrokeAtlas.COLUMNS + "," + StrokeAtlas.ROWS + ");\n"
            + "const float REACH = float(" + StrokeAtlas.REACH + ");\n"
            + "uniform vec2 plateSize;\nuniform float unit;\n";
    private static final String VERTEX = HEADER + "uniform vec3 quads[" + BATCH + "];\n" + """
            uniform vec2 frameSize;
            out vec2 point;
            flat out float glyph;
            void main() {
                vec3 quad = quads[gl_VertexID / 6];
                vec2 corner = vec2((ivec2(0x0E, 0x1C) >> gl_VertexID % 6) & 1);
                glyph = quad.z;
                float row = floor(glyph / GRID.x);
                point = glyph < 0.0 ? (corner - 0.5) * plateSize : (vec2(glyph - row * GRID.x, row) + corner) / GRID;
                vec2 offset = glyph < 0.0 ? corner * plateSize : (corner * CELL - ORIGIN) * unit;
                gl_Position = vec4((quad.xy + offset) / frameSize * 2.0 - 1.0, 0.0, 1.0);
            }
            """;
    private static final String FRAGMENT = HEADER + Placement.OUTSIDE_GLSL + """
            uniform sampler2D atlas;
            uniform vec4 ink;
            uniform vec4 plate;
            in vec2 point;
            flat in float glyph;
            out vec4 pixel;
            void main() {
                float fromStroke = (1.0 - textureLod(atlas, point, 0.0).r) * REACH * unit;
                float pen = min(0.85 * unit + 0.12, REACH * unit - 0.5);
                float past = glyph < 0.0 ? outside(point, plateSize, 8.0 * unit) : fromStroke - pen;
                vec4 color = glyph < 0.0 ? plate : ink;
                pixel = vec4(color.rgb, 1.0) * color.a * clamp(0.5 - past, 0.0, 1.0);
            }
            """;

    private final Pipeline pipeline;
    private final StrokeAtlas atlas;
    private final Texture texture;
    private final float[] quads = new float[3 * BATCH];
    private int count;

    StrokePainter(Gpu gpu, StrokeAtlas atlas) {
        pipeline = Pipeline.fromSource(gpu, VERTEX, FRAGMENT, Placement.OVER).label("labels");
        this.atlas = atlas;
        texture = Texture.create2D(gpu, Format.R8, StrokeAtlas.WIDTH, StrokeAtlas.HEIGHT, Sampling.LINEAR);
        pipeline.setTexture("atlas", texture.label("font").upload(atlas.texels));
    }

    /** Call this before using a glyph beyond ASCII. */
    void loadAllGlyphs() {
        if (atlas.complete()) {
            texture.upload(atlas.texels);
        }
    }

    void setColor(String uniform, float red, float green, float blue, float alpha) {
        pipeline.setVec4(uniform, red, green, blue, alpha);
    }

    /** Starts a label with its plate. {@code unit} is the size of one of the font's units. */
    void begin(Placement frame, float unit, int left, int bottom, int width, int height) {
        pipeline.setVec2("frameSize", frame.width(), frame.height());
        pipeline.setVec2("plateSize", width, height);
        pipeline.setFloat("unit", unit);
        count = 0;
        add(-1, left, bottom);
    }

    void add(int glyph, float x, float y) {
        if (count == BATCH) {
            flush();
        }
        quads[3 * count] = x;
        quads[3 * count + 1] = y;
        quads[3 * count + 2] = glyph;
        count++;
    }

    void flush() {
        if (count > 0) {
            pipeline.set("quads", GlslType.VEC3, quads);
            pipeline.drawVertices(Primitive.TRIANGLES, 6 * count);
            count = 0;
        }
    }
}
