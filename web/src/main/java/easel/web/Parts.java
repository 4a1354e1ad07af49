package easel.web;

import easel.SceneRunner;
import easel.tweak.Inspector;
import easel.tweak.SceneState;
import org.teavm.jso.JSBody;

/**
 * What a page runs beside its scene. Each class here adds a part to the one before, and a published script constructs the
 * first that is enough for its scene. TeaVM then leaves out what only the others reach, which is a third of a small script.
 *
 * <p>This one is for a scene with no tweaks and no camera.
 */
public class Parts {
    void setupStarts(SceneRunner runner) {}

    void setupEnded(SceneRunner runner) {}

    /** Takes what the reader has changed to the same scene on a new context. */
    void carryState(SceneRunner last, SceneRunner next) {}

    void showPanel(SceneRunner runner) {}

    /** For a scene with a camera, whose pose must outlast a lost context. */
    public static class WithState extends Parts {
        @Override
        void setupEnded(SceneRunner runner) {
            Inspector.attachWithoutFile(runner);
        }

        @Override
        void carryState(SceneRunner last, SceneRunner next) {
            SceneState.restore(next, SceneState.capture(last));
        }
    }

    /** For a scene with tweaks in its Java. */
    public static class WithPanel extends WithState {
        @Override
        void showPanel(SceneRunner runner) {
            showInspector(new InspectorView(Inspector.of(runner)));
        }

        @JSBody(params = "view", script = "showInspector(view);")
        private static native void showInspector(InspectorView view);
    }

    /** For a scene with saved values or with tweaks in its shaders, and for every script that is not a published page. */
    public static class All extends WithPanel {
        @Override
        void setupStarts(SceneRunner runner) {
            runner.useShaderProperties();
        }

        @Override
        void setupEnded(SceneRunner runner) {
            Inspector.attachTo(runner);
        }
    }
}
