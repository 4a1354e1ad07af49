package week12.harbor;

import easel.ColorSpace;
import easel.Compare;
import easel.Gpu;
import easel.RenderState;
import easel.Texture;

/** The skybox. It is drawn last, at the far plane, so it costs only the pixels that nothing else covered. */
final class Sky {
    private static final RenderState BEHIND_ALL =
            RenderState.FLAT.withDepthTest(Compare.LESS_OR_EQUAL).withDepthWrite(false);

    final WorldBlock world;

    private final SkyBindings sky;

    Sky(Gpu gpu) {

        sky = SkyBindings.load(gpu, BEHIND_ALL);
        sky.setFaces(Texture.loadCube(
                gpu,
                ColorSpace.SRGB,
                "sky-px.jpg",
                "sky-nx.jpg",
                "sky-py.jpg",
                "sky-ny.jpg",
                "sky-pz.jpg",
                "sky-nz.jpg"));
        world = sky.createWorld(gpu);
        sky.setWorld(world);
    }

    void draw() {
        sky.drawFullScreen();
    }
}
