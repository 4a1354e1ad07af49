package easel.debug.explain;

import easel.debug.Words;
import easel.debug.explain.Event.Image;
import easel.gl.state.GlObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows what each draw wrote through the rest of the frame, backwards from the screen. */
final class Fates {
    /** From worst to best. */
    private enum End {
        UNUSED,
        ERASED,
        PASSED_ON,
        TESTED,
        SHOWN
    }

    private record Fate(End end, @Nullable Event by) {}

    private static final Fate UNUSED = new Fate(End.UNUSED, null);

    /** What will become of each object's contents as they are at the event being looked at. */
    private final Map<GlObject, Fate> objects = new HashMap<>();

    /** The images that will be replaced before anything reads them, and by which event. */
    private final Map<Image, Event> erased = new HashMap<>();

    private Fates() {}

    /** Changes the diagnoses of the draws whose work is lost, and of those that work only through depth or stencil. */
    static void settle(List<Event> events, GlObject screen) {
        Fates fates = new Fates();
        Fate shown = new Fate(End.SHOWN, null);
        fates.objects.put(screen, shown);
        // A first round finds what the next frame will read before it writes it.
        fates.follow(events, false);
        fates.erased.keySet().forEach(image -> fates.objects.remove(image.object()));
        fates.erased.clear();
        fates.objects.values().removeIf(fate -> fate.end != End.SHOWN);
        fates.objects.put(screen, shown);
        fates.follow(events, true);
    }

    private void follow(List<Event> events, boolean update) {
        for (int i = events.size() - 1; i >= 0; i--) {
            Event event = events.get(i);
            Fate fate = event.kind == Event.Kind.READ_BACK ? new Fate(End.SHOWN, null) : UNUSED;
            for (Image image : event.writes) {
                fate = better(fate, fateOf(image));
            }
            End end = fate.end;
            if (event.kind == Event.Kind.DRAW) {
                Diagnosis diagnosis = diagnosis(event, fate);
                event.diagnosis = update ? diagnosis : event.diagnosis;
                boolean counts =
                        diagnosis.cause() == Cause.PREPARES || (diagnosis.cause() == Cause.DRAWN && end == End.SHOWN);
                end = counts ? End.SHOWN : End.PASSED_ON;
                event.shows = counts && diagnosis.cause() == Cause.DRAWN;
                if ((counts || !event.colorless) && event.tests != null) {
                    use(event.tests.object(), new Fate(End.TESTED, event));
                }
            }
            for (Image image : event.writes) {
                if (event.replacesAll && objects.containsKey(image.object())) {
                    erased.put(image, event);
                }
            }
            for (GlObject read : event.reads) {
                // A resolve is Easel's own doing, so a copy passes on what becomes of its result.
                use(read, event.kind == Event.Kind.COPY ? fate : new Fate(end, event));
            }
        }
    }

    private Diagnosis diagnosis(Event draw, Fate color) {
        Diagnosis diagnosis = draw.diagnosis;
        Fate tests = draw.writesTests && draw.tests != null ? fateOf(draw.tests) : UNUSED;
        boolean showsItself = diagnosis.cause() == Cause.DRAWN && color.end == End.SHOWN;
        if (!showsItself && (tests.end == End.SHOWN || (draw.colorless && tests.end == End.TESTED))) {
            return Cause.PREPARES.because("writes depth or stencil that later draws use.");
        }
        if (diagnosis.cause() != Cause.DRAWN) {
            return diagnosis;
        }
        Fate fate = better(color, tests.end == End.TESTED ? UNUSED : tests);
        Event by = fate.by;
        if (fate.end == End.UNUSED) {
            return Cause.NEVER_SHOWN.because(diagnosis.what() + " But nothing in this frame samples or copies "
                    + Words.target(draw.target()) + " afterwards.");
        }
        if (fate.end == End.ERASED && by != null) {
            Cause cause = by.kind == Event.Kind.CLEAR ? Cause.CLEARED : Cause.COVERED;
            return cause.because(
                    diagnosis.what() + " Then " + by + " replaces all of " + Words.target(by.target()) + ".");
        }
        return fate.end == End.PASSED_ON
                ? Cause.DRAWN.because(diagnosis.what() + " It is lost on the way to the screen, at " + by + ".")
                : diagnosis;
    }

    private Fate fateOf(Image image) {
        Event eraser = erased.get(image);
        return eraser != null ? new Fate(End.ERASED, eraser) : objects.getOrDefault(image.object(), UNUSED);
    }

    private void use(GlObject object, Fate fate) {
        if (fate.end != End.UNUSED) {
            boolean overwritten = erased.keySet().removeIf(image -> image.object() == object);
            objects.put(object, overwritten ? fate : better(fate, objects.getOrDefault(object, UNUSED)));
        }
    }

    private static Fate better(Fate one, Fate other) {
        return other.end.compareTo(one.end) > 0 ? other : one;
    }
}
