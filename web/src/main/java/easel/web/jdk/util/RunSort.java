package easel.web.jdk.util;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Timsort, with the JVM's parameters. Every stable sort agrees when the comparator is consistent. But depths are often
 * compared as in {@code (int) (a.z - b.z)}, and then the result depends on which pairs are compared.
 */
final class RunSort<T> {
    private static final int SHORTEST_MERGE = 32;
    private static final int GALLOP = 7;

    private final T[] items;
    private final Comparator<? super T> order;
    /** Sorted stretches that wait to be merged. */
    private final List<Run> runs = new ArrayList<>();
    /** After so many elements in a row from one run, a merge starts to search for the end of the streak. */
    private int patience = GALLOP;

    private RunSort(T[] items, Comparator<? super T> order) {
        this.items = items;
        this.order = order;
    }

    static <T> void sort(T[] items, int from, int to, Comparator<? super T> order) {
        new RunSort<>(items, order).sort(from, to);
    }

    private void sort(int from, int to) {
        int shortest = to - from;
        int rounding = 0;
        for (; shortest >= SHORTEST_MERGE; shortest /= 2) {
            rounding |= shortest & 1;
        }
        for (int start = from, end; start < to; start = end) {
            end = endOfRun(start, to);
            for (; end < Math.min(to, start + shortest + rounding); end++) {
                insert(start, end);
            }
            runs.add(new Run(items, start, end - start));
            mergeRuns(false);
        }
        mergeRuns(true);
    }

    /** Finds the stretch that is in order already, or in the opposite order, which is then reversed. */
    private int endOfRun(int start, int to) {
        if (start + 1 == to) {
            return to;
        }
        boolean descending = order.compare(items[start + 1], items[start]) < 0;
        int end = start + 2;
        while (end < to && (order.compare(items[end], items[end - 1]) < 0) == descending) {
            end++;
        }
        for (int low = start, high = end - 1; descending && low < high; low++, high--) {
            T item = items[low];
            items[low] = items[high];
            items[high] = item;
        }
        return end;
    }

    /** Moves the item at {@code end} into the sorted stretch before it. */
    private void insert(int start, int end) {
        T item = items[end];
        int place = new Run(items, start, end - start).bisect(item, true, 0, end - start);
        for (int i = end; i > start + place; i--) {
            items[i] = items[i - 1];
        }
        items[start + place] = item;
    }

    /** Merges all runs, or only until each is longer than the next two together. */
    private void mergeRuns(boolean all) {
        while (runs.size() > 1) {
            int n = runs.size() - 2;
            if (all || isTooShort(n - 1) || isTooShort(n - 2)) {
                n -= n > 0 && runs.get(n - 1).length < runs.get(n + 1).length ? 1 : 0;
            } else if (runs.get(n).length > runs.get(n + 1).length) {
                return;
            }
            Run second = runs.remove(n + 1);
            Run first = runs.get(n);
            runs.set(n, new Run(items, first.start, first.length + second.length));
            merge(first, second);
        }
    }

    private boolean isTooShort(int n) {
        return n >= 0 && runs.get(n).length <= runs.get(n + 1).length + runs.get(n + 2).length;
    }

    /** Leaves alone what is in its place already, at either end. */
    private void merge(Run first, Run second) {
        int placed = first.gallop(second.at(0), true, true);
        first.start += placed;
        first.length -= placed;
        if (first.length > 0) {
            second.length = second.gallop(first.at(first.length - 1), false, false);
            if (second.length > 0) {
                new Merge(first, second).run();
            }
        }
    }

    private final class Run {
        T[] array;
        int start;
        int length;

        Run(T[] array, int start, int length) {
            this.array = array;
            this.start = start;
            this.length = length;
        }

        T at(int index) {
            return array[start + index];
        }

        boolean precedes(int index, T key, boolean ifEqual) {
            int sign = order.compare(key, at(index));
            return sign > 0 || (sign == 0 && ifEqual);
        }

        /** How many items precede the key, if that is known to be from {@code low} to {@code high}. */
        int bisect(T key, boolean ifEqual, int low, int high) {
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (precedes(middle, key, ifEqual)) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low;
        }

        /** How many items precede the key. The search leaves one end in strides that double. */
        int gallop(T key, boolean ifEqual, boolean fromFront) {
            int near = -1;
            int far = 0;
            while (far < length && precedes(fromFront ? far : length - 1 - far, key, ifEqual) == fromFront) {
                near = far;
                far = 2 * far + 1;
            }
            far = Math.min(far, length);
            return fromFront
                    ? bisect(key, ifEqual, near + 1, far)
                    : bisect(key, ifEqual, length - far, length - 1 - near);
        }
    }

    /** Copies the shorter run aside, and fills the array from the end at which that leaves room. */
    private final class Merge {
        private final Run first;
        private final Run second;
        private final boolean forward;
        private final Run aside;
        private final Run staying;
        private int place;

        Merge(Run first, Run second) {
            this.first = first;
            this.second = second;
            forward = first.length <= second.length;
            aside = forward ? first : second;
            staying = forward ? second : first;
            place = forward ? first.start : second.start + second.length - 1;
            aside.array = Arrays.copyOfRange(items, aside.start, aside.start + aside.length);
            aside.start = 0;
        }

        void run() {
            boolean more = take(staying, 1);
            while (more) {
                more = takeSingly() && takeStreaks();
            }
            patience = Math.max(patience, 1);
            if (aside.length == 0) {
                throw new IllegalArgumentException("Comparison method violates its general contract!");
            }
            take(staying, staying.length);
            take(aside, aside.length);
        }

        private boolean takeSingly() {
            Run winner = first;
            int streak = 0;
            do {
                Run run = (order.compare(next(second), next(first)) < 0) == forward ? second : first;
                streak = run == winner ? streak + 1 : 1;
                winner = run;
                if (!take(run, 1)) {
                    return false;
                }
            } while (streak < patience);
            return true;
        }

        private boolean takeStreaks() {
            int longest;
            do {
                int ofFirst = streak(first, next(second));
                if (!take(first, ofFirst) || !take(second, 1)) {
                    return false;
                }
                int ofSecond = streak(second, next(first));
                if (!take(second, ofSecond) || !take(first, 1)) {
                    return false;
                }
                longest = Math.max(ofFirst, ofSecond);
                patience--;
            } while (longest >= GALLOP);
            patience = Math.max(patience, 0) + 2;
            return true;
        }

        private int streak(Run run, T rival) {
            int before = run.gallop(rival, run == first, forward);
            return forward ? before : run.length - before;
        }

        private T next(Run run) {
            return run.at(forward ? 0 : run.length - 1);
        }

        /** Returns whether there is more to compare. The last item of the run that is aside ends the merge anyway. */
        private boolean take(Run run, int count) {
            for (int i = 0; i < count; i++) {
                items[place] = next(run);
                place += forward ? 1 : -1;
                run.start += forward ? 1 : 0;
                run.length--;
            }
            return staying.length > 0 && aside.length > 1;
        }
    }
}
