package easel.conformance.jvm;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.joml.Vector3i;

/** Maps of every kind, under random operations. */
final class MapCases {
    private MapCases() {}

    private record Cell(int x, int y) {}

    private enum Pass {
        SHADOW,
        SKY,
        SOLID,
        GLASS,
        BLOOM
    }

    /** Makes keys of one kind, each with a hash code that is specified. */
    private static IntFunction<Object> keys(Trials t) {
        return t.<IntFunction<Object>>oneOf(
                n -> n,
                n -> n * 40503 - 9999,
                n -> "pass" + n,
                n -> (long) (n / 8) << 32 | (n % 8),
                n -> n * 0.25f,
                n -> n * 0.1,
                n -> (char) ('A' + n),
                n -> new Cell(n % 9, n / 9),
                n -> List.of(n % 9, n / 9),
                n -> new Hidden(new Vector3i(n % 5, n / 5 % 5, n / 25), n),
                n -> new Hidden(new Vector3f(n * 0.37f, 1, -n), n));
    }

    /** A vector's hash code without its text, which is not this test's subject. */
    private record Hidden(Object vector, int name) {
        @Override
        public int hashCode() {
            return vector.hashCode();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Hidden hidden && hidden.vector.equals(vector);
        }

        @Override
        public String toString() {
            return "v" + name;
        }
    }

    static void maps(Trials t) {
        for (int trial = 0; trial < 110; trial++) {
            IntFunction<Object> keys = keys(t);
            int range = t.oneOf(8, 30, 100);
            Map<Object, Integer> source = new LinkedHashMap<>();
            t.listOf(t.below(26), () -> source.put(keys.apply(t.below(range)), t.below(9)) == null);
            int capacity = t.below(40);
            int kind = trial % 11;
            t.start("map " + kind);
            Map<Object, Integer> map = switch (kind) {
                case 0 -> new HashMap<>();
                case 1 -> new HashMap<>(capacity);
                case 2 -> new HashMap<>(capacity, t.oneOf(0.5f, 0.6f, 2f));
                case 3 -> new HashMap<>(source);
                case 4 -> new LinkedHashMap<>(source);
                case 5 -> new Cache(capacity);
                case 6 -> new ConcurrentHashMap<>();
                case 7 -> new ConcurrentHashMap<>(capacity);
                case 8 -> new ConcurrentHashMap<>(source);
                case 9 -> new Hashtable<>();
                default -> new Hashtable<>(capacity);
            };
            exercise(t, map, () -> keys.apply(t.below(range)), 60);
        }
        for (int trial = 0; trial < 10; trial++) {
            t.start("EnumMap");
            exercise(t, new EnumMap<>(Pass.class), () -> t.oneOf(Pass.values()), 40);
        }
    }

    private static final class Cache extends LinkedHashMap<Object, Integer> {
        private static final long serialVersionUID = 1;

        private final int limit;

        Cache(int limit) {
            super(4, 0.75f, true);
            this.limit = limit;
        }

        @Override
        protected boolean removeEldestEntry(Map.Entry<Object, Integer> eldest) {
            return size() > limit;
        }
    }

    /** Many keys share a bucket, and some a hash code. */
    static void crowdedBuckets(Trials t) {
        for (int trial = 0; trial < 40; trial++) {
            IntFunction<Object> keys = t.<IntFunction<Object>>oneOf(
                    n -> n * 64, n -> n * 256 + n % 2, n -> (long) n << 32 | (n ^ (n % 3 * 64)), n -> n * 1024);
            int range = t.oneOf(20, 60, 200);
            Map<Object, Integer> map = trial % 3 == 0 ? new ConcurrentHashMap<>() : new HashMap<>();
            t.start(trial % 3 == 0 ? "concurrent" : "plain");
            for (int step = 0; step < 250; step++) {
                Object key = keys.apply(t.below(range));
                for (int i = step / 60 % 2 == 0 ? 4 : 1; i > 0; i--) {
                    t.may("put", () -> map.put(key, 1));
                    t.may("merge", () -> map.merge(key, 1, Integer::sum));
                    t.may("computeIfAbsent", () -> map.computeIfAbsent(key, same -> 2));
                }
                for (int i = 0; i < 4; i++) {
                    t.may("remove", () -> map.remove(key));
                }
                t.may("compute", () -> map.compute(key, (same, old) -> old == null ? (Integer) 3 : null));
                t.may("computeIfPresent", () -> map.computeIfPresent(key, (same, old) -> old + 1));
                t.may("removeIf", () -> map.keySet().removeIf(key::equals));
                t.step(key, map.keySet());
            }
        }
    }

    static void sortedMaps(Trials t) {
        for (int trial = 0; trial < 60; trial++) {
            TreeMap<Integer, Integer> whole = new TreeMap<>(t.<Comparator<Integer>>oneOf(
                    null, Comparator.reverseOrder(), Comparator.comparingInt(key -> key / 2)));
            t.listOf(t.below(30), () -> whole.put(t.below(40), t.below(9)) == null);
            t.start("tree map");
            NavigableMap<Integer, Integer> view = trial % 2 == 0 ? whole : new TreeMap<>(whole);
            for (int depth = 0; depth < 3; depth++) {
                exercise(t, view, () -> t.below(40), 12);
                for (int step = 0; step < 15; step++) {
                    navigate(t, view);
                }
                int key = t.below(40);
                try {
                    view = switch (t.below(3)) {
                        case 0 -> view.descendingMap();
                        case 1 -> view.headMap(key, key % 2 == 0);
                        default -> view.tailMap(key, key % 2 == 0);
                    };
                } catch (IllegalArgumentException outOfRange) {
                    t.out.add("no view", () -> key);
                }
            }
        }
    }

    private static void navigate(Trials t, NavigableMap<Integer, Integer> map) {
        int a = t.below(40);
        int b = t.below(40);
        NavigableSet<Integer> keys = map.navigableKeySet();
        t.may(
                "entries",
                () -> Arrays.asList(map.lowerEntry(a), map.floorEntry(a), map.ceilingEntry(a), map.higherEntry(a)));
        t.may("keys", () -> Arrays.asList(keys.lower(a), keys.floor(a), keys.ceiling(a), keys.higher(a)));
        t.may("ends", () -> Arrays.asList(map.firstKey(), keys.last(), map.firstEntry(), map.lastEntry()));
        t.may("pollFirst", map::pollFirstEntry);
        t.may("pollLast", keys::pollLast);
        t.may("subMap", () -> map.subMap(a, a % 2 == 0, b, b % 2 == 0));
        t.may("subSet", () -> new TreeSet<>(keys).subSet(a, a % 2 == 0, b, b % 2 == 0));
        t.may("add to a view", () -> new TreeSet<>(keys).headSet(a).add(b));
        t.may("descending", () -> Trials.thin(keys.descendingIterator(), 7));
        t.may("copy", () -> new TreeSet<>(keys.descendingSet()));
        t.mayDo("clear a range", () -> map.subMap(a, a + 3).clear());
        t.step(a + " " + b, map);
    }

    private static <K> void exercise(Trials t, Map<K, Integer> map, Supplier<K> keys, int steps) {
        for (int step = 0; step < steps; step++) {
            K key = t.below(40) == 0 ? null : keys.get();
            Integer value = t.below(20) == 0 ? null : (Integer) t.below(9);
            int turn = t.below(map.size() + 1);
            Map<K, Integer> others = new LinkedHashMap<>();
            t.listOf(t.below(14), () -> others.put(keys.get(), 5) == null);
            for (int i = 0; i < 6; i++) {
                t.may("put", () -> map.put(key, value));
            }
            t.may("putIfAbsent", () -> map.putIfAbsent(key, value));
            t.may("compute", () -> map.compute(key, (same, old) -> old == null ? value : null));
            t.may("computeIfAbsent", () -> map.computeIfAbsent(key, same -> value));
            t.may("computeIfPresent", () -> map.computeIfPresent(key, (same, old) -> value));
            t.may("get", () -> map.get(key) + " " + map.getOrDefault(key, -1) + " " + map.containsKey(key));
            t.may("containsValue", () -> map.containsValue(value));
            t.may("remove", () -> map.remove(key));
            t.may("keySet.remove", () -> map.keySet().remove(key));
            t.may("values.remove", () -> map.values().remove(turn));
            t.may("removeIf", () -> map.entrySet().removeIf(entry -> Objects.equals(entry.getValue(), value)));
            t.may("thin", () -> Trials.thin(map.keySet().iterator(), 5));
            t.may("equals", () -> map.equals(new HashMap<>(map)) + " " + map.size() + " " + map.isEmpty());
            t.mayDo("putAll", () -> map.putAll(others));
            t.mayDo("replaceAll", () -> map.replaceAll((same, old) -> turn % 9));
            if (key != null && value != null) {
                t.may("replace", () -> map.replace(key, value));
                t.may("replace if", () -> map.replace(key, value, 0));
                t.may("remove if", () -> map.remove(key, value));
                t.may("merge", () -> map.merge(key, value, (a, b) -> a + b > 12 ? null : (Integer) (a + b)));
                t.may("set in a loop", () -> Trials.loop(map.keySet(), turn, () -> map.replace(key, value)));
            }
            // A page's Hashtable overlooks some changes during the last turns of a loop.
            if (key != null && value != null && !(map instanceof Hashtable)) {
                t.may("put in a loop", () -> Trials.loop(map.keySet(), turn, () -> map.put(key, value)));
                t.may("remove in a loop", () -> Trials.loop(map.keySet(), turn, () -> map.remove(key)));
            }
            if (map instanceof HashMap<K, Integer> plain) {
                t.may("copies", () -> plain.clone() + " " + new HashMap<>(map) + new HashSet<>(map.keySet()));
            }
            if (t.below(8) == 0) {
                t.mayDo("clear", map::clear);
            }
            t.step(key + " " + value + " " + turn, map);
        }
    }
}
