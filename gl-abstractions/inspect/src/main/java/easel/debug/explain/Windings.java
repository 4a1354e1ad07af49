package easel.debug.explain;

import easel.debug.Finding;
import easel.gl.Gl;
import easel.gl.state.RasterState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Looks for solids that are inside out, which spoils a picture without blanking it. */
final class Windings {
    final List<Finding> findings = new ArrayList<>();

    private final Set<String> raised = new HashSet<>();

    void check(Event draw, Footprint footprint, MatrixClues clues) {
        RasterState raster = draw.step.raster();
        // Culling front faces on purpose is how outlines, shadows and light volumes are drawn.
        boolean ordinary = raster.cullFace == Gl.BACK && (raster.depthFunc == Gl.LESS || raster.depthFunc == Gl.LEQUAL);
        if (ordinary && !draw.colorless && footprint.showsFarSide() && raised.add(draw.site())) {
            String what = " is a solid whose near side is culled, so that the inside of its far side shows.";
            findings.add(new Finding(
                    Cause.INSIDE_OUT, true, draw.subject() + what + clues.mirroring(), null, draw.step.sceneLine()));
        }
    }
}
