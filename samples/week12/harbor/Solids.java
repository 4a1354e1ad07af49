package week12.harbor;

import easel.Cull;
import easel.Gpu;
import easel.RenderState;
import easel.mesh.Mesh;

/** Draws the level and the fox: toon-shaded, or into the shadow map. */
final class Solids {
    private static final RenderState CASTING =
            RenderState.OPAQUE.withCull(Cull.NONE).withPolygonOffset(2, 4);

    private final View view;
    private final Level level;
    private final Walker fox;
    private final Mesh foxMesh;
    private final ToonBindings toon;
    private final ToonSkinnedBindings skinnedToon;
    private final ShadowBindings shadow;
    private final ShadowSkinnedBindings skinnedShadow;

    Solids(Gpu gpu, View view, Level level, Walker fox) {
        this.view = view;
        this.level = level;
        this.fox = fox;
        foxMesh = fox.model.mesh(fox.model.parts()[0]);

        toon = ToonBindings.load(gpu, RenderState.OPAQUE);
        toon.setWorld(view.block);
        toon.setShadowMap(view.shadowMap().depthTexture());
        skinnedToon = ToonSkinnedBindings.load(gpu, RenderState.OPAQUE);
        skinnedToon.setWorld(view.block);
        skinnedToon.setShadowMap(view.shadowMap().depthTexture());
        skinnedToon.setJointMatrices(fox.joints.texture());
        skinnedToon.setGlow(0);

        shadow = ShadowBindings.load(gpu, CASTING);
        shadow.setWorld(view.block);
        skinnedShadow = ShadowSkinnedBindings.load(gpu, CASTING);
        skinnedShadow.setWorld(view.block);
        skinnedShadow.setJointMatrices(fox.joints.texture());
    }

    void draw() {
        skinnedToon.setModel(fox.transform);
        skinnedToon.draw(foxMesh);
        for (Piece piece : level.pieces) {
            if (view.sees(piece)) {
                toon.setModel(piece.transform);
                toon.setGlow(piece.glow);
                toon.draw(piece.mesh);
            }
        }
    }

    void drawShadows() {
        skinnedShadow.setModel(fox.transform);
        skinnedShadow.draw(foxMesh);
        for (Piece piece : level.pieces) {
            if (view.sees(piece)) {
                shadow.setModel(piece.transform);
                shadow.draw(piece.mesh);
            }
        }
    }
}
