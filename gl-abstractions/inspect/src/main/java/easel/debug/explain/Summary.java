package easel.debug.explain;

import easel.debug.Finding;
import easel.gl.state.FramebufferState;
import easel.gl.state.GlObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the diagnoses of a frame's draws into an {@link Explanation}. */
final class Summary {
    private static final int MOST_NUMBERS_LISTED = 4;

    /** What happens to some of the objects in any scene that has many. */
    private static final List<Cause> OUT_OF_SIGHT = List.of(
            Cause.OFF_SCREEN,
            Cause.BEHIND_CAMERA,
            Cause.BEFORE_NEAR_PLANE,
            Cause.BEYOND_FAR_PLANE,
            Cause.TOO_SMALL,
            Cause.CULLED,
            Cause.DEPTH_REJECTED);

    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, List<Event>> groups = new LinkedHashMap<>();
    private final Set<String> showingSites = new HashSet<>();
    private int draws;
    private int showing;
    private int assumed;
    private boolean hasFault;

    /** Whether a draw that shows fills the screen. */
    private boolean filled;

    private @Nullable Event lastClear;

    Summary(List<Event> events, FramebufferState backbuffer) {
        for (Event event : events) {
            if (event.kind == Event.Kind.DRAW) {
                groups.computeIfAbsent(event.site() + event.diagnosis.cause(), key -> new ArrayList<>())
                        .add(event);
                draws++;
                if (event.shows) {
                    showingSites.add(event.site());
                }
                showing += event.shows ? 1 : 0;
                assumed += event.assumed ? 1 : 0;
                filled |= event.shows && event.replacesAll;
            } else if (event.kind == Event.Kind.CLEAR && writes(event, backbuffer.attachments[0].object)) {
                lastClear = event;
            }
        }
        for (List<Event> group : groups.values()) {
            Finding finding = finding(group);
            findings.add(finding);
            hasFault |= finding.needsFixing();
        }
    }

    /** {@code flatColor} is the color of every pixel, or null if they differ. */
    Explanation explanation(@Nullable Pixels flatColor, List<Finding> remarks) {
        findings.addAll(remarks);
        String tally = tally();
        if (flatColor == null) {
            return new Explanation(false, "The frame is not blank." + tally, findings);
        }
        String color = flatColor.example(3);
        boolean clearColor = lastClear != null && clearColor(lastClear).isNear(flatColor);
        if (!hasFault && showing > 0 && (filled || !clearColor)) {
            return new Explanation(false, "The frame is drawn all in one color, " + color + "." + tally, findings);
        }
        if (!hasFault) {
            findings.add(withoutFault());
        }
        String every = clearColor ? "the clear color, " : "";
        return new Explanation(true, "every pixel is " + every + color + "." + tally, findings);
    }

    private String tally() {
        if (draws <= 1) {
            return draws == 0 ? "" : showing == 0 ? " Its one draw does not show." : " Its one draw shows.";
        }
        if (showing == 0) {
            return " None of its " + draws + " draws shows.";
        }
        return " Of its " + draws + " draws, " + (assumed > 0 ? "about " : "") + showing
                + (showing == 1 ? " shows." : " show.");
    }

    private Finding withoutFault() {
        String line = lastClear == null ? null : lastClear.step.sceneLine();
        if (showing > 0) {
            return new Finding(
                    Cause.UNSURE,
                    true,
                    "some draws change the picture, and yet it ends up blank. Later ones may paint over them.",
                    null,
                    line);
        }
        String what = draws > 0
                ? "no draw writes color to the backbuffer."
                : lastClear == null
                        ? "the frame neither clears the backbuffer nor draws."
                        : "the frame clears the backbuffer, and draws nothing.";
        return new Finding(Cause.NO_DRAWS, true, what, null, line);
    }

    private Finding finding(List<Event> group) {
        Event first = group.get(0);
        StringBuilder what = new StringBuilder(first.subject() + " " + first.diagnosis.what());
        if (group.size() > 1) {
            what.append("\nThe cause is the same for ").append(group.size() == 2 ? "draw " : "draws ");
            int untried = 0;
            for (int i = 1; i < group.size(); i++) {
                untried += group.get(i).assumed ? 1 : 0;
                if (i <= MOST_NUMBERS_LISTED) {
                    what.append(i == 1 ? "" : i == group.size() - 1 ? " and " : ", ")
                            .append(group.get(i).number);
                }
            }
            int unlisted = group.size() - 1 - MOST_NUMBERS_LISTED;
            what.append(unlisted > 0 ? " and " + unlisted + " more" : "").append(", from the same line.");
            if (untried > 0) {
                what.append(" That is a guess for " + untried + " of them, which were not tried.");
            }
        }
        Cause cause = first.diagnosis.cause();
        boolean usual = OUT_OF_SIGHT.contains(cause) && showingSites.contains(first.site());
        if (usual) {
            what.append("\nOther draws from this line show, so this is probably as it should be.");
        }
        return new Finding(cause, cause.isFault() && !usual, what.toString(), null, first.step.sceneLine());
    }

    private static boolean writes(Event event, @Nullable GlObject object) {
        return !event.writes.isEmpty() && event.writes.get(0).object() == object;
    }

    private static Pixels clearColor(Event clear) {
        boolean plain = clear.step.call().name().equals("clear");
        float[] color = !plain && clear.step.call().argument(2) instanceof float[] given
                ? given
                : clear.step.raster().clearColor;
        return new Pixels(color);
    }
}
