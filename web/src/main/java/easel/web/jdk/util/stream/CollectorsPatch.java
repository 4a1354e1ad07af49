package easel.web.jdk.util.stream;

import easel.web.jdk.util.CompensatedSum;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** The collectors that differ in TeaVM. None of them uses summary statistics, whose text is costly to a page. */
final class CollectorsPatch {
    private CollectorsPatch() {}

    /** An empty string is an element too. */
    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        Collector<CharSequence, ?, List<String>> texts = Collectors.mapping(String::valueOf, Collectors.toList());
        return Collectors.collectingAndThen(texts, all -> prefix + String.join(delimiter, all) + suffix);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(Collectors.<T>toSet(), Set::copyOf);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> keys, Supplier<M> maps, Collector<? super T, A, D> group) {
        return originalGroupingBy(
                element -> Objects.requireNonNull(keys.apply(element), "element cannot be mapped to a null key"),
                maps,
                group);
    }

    private static native <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> originalGroupingBy(
            Function<? super T, ? extends K> keys, Supplier<M> maps, Collector<? super T, A, D> group);

    /** Asks once about each element, and lists false before true. */
    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> group) {
        return Collector.<T, List<A>, Map<Boolean, D>>of(
                () -> Arrays.asList(group.supplier().get(), group.supplier().get()),
                (halves, element) -> group.accumulator().accept(halves.get(test.test(element) ? 1 : 0), element),
                (one, other) -> Arrays.asList(
                        group.combiner().apply(one.get(0), other.get(0)),
                        group.combiner().apply(one.get(1), other.get(1))),
                halves -> {
                    Map<Boolean, D> result = new TreeMap<>();
                    result.put(false, group.finisher().apply(halves.get(0)));
                    result.put(true, group.finisher().apply(halves.get(1)));
                    return Collections.unmodifiableMap(result);
                });
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> number) {
        return Collectors.collectingAndThen(addingDoubles(number), CompensatedSum::total);
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> number) {
        return Collectors.collectingAndThen(addingDoubles(number), CompensatedSum::average);
    }

    private static <T> Collector<T, ?, CompensatedSum> addingDoubles(ToDoubleFunction<? super T> number) {
        return Collector.of(
                CompensatedSum::new, (sum, element) -> sum.add(number.applyAsDouble(element)), CompensatedSum::addAll);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> number) {
        return Collectors.reducing(0L, number::applyAsLong, Long::sum);
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> number) {
        return averagingLong(number::applyAsInt);
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> number) {
        return Collectors.teeing(
                Collectors.<T>summingLong(number),
                Collectors.counting(),
                (sum, count) -> count == 0 ? 0 : (double) sum / count);
    }
}
