package easel.debug.story;

import easel.shaders.run.Entry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * How much of a run a listing shows.
 *
 * @param depth how many calls deep it goes
 * @param turns how many turns of a loop it shows before the last
 * @param everyCall whether it goes into includes, and into a function more than once
 */
record Selection(int depth, int turns, boolean everyCall) {
    static final Selection ALL = new Selection(Integer.MAX_VALUE, 100, true);

    /** The entries to show. Each row of turns that is left out becomes one {@code SKIPPED} entry. */
    List<Entry> of(List<Entry> entries) {
        Entry[] kept = entries.toArray(new Entry[0]);
        boolean[] hidden = new boolean[kept.length];
        Deque<List<Integer>> loops = new ArrayDeque<>();
        for (int i = 0; i < kept.length; i++) {
            Entry entry = entries.get(i);
            if (entry.kind() == Entry.Kind.TURN && entry.count() == 1) {
                loops.push(new ArrayList<>());
            }
            if (entry.kind() == Entry.Kind.TURN || entry.kind() == Entry.Kind.SKIPPED) {
                Entry before = i == 0 ? entry : entries.get(i - 1);
                // A turn begins with the step of its counter.
                boolean stepped =
                        before.kind() == Entry.Kind.ASSIGNMENT && before.line().equals(entry.line());
                loops.element().add(stepped && entry.kind() == Entry.Kind.TURN ? i - 1 : i);
            } else if (entry.kind() == Entry.Kind.LOOP_END && entry.count() > 0 && !loops.isEmpty()) {
                shorten(loops.pop(), i, kept, hidden);
            }
        }
        List<Entry> shown = new ArrayList<>();
        Set<String> entered = new HashSet<>();
        int closedBelow = Integer.MAX_VALUE;
        for (int i = 0; i < kept.length; i++) {
            Entry entry = kept[i];
            closedBelow = entry.depth() <= closedBelow ? Integer.MAX_VALUE : closedBelow;
            if (!hidden[i] && entry.depth() <= closedBelow) {
                shown.add(entry);
                if (entry.kind() == Entry.Kind.CALL && i + 1 < kept.length) {
                    boolean opens = everyCall || (!kept[i + 1].line().included() && entered.add(entry.name()));
                    closedBelow = opens && entry.depth() < depth ? closedBelow : entry.depth();
                }
            }
        }
        return shown;
    }

    private void shorten(List<Integer> starts, int end, Entry[] entries, boolean[] hidden) {
        Entry loop = entries[end];
        int last = starts.get(starts.size() - 1);
        boolean summarized = entries[last].kind() == Entry.Kind.SKIPPED;
        // The counter's last step, which ends the loop, tells nothing.
        hidden[end - 1] |= !summarized
                && entries[end - 1].kind() == Entry.Kind.ASSIGNMENT
                && entries[end - 1].line().equals(loop.line());
        if (starts.size() > turns + 2) {
            int first = starts.get(turns);
            Arrays.fill(hidden, first + 1, summarized ? last + 1 : last, true);
            int left = loop.count() - turns - (summarized ? 0 : 1);
            entries[first] = new Entry(Entry.Kind.SKIPPED, loop.line(), loop.depth(), "", List.of(), left);
        }
    }
}
