package easel.web;

import easel.SceneRunner;
import easel.tweak.Inspector;
import org.teavm.jso.JSBody;

/** Puts the inspector on the page. It is apart from its view, since TeaVM keeps all that a class exports once it is named. */
final class InspectorPanel {
    private InspectorPanel() {}

    /** The compiler empties this method for a published page with no tweaks. */
    static void show(SceneRunner runner) {
        showInspector(new InspectorView(Inspector.of(runner)));
    }

    @JSBody(params = "view", script = "showInspector(view);")
    private static native void showInspector(InspectorView view);
}
