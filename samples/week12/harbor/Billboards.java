package week12.harbor;

import easel.Attribute;
import easel.ColorSpace;
import easel.Gpu;
import easel.Primitive;
import easel.RenderState;
import easel.Texture;
import easel.VertexBuffer;
import easel.VertexInput;
import org.joml.Vector3fc;

/** Draws the townsfolk and the gulls in one instanced draw, as upright cut-outs from a sprite sheet. */
final class Billboards {
    private static final int GULLS = 6;
    private static final int GULL_ROW = 3;
    private static final int FLOATS_EACH = 6;

    private final Townsperson[] townsfolk;
    private final Vector3fc flock;
    private final float[] values;
    private final VertexBuffer instances;
    private final VertexInput quads;
    private final SpriteBindings sprite;
    private final SpriteCastingBindings shadow;
    private int count;

    Billboards(Gpu gpu, View view, Townsperson[] townsfolk, Vector3fc flock) {
        this.townsfolk = townsfolk;
        this.flock = flock;
        values = new float[FLOATS_EACH * (townsfolk.length + GULLS)];
        instances = VertexBuffer.of(gpu, values);
        quads = VertexInput.create(gpu)
                .primitive(Primitive.TRIANGLE_STRIP)
                .perVertex(VertexBuffer.of(gpu, new float[] {0, 0, 1, 0, 0, 1, 1, 1}), Attribute.vec2(0))
                .perInstance(instances, Attribute.vec4(1), Attribute.vec2(2));
        Texture sheet = Texture.load(gpu, "townsfolk.png", ColorSpace.SRGB);
        sprite = SpriteBindings.load(gpu, RenderState.OPAQUE);
        sprite.setWorld(view.block);
        sprite.setSheet(sheet);
        sprite.setShadowMap(view.shadowMap().depthTexture());
        shadow = SpriteCastingBindings.load(gpu, RenderState.OPAQUE);
        shadow.setWorld(view.block);
        shadow.setSheet(sheet);
    }

    /** Chooses each one's place and its cell of the sheet. */
    void animate(float time) {
        count = 0;
        for (Townsperson person : townsfolk) {
            int column = person.isTalking() ? 4 + (int) (7 * time) % 4 : (int) (3 * time) % 4;
            add(person.place.x(), person.place.y(), person.place.z(), person.size, column, person.sheetRow);
        }
        for (int i = 0; i < GULLS; i++) {
            float angle = 0.25f * time + 2.4f * i;
            float radius = 3 + 0.8f * i;
            float x = flock.x() + radius * (float) Math.cos(angle);
            float z = flock.z() + radius * (float) Math.sin(angle);
            add(x, flock.y() + (float) Math.sin(1.7f * angle), z, 1, ((int) (9 * time) + 3 * i) % 8, GULL_ROW);
        }
        instances.update(0, values, values.length);
    }

    void draw() {
        sprite.drawInstanced(quads, count);
    }

    /** They turn to face the sun as they do any camera, so their shadows are never thin. */
    void drawShadows() {
        shadow.drawInstanced(quads, count);
    }

    private void add(float x, float y, float z, float size, int column, int row) {
        int at = FLOATS_EACH * count++;
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
        values[at + 3] = size;
        values[at + 4] = column;
        values[at + 5] = row;
    }
}
