package easel.web.jdk.util;

import java.util.function.DoubleConsumer;

/** Has a {@link CompensatedSum}, and the JVM's text. */
class JvmDoubleSummaryStatistics implements DoubleConsumer {
    private final CompensatedSum sum = new CompensatedSum();
    private long count;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    JvmDoubleSummaryStatistics() {}

    JvmDoubleSummaryStatistics(long count, double min, double max, double sum) {
        if (count < 0 || (count > 0 && min > max)) {
            throw new IllegalArgumentException();
        }
        if (count > 0) {
            this.count = count;
            this.min = min;
            this.max = max;
            this.sum.add(sum);
        }
    }

    @Override
    public void accept(double value) {
        count++;
        sum.add(value);
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public void combine(JvmDoubleSummaryStatistics other) {
        count += other.count;
        sum.addAll(other.sum);
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    public final long getCount() {
        return count;
    }

    public final double getSum() {
        return sum.total();
    }

    public final double getMin() {
        return min;
    }

    public final double getMax() {
        return max;
    }

    public final double getAverage() {
        return count == 0 ? 0 : getSum() / count;
    }

    @Override
    public String toString() {
        return String.format(
                "DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}",
                count, getSum(), min, getAverage(), max);
    }
}
