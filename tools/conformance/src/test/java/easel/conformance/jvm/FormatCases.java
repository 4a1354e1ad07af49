package easel.conformance.jvm;

import static easel.conformance.jvm.Inputs.name;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;

/** String.format, printf, DecimalFormat and NumberFormat. */
final class FormatCases {
    private static final Locale[] LOCALES = {
        Locale.US,
        Locale.ROOT,
        Locale.UK,
        Locale.GERMANY,
        Locale.FRANCE,
        Locale.ITALY,
        Locale.CANADA_FRENCH,
        Locale.JAPAN
    };

    private FormatCases() {}

    static void formats(Inputs in, Transcript out) {
        char conversion = "ffffeEgGdddxXosSbcChn%qF".charAt(in.below(24));
        String format = in.oneOf("", "x = ") + "%" + in.oneOf("", "", "", "", "", "1$", "2$", "<", "0$")
                + in.text("-#+ 0,(", in.oneOf(0, 1, 1, 3)) + in.oneOf("", "3", "12", "25")
                + ("feEgGsSb".indexOf(conversion) >= 0 || in.below(10) == 0
                        ? in.oneOf("", ".0", ".1", ".2", ".3", ".10", ".20")
                        : "")
                + conversion + in.oneOf("", "", "", "", " ms%n", " %s", "%");
        Object argument = argument(in, in.below(8) == 0 ? "fdsc".charAt(in.below(4)) : conversion);
        String of = " '" + format + "' " + (argument instanceof Number number ? name(number.doubleValue()) : argument);
        Locale locale = in.oneOf(LOCALES);
        out.add("format" + of, () -> format.formatted(argument).replace("\r", ""));
        out.add(
                "in " + locale + of,
                () -> String.format(locale, format, argument, 7).replace("\r", ""));
        out.add("printf" + of, () -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            PrintStream printer = new PrintStream(bytes, true, StandardCharsets.UTF_8);
            printer.printf(format, argument, "\u00e9").print(0.1f);
            printer.print(true);
            return bytes.toString(StandardCharsets.UTF_8).replace("\r", "");
        });
        String mistake = in.oneOf("%d", "%f %f", "%q", "100%");
        out.addWithMessage("mistake " + mistake, () -> String.format(mistake, 0.5f));
    }

    /** Floats stay below 10^7, from where JDK 17 writes more digits for %s than later ones do. */
    private static Object argument(Inputs in, char conversion) {
        if (in.below(30) == 0) {
            return null;
        }
        return switch (Character.toLowerCase(conversion)) {
            case 'f', 'e', 'g' ->
                in.<Object>oneOf(
                        in.everyday(),
                        in.everyday(),
                        (float) (in.everyday() % 1e7),
                        special(in),
                        BigDecimal.valueOf(in.between(1, 99999), in.between(0, 4)));
            case 'd', 'x', 'o' ->
                in.<Object>oneOf(
                        in.anyInt(),
                        in.anyLong(),
                        (byte) in.anyInt(),
                        (short) in.anyInt(),
                        BigInteger.valueOf(in.anyLong()));
            case 'c' -> in.<Object>oneOf('a', '\u00df', 0x1f600, -1, (byte) 65);
            default -> in.<Object>oneOf("text", "\u00e9t\u00e9", true, 12, 2.5f, List.of(1, 2));
        };
    }

    private static double special(Inputs in) {
        return in.oneOf(
                        0.0,
                        0.25,
                        0.05,
                        9.995,
                        999999.5,
                        0.00009999995,
                        1e-10,
                        1e100,
                        Double.NaN,
                        Double.POSITIVE_INFINITY)
                * in.oneOf(1, -1);
    }

    static void decimalFormats(Inputs in, Transcript out) {
        String fraction = in.oneOf("", ".0", ".00", ".#", ".##", ".0##", ".000000", ".", ".#0");
        String pattern = in.oneOf("", "", "", "x ", "'#'", "+")
                + in.oneOf(
                        "0", "#", "00", "#0", "##0", "#,##0", "#,###", "#,#0", "0#", fraction.length() > 1 ? "" : "0")
                + fraction
                + in.oneOf("", "", "", "", "E0", "E00")
                + in.oneOf("", "", "", "%", " ms", ";(0)", ";-");
        double number = in.oneOf(in.everyday(), in.everyday(), (double) (float) in.everyday(), special(in));
        long whole = in.anyLong();
        Locale locale = in.oneOf(LOCALES);
        String of = " '" + pattern + "' " + name(number);
        out.add("double" + of, () -> new DecimalFormat(pattern).format(number));
        out.add(
                "long" + of + " " + whole,
                () -> new DecimalFormat(pattern, new DecimalFormatSymbols(locale)).format(whole));
        out.add("box" + of, () -> new DecimalFormat(pattern).format(BigDecimal.valueOf(whole, 3)));
        RoundingMode mode = RoundingMode.values()[in.below(7)];
        int decimals = in.below(4);
        out.add("settings " + locale + " " + mode + " " + decimals + of, () -> {
            NumberFormat format = NumberFormat.getInstance(locale);
            format.setRoundingMode(mode);
            format.setMaximumFractionDigits(decimals);
            format.setMinimumFractionDigits(1);
            format.setMinimumIntegerDigits(decimals);
            // Older JVMs do not round a number up if its first digit is past the last place.
            return format.format(Math.abs(number) < 0.1 ? 0.1 : number);
        });
        out.add(
                "usual " + locale + of,
                () -> NumberFormat.getPercentInstance(locale).format(number) + " "
                        + NumberFormat.getIntegerInstance(locale).format(number));
        out.add(
                "BigDecimal" + of,
                () -> BigDecimal.valueOf(number).setScale(decimals, mode).toPlainString());
        out.add(
                "exact BigDecimal" + of,
                () -> new BigDecimal(number).setScale(decimals, mode).doubleValue());
        out.add("message" + of, () -> MessageFormat.format("{0} of {1}", number, whole));
        String text = in.oneOf("", "-") + in.text("0123456789.,x", 8);
        out.add(
                "parse " + locale + " " + text,
                () -> NumberFormat.getInstance(locale).parse(text));
    }
}
