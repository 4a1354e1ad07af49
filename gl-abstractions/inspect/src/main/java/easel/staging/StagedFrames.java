package easel.staging;

import easel.SceneRunner;
import easel.camera.Camera;
import easel.gl.Spelling;
import easel.tweak.Control;
import easel.tweak.Inspector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a scene's frames on the fixed clock, one for each call, as a {@link Staging} says. */
final class StagedFrames implements Runnable {
    private final SceneRunner runner;
    private final List<InputEvent> events;
    private final List<String> unsetTweaks;
    private final @Nullable CameraPlace place;
    private @Nullable Camera camera;
    private int width;
    private int height;
    private int frames;
    private int nextEvent;

    StagedFrames(Staging staging, SceneRunner runner) {
        this.runner = runner;
        events = staging.input() == null ? List.of() : staging.input().events();
        unsetTweaks = new ArrayList<>(staging.tweaks());
        place = staging.camera().isEmpty() ? null : CameraPlace.parse(staging.camera());
        width = runner.gpu().backbuffer().width();
        height = runner.gpu().backbuffer().height();
        setWhatIsThere();
    }

    @Override
    public void run() {
        frames++;
        while (nextEvent < events.size() && events.get(nextEvent).frame() <= frames) {
            InputEvent event = events.get(nextEvent++);
            event.sendTo(runner.input());
            if (event.kind() == InputEvent.Kind.SIZE) {
                width = (int) event.numbers()[0];
                height = (int) event.numbers()[1];
            }
        }
        runner.frame(SceneRunner.STEP, width, height);
        if (frames == 1) {
            setTheRest();
        }
    }

    private void setWhatIsThere() {
        if (!unsetTweaks.isEmpty() || (place != null && camera == null)) {
            Inspector.of(runner).refresh();
            unsetTweaks.removeIf(this::set);
        }
        if (place != null && camera == null) {
            camera = place.among(Inspector.of(runner).cameras());
            if (camera != null) {
                camera.lookAt(place.eye(), place.target());
            }
        }
    }

    /** By now the scene has also made what it makes in its first resize and draw. */
    private void setTheRest() {
        if (place != null && camera != null) {
            place.requireKept(camera);
        }
        setWhatIsThere();
        if (!unsetTweaks.isEmpty()) {
            String name = nameIn(unsetTweaks.get(0));
            List<String> known = names(Inspector.of(runner).controls());
            // The user may have meant a last part by itself.
            List<String> labels =
                    Inspector.of(runner).controls().stream().map(Control::label).toList();
            throw new StagingException("There is no tweak \"" + name + "\". "
                    + (known.isEmpty()
                            ? "The scene has none.\nTry: mark a field or a uniform with @Tweak."
                            : Spelling.suggest(name, Spelling.nearest(name, labels) == null ? known : labels)));
        }
        if (place != null && camera == null) {
            throw place.notAmong(Inspector.of(runner).cameras());
        }
    }

    /** Says whether there is such a tweak. A name's last part is enough, where only one tweak ends in it. */
    private boolean set(String tweak) {
        String name = nameIn(tweak);
        List<Control> all = Inspector.of(runner).controls();
        List<Control> meant = new ArrayList<>(all);
        meant.removeIf(control -> !control.name().equals(name));
        if (meant.isEmpty()) {
            meant.addAll(all);
            meant.removeIf(control ->
                    !control.name().equalsIgnoreCase(name) && !control.label().equalsIgnoreCase(name));
        }
        if (meant.size() > 1) {
            throw new StagingException("\"" + name + "\" could be any of these tweaks: "
                    + String.join(", ", names(meant)) + ".\nTry: give the whole name of one.");
        }
        for (Control control : meant) {
            String fault =
                    control.setText(tweak.substring(tweak.indexOf('=') + 1).trim());
            if (fault != null) {
                throw new StagingException("Cannot set " + tweak + ": " + control.name() + " " + fault);
            }
        }
        return !meant.isEmpty();
    }

    private static String nameIn(String tweak) {
        return tweak.substring(0, tweak.indexOf('=')).trim();
    }

    private static List<String> names(List<Control> controls) {
        return controls.stream().map(Control::name).toList();
    }
}
