package easel.web.jdk.util;

import java.util.LongSummaryStatistics;

/** Gives the JVM's text. */
final class LongSummaryStatisticsPatch extends LongSummaryStatistics {
    @Override
    public String toString() {
        return String.format(
                "LongSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}",
                getCount(), getSum(), getMin(), getAverage(), getMax());
    }
}
