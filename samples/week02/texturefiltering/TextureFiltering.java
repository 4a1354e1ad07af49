package week02.texturefiltering;

import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.Wrap;
import easel.gl.Gl;
import easel.input.Key;
import easel.text.Labels;

/**
 * How a texture is read where texels and pixels do not line up. Above, a fish of 16 by 16 texels is magnified, with
 * coordinates that run past 0 and 1. From the left: repeated, mirrored and clamped, all with the nearest texel; then
 * clamped with linear filtering. Below, a floor is minified. From the left: nearest and linear, which both shimmer far
 * away; mipmaps, which are calm but blurred; and mipmaps with anisotropy, which are calm and sharper. Space, a click or
 * a tap stops the floor. The floor's texture is set by name, and the fish's by hand, to show what a name stands for.
 */
public final class TextureFiltering implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.07f, 0.08f, 0.14f);
    private static final Sampling[] FISH_SAMPLINGS = {
        Sampling.NEAREST.withWrap(Wrap.REPEAT),
        Sampling.NEAREST.withWrap(Wrap.MIRROR),
        Sampling.NEAREST.withWrap(Wrap.CLAMP),
        Sampling.LINEAR.withWrap(Wrap.CLAMP),
    };
    private static final Sampling[] FLOOR_SAMPLINGS = {
        Sampling.NEAREST.withWrap(Wrap.REPEAT),
        Sampling.LINEAR.withWrap(Wrap.REPEAT),
        Sampling.TRILINEAR,
        Sampling.TRILINEAR.withAnisotropy(16),
    };
    private static final String[] FISH_NAMES = {"Repeat", "Mirror", "Clamp", "Clamp, linear"};
    private static final String[] FLOOR_NAMES = {"Nearest", "Linear", "Mipmaps", "Anisotropy"};
    private static final int COLUMNS = 4;
    private static final int FISH_UNIT = 3;

    @Tweak
    private boolean walking = true;
    /** How many fish would fit a panel's height. */
    @Tweak(min = 0.25f, max = 12)
    private float span = 2;

    private final Gl gl;
    private final Pipeline fishPipeline;
    private final Pipeline floorPipeline;
    private final Texture fish;
    private final Texture tiles;
    private final Labels labels;
    private float walked;

    public TextureFiltering(Gpu gpu) {
        gl = gpu.gl();
        labels = new Labels(gpu);
        fish = Texture.load(gpu, "fish.png", ColorSpace.SRGB);
        tiles = Texture.load(gpu, "tiles.png", ColorSpace.SRGB);
        fishPipeline = Pipeline.load(gpu, "fullscreen.vert", "fish.frag", RenderState.FLAT);
        floorPipeline = Pipeline.load(gpu, "fullscreen.vert", "floor.frag", RenderState.FLAT);

        // A sampler holds no texture, only the number of a texture unit. It reads whatever is bound to that unit.
        fishPipeline.setInt("fish", FISH_UNIT);
        // This picks a free unit, sets the sampler to it, and binds the texture there before each draw.
        floorPipeline.setTexture("tiles", tiles);
    }

    @Override
    public void draw(Frame frame) {
        if (frame.input().wasPressed(Key.SPACE) || frame.input().wasTapped()) {
            walking = !walking;
        }
        walked += walking ? 0.3f * frame.deltaTime() : 0;

        int gap = frame.height() / 45;
        int width = Math.max(1, (frame.width() - gap) / COLUMNS - gap);
        int fishHeight = Math.max(1, frame.height() * 2 / 5 - 2 * gap);
        int floorHeight = Math.max(1, frame.height() - fishHeight - 3 * gap);
        frame.backbuffer().begin(BACKGROUND);
        fishPipeline.setFloat("aspect", (float) width / fishHeight);
        fishPipeline.setFloat("span", span);
        floorPipeline.setFloat("aspect", (float) width / floorHeight);
        floorPipeline.setFloat("walked", walked % 1);

        for (int column = 0; column < COLUMNS; column++) {
            int left = gap + column * (width + gap);

            gl.viewport(left, floorHeight + 2 * gap, width, fishHeight); // The draw fills just this rectangle.
            fish.sampling(FISH_SAMPLINGS[column]);
            fish.bind(FISH_UNIT);
            fishPipeline.drawFullScreen();

            gl.viewport(left, gap, width, floorHeight);
            tiles.sampling(FLOOR_SAMPLINGS[column]);
            floorPipeline.drawFullScreen();

            float middle = (left + width / 2f) / frame.width();
            labels.draw(FISH_NAMES[column], middle, 0.665f);
            labels.draw(FLOOR_NAMES[column], middle, 0.07f);
        }
    }
}
