package easel.build.check;

import easel.tour.View;
import java.util.List;

/**
 * The views that a scene is taken through after its first picture.
 *
 * @param longFrames whether the time between them passes in long frames, for a slow scene
 * @param resetsTweaks whether its saved values are undone first
 * @param timed whether the run is to find out if the scene is slow, so that it must paint every frame
 */
record Tour(List<View> views, boolean longFrames, boolean resetsTweaks, boolean timed) {
    static final Tour NONE = new Tour(List.of(), false, false, false);
    static final Tour TRIAL = new Tour(List.of(), false, false, true);
}
