package easel.web.jdk.util;

/** Kahan's sum, which carries along what each addition rounded away. Streams add doubles this way. */
public final class CompensatedSum {
    private double sum;
    private double excess;
    /** It stands in when infinities of one sign have made the others NaN. */
    private double plainSum;

    private double count;

    /** Adds a value. */
    public void add(double value) {
        accumulate(value);
        plainSum += value;
        count++;
    }

    /** Adds another sum, and returns this. */
    public CompensatedSum addAll(CompensatedSum other) {
        accumulate(other.sum);
        accumulate(-other.excess);
        plainSum += other.plainSum;
        count += other.count;
        return this;
    }

    private void accumulate(double value) {
        double corrected = value - excess;
        double next = sum + corrected;
        excess = (next - sum) - corrected;
        sum = next;
    }

    /** The sum. */
    public double total() {
        double total = sum - excess;
        return Double.isNaN(total) && Double.isInfinite(plainSum) ? plainSum : total;
    }

    /** The mean, or zero if nothing was added. */
    public double average() {
        return count == 0 ? 0 : total() / count;
    }
}
