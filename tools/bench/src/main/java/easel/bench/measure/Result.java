package easel.bench.measure;

import com.google.gson.GsonBuilder;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One row of output.
 *
 * @param goal null for a figure that has none
 * @param peers their values, in the same unit
 * @param detail the times behind a ratio, for people
 */
public record Result(
        String name,
        double value,
        String unit,
        @Nullable Double goal,
        boolean met,
        Map<String, Double> peers,
        String detail) {
    /** Two runs of one race differ by up to a tenth. */
    private static final double NOISE = 1.1;

    /** A figure with no goal. */
    public static Result of(String name, double value, String unit) {
        return new Result(name, value, unit, null, true, Map.of(), "");
    }

    /** The largest of some named figures, with the first few as its detail. */
    public static Result largest(String name, Map<String, Double> figures, String unit) {
        return of(name, Collections.max(figures.values()), unit)
                .detailed(figures.entrySet().stream()
                        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                        .limit(4)
                        .map(figure -> figure.getKey() + " " + rounded(figure.getValue()))
                        .collect(Collectors.joining("; ")));
    }

    /** This, with a goal to stay at or below. */
    public Result atMost(double most) {
        return new Result(name, value, unit, most, value <= most, peers, detail);
    }

    /** This, with the goal of keeping up with the best of its peers, if it has any. */
    public Result levelWithPeers() {
        return peers.isEmpty() ? this : atMost(NOISE * Collections.min(peers.values()));
    }

    /** This, with a goal to reach. */
    public Result atLeast(double least) {
        return new Result(name, value, unit, least, value >= least, peers, detail);
    }

    /** This, beside others' values. */
    public Result beside(Map<String, Double> others) {
        return new Result(name, value, unit, goal, met, others, detail);
    }

    /** This, with the times behind it. */
    public Result detailed(String text) {
        return new Result(name, value, unit, goal, met, peers, text);
    }

    /** A time in milliseconds, to three digits. */
    public static String milliseconds(double seconds) {
        return rounded(1000 * seconds) + " ms";
    }

    /** The row on one line, for programs. */
    public String toJson() {
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        row.put("name", name);
        row.put("value", value);
        row.put("unit", unit);
        row.put("goal", goal);
        row.put("met", met);
        row.put("peers", peers);
        return new GsonBuilder().serializeNulls().create().toJson(row);
    }

    @Override
    public String toString() {
        String result = goal == null ? "" : (met ? "meets " : "MISSES ") + rounded(goal);
        String others = peers.entrySet().stream()
                .map(peer -> peer.getKey() + " " + rounded(peer.getValue()) + "; ")
                .collect(Collectors.joining());
        return "%-24s %7s %-16s %-13s %s%s"
                .formatted(name, rounded(value), unit, result, others, detail)
                .stripTrailing();
    }

    private static String rounded(double number) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
