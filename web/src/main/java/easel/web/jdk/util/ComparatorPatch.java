package easel.web.jdk.util;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** With no order for the rest, these only move the nulls. */
interface ComparatorPatch {
    static <T> Comparator<@Nullable T> nullsFirst(@Nullable Comparator<? super T> order) {
        return placingNulls(order, -1);
    }

    static <T> Comparator<@Nullable T> nullsLast(@Nullable Comparator<? super T> order) {
        return placingNulls(order, 1);
    }

    static <T> Comparator<@Nullable T> placingNulls(@Nullable Comparator<? super T> order, int sign) {
        return (one, other) -> {
            if (one == null || other == null) {
                return one == other ? 0 : one == null ? sign : -sign;
            }
            return order == null ? 0 : order.compare(one, other);
        };
    }
}
