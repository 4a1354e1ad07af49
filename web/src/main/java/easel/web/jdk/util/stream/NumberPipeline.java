package easel.web.jdk.util.stream;

import java.util.stream.BaseStream;
import java.util.stream.Stream;

/** What the streams of ints, longs and doubles have in common. Each is a {@link Stage} of boxed numbers. */
abstract class NumberPipeline<T, S extends BaseStream<T, S>> implements BaseStream<T, S> {
    final Stage<T> values;

    NumberPipeline(Stage<T> values) {
        this.values = values;
    }

    abstract S wrap(Stage<T> next);

    public S distinct() {
        return wrap(values.distinct());
    }

    public S sorted() {
        return wrap(values.sorted());
    }

    public S limit(long count) {
        return wrap(values.limit(count));
    }

    public S skip(long count) {
        return wrap(values.skip(count));
    }

    public long count() {
        return values.count();
    }

    public Stream<T> boxed() {
        return values.convert(value -> value);
    }

    @Override
    public boolean isParallel() {
        return values.isParallel();
    }

    @Override
    public S sequential() {
        return wrap(values.sequential());
    }

    @Override
    public S parallel() {
        return wrap(values.parallel());
    }

    @Override
    public S unordered() {
        return wrap(values);
    }

    @Override
    public S onClose(Runnable closer) {
        return wrap(values.onClose(closer));
    }

    @Override
    public void close() {
        values.close();
    }
}
