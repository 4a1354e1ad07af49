package easel.conformance.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Stack;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Lists, sets and queues, under random operations. */
final class SequenceCases {
    /** Elements that share their tens are ties. */
    private static final Comparator<Integer> BY_TENS = Comparator.comparingInt(element -> element / 10);

    private SequenceCases() {}

    static void setsAndQueues(Trials t) {
        for (int trial = 0; trial < 180; trial++) {
            List<Integer> source = t.listOf(t.below(26), () -> t.below(60));
            int kind = trial % 12;
            t.start("collection " + kind);
            Collection<Integer> elements = switch (kind) {
                case 0 -> new HashSet<>();
                case 1 -> new HashSet<>(source);
                case 2 -> new LinkedHashSet<>(source);
                case 3 -> new TreeSet<>(BY_TENS);
                case 4 -> ConcurrentHashMap.newKeySet();
                case 5, 6 -> new PriorityQueue<>(BY_TENS);
                case 7 -> new PriorityQueue<>(source);
                case 8 -> new ArrayDeque<>();
                case 9 -> new ArrayDeque<>(t.below(5));
                case 10 -> new ArrayDeque<>(source);
                default -> new LinkedList<>(source);
            };
            for (int step = 0; step < 60; step++) {
                t.step(offer(t, elements), elements);
            }
        }
    }

    static void lists(Trials t) {
        for (int trial = 0; trial < 140; trial++) {
            List<Integer> source = t.listOf(6 + t.below(8), () -> t.below(60));
            int kind = trial % 7;
            t.start("list " + kind);
            List<Integer> whole = switch (kind) {
                case 0, 1, 2 -> new ArrayList<>(source);
                case 3 -> new LinkedList<>(source);
                case 4 -> Arrays.asList(source.toArray(new Integer[0]));
                case 5 -> new CopyOnWriteArrayList<>(source);
                default -> stackOf(source);
            };
            List<Integer> list = kind == 2 ? whole.subList(1, 5) : whole;
            for (int step = 0; step < 50; step++) {
                t.step(offer(t, list) + " " + offerByIndex(t, list), whole);
            }
        }
    }

    private static Stack<Integer> stackOf(List<Integer> source) {
        Stack<Integer> stack = new Stack<>();
        source.forEach(stack::push);
        return stack;
    }

    private static String offer(Trials t, Collection<Integer> all) {
        Integer element = t.below(60);
        int turn = t.below(all.size() + 1);
        List<Integer> others = t.listOf(t.below(8), () -> t.below(60));
        for (int i = 0; i < 5; i++) {
            t.may("add", () -> all.add(element));
        }
        t.may("addAll", () -> all.addAll(others));
        t.may("remove", () -> all.remove(element));
        t.may("removeAll", () -> all.removeAll(others));
        t.may(
                "retainAll",
                () -> all.retainAll(all.stream().filter(e -> e % 7 != 0).toList()));
        t.may("removeIf", () -> all.removeIf(e -> e % 9 == turn % 9));
        t.may("contains", () -> all.contains(element) + " " + all.containsAll(others) + " " + all.size());
        t.may("toArray", () -> Arrays.toString(all.toArray(new Integer[] {1, 2, 3, 4, 5, 6})));
        t.may("thin", () -> Trials.thin(all.iterator(), 4));
        t.may("first", () -> all.iterator().next());
        t.may("remove twice", () -> {
            Iterator<Integer> walk = all.iterator();
            walk.next();
            walk.remove();
            walk.remove();
            return "removed";
        });
        t.may("add in a loop", () -> Trials.loop(all, turn, () -> all.add(element)));
        t.may(
                "remove in a loop",
                () -> Trials.loop(all, turn, () -> all.remove(all.iterator().next())));
        t.may("extremes", () -> Collections.min(all, BY_TENS) + " " + Collections.max(all, BY_TENS));
        if (t.below(6) == 0) {
            t.mayDo("clear", all::clear);
            t.may("null", () -> all.add(null) && all.remove(null));
        }
        if (all instanceof Queue<Integer> queue) {
            t.may("poll", () -> queue.poll() + " " + queue.poll());
            t.may("remove the head", queue::remove);
            t.may("peek", () -> queue.peek() + " " + queue.element());
            t.may("offer", () -> queue.offer(element));
        }
        if (all instanceof Deque<Integer> deque) {
            t.mayDo("push", () -> deque.push(element));
            t.may("offerFirst", () -> deque.offerFirst(element));
            t.may("pop", deque::pop);
            t.may("removeLast", deque::removeLast);
            t.may("ends", () -> deque.peekLast() + " " + deque.getFirst() + " " + deque.getLast());
            t.may("removeLastOccurrence", () -> deque.removeLastOccurrence(element));
            t.may("thin backward", () -> Trials.thin(deque.descendingIterator(), 3));
        }
        if (all instanceof Stack<Integer> stack) {
            t.may("pop", stack::pop);
            t.may("peek", () -> stack.peek() + " " + stack.search(element));
        }
        return element + " " + turn + " " + others;
    }

    private static String offerByIndex(Trials t, List<Integer> list) {
        int a = t.below(list.size() + 3) - 1;
        int b = t.below(list.size() + 3) - 1;
        t.may("get", () -> list.get(a));
        t.may("set", () -> list.set(a, 7));
        t.mayDo("insert", () -> list.add(a, 8));
        t.may("insert all", () -> list.addAll(a, List.of(1, 2)));
        t.may("remove at", () -> list.remove(a));
        t.may("search", () -> list.indexOf(7) + " " + list.lastIndexOf(7) + " " + Collections.binarySearch(list, 30));
        t.may("equals", () -> list.equals(new LinkedList<>(list)) + " " + list.hashCode());
        t.may("subList", () -> list.subList(a, b));
        t.mayDo("clear a range", () -> list.subList(0, Math.min(2, list.size())).clear());
        t.mayDo("sort", () -> list.sort(BY_TENS));
        t.mayDo("sort backward", () -> Collections.sort(list, Collections.reverseOrder(BY_TENS)));
        t.mayDo("replaceAll", () -> list.replaceAll(element -> (element * 7 + 1) % 60));
        t.mayDo("shuffle", () -> Collections.shuffle(list, new Random(a)));
        t.mayDo("reverse", () -> Collections.reverse(list));
        t.mayDo("rotate", () -> Collections.rotate(list, a));
        t.mayDo("swap", () -> Collections.swap(list, a, b));
        t.may("edit", () -> {
            ListIterator<Integer> cursor = list.listIterator(a);
            cursor.next();
            cursor.set(3);
            cursor.set(4);
            cursor.add(5);
            cursor.add(6);
            cursor.previous();
            cursor.remove();
            return cursor.nextIndex() + " " + cursor.hasNext() + " " + cursor.previous();
        });
        if (list.size() < 20) {
            t.may("add to itself", () -> list.addAll(list));
        }
        return a + " " + b;
    }
}
