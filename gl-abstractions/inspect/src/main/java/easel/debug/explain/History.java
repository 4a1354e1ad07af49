package easel.debug.explain;

import easel.gl.state.GlObject;
import java.util.HashMap;
import java.util.Map;

/** What the frame has put into each texture and renderbuffer so far. */
final class History {
    /**
     * @param cleared whether this frame has cleared it
     * @param draws how many draws went to it since
     * @param marks how many of those drew something
     */
    record Contents(boolean cleared, int draws, int marks) {}

    private static final Contents UNTOUCHED = new Contents(false, 0, 0);

    private final Map<GlObject, Contents> contents = new HashMap<>();

    Contents of(GlObject object) {
        return contents.getOrDefault(object, UNTOUCHED);
    }

    void follow(Event event) {
        for (Event.Image image : event.writes) {
            Contents old = of(image.object());
            if (event.kind == Event.Kind.DRAW) {
                int mark = event.diagnosis.cause() == Cause.DRAWN ? 1 : 0;
                contents.put(image.object(), new Contents(old.cleared, old.draws + 1, old.marks + mark));
            } else if (event.replacesAll) {
                contents.put(image.object(), event.reads.isEmpty() ? new Contents(true, 0, 0) : of(event.reads.get(0)));
            }
        }
    }
}
