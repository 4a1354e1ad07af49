package easel.web.jdk.util;

import java.util.IntSummaryStatistics;

/** Gives the JVM's text. */
final class IntSummaryStatisticsPatch extends IntSummaryStatistics {
    @Override
    public String toString() {
        return String.format(
                "IntSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}",
                getCount(), getSum(), getMin(), getAverage(), getMax());
    }
}
