package easel.web.jdk.util;

import java.util.Collection;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Leads to Easel's streams. */
interface CollectionPatch<E> extends Collection<E> {
    @Override
    default Stream<E> stream() {
        return StreamSupport.stream(spliterator(), false);
    }
}
