package easel.debug.explain;

import easel.debug.Area;
import easel.debug.ImageRef;
import easel.debug.Step;
import easel.debug.Words;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.state.FramebufferState;
import easel.gl.state.GlObject;
import easel.gl.state.RasterState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Looks for what spoils a picture without blanking it: NaN, encoding to sRGB twice, and solids that are inside out. */
final class Suspicions {
    private static final int MOST_SCANS = 64;
    private static final List<String> COLOR_NAMES = List.of("albedo", "diffuse", "basecolor", "colormap", "colortex");

    final List<Finding> findings = new ArrayList<>();

    private final Lab lab;
    private final Set<String> raised = new HashSet<>();

    /** The images that hold colors encoded to sRGB by a shader, and the draw that did so. */
    private final Map<GlObject, Event> encoded = new HashMap<>();

    private boolean foundNan;
    private int scans;

    Suspicions(Lab lab) {
        this.lab = lab;
    }

    /** Follows encoded colors through the frame. */
    void follow(Event event) {
        Event encoder = event.kind == Event.Kind.DRAW && encodes(event.step) ? event : null;
        if (event.kind == Event.Kind.COPY && !event.reads.isEmpty()) {
            encoder = encoded.get(event.reads.get(0));
        }
        for (Event.Image image : event.writes) {
            if (encoder != null) {
                encoded.put(image.object(), encoder);
            } else if (event.replacesAll) {
                encoded.remove(image.object());
            }
        }
    }

    void checkWinding(Event draw, Footprint footprint, MatrixClues clues) {
        RasterState raster = draw.step.raster();
        // Culling front faces on purpose is how outlines, shadows and light volumes are drawn.
        boolean ordinary = raster.cullFace == Gl.BACK && (raster.depthFunc == Gl.LESS || raster.depthFunc == Gl.LEQUAL);
        if (ordinary && !draw.colorless && footprint.showsFarSide() && raised.add("winding " + draw.site())) {
            add(
                    Cause.INSIDE_OUT,
                    draw,
                    "is a solid whose near side is culled, so that the inside of its far side shows."
                            + clues.mirroring());
        }
    }

    void checkColors(Event draw, Shading shading) {
        int nans = shading.colors.nans();
        if (nans > 0 && !foundNan) {
            foundNan = true;
            if (draw.diagnosis.cause() != Cause.NAN_COLOR
                    || !floatColors(draw.step.target()).isEmpty()) {
                add(
                        Cause.FIRST_NAN,
                        draw,
                        "writes NaN to " + Words.count(nans, "pixel") + ", and pass \""
                                + draw.step.pass().name() + "\" is the first to have any.");
            }
        }
        if (shading.trial.hasColor() && encodes(draw.step) && raised.add("sRGB " + draw.site())) {
            checkEncoding(draw, shading);
        }
    }

    /** Finds the NaN of draws that were not tried, and in attachments after the first. The step must have been made. */
    void checkPassEnd(Step last) {
        for (ImageRef image : floatColors(last.target())) {
            if (foundNan || ++scans > MOST_SCANS) {
                return;
            }
            int nans = lab.scratch.read(image, Area.of(last.target())).nans();
            lab.replay.repair();
            if (nans > 0) {
                foundNan = true;
                String what = "pass \"" + last.pass().name() + "\" is the first to end with NaN, in "
                        + Words.count(nans, "pixel") + " of " + image.object() + ".";
                findings.add(new Finding(Cause.FIRST_NAN, true, what, last.sceneLine()));
            }
        }
    }

    private void checkEncoding(Event draw, Shading shading) {
        for (Step.TextureUse use : shading.trial.replaceableTextures()) {
            Format format = use.image().storage().format();
            Event encoder = encoded.get(use.texture());
            boolean plainImage = (format == Format.RGBA8 || format == Format.RGB8)
                    && !use.texture().wasAttached();
            if ((encoder != null || (plainImage && soundsLikeColor(use))) && brightens(use, shading)) {
                String why = encoder != null
                        ? "which " + encoder + " has encoded already."
                        : "which sounds like a color image, but is " + format + " and so is not decoded when read.";
                add(Cause.DOUBLE_SRGB, draw, "encodes to sRGB what it reads from " + Words.texture(use) + ", " + why);
                return;
            }
        }
    }

    /** The shader's text may encode in a branch that is not taken. Really encoded, 4 times the light gives about 2. */
    private static boolean brightens(Step.TextureUse use, Shading shading) {
        float dim = shading.trial.colorsWith(use, 8, shading.reached).most(1);
        float bright = shading.trial.colorsWith(use, 32, shading.reached).most(1);
        return bright > 1.3 * dim && bright < 2.8 * dim;
    }

    private static boolean soundsLikeColor(Step.TextureUse use) {
        String names = (use.name() + " " + use.texture().name()).toLowerCase(Locale.ROOT);
        for (String word : COLOR_NAMES) {
            if (names.contains(word)) {
                return true;
            }
        }
        return false;
    }

    private boolean encodes(Step step) {
        return lab.text(Lab.drawOf(step).program().fragmentSource).encodesSrgb();
    }

    private static List<ImageRef> floatColors(Step.Target target) {
        List<ImageRef> images = new ArrayList<>();
        for (int point = 0; point < FramebufferState.DEPTH; point++) {
            ImageRef image = target.drawnColor(point);
            if (image != null && image.storage().format().isFloat()) {
                images.add(image);
            }
        }
        return images;
    }

    private void add(Cause cause, Event draw, String what) {
        findings.add(new Finding(cause, true, draw.subject() + " " + what, draw.step.sceneLine()));
    }
}
