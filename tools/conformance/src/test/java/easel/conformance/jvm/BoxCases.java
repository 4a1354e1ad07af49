package easel.conformance.jvm;

import static easel.conformance.jvm.Inputs.name;

import java.math.BigDecimal;
import java.util.List;

/** Integer, Long, Float, Double and Boolean. */
final class BoxCases {
    private static final List<String> PIECES = List.of(
            "0",
            "1",
            "25",
            "007",
            "9999999999",
            ".",
            ".",
            "-",
            "+",
            "e",
            "E-",
            "f",
            "d",
            " ",
            "\t",
            ",",
            "x",
            "0x",
            "p",
            "p-",
            "a",
            "NaN",
            "Infinity",
            "_",
            "\u0663",
            "\uff21",
            "#");

    private BoxCases() {}

    static void boxes(Inputs in, Transcript out) {
        int a = in.anyInt();
        int b = in.anyInt();
        long c = in.anyLong();
        long d = in.anyLong();
        int radix = in.between(0, 38);
        String of = " " + a + " " + b + " " + c + " " + d + " " + radix;
        out.add(
                "int text" + of,
                () -> List.of(
                        Integer.toString(a, radix),
                        Integer.toHexString(a),
                        Integer.toBinaryString(a),
                        Integer.toOctalString(a),
                        Integer.toUnsignedString(a),
                        Integer.toUnsignedString(a, radix)));
        out.add(
                "long text" + of,
                () -> List.of(
                        Long.toString(c, radix),
                        Long.toHexString(c),
                        Long.toUnsignedString(c),
                        Long.toUnsignedString(c, radix),
                        Long.toOctalString(c)));
        out.add(
                "int bits" + of,
                () -> List.of(
                        Integer.bitCount(a),
                        Integer.reverse(a),
                        Integer.reverseBytes(a),
                        Integer.highestOneBit(a),
                        Integer.lowestOneBit(a),
                        Integer.numberOfLeadingZeros(a),
                        Integer.numberOfTrailingZeros(a),
                        Integer.rotateLeft(a, b),
                        Integer.rotateRight(a, b),
                        Integer.signum(a)));
        out.add(
                "long bits" + of,
                () -> List.of(
                        Long.bitCount(c),
                        Long.reverse(c),
                        Long.reverseBytes(c),
                        Long.highestOneBit(c),
                        Long.numberOfLeadingZeros(c),
                        Long.numberOfTrailingZeros(c),
                        Long.rotateLeft(c, b),
                        Long.signum(c),
                        Long.hashCode(c)));
        out.add(
                "compare" + of,
                () -> List.of(
                        Integer.compare(a, b),
                        Integer.compareUnsigned(a, b),
                        Long.compare(c, d),
                        Long.compareUnsigned(c, d),
                        Short.compare((short) a, (short) b),
                        Boolean.compare(a < 0, b < 0)));
        out.add("unsigned" + of, () -> Integer.divideUnsigned(a, b) + " " + Integer.remainderUnsigned(a, b));
        out.add("long unsigned" + of, () -> Long.divideUnsigned(c, d) + " " + Long.remainderUnsigned(c, d));
        out.add("shared boxes" + of, () -> (Object) Long.valueOf((byte) a) == (Object) Long.valueOf((byte) a));
        floatingBoxes(in, out);
    }

    private static void floatingBoxes(Inputs in, Transcript out) {
        double x = in.anyDouble();
        double y = in.oneOf(in.anyDouble(), x, -x);
        float f = (float) x;
        float g = (float) y;
        String both = " " + name(x) + " " + name(y);
        out.add(
                "double" + both,
                () -> List.of(
                        Double.compare(x, y),
                        Double.hashCode(x),
                        Double.valueOf(x).equals(y),
                        Double.isFinite(x),
                        Double.valueOf(x).intValue(),
                        Double.valueOf(x).longValue(),
                        name(Double.max(x, y))));
        out.add(
                "float" + both,
                () -> List.of(
                        Float.compare(f, g),
                        Float.hashCode(f),
                        Float.valueOf(f).equals(g),
                        Float.floatToIntBits(f),
                        Float.toHexString(f),
                        Float.valueOf(f).shortValue(),
                        Float.isInfinite(f)));
    }

    static void parsing(Inputs in, Transcript out) {
        int radix = in.oneOf(10, 10, 10, 16, 2, 36, 1, 37);
        String whole = in.oneOf(
                in.words(PIECES, 3),
                in.text("0123456789", 21),
                Long.toString(in.anyLong(), radix),
                Integer.toString(in.anyInt(), radix),
                Long.toUnsignedString(in.anyLong()),
                "2147483648",
                null);
        String of = " " + whole + " " + radix;
        out.add("parseInt" + of, () -> Integer.parseInt(whole, radix));
        out.addWithMessage("valueOf" + of, () -> Integer.valueOf(whole));
        out.addWithMessage("parseLong" + of, () -> Long.parseLong(whole));
        out.add("parseLong" + of, () -> Long.parseLong(whole, radix));
        out.add("parseUnsignedInt" + of, () -> Integer.parseUnsignedInt(whole, radix));
        out.add("parseUnsignedLong" + of, () -> Long.parseUnsignedLong(whole, radix));
        out.add("parseShort" + of, () -> Short.parseShort(whole) + " " + Byte.parseByte(whole));
        String code = in.oneOf("", "-", "+") + in.oneOf("", "0x", "#", "0") + in.text("0178aF", 9);
        out.add("decode " + code, () -> Long.decode(code) + " " + Integer.decode(code));
        String flag = in.oneOf("true", "TRUE", "yes", " true", null);
        out.add("parseBoolean " + flag, () -> Boolean.parseBoolean(flag));
        String sign = in.oneOf("", "-", "+");
        for (String text : List.of(
                in.words(PIECES, 5),
                sign + in.text("0123456789", 12) + "." + in.text("0123456789", 25)
                        + in.oneOf("", "f", "e" + in.between(-330, 330)),
                sign + "0x" + in.text("018f", 10) + "." + in.text("0008f", 16) + "p"
                        + in.between(-1100, 1050) / in.oneOf(1, 7),
                sign + nearHalfway(in))) {
            out.add("parseDouble " + text, () -> Double.parseDouble(text));
            out.add("parseFloat " + text, () -> Float.parseFloat(text));
        }
        String bad = in.oneOf("", "0,5", "abc");
        out.addWithMessage("parseFloat " + bad, () -> Float.valueOf(bad));
    }

    /** A decimal at, or just beside, the middle between two floats. To round it first to a double gives the wrong float. */
    private static String nearHalfway(Inputs in) {
        long odd = (1 << 24) + 2 * in.below(1 << 23) + 1;
        int halvings = in.between(1, 30);
        BigDecimal halfway = new BigDecimal(odd).multiply(new BigDecimal("0.5").pow(halvings));
        return halfway.add(new BigDecimal(in.between(-1, 1) + "e-40")).toPlainString();
    }

    /** Each line is a number's bits and its text. */
    static void numberText(Inputs in, Transcript out) {
        double d = in.oneOf(in.anyDouble(), Math.scalb(1.0, in.between(-1074, 1023)));
        float f = in.oneOf(in.anyFloat(), Math.scalb(1f, in.between(-149, 127)), in.below(1 << 20) / 128f);
        out.add(
                "double " + Double.doubleToLongBits(d),
                () -> in.oneOf(Double.toString(d), "" + d, new StringBuilder().append(d))
                        .toString());
        out.add("float " + Float.floatToIntBits(f), () -> in.oneOf(Float.toString(f), "" + f, String.valueOf(f)));
    }
}
