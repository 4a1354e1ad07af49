package easel.build.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a scene is told about Java that a page cannot run. */
class PortabilityTest {
    @TempDir
    Path root;

    private List<String> hints(String statements) throws IOException {
        return new Portability(root.resolve("cache")).hints(scene(statements));
    }

    /** The statements start on line 2. */
    private BuiltScene scene(String statements) throws IOException {
        Path folder = Files.createDirectories(root.resolve("my scene"));
        Files.writeString(folder.resolve("Demo.java"), """
                import easel.*; import java.util.*; public class Demo implements Scene { public Demo(Gpu gpu) throws Exception {
                %s
                } public void draw(Frame frame) {} record Pair(int a, String b) {} enum Side { LEFT } }""".formatted(statements));
        return new SceneBuilder(Checkout.locate(), System.err::println).build(folder.toString());
    }

    @Test
    void namesWhatABrowserLacksWithItsReplacement() throws IOException {
        Files.writeString(
                Files.createDirectories(root.resolve("my scene/parts")).resolve("Part.java"),
                "class Part {\n void quit() { System.exit(1); } }");
        List<String> hints = hints("""
                javax.imageio.ImageIO.getUseCache();
                StrictMath.fma(1f, 2f, 3f);
                Runnable pool = java.util.concurrent.Executors::newCachedThreadPool;
                Runnable later = () -> new Scanner("").findInLine("a");
                Object red = java.awt.RenderingHints.KEY_DITHERING;""");
        assertThat(hints).hasSize(6).allMatch(hint -> hint.contains("will not compile for a browser"));
        assertThat(hints.get(0)).contains("Demo.java:2: hint: ", "javax.imageio.ImageIO", "Texture.load");
        assertThat(hints.get(1)).contains("Demo.java:3: ", "java.lang.StrictMath.fma", "method of Math");
        assertThat(hints.get(2)).contains("Demo.java:4: ", "Executors", "update()");
        assertThat(hints.get(3)).containsOnlyOnce("Demo.java:5: ").contains("nextLine");
        assertThat(hints.get(4)).contains("Demo.java:6: ", "RenderingHints", "@Tweak");
        assertThat(hints.get(5))
                .startsWith(root.toRealPath().resolve("my scene/parts/Part.java") + ":2: ")
                .contains("System.exit");
    }

    @Test
    void namesWhatCannotGiveTheResultOfTheJvm() throws IOException {
        List<String> hints = hints("""
                new Random(1).nextGaussian(5, 2);
                new SplittableRandom(1).nextGaussian();
                new BitSet().size();
                new Hashtable<>(Map.of());
                List.of().parallelStream();""");
        assertThat(hints).hasSize(5).allMatch(hint -> hint.contains("will not compile for a browser"));
        assertThat(hints.subList(0, 2)).allMatch(hint -> hint.contains("deviation * random.nextGaussian()"));
        assertThat(hints.get(2)).contains("Demo.java:4: ", "length()");
        assertThat(hints.get(3)).contains("Demo.java:5: ", "HashMap");
        assertThat(hints.get(4)).contains("Demo.java:6: ", "not parallel");
    }

    @Test
    void hintsOnceAtWhatDiffersOrIsCostly() throws IOException {
        List<String> hints = hints("""
                java.util.stream.Stream.of(new Random(42).nextGaussian()).parallel();
                java.time.LocalTime.now();
                java.time.LocalDate.now();""");
        assertThat(hints).hasSize(2);
        assertThat(hints.get(0)).contains("Demo.java:2: ", "one thread", "not parallel");
        assertThat(hints.get(1)).contains("Demo.java:3: ", "LocalTime.now adds tens of kilobytes");
    }

    @Test
    void refusesAtTheBuildWhatWouldFailInAReadersBrowser() throws IOException {
        BuiltScene scene = scene("""
                Thread.sleep(1);
                java.nio.file.Files.readString(java.nio.file.Path.of("level.txt"));
                Demo.class.getDeclaredFields();
                List.of("HOME").forEach(System::getenv);
                new java.io.InputStreamReader(System.in);
                new Exception().getStackTrace();
                class Unused { void save() throws Exception { new java.io.FileWriter("x").close(); } }""");
        ScriptCache scripts = new ScriptCache(root.resolve("cache"), flavor -> {});
        assertThatThrownBy(() -> scripts.get(ScriptRecipe.page(scene, Flavor.PUBLISHED)))
                .satisfies(refusal -> assertThat(refusal.getMessage())
                        .containsSubsequence(
                                "Demo.java:2: error: ",
                                "Thread.sleep: a page has one thread, which cannot wait",
                                "frame.time()",
                                "Demo.java:3: error: ",
                                "files",
                                "gpu.assets().bytes",
                                "Demo.java:4: error: ",
                                "names of its code",
                                "@Tweak",
                                "Demo.java:5: error: ",
                                "System.getenv: a page has no terminal, and none of this computer's settings",
                                "Demo.java:6: error: ",
                                "new InputStreamReader: it uses System.in",
                                "frame.input()",
                                "Demo.java:7: error: ")
                        .doesNotContain("Demo.java:8"));
    }

    @Test
    void namesTheCallsThatCannotGiveTheResultOfTheJvm() throws IOException {
        List<String> hints = hints("""
                System.out.printf(Locale.US, "100%% at %1$tH", 1L);
                "%a".formatted(1.0);
                "a".split("\\\\p{InGreek}");
                StrictMath.sin(1);
                new Locale("pt", "BR");
                new String(new byte[0], "windows-1252");
                new Scanner(System.in);
                java.util.regex.Pattern.compile("a", java.util.regex.Pattern.CANON_EQ);
                String.format("100%%the %s", "%tH".split("\\\\\\\\X")[0] + StrictMath.sqrt(2) + "a".getBytes("utf-8"));""");
        List<String> causes =
                List.of("%1$tH", "%a", "\\p{In", "StrictMath", "locales", "windows-1252", "System.in", "CANON_EQ");
        assertThat(hints.subList(0, causes.size()))
                .zipSatisfy(causes, (hint, cause) -> assertThat(hint).contains("will not compile", cause, "Try: "));
        assertThat(hints).noneMatch(hint -> hint.contains("Demo.java:10:"));
    }

    @Test
    void namesTheMethodThatIsGivenSystemIn() throws IOException {
        List<String> hints = hints("""
                new Scanner(System.in);
                new java.io.InputStreamReader(System.in);
                System.in.read();
                System.getProperty("user.name");""");
        assertThat(hints)
                .zipSatisfy(
                        List.of(
                                "new Scanner: it uses System.in",
                                "new InputStreamReader: it uses System.in",
                                "InputStream.read: it uses System.in",
                                "System.getProperty: "),
                        (hint, call) -> assertThat(hint).contains(call, "frame.input() for keys"));
        assertThat(hints.get(3)).doesNotContain("System.in");
    }

    @Test
    void saysNothingOfEverydayJava() throws IOException {
        assertThat(hints("""
                        List<Integer> numbers = new ArrayList<>(List.of(new Random().nextInt(3), Integer.compare(1, 2)));
                        numbers.sort(Comparator.comparing(Integer::intValue).reversed());
                        numbers.stream().map(String::valueOf).filter(text -> !text.isBlank()).toList().hashCode();
                        new HashMap<String, int[]>().computeIfAbsent("a".repeat(2), key -> new int[1].clone());
                        System.out.println(new Pair(1, "b") + " " + Side.valueOf("LEFT") + Side.values()[0].ordinal());
                        System.arraycopy(new int[1], 0, new int[1], 0, Math.floorMod(Long.compare(1, 2), 1));
                        java.nio.ByteBuffer.allocate(8).order(java.nio.ByteOrder.LITTLE_ENDIAN).putFloat(1).flip();
                        System.out.printf("%.1f%n", Math.fma(1, 2, new Scanner("1/2".split("/")[0]).nextFloat()));
                        new StringBuilder().append(1.5f).append('c').reverse().length();
                        new StringTokenizer(new String(new byte[0], java.nio.charset.StandardCharsets.UTF_8)).countTokens();
                        try (java.io.Reader in = new java.io.StringReader("")) { assert in.read() < 0; }
                        switch (Side.LEFT.name()) { case "LEFT" -> Objects.requireNonNull(gpu.getClass()); default -> {} }""")).isEmpty();
    }
}
