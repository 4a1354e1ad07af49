package easel.build.script;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What to write in place of a part of Java's library.
 *
 * @param uses matches the start of a class's name, or of a member's as in {@code java.lang.Math.fma(FFF)F}
 * @param trouble what is wrong with those uses that do compile; null if nothing is
 * @param replacement the portable way
 */
record PortableAdvice(Pattern uses, @Nullable String trouble, String replacement) {
    /** These five compile, and would then fail in a reader's browser. {@link RefusedCalls} stops them. */
    static final String FILES =
            "java.(io.(File|RandomAccessFile)(InputStream|OutputStream|Reader|Writer)?\\b|nio.file.Files"
                    + "|io.Print(Stream|Writer).<init>\\(Ljava/lang/String|lang.Class(Loader)?.get(System)?Resource)";

    static final String NETWORK = "java.net.(URL\\b|Http|http|Socket)";
    static final String WAITING = "java.(lang.(Thread.(sleep|join|start)|Object.wait)|util.Timer.schedule"
            + "|util.concurrent.(TimeUnit.sleep|[A-Za-z]*Blocking(Queue|Deque).(take|put)))";
    static final String REFLECTION =
            "java.lang.(Class.(forName|newInstance|get(Declared)?(Field|Method|Constructor|Annotation))"
                    + "|[A-Za-z]+.getStackTrace)";
    static final String SETTINGS = "java.lang.System.(getenv|getProperty|in\\b|console)";

    private static final String READ_AN_ASSET =
            "put the file beside the scene, and read it with gpu.assets().bytes(\"name\").";
    private static final String WORK_IN_FRAMES =
            "do the work in the constructor, or a little in each update(); to wait, compare frame.time().";

    /** The first that matches counts. */
    private static final List<PortableAdvice> ALL = List.of(
            advice(
                    "java.util.[A-Za-z.]*Random(Generator)?.next(Gaussian|Exponential)",
                    null,
                    "with a java.util.Random, mean + deviation * random.nextGaussian(),"
                            + " or -Math.log(1 - random.nextDouble()) for an exponential."),
            advice("java.util.(SplittableRandom|random.)", null, "java.util.Random."),
            advice(
                    "java.util.[A-Za-z.]*.parallel(Stream)?\\(",
                    "runs in order in a browser, which has one thread, so side effects and sums can differ",
                    "a stream that is not parallel."),
            advice("java.util.Arrays.parallel", null, "Arrays.sort, Arrays.setAll, or a loop."),
            advice("java.util.Hashtable.<init>", null, "a HashMap, or putAll on an empty Hashtable."),
            advice("java.util.BitSet.size", null, "length(), or cardinality() for the number of set bits."),
            advice(
                    "java.(lang.String.format|io.Print(Stream|Writer).(printf|format)|util.Formatter)",
                    null,
                    "%d, %f, %e or %s, with frame.time() for the scene's clock."),
            advice(
                    "java.(text.(Decimal|Number|CompactNumber)Format|text.FieldPosition)",
                    null,
                    "a plain pattern, as in new DecimalFormat(\"0.00\"), or String.format."),
            advice("java.util.Locale", null, "the default locale, which is Locale.US on both backends."),
            advice(
                    "java.(util.regex.|lang.String.(split|matches|replaceAll|replaceFirst)\\()",
                    null,
                    "a simpler expression, with find, matches, group, split or replaceAll."),
            advice(
                    "java.lang.String.(stripIndent|translateEscapes|indent)",
                    null,
                    "a text block, or lines() and strip()."),
            advice("java.lang.StrictMath", null, "the same method of Math."),
            advice(
                    "java.(nio.charset.|lang.String.(getBytes|<init>)|io.(In|Out)putStream(Reader|Writer))",
                    null,
                    "StandardCharsets.UTF_8, or gpu.assets().text(\"name\") for a file."),
            advice(
                    "java.nio.[A-Za-z]*Buffer",
                    null,
                    "position, limit and slice(), and put with an array or a whole buffer."),
            advice(
                    "java.(time.|util.(Calendar|GregorianCalendar)|text.(Simple)?DateFormat)",
                    "adds tens of kilobytes to the page's script",
                    "frame.time() for the scene's clock, or System.currentTimeMillis()."),
            advice(
                    "java.util.Scanner",
                    null,
                    "next, nextInt, nextFloat and nextLine on new Scanner(gpu.assets().text(\"name\")), or frame.input() for keys."),
            advice(FILES + "|java.nio.(file|channels).|" + NETWORK, null, READ_AN_ASSET),
            advice(WAITING + "|java.(lang.Thread|util.concurrent.)", null, WORK_IN_FRAMES),
            advice(
                    REFLECTION,
                    null,
                    "call the code directly, or keep lambdas in a Map by name. For sliders, mark fields with @Tweak."),
            advice(SETTINGS, null, "a @Tweak field for a setting, or frame.input() for keys."),
            advice("java.lang.(System.exit|Runtime.(exit|halt))", null, "throw an exception, which stops the scene."),
            advice(
                    "javax.imageio.|java.awt.(image.|Image|Graphics)",
                    null,
                    "Texture.load(gpu, \"name.png\", ...), or gpu.assets().image(\"name.png\") for the pixels."),
            advice("java.awt.(Color|Point|geom.)", null, "JOML's Vector2f, Vector3f and Matrix3x2f."),
            advice(
                    "javax.swing.|java.awt.",
                    null,
                    "frame.input() for keys and the mouse, and @Tweak fields for sliders and switches."),
            advice("", null, "do without it. A browser has only part of Java's class library, and no native code."));

    /** The advice on a class or member. There is always some. */
    static PortableAdvice on(String use) {
        return ALL.stream()
                .filter(advice -> advice.uses.matcher(use).lookingAt())
                .findFirst()
                .orElseThrow();
    }

    /** A dot in {@code uses} is just a dot. */
    private static PortableAdvice advice(String uses, @Nullable String trouble, String replacement) {
        return new PortableAdvice(Pattern.compile(uses.replace(".", "\\.")), trouble, replacement);
    }
}
