package easel.debug.explain;

import easel.debug.Area;
import easel.debug.ImageRef;
import easel.debug.Step;
import easel.debug.Words;
import easel.gl.Gl;
import easel.gl.state.RasterState;
import easel.gl.state.Storage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Examines a draw whose fragments pass every test, from what its shader writes and what that changes in the target. */
final class Shading {
    /** Each suspect costs a draw and a read-back. */
    private static final int MOST_SUSPECTS = 12;

    private final Trial trial;
    private final boolean[] reached;

    /** What the shader writes; none if it has no float output. */
    private final Pixels colors;

    private final RasterState raster;
    private final Pixels before;
    private final int changed;

    /** Carries the draw out. {@code channels} is 3 if the target's alpha does not matter, and otherwise 4. */
    Shading(Trial trial, boolean[] reached, int channels) {
        this.trial = trial;
        this.reached = reached;
        raster = trial.step.raster();
        colors = trial.hasColor() ? trial.colors(reached) : new Pixels(new float[0]);
        List<Pixels> stored = trial.stored();
        trial.carryOut();
        List<Pixels> after = trial.stored();
        int most = 0;
        for (int i = 0; i < stored.size(); i++) {
            most = Math.max(most, stored.get(i).differences(after.get(i), channels));
        }
        changed = most;
        before = stored.get(0).only(reached);
    }

    /** With {@code thorough}, it also looks for the input that makes a black draw black. */
    Diagnosis diagnosis(Event draw, History history, boolean thorough) {
        String covers = "covers " + Words.count(Trial.count(reached), "pixel");
        String writes = covers + ", and its shader writes " + colors.example(4);
        // NaN beside a picture may be a background that nobody sees. If it does harm, that is a Mistake.
        if (2 * colors.nans() > colors.size() && colors.isBlack()) {
            return Cause.NAN_COLOR.because(covers + ", and its shader writes NaN to " + colors.nans() + " of them.");
        }
        if (changed == 0 && raster.isOn(RasterState.BLEND) && colors.isTransparent()) {
            return blendedAway(writes);
        }
        // The other attachments may well hold something.
        boolean speaksForAll = draw.writes.size() == 1 || changed == 0;
        Diagnosis empty = speaksForAll && colors.isFlat() ? emptySource(history) : null;
        if (empty != null) {
            return empty;
        }
        if (speaksForAll && colors.isBlack()) {
            return Cause.BLACK.because(writes + "." + (thorough ? blackClue() : ""));
        }
        if (changed > 0) {
            return Cause.DRAWN.because("changes " + Words.count(changed, "pixel") + ".");
        }
        if (colors.size() > 0 && !colors.isNear(before)) {
            if ((raster.colorMask & 7) != 7) {
                return Cause.MASKED.because(writes + ", but the color mask is " + Words.mask(raster) + ".");
            }
            if (raster.isOn(RasterState.BLEND)) {
                return blendedAway(writes);
            }
        }
        boolean onBackground = history.of(draw.writes.get(0).object()).marks() == 0 && before.isFlat();
        return onBackground && history.of(draw.writes.get(0).object()).cleared()
                ? Cause.SAME_COLOR.because(covers + " with the color that is there already, " + before.example(3) + ".")
                : Cause.DRAWN.because(covers + ", with what they held already.");
    }

    private Diagnosis blendedAway(String writes) {
        return Cause.BLENDED_AWAY.because(
                writes + ". Blending with " + Words.blending(raster) + " leaves " + before.example(3) + " as it was.");
    }

    /** For a draw of one flat color: a render target that it depends on, and that holds no picture. */
    private @Nullable Diagnosis emptySource(History history) {
        for (Step.TextureUse use : trial.replaceableTextures()) {
            ImageRef image = use.image();
            Storage storage = image.storage();
            History.Contents contents = history.of(use.texture());
            if (!use.texture().wasAttached() || contents.marks() > 0 || !isReadable(use)) {
                continue;
            }
            Pixels texels = trial.lab.scratch.read(image, new Area(0, 0, storage.width(), storage.height()));
            if (texels.isFlat() && trial.colorsWith(use, 77, reached).differences(colors, 3) > 0) {
                String why = contents.draws() > 0
                        ? "The " + (contents.draws() == 1 ? "draw" : contents.draws() + " draws")
                                + " into it left nothing."
                        : contents.cleared()
                                ? "It was cleared, and nothing was drawn into it before this draw."
                                : "Nothing was drawn into it in this frame before this draw.";
                return Cause.EMPTY_SOURCE.because("samples " + Words.texture(use) + ", in which every texel is "
                        + texels.example(3) + ". " + why);
            }
        }
        return null;
    }

    private static boolean isReadable(Step.TextureUse use) {
        Storage storage = use.image().storage();
        return use.texture().target == Gl.TEXTURE_2D
                && storage.format().isRenderable()
                && !storage.format().hasDepth();
    }

    private String blackClue() {
        int tried = 0;
        for (Step.TextureUse use : trial.replaceableTextures()) {
            if (tried++ < MOST_SUSPECTS && hasColor(trial.colorsWith(use, 255, reached))) {
                return " It has color when " + Words.texture(use) + " is replaced by a white one, so look at that"
                        + " texture's contents" + (use.levels() > 1 ? ", its mipmaps" : "") + " and the coordinates.";
            }
        }
        ShaderText fragment = trial.lab.text(trial.draw.program().fragmentSource);
        for (Step.UniformValue value : trial.draw.uniforms()) {
            float[] floats = value.floats();
            boolean suspect =
                    value.uniform().activeElements > 0 && value.uniform().type.columns() == 1 && isZero(floats);
            if (suspect && tried++ < MOST_SUSPECTS && hasColor(trial.colorsWithOnes(value, reached))) {
                return " Uniform " + value.uniform().name + " is "
                        + (floats.length == 1 ? "0" : Words.vector(floats, 0, Math.min(4, floats.length)))
                        + ", and with 1 in its place the draw has color.";
            }
        }
        return colors.most(0) < 0 && fragment.uses("dot")
                ? " It is below 0, as a dot product is when the light is behind the surface."
                : "";
    }

    private static boolean hasColor(Pixels pixels) {
        return !pixels.isBlack() && pixels.nans() == 0;
    }

    /** The alpha of a color does not count. */
    private static boolean isZero(float[] floats) {
        for (int i = 0; i < (floats.length == 4 ? 3 : floats.length); i++) {
            if (floats[i] != 0) {
                return false;
            }
        }
        return floats.length > 0;
    }
}
