package easel.conformance.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.browser.Chromium;
import easel.build.script.Flavor;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Numbers, text and buffers give the same results in a published script as on this JVM. Try other seeds with -Dseed=N. */
@ExtendWith(SharedChromium.class)
class LibraryTest {
    private static final String SEED = System.getProperty("seed", "1");
    private static final Locale OWN_LOCALE = Locale.getDefault();

    private static SameResults results;

    @BeforeAll
    static void compile(Chromium chromium) throws IOException {
        Locale.setDefault(Locale.US);
        results = new SameResults(chromium, new LibraryProbes(), Flavor.PUBLISHED);
    }

    @AfterAll
    static void close() {
        Locale.setDefault(OWN_LOCALE);
        results.close();
    }

    @ParameterizedTest
    @CsvSource({
        "exact math, 500", "exact points, 200", "joml, 500", "boxes, 500", "parsing, 500", "characters, 860",
        "strings, 700", "builders, 300", "scanners, 500", "patterns, 1000", "formats, 2000", "decimal formats, 1000",
        "buffers, 200", "streams, 300", "locale, 1"
    })
    void givesTheResultsOfTheJvm(String topic, String rounds) {
        results.assertSame(topic, SEED, rounds);
    }

    /** Java lets a hyperbolic function be 2.5 ulps off, and most others 1. Two right answers may differ by twice that. */
    @Test
    void approximateFunctionsDifferOnlyInTheLastBits() {
        String[] arguments = {"approximate math", SEED, "2000"};
        List<String> expected =
                new LibraryProbes().transcript(List.of(arguments)).lines().toList();
        List<String> actual = results.inPage(arguments);
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < expected.size(); i++) {
            long jvm = Long.parseLong(valueIn(expected.get(i)));
            long page = Long.parseLong(valueIn(actual.get(i)));
            assertThat(Math.abs(jvm - page))
                    .as(expected.get(i))
                    .isLessThanOrEqualTo(expected.get(i).contains("h ->") ? 5 : 2);
            assertThat(Float.compare((float) Double.longBitsToDouble(page), (float) Double.longBitsToDouble(jvm)))
                    .isZero();
        }
    }

    /** JDK 17 sometimes writes more digits than are needed, so this works out what JDK 19 and later specify. */
    @Test
    void numbersAreWrittenWithTheFewestDigitsThatReadBack() {
        List<String> lines = results.inPage("number text", SEED, "3000");
        assertThat(lines).hasSize(6000);
        for (String line : lines) {
            long bits = Long.parseLong(line.split(" ", -1)[1]);
            boolean isFloat = line.startsWith("float");
            double value = isFloat ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
            String expected = !Double.isFinite(value) || value == 0
                    ? Double.toString(value)
                    : layOut(shortest(
                            value,
                            decimal -> value
                                    == (isFloat
                                            ? Float.parseFloat(decimal.toString())
                                            : Double.parseDouble(decimal.toString()))));
            assertThat(valueIn(line)).as(line).isEqualTo(expected);
        }
    }

    private static BigDecimal shortest(double value, Predicate<BigDecimal> readsBack) {
        BigDecimal exact = new BigDecimal(value);
        for (int digits = 2; ; digits++) {
            int precision = digits;
            Optional<BigDecimal> found = Stream.of(RoundingMode.HALF_EVEN, RoundingMode.UP, RoundingMode.DOWN)
                    .map(mode -> exact.round(new MathContext(precision, mode)))
                    .filter(readsBack)
                    .findFirst();
            if (found.isPresent()) {
                return found.get().stripTrailingZeros();
            }
        }
    }

    private static String layOut(BigDecimal number) {
        int exponent = number.precision() - number.scale() - 1;
        boolean plain = exponent >= -3 && exponent < 7;
        String digits = (plain ? number : number.scaleByPowerOfTen(-exponent)).toPlainString();
        return digits + (digits.contains(".") ? "" : ".0") + (plain ? "" : "E" + exponent);
    }

    private static String valueIn(String line) {
        return line.substring(line.indexOf(" -> ") + " -> ".length());
    }
}
