package week05.stenciloutline;

import easel.ColorSpace;
import easel.Gpu;
import easel.RenderState;
import easel.Texture;
import easel.camera.Camera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.model.MaterialData;
import easel.model.Model;
import easel.model.Part;
import easel.model.TextureSlot;
import org.joml.Matrix4f;

/** The room and its props, lit as in week 3. */
final class Storeroom {
    final Prop lantern;
    final Prop teapot;

    private final Prop[] barrels;
    private final PropBindings lit;
    private final Mesh cube;
    private final Texture planks;
    private final Texture bricks;
    private final Texture crate;
    private final Matrix4f model = new Matrix4f();

    Storeroom(Gpu gpu) {
        lit = PropBindings.load(gpu, RenderState.OPAQUE);
        lantern = new Prop(Model.load(gpu, "lantern.glb"), 1.1f, -0.7f, 0.2f, 1.9f);
        teapot = new Prop(Model.load(gpu, "teapot.glb"), -1.2f, 0.6f, -0.3f, 1.1f);
        Model barrel = Model.load(gpu, "barrel.obj");
        barrels = new Prop[] {new Prop(barrel, -2.3f, -1.3f, 0, 1.5f), new Prop(barrel, 3.1f, -1.2f, 1, 1.5f)};
        cube = Mesh.upload(gpu, Shapes.cube());
        planks = Texture.load(gpu, "wood-color.jpg", ColorSpace.SRGB);
        bricks = Texture.load(gpu, "brick-color.jpg", ColorSpace.SRGB);
        crate = Texture.load(gpu, "crate.png", ColorSpace.SRGB);
        lit.setFootprints(0, -1.2f, 0.6f, 0.6f);
        lit.setFootprints(1, 1.1f, -0.7f, 0.6f);
        lit.setFootprints(2, 1.3f, 0.6f, 0.8f);
        lit.setFootprints(3, -2.3f, -1.3f, 0.7f);
        lit.setFootprints(4, 3.1f, -1.2f, 0.7f);
    }

    void drawScenery(Camera camera) {
        lit.setViewProjection(camera.viewProjection());
        lit.setEye(camera.position());
        for (Prop barrel : barrels) {
            draw(barrel, RenderState.OPAQUE);
        }
        lit.setGlow(0, 0, 0);
        lit.setGloss(0.05f);
        lit.setTint(0.8f, 0.8f, 0.8f, 1);
        drawBox(crate, 1, 1, model.translation(1.3f, 0.5f, 0.6f).rotateY(0.35f));
        lit.setTint(0.42f, 0.42f, 0.48f, 1);
        drawBox(planks, 6, 6, model.translation(0, -0.1f, 5).scale(16, 0.2f, 16));
        lit.setTint(0.4f, 0.6f, 0.85f, 1);
        drawBox(bricks, 9, 4, model.translation(0, 3.5f, -2.3f).scale(16, 7, 0.2f));
    }

    void draw(Prop prop, RenderState state) {
        lit.setState(state);
        lit.setRepeats(1, 1);
        for (Part part : prop.model().parts()) {
            MaterialData surface = part.material();
            lit.setModel(prop.placeOf(part));
            lit.setAlbedo(prop.model().texture(surface, TextureSlot.BASE_COLOR));
            lit.setTint(surface.baseColor());
            lit.setGlow(surface.emissive());
            lit.setGloss(1 - surface.roughness());
            lit.draw(prop.model().mesh(part));
        }
    }

    private void drawBox(Texture texture, float across, float up, Matrix4f place) {
        lit.setAlbedo(texture);
        lit.setRepeats(across, up);
        lit.setModel(place);
        lit.draw(cube);
    }
}
