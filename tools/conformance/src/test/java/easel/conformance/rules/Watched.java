package easel.conformance.rules;

import easel.SceneRunner;
import easel.debug.explain.BlankWatch;
import easel.rules.Kit;

/** Frames as a real backend runs them: watched for a blank picture, and then checked for the driver's errors. */
record Watched(Runnable checkDriver) implements Kit.Frames {
    @Override
    public Runnable of(SceneRunner runner) {
        BlankWatch watch = new BlankWatch(runner);
        return () -> {
            watch.frame(SceneRunner.STEP, Kit.SIZE, Kit.SIZE);
            checkDriver.run();
        };
    }
}
