package easel.web;

import easel.FrameStatistics;
import easel.assets.Image;
import easel.tweak.Attached;
import easel.tweak.Control;
import easel.tweak.Inspector;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** An {@link Inspector}, as {@code inspector.js} calls it. */
public final class InspectorView {
    private final Inspector inspector;

    private @Nullable List<Control> shown;

    InspectorView(Inspector inspector) {
        this.inspector = inspector;
    }

    /** The controls if they are not those that it last gave, and otherwise null. */
    @JSExport
    @SuppressWarnings("ReferenceEquality")
    ControlView @Nullable [] newControls() {
        List<Control> controls = inspector.controls();
        if (controls == shown) {
            return null;
        }
        shown = controls;
        ControlView[] views = new ControlView[controls.size()];
        for (int i = 0; i < views.length; i++) {
            views[i] = new ControlView(controls.get(i));
        }
        return views;
    }

    @JSExport
    void refresh() {
        inspector.refresh();
    }

    @JSExport
    void resetAll() {
        inspector.resetAll();
    }

    @JSExport
    boolean hasCameras() {
        return inspector.hasCameras();
    }

    @JSExport
    void resetCameras() {
        inspector.resetCameras();
    }

    @JSExport
    String problems() {
        String text = "";
        for (String problem : inspector.problems()) {
            text += problem + "\n";
        }
        return text;
    }

    @JSExport
    String fileName() {
        return inspector.fileName();
    }

    @JSExport
    String textToSave() {
        return inspector.textToSave();
    }

    @JSExport
    boolean isPaused() {
        return inspector.isPaused();
    }

    @JSExport
    void setPaused(boolean paused) {
        inspector.setPaused(paused);
    }

    @JSExport
    void step() {
        inspector.step();
    }

    @JSExport
    double frameMilliseconds(int framesAgo) {
        return inspector.frameMilliseconds(framesAgo);
    }

    /** Gives each figure of the last frame. */
    @JSExport
    void listFigures(Figures figures) {
        FrameStatistics statistics = inspector.statistics();
        figures.add("Clock", inspector.time(), " s");
        figures.add("Frame", inspector.meanFrameMilliseconds(), " ms");
        figures.add("Draws", statistics.draws(), "");
        figures.add("Triangles", statistics.triangles(), "");
        figures.add("State changes", statistics.stateChanges(), "");
        figures.add("Memory", statistics.memoryBytes() / 1e6, " MB");
        for (int pass = 0; pass < statistics.passCount(); pass++) {
            figures.add("GPU, " + statistics.passName(pass), statistics.passMilliseconds(pass), " ms");
        }
    }

    /** The name and the description of each attachment, in turn. */
    @JSExport
    String[] attachments() {
        List<Attached> attachments = inspector.attachments();
        String[] texts = new String[2 * attachments.size()];
        for (int i = 0; i < attachments.size(); i++) {
            texts[2 * i] = attachments.get(i).name();
            texts[2 * i + 1] = attachments.get(i).description();
        }
        return texts;
    }

    /** Gives the picture of an attachment, if it has one. */
    @JSExport
    void showPicture(int index, int longestSide, Canvas canvas) {
        Image picture = inspector.picture(inspector.attachments().get(index), longestSide);
        if (picture != null) {
            canvas.put(picture.width(), picture.height(), Int8Array.fromJavaArray(picture.rgba()));
        }
    }

    /** Where the panel shows a picture. */
    interface Canvas extends JSObject {
        void put(int width, int height, Int8Array rgba);
    }

    /** The panel's list of figures. */
    interface Figures extends JSObject {
        void add(String name, double value, String unit);
    }
}
