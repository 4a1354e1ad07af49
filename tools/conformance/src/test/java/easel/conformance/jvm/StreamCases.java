package easel.conformance.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Random pipelines. Their functions keep a log, which shows what was computed and in which order. */
final class StreamCases {
    private StreamCases() {}

    static void pipelines(Trials t) {
        for (int trial = 0; trial < 2500; trial++) {
            StringBuilder log = new StringBuilder();
            StringBuilder recipe = new StringBuilder();
            Stream<Integer> stream = source(t, t.below(10), recipe);
            for (int stage = t.below(5); stage >= 0; stage--) {
                int mark = stage;
                stream = stream.peek(element -> log.append((char) ('a' + mark)).append(element));
                stream = stage(stream, t.below(17), t.below(6), recipe);
            }
            t.start("stream");
            offerEnds(t, stream, t.below(30));
            t.step(recipe, log);
        }
        Stream<Integer> used = Stream.of(1);
        List<String> closed = new ArrayList<>();
        t.may("once", used::toList);
        t.may("twice", used::toList);
        t.may("a negative limit", () -> IntStream.of(1).limit(-1));
        t.may("a huge limit", () -> Stream.of(1, 2).limit(1L << 32).toList());
        t.may(
                "to the last int",
                () -> IntStream.rangeClosed(Integer.MAX_VALUE - 1, Integer.MAX_VALUE)
                        .sum());
        t.may(
                "to the last long",
                () -> LongStream.rangeClosed(Long.MAX_VALUE - 1, Long.MAX_VALUE).sum());
        t.may("a null first", () -> Stream.of(null, 1).findFirst());
        t.may("nulls in a list", () -> Stream.of(null, 1).toList());
        t.may("a fixed list", () -> Stream.of(1).toList().add(2));
        t.may(
                "endless inside",
                () -> Stream.of(1)
                        .flatMap(one -> Stream.generate(() -> one))
                        .limit(2)
                        .toList());
        t.may(
                "letters",
                () -> "b,a".chars().sorted().mapToObj(letter -> (char) letter).toList());
        t.may("parallel", () -> Stream.of(3, 1, 2).parallel().map(n -> n * 2).toList());
        t.mayDo(
                "close",
                () -> Stream.of(1)
                        .onClose(() -> closed.add("a"))
                        .map(n -> n)
                        .onClose(() -> closed.add("b"))
                        .close());
        t.may("closed", () -> closed);
        t.all();
    }

    private static Stream<Integer> source(Trials t, int kind, StringBuilder recipe) {
        List<Integer> list = t.listOf(t.below(8), () -> t.below(30));
        recipe.append(kind).append(list);
        return switch (kind) {
            case 0 -> IntStream.range(2, list.size()).boxed();
            case 1 -> LongStream.rangeClosed(2, list.size()).mapToObj(n -> (int) n);
            case 2 -> Stream.iterate(1, n -> n * 7 % 30).limit(list.size());
            case 3 -> IntStream.iterate(list.size(), n -> n > 0, n -> n - 2).boxed();
            case 4 -> Arrays.stream(list.toArray(new Integer[0]));
            case 5 -> new HashSet<>(list).stream();
            case 6 -> Stream.concat(list.stream(), Stream.ofNullable(list.size()));
            case 7 -> Stream.generate(() -> 4).limit(list.size());
            default -> list.stream();
        };
    }

    private static Stream<Integer> stage(Stream<Integer> stream, int kind, int n, StringBuilder recipe) {
        recipe.append(' ').append(kind).append(':').append(n);
        return switch (kind) {
            case 0 -> stream.filter(element -> element % 3 != n);
            case 1 -> stream.map(element -> element * n % 30);
            case 2 -> stream.limit(n);
            case 3 -> stream.skip(n / 2);
            case 4 -> stream.sorted();
            case 5 -> stream.sorted(Comparator.comparingInt(element -> element % 4));
            case 6 -> stream.distinct();
            case 7 -> stream.takeWhile(element -> element < 20 + n);
            case 8 -> stream.dropWhile(element -> element < 3 * n);
            case 9 -> stream.flatMap(element -> element == n ? null : Stream.of(element, n));
            case 10 ->
                stream.flatMapToInt(element -> IntStream.range(0, element % 3)).boxed();
            case 11 ->
                stream.<Integer>mapMulti((element, sink) -> List.of(n, element).forEach(sink));
            case 12 ->
                stream.mapToInt(element -> element)
                        .map(element -> element / 2)
                        .sorted()
                        .limit(n)
                        .boxed();
            case 13 -> stream.mapToLong(element -> element).distinct().skip(1).mapToObj(element -> (int) element);
            case 14 ->
                stream.mapToDouble(element -> element)
                        .filter(x -> x > n)
                        .sorted()
                        .mapToObj(x -> (int) x);
            default -> stream;
        };
    }

    private static void offerEnds(Trials t, Stream<Integer> stream, int n) {
        t.may("toList", stream::toList);
        t.may("toArray", () -> Arrays.toString(stream.toArray(Integer[]::new)));
        t.may("count", stream::count);
        t.may("findFirst", stream::findFirst);
        t.may("anyMatch", () -> stream.anyMatch(element -> element > n));
        t.may("allMatch", () -> stream.allMatch(element -> element > n));
        t.may("noneMatch", () -> stream.mapToInt(element -> element).noneMatch(element -> element > n));
        t.may("reduce", () -> stream.reduce((a, b) -> 2 * a - b));
        t.may("reduce from", () -> stream.reduce(n, (a, b) -> 2 * a - b));
        t.may("min", () -> stream.min(Comparator.comparingInt(element -> element / 10)));
        t.may("max", () -> stream.max(Comparator.comparingInt(element -> element / 10)));
        t.may("first by iterator", () -> stream.iterator().next());
        t.may("ints", () -> Arrays.toString(stream.mapToInt(element -> element).toArray()));
        t.may(
                "average",
                () -> stream.mapToInt(element -> element << 26).average().getAsDouble());
        t.may("max of longs", () -> stream.mapToLong(element -> element).max());
        t.may(
                "sum of doubles",
                () -> stream.mapToDouble(element -> element * 0.1).sum());
    }

    static void collectors(Trials t) {
        for (int trial = 0; trial < 40; trial++) {
            List<Integer> list = t.listOf(t.below(40), () -> t.below(200));
            double[] sizes = list.stream()
                    .mapToDouble(n -> t.oneOf(0.1, -1e9 / 7, 1e-7) * n)
                    .toArray();
            if (trial % 10 == 0 && sizes.length > 1) {
                sizes[1] = t.oneOf(Double.POSITIVE_INFINITY, Double.NaN);
            }
            t.start("collect");
            for (Collector<Integer, ?, ?> collector : List.<Collector<Integer, ?, ?>>of(
                    Collectors.toSet(),
                    Collectors.toCollection(ArrayDeque::new),
                    Collectors.toMap(n -> n, n -> 1),
                    Collectors.toMap(n -> "k" + n % 23, n -> n, Integer::sum),
                    Collectors.groupingBy(n -> "g" + n % 17),
                    Collectors.groupingBy(n -> n == 7 ? null : (Integer) (n * 16 % 80), Collectors.counting()),
                    Collectors.groupingBy(n -> n % 3, TreeMap::new, Collectors.maxBy(Comparator.naturalOrder())),
                    Collectors.partitioningBy(n -> n > 50),
                    Collectors.partitioningBy(n -> n > 50, Collectors.averagingInt(n -> n)),
                    Collectors.mapping(n -> n < 99 ? "" : "x", Collectors.joining(",", "<", ">")),
                    Collectors.summingLong(n -> n),
                    Collectors.summingDouble(n -> n * 0.1),
                    Collectors.averagingDouble(n -> n * 0.1),
                    Collectors.toUnmodifiableList())) {
                t.may("collector", () -> list.stream().collect(collector));
            }
            t.may("sum", () -> Arrays.stream(sizes).sum());
            t.may("average", () -> Arrays.stream(sizes).average().orElse(0));
            t.may("min", () -> Arrays.stream(sizes).min().orElse(0));
            t.may("statistics", () -> Arrays.stream(sizes).summaryStatistics().getAverage());
            t.may("text", () -> IntStream.of(list.size(), 3).summaryStatistics());
            t.all();
        }
    }
}
