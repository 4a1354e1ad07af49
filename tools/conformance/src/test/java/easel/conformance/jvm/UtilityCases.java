package easel.conformance.jvm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collector;
import org.joml.Matrix4f;
import org.joml.Vector2i;
import org.joml.Vector3f;

/** Sorting, collections that cannot change, bit sets, and small values. */
final class UtilityCases {
    private UtilityCases() {}

    private record Mixed(
            boolean flag, byte tiny, char letter, long large, float single, double wide, String text, List<?> list) {}

    private record Point(float x, double y) {}

    private record Nothing() {}

    /** Also by comparators that break the rules, as beginners' often do. */
    static void sorting(Trials t) {
        for (int trial = 0; trial < 300; trial++) {
            int noise = t.oneOf(2, 30, 1000);
            int period = t.oneOf(7, 40, 300);
            int[] count = {0};
            List<Integer> depths = t.listOf(t.below(t.oneOf(8, 70, 900)), () -> count[0]++ % period + t.below(noise));
            Comparator<Integer> order = t.oneOf(
                    Comparator.comparingInt(depth -> depth / 10),
                    (a, b) -> (a - b) / 10,
                    (a, b) -> a / 10 < b / 10 ? 1 : -1,
                    (a, b) -> a > b ? 1 : 0);
            int[] asked = {0};
            t.start("sort");
            t.may("sort", () -> {
                depths.sort((a, b) -> {
                    asked[0] = 31 * asked[0] + 7 * a + b;
                    return order.compare(a, b);
                });
                return asked[0] + " " + depths;
            });
            t.step(depths.size(), "");
        }
        float[] floats = {1, Float.NaN, -0f, 0, -3, Float.POSITIVE_INFINITY, 0};
        t.mayDo("floats", () -> Arrays.sort(floats));
        t.may("sorted floats", () -> Arrays.toString(floats) + Arrays.binarySearch(floats, 0));
        t.mayDo("a bad range", () -> Arrays.sort(new String[2], 1, 3));
        t.mayDo("a backward range", () -> Arrays.sort(new String[2], 2, 1));
        t.mayDo("a bad range of ints", () -> Arrays.sort(new int[2], 1, 3));
        t.mayDo("not comparable", () -> Arrays.sort(new Object[] {new Nothing(), new Nothing()}));
        t.mayDo("null", () -> Arrays.sort(new String[] {"a", null}));
        t.mayDo("fill", () -> Arrays.fill(new int[2], 1, 3, 0));
        t.may("copyOf", () -> Arrays.copyOf(new int[2], -1));
        t.may("copyOfRange", () -> Arrays.copyOfRange(new int[2], 3, 4));
        t.may("nullsFirst", () -> Comparator.<String>nullsFirst(null).compare("a", "b"));
        t.may(
                "nullsLast",
                () -> Comparator.<String>nullsLast(Comparator.naturalOrder())
                        .reversed()
                        .compare("a", null));
        t.all();
    }

    static void readOnly(Trials t) {
        List<Integer> three = new ArrayList<>(List.of(1, 2, 3));
        Map<Integer, Integer> pairs = new HashMap<>(Map.of(1, 1, 2, 2, 3, 3));
        for (Collection<Integer> all : List.<Collection<Integer>>of(
                List.of(),
                List.of(1),
                List.of(1, 2),
                List.of(1, 2, 3),
                List.copyOf(three),
                Set.of(),
                Set.of(1),
                Set.of(1, 2),
                Set.of(1, 2, 3),
                Set.copyOf(List.of(1, 1, 2)),
                Collections.emptyList(),
                Collections.emptySet(),
                Collections.unmodifiableList(three),
                Collections.unmodifiableCollection(three),
                Collections.unmodifiableSet(pairs.keySet()),
                Collections.unmodifiableMap(pairs).values())) {
            t.start("read-only");
            t.may("content", () -> new TreeSet<>(all) + " " + all.contains(1) + all.contains(9) + all.isEmpty());
            t.may("null", () -> all.contains(null));
            t.may("add", () -> all.add(4));
            t.may("addAll", () -> all.addAll(List.of()));
            t.may("remove", () -> all.remove(9));
            t.may("removeIf", () -> all.removeIf(element -> false));
            t.may("thin", () -> Trials.thin(all.iterator(), 1));
            t.mayDo("clear", all::clear);
            if (all instanceof List<Integer> list) {
                t.may("get", () -> list.get(3));
                t.may("set", () -> list.set(0, 1));
                t.may("equals", () -> list.equals(three) + " " + list.hashCode() + list.subList(0, list.size() / 2));
                t.mayDo("sort", () -> list.sort(null));
            }
            t.all();
        }
        for (Map<Integer, Integer> map : List.<Map<Integer, Integer>>of(
                Map.of(),
                Map.of(1, 1),
                Map.of(1, 1, 2, 2),
                Map.copyOf(pairs),
                Map.ofEntries(),
                Collections.emptyMap(),
                Collections.unmodifiableMap(pairs))) {
            t.start("read-only map");
            t.may("content", () -> new TreeMap<>(map) + " " + map.get(1) + map.getOrDefault(9, 0) + map.equals(pairs));
            t.may("null", () -> map.get(null));
            t.may("put", () -> map.put(1, 1));
            t.may("remove", () -> map.remove(9));
            t.may("setValue", () -> map.entrySet().iterator().next().setValue(1));
            t.mayDo("clear", map::clear);
            t.all();
        }
        t.may("a null element", () -> List.of((Object) null));
        t.may("a null in a copy", () -> List.copyOf(Arrays.asList(1, null)));
        t.may("a key twice", () -> Map.of(1, 1, 2, 2, three.get(0), 3));
        t.may("an element twice", () -> Set.of(1, three.get(0)));
        t.may("the lowest hash code", () -> Set.of(-0f, 1f, 2f).contains(-0f));
        t.may("singletons", () -> Collections.singleton(null) + " " + Collections.singletonMap(1, null));
        t.may("nCopies", () -> Collections.nCopies(2, "a") + " " + Collections.frequency(three, 2));
        t.all();
    }

    static void bitSets(Trials t) {
        for (int trial = 0; trial < 30; trial++) {
            BitSet bits = trial % 2 == 0 ? new BitSet() : new BitSet(t.below(70));
            t.start("bits");
            for (int step = 0; step < 60; step++) {
                int a = t.oneOf(t.below(130) - 1, 32 * t.below(5) - t.below(2));
                int b = t.oneOf(a + t.below(70), 32 * t.below(6));
                BitSet other = BitSet.valueOf(new long[] {t.anyInt(), t.below(2) * t.anyInt()});
                t.mayDo("set", () -> bits.set(a));
                t.mayDo("set a range", () -> bits.set(a, b));
                t.mayDo("clear", () -> bits.clear(a));
                t.mayDo("clear a range", () -> bits.clear(a, b));
                t.mayDo("flip", () -> bits.flip(a));
                t.mayDo("flip a range", () -> bits.flip(a, b));
                t.mayDo("and", () -> bits.and(other));
                t.mayDo("andNot", () -> bits.andNot(other));
                t.mayDo("or", () -> bits.or(other));
                t.mayDo("xor", () -> bits.xor(other));
                t.may("get", () -> bits.get(a) + " " + bits.get(a, b));
                t.may("next", () -> bits.nextSetBit(a) + " " + bits.nextClearBit(a));
                t.may("previous", () -> bits.previousSetBit(a) + " " + bits.previousClearBit(a));
                t.may("counts", () -> bits.length() + " " + bits.cardinality() + bits.intersects(other));
                t.may("words", () -> bits.hashCode() + Arrays.toString(bits.toLongArray()));
                t.may("bytes", () -> BitSet.valueOf(bits.toByteArray()).equals(bits.clone()));
                t.may("stream", () -> bits.stream().limit(5).boxed().toList());
                t.step(a + " " + b, bits);
            }
        }
    }

    static void values(Trials t) {
        for (int trial = 0; trial < 40; trial++) {
            int n = t.anyInt();
            float single = t.oneOf(n * 0.001f, 0f, -0f, Float.NaN, Float.NEGATIVE_INFINITY);
            double wide = t.oneOf(n * 0.001, 0.0, -0.0, Double.NaN, Double.MIN_VALUE);
            Mixed mixed = new Mixed(n > 0, (byte) n, (char) n, n * 99991L, single, wide, "a" + n, List.of(n));
            t.start("hash");
            t.may("record", mixed::hashCode);
            t.may("boxes", () -> Objects.hash(n > 0, (byte) n, (short) n, (char) n, n * 99991L, single, wide, null));
            t.may("vectors", () -> Objects.hash(new Vector2i(n, 1), new Vector3f(single), new Matrix4f().m30(single)));
            t.may("arrays", () -> Arrays.deepHashCode(new Object[] {new float[] {single}, new long[] {n}, "b"}));
            t.may("collections", () -> Objects.hash(Set.of(n, 1), Map.of("k", wide), Optional.of(n)));
            t.may("equal points", () -> new Point(single, wide).equals(new Point(single, wide)));
            t.may(
                    "zeros",
                    () -> new Point(single, 0).equals(new Point(0, 0)) + " "
                            + new Point(0, wide).equals(new Point(0, 0)));
            t.may(
                    "others",
                    () -> mixed.equals(null) + " " + Objects.equals(mixed, new Nothing()) + new Nothing().hashCode());
            t.all();
        }
        t.may("text", () -> new Mixed(true, (byte) -1, 'c', 5, 0.5f, 2, null, List.of(new Nothing())));
        t.may(
                "optionals",
                () -> List.of(
                        Optional.of(1),
                        Optional.empty(),
                        OptionalInt.of(1),
                        OptionalLong.empty(),
                        OptionalDouble.of(1)));
        t.may("no value", () -> Optional.empty().get());
        t.may("flatMap to null", () -> Optional.of(1).flatMap(one -> null));
        t.may("deepEquals", () -> Objects.deepEquals(new long[] {1}, new long[] {1}));
        t.may("compare", () -> Objects.compare("a", "a", (a, b) -> 1));
        t.may("enum sets", () -> EnumSet.complementOf(EnumSet.of(Collector.Characteristics.UNORDERED)));
        EnumSet<Collector.Characteristics> flags = EnumSet.allOf(Collector.Characteristics.class);
        t.may("an enum set in a loop", () -> Trials.thin(flags.iterator(), 3) + Trials.loop(flags, 0, flags::clear));
        t.may(
                "joiner",
                () -> new StringJoiner(", ", "[", "]").setEmptyValue("none") + " "
                        + new StringJoiner("-").add("").add("b"));
        t.all();
        t.out.addWithMessage("a bad index", () -> new ArrayList<>(List.of(1, 2)).get(2));
        t.out.addWithMessage("a bad place", () -> new ArrayList<>(List.of(1, 2)).addAll(3, List.of()));
        t.out.addWithMessage("a bad index of a constant", () -> List.of(1, 2, 3).get(-1));
        t.out.addWithMessage("a bad range", () -> Objects.checkFromToIndex(1, 3, 2));
    }
}
