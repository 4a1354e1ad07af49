package easel.debug.explain;

import easel.debug.Area;
import easel.debug.Call;
import easel.debug.Recording;
import easel.debug.Step;
import easel.debug.Words;
import easel.gl.Gl;
import easel.gl.state.RasterState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Goes through a recorded frame, and gives each draw a diagnosis of what it did at the moment when it was made. */
final class Examiner {
    /** Experiments are paid for in the pixels that they read back, with a least price for the round trips. */
    private static final int LEAST_PRICE = 60_000;

    /** Every draw is tried until this much is spent, and then each line's 1st, 2nd, 4th, 8th and so on. */
    private static final int FOR_EVERY_DRAW = 6_000_000;

    private static final int FOR_SOME_DRAWS = 60_000_000;

    final List<Event> events = new ArrayList<>();
    final Windings windings = new Windings();

    private final Lab lab;
    private final Recording recording;
    private final History history = new History();
    private final Map<String, Integer> drawsInView = new HashMap<>();
    private final Map<String, Diagnosis> lastTried = new HashMap<>();
    private final Map<Integer, Step> lastStepByFramebuffer = new HashMap<>();
    private int readFramebuffer;
    private int spent;

    Examiner(Lab lab, Recording recording) {
        this.lab = lab;
        this.recording = recording;
    }

    void examineAll() {
        List<Step> steps = recording.steps();
        Map<Integer, Footprint> footprints = Footprint.ofAll(recording);
        int draws = 0;
        int nextCall = 0;
        for (Step step : steps) {
            followReads(nextCall, step.callIndex());
            nextCall = step.callIndex();
            lab.replay.runUpTo(step);
            if (step.draw() == null) {
                add(Event.ofColor(step));
                add(Event.ofDepth(step));
            } else {
                Event draw = Event.draw(step, ++draws);
                examine(draw, footprints.get(step.index()));
                add(draw);
            }
            lab.replay.runThrough(step);
            lastStepByFramebuffer.put(step.target().framebuffer().driverHandle, step);
        }
        followReads(nextCall, recording.calls().size());
    }

    private void add(Event event) {
        events.add(event);
        history.follow(event);
    }

    /** What the scene reads back has been put to use, though it is never shown. */
    private void followReads(int from, int to) {
        for (Call call : recording.calls().subList(from, to)) {
            if (call.name().equals("bindFramebuffer") && call.intArgument(0) != Gl.DRAW_FRAMEBUFFER) {
                readFramebuffer = call.intArgument(1);
            }
            Step last = call.name().equals("readPixels") ? lastStepByFramebuffer.get(readFramebuffer) : null;
            if (last != null) {
                events.add(Event.readBack(last));
            }
        }
    }

    private void examine(Event draw, @Nullable Footprint footprint) {
        Step step = draw.step;
        GeometryDiagnosis geometry = new GeometryDiagnosis(lab, step);
        Diagnosis diagnosis = geometry.fromState();
        if (diagnosis != null) {
            draw.conclude(diagnosis);
            return;
        }
        Trial trial = new Trial(lab, step, Footprint.bounds(footprint, step));
        if (footprint != null && footprint.complete && footprint.count(Footprint.Fate.KEPT) == 0) {
            draw.conclude(withoutCulling(geometry.fromFootprint(footprint), draw, trial));
        } else if (footprint != null && trial.area.isEmpty()) {
            draw.conclude(geometry.uncovered(footprint));
        } else if (canAfford(draw.site(), trial) && trial.isPossible()) {
            experiment(draw, trial, footprint, geometry);
            lab.replay.repair();
            lastTried.put(draw.site(), draw.diagnosis);
        } else {
            Diagnosis last = lastTried.get(draw.site());
            draw.assumed = last != null;
            draw.conclude(last != null ? last : Cause.UNSURE.because("was not tried: the frame has too many draws."));
        }
        if (footprint != null && footprint.showsFarSide()) {
            windings.check(draw, footprint, geometry.clues());
        }
    }

    /** Only a line's first culled draw is worded in full, so only that one is tried without culling. */
    private Diagnosis withoutCulling(Diagnosis diagnosis, Event draw, Trial trial) {
        String site = "culled " + draw.site();
        if (diagnosis.cause() != Cause.CULLED
                || drawsInView.containsKey(site)
                || trial.area.isEmpty()
                || !canAfford(site, trial)
                || !trial.isPossible()) {
            return diagnosis;
        }
        int reach = trial.reachWithout(RasterState.CULL_FACE);
        lab.replay.repair();
        return Cause.CULLED.because(diagnosis.what()
                + (reach > 0
                        ? " Without culling it covers " + Words.count(reach, "pixel") + "."
                        : " Without culling it would still cover nothing, so there is a second cause."));
    }

    private void experiment(Event draw, Trial trial, @Nullable Footprint footprint, GeometryDiagnosis geometry) {
        RasterState raster = draw.step.raster();
        boolean[] reached = trial.reached(0);
        int reach = Trial.count(reached);
        if (reach == 0) {
            Diagnosis rejection = new Rejections(trial, footprint).find();
            draw.conclude(rejection != null ? rejection : geometry.uncovered(footprint));
            return;
        }
        String covers = "covers " + Words.count(reach, "pixel");
        if (draw.colorless) {
            draw.conclude(
                    draw.writes.isEmpty()
                            ? Cause.DRAWN.because(covers + " of a target that has no color.")
                            : Cause.MASKED.because(covers + ", but the color mask is " + Words.mask(raster) + "."));
            return;
        }
        Diagnosis last = lastTried.get(draw.site());
        boolean culls = last == null && footprint != null && footprint.count(Footprint.Fate.CULLED) > 0;
        int culled = culls ? trial.reachWithout(RasterState.CULL_FACE) - reach : 0;
        Shading shading = new Shading(trial, reached, draw.target() == recording.mirror().backbuffer ? 3 : 4);
        Diagnosis diagnosis = shading.diagnosis(draw, history, last == null || last.cause() != Cause.BLACK);
        // A few pixels along a solid's outline go either way.
        draw.conclude(
                diagnosis.cause() == Cause.DRAWN && culled > 2 + reach / 50
                        ? Cause.DRAWN.because(diagnosis.what() + " Without culling it would cover " + culled + " more.")
                        : diagnosis);
        draw.replacesAll = reach == Area.of(draw.step.target()).pixels()
                && !raster.isOn(RasterState.BLEND)
                && (raster.colorMask & 7) == 7;
    }

    private boolean canAfford(String site, Trial trial) {
        boolean sampled = Integer.bitCount(drawsInView.merge(site, 1, Integer::sum)) == 1;
        if (spent >= (sampled ? FOR_SOME_DRAWS : FOR_EVERY_DRAW)) {
            return false;
        }
        spent += Math.max(LEAST_PRICE, trial.area.pixels());
        return true;
    }
}
