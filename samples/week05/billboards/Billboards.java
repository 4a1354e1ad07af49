package week05.billboards;

import easel.Blend;
import easel.Clear;
import easel.Cull;
import easel.Frame;
import easel.Gpu;
import easel.Primitive;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import org.joml.Vector3f;

/**
 * A camp of flat pictures that turn to face the camera. Each is one quad, which its vertex shader spans along the
 * camera's right and up directions, around a pivot: the feet of a person, the middle of a bird. People, flames and birds
 * move by showing one cell of a sprite sheet after another. Show the quads, then look from above and compare the ways of
 * facing.
 */
public final class Billboards implements Scene {
    /** How the quads turn. */
    enum Facing {
        /** Not at all, like stage scenery. */
        FIXED,
        /** Around the vertical, so that trees and people stay standing. */
        UPRIGHT,
        /** All the way, to lie parallel to the screen. */
        SCREEN
    }

    private static final RenderState CUT_OUT =
            RenderState.OPAQUE.withCull(Cull.NONE).withAlphaToCoverage(true);
    private static final RenderState ADDED = RenderState.TRANSPARENT.withBlend(Blend.ADD);

    @Tweak
    private Facing facing = Facing.UPRIGHT;

    @Tweak(min = 0, max = 30)
    private float cellsPerSecond = 10;

    @Tweak
    private boolean showQuads;

    private final SpriteBindings sprites;
    private final GlowBindings glow;
    private final Camp camp;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0, 1.35f, 0)
            .distance(7.6f)
            .anglesDegrees(0, 7)
            .fieldOfViewDegrees(36)
            .keepWidth(1)
            .stayAbove(0.2f);
    private final Vector3f right = new Vector3f();
    private final Vector3f up = new Vector3f();

    public Billboards(Gpu gpu) {
        gpu.multisample(4);
        sprites = SpriteBindings.load(gpu, CUT_OUT);
        glow = GlowBindings.load(gpu, ADDED);
        camp = new Camp(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(Clear.BLACK);
        camp.drawSetting(camera, frame.time());
        drawSprites(frame.time());
        drawGlows(frame.time());
    }

    private void drawSprites(float time) {
        turn(facing);
        sprites.setViewProjection(camera.viewProjection());
        sprites.setRight(right);
        sprites.setUp(up);
        sprites.setShowQuads(showQuads);
        sprites.setTime(time);
        for (int i = 0; i < camp.sprites.size(); i++) {
            Sprite sprite = camp.sprites.get(i);
            Sprite.Sheet sheet = sprite.sheet();
            sprites.setSheet(sheet.texture());
            sprites.setGrid(sheet.columns(), sheet.rows());
            sprites.setCell(((int) (time * cellsPerSecond) + 3 * i) % sheet.columns(), sprite.row());
            sprites.setPivot(0.5f, sheet.pivotHeight());
            sprites.setGlowing(sheet.glowing());
            sprites.setAnchor(sprite.anchor());
            sprites.setSize(sprite.height() * sheet.cellAspect(), sprite.height());
            sprites.drawVertices(Primitive.TRIANGLE_STRIP, 4);
        }
    }

    /** Adding gives the same sum in any order, so the fire's halo and its sparks need no sorting. */
    private void drawGlows(float time) {
        turn(Facing.SCREEN);
        glow.setViewProjection(camera.viewProjection());
        glow.setRight(right);
        glow.setUp(up);
        glow.setPivot(0.5f, 0.5f);
        drawGlow(0, 0.85f, 0, 2.2f, 0.3f);
        for (int spark = 0; spark < 24; spark++) {
            float age = (0.3f * time + spark / 24f) % 1;
            float x = 0.7f * age * (float) Math.sin(2.4f * spark + 4 * age);
            float z = 0.7f * age * (float) Math.cos(1.7f * spark);
            drawGlow(x, 0.9f + 2.4f * age, z, 0.11f, 2 * (1 - age));
        }
    }

    private void drawGlow(float x, float y, float z, float size, float brightness) {
        glow.setAnchor(x, y, z);
        glow.setSize(size, size);
        glow.setBrightness(brightness);
        glow.drawVertices(Primitive.TRIANGLE_STRIP, 4);
    }

    /** Chooses the two directions in the world along which the quads are spanned. */
    private void turn(Facing way) {
        right.set(1, 0, 0);
        up.set(0, 1, 0);
        if (way != Facing.FIXED) {
            camera.view().positiveX(right); // The direction that the view matrix turns into +X.
        }
        if (way == Facing.SCREEN) {
            camera.view().positiveY(up);
        }
    }
}
