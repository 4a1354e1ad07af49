package week11.imagebasedlighting;

import easel.Clear;
import easel.Framebuffer;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.Texture;
import easel.gl.Format;

/** The three textures that stand in for the sum over all directions. Each texel is one run of a fragment shader. */
final class LightMaps {
    /** The prefiltered map's levels, for roughness from 0 to 1. */
    static final int LEVELS = 5;

    final Texture irradiance;
    final Texture prefiltered;
    final Texture brdfTable;

    private final Gpu gpu;
    private final IrradianceBindings gather;
    private final PrefilterBindings prefilter;

    LightMaps(Gpu gpu) {
        this.gpu = gpu;
        gather = IrradianceBindings.load(gpu, RenderState.FLAT);
        prefilter = PrefilterBindings.load(gpu, RenderState.FLAT);
        irradiance =
                Texture.createCube(gpu, Format.RGBA16F, 16, Sampling.LINEAR).label("irradiance");
        prefiltered = Texture.createCube(gpu, Format.RGBA16F, 128, Sampling.TRILINEAR)
                .label("prefiltered")
                .levelRange(0, LEVELS - 1);

        // The table depends on the BRDF alone, so it serves every environment.
        brdfTable = Texture.create2D(gpu, Format.RG16F, 64, 64, Sampling.LINEAR).label("BRDF table");
        drawInto(brdfTable, 0, 0, TableBindings.load(gpu, RenderState.FLAT).pipeline());
    }

    /** Works out the two cube maps from a cube map of the surroundings, which must have mipmaps. */
    void fill(Texture surroundings) {
        gather.setSurroundings(surroundings);
        prefilter.setSurroundings(surroundings);
        for (int face = 0; face < 6; face++) {
            gather.setFace(face);
            drawInto(irradiance, face, 0, gather.pipeline());
            prefilter.setFace(face);
            for (int level = 0; level < LEVELS; level++) {
                prefilter.setRoughness(level / (LEVELS - 1f));
                prefilter.setSamples(64 * level * level); // A wider blur needs more, and has fewer texels to fill.
                drawInto(prefiltered, face, level, prefilter.pipeline());
            }
        }
    }

    private void drawInto(Texture texture, int face, int level, Pipeline pipeline) {
        try (Framebuffer target = Framebuffer.describe(texture.label())
                .color(texture, face, level)
                .build(gpu)) {
            target.begin(Clear.BLACK);
            pipeline.drawFullScreen();
        }
    }
}
