package week12.water;

import easel.ColorSpace;
import easel.Compare;
import easel.Cull;
import easel.Gpu;
import easel.RenderState;
import easel.Texture;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.model.Model;
import easel.model.Part;
import org.joml.Matrix4fc;

/** Everything but the water: a beach with a lighthouse, and the sky. It draws in sRGB. */
final class Islet {
    private final Model model;
    private final Mesh cube;
    private final LandBindings land;
    private final SkyBindings sky;

    Islet(Gpu gpu) {
        model = Model.load(gpu, "islet.glb");
        land = LandBindings.load(gpu, RenderState.OPAQUE);
        cube = Mesh.upload(gpu, Shapes.cube());
        sky = SkyBindings.load(
                gpu, RenderState.OPAQUE.withDepthTest(Compare.LESS_OR_EQUAL).withCull(Cull.FRONT));
        // LINEAR leaves the texels as they are, which is sRGB.
        sky.setFaces(Texture.loadCube(
                gpu,
                ColorSpace.LINEAR,
                "sky-day-px.jpg",
                "sky-day-nx.jpg",
                "sky-day-py.jpg",
                "sky-day-ny.jpg",
                "sky-day-pz.jpg",
                "sky-day-nz.jpg"));
    }

    /** Draws the sky, and as much of the land as lies between two heights. */
    void draw(Matrix4fc viewProjection, float lowest, float highest) {
        land.setViewProjection(viewProjection);
        land.setHeights(lowest, highest);
        for (Part part : model.parts()) {
            land.setGlow(part.material().emissive().x());
            land.draw(model.mesh(part));
        }
        sky.setViewProjection(viewProjection);
        sky.draw(cube);
    }
}
