package easel.web.jdk.lang;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A whole number of any size times a power of two: exact arithmetic, for results that must be rounded only once. */
final class Dyadic {
    /** A JavaScript BigInt. */
    private final JSObject whole;

    private final int power;

    private Dyadic(JSObject whole, int power) {
        this.whole = whole;
        this.power = power;
    }

    /** The value must be finite. */
    static Dyadic of(double value) {
        int power = Math.max(Math.getExponent(value), -1022) - 52;
        return new Dyadic(bigInt(value / BrowserMath.powerOfTwo(power)), power);
    }

    static Dyadic ofHex(String digits) {
        return new Dyadic(bigInt("0x" + digits), 0);
    }

    Dyadic timesTwoTo(double exponent) {
        // Past this limit, every result is zero or infinite.
        return new Dyadic(whole, (int) Math.max(-1e5, Math.min(power + exponent, 1e5)));
    }

    Dyadic times(Dyadic other) {
        return new Dyadic(product(whole, other.whole), power + other.power);
    }

    Dyadic plus(Dyadic other) {
        return power < other.power
                ? other.plus(this)
                : new Dyadic(shiftedSum(whole, power - other.power, other.whole), other.power);
    }

    double toDouble() {
        return round(whole, power, 53, -1074);
    }

    float toFloat() {
        return (float) round(whole, power, 24, -149);
    }

    @JSBody(params = "value", script = "return BigInt(value);")
    private static native JSObject bigInt(double value);

    @JSBody(params = "text", script = "return BigInt(text);")
    private static native JSObject bigInt(String text);

    @JSBody(
            params = {"a", "b"},
            script = "return a * b;")
    private static native JSObject product(JSObject a, JSObject b);

    @JSBody(
            params = {"a", "shift", "b"},
            script = "return (a << BigInt(shift)) + b;")
    private static native JSObject shiftedSum(JSObject a, int shift, JSObject b);

    /** Keeps at most so many bits, and none worth less than 2^leastPower. A half goes to the even neighbor. */
    @JSBody(
            params = {"whole", "power", "bits", "leastPower"},
            script = """
            if (!whole) return 0;
            var one = BigInt(1), size = whole < 0 ? -whole : whole;
            var dropped = Math.max(size.toString(2).length - bits, leastPower - power, 0), shift = BigInt(dropped);
            var kept = size >> shift, twiceTheRest = size - (kept << shift) << one;
            if (twiceTheRest + (kept & one) > one << shift) kept += one;
            return (whole < 0 ? -1 : 1) * Number(kept) * Math.pow(2, power + dropped);""")
    private static native double round(JSObject whole, int power, int bits, int leastPower);
}
