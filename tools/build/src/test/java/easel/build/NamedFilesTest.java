package easel.build;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.ShaderCatalog;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Which files get into the manifest, for each way that students put names together. */
class NamedFilesTest {
    private static final String VERTEX = "#version 300 es\nvoid main() { gl_Position = vec4(0); }\n";
    private static final String FRAGMENT = "#version 300 es\nout lowp vec4 color;\nvoid main() { color = vec4(1); }\n";
    private static final List<String> PRIVATE = List.of(
            "grades.csv",
            "notes.txt",
            "report.pdf",
            "id-photo.jpg",
            "20270101.jpg",
            "stray.obj",
            "tex/notes.txt",
            "tex/me.jpg",
            "frames/me.png",
            "frames/1.pdf",
            "levels/answers.csv",
            "solution/answers.txt");

    @TempDir
    Path root;

    private final List<String> warnings = new ArrayList<>();

    @BeforeEach
    void plantPrivateFiles() throws IOException {
        for (String name : PRIVATE) {
            write("s/" + name, "private");
        }
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text);
    }

    private BuiltScene build(String constructor, String members) throws IOException {
        write("s/S.java", """
                import easel.*;
                import java.util.*;
                import java.util.function.*;
                import java.util.stream.*;
                public final class S implements Scene {
                    Gpu gpu;
                    int n;
                    public S(Gpu gpu) { this.gpu = gpu; %s }
                    Texture load(String name) { return Texture.load(gpu, name, ColorSpace.SRGB); }
                    public void draw(Frame frame) {}
                    %s
                }""".formatted(constructor, members));
        return new SceneBuilder(new Checkout(root), warnings::add)
                .build(root.resolve("s/S.java").toString());
    }

    private static List<String> assetsOf(BuiltScene scene) {
        return scene.manifest().keySet().stream()
                .filter(name -> !name.equals(ShaderCatalog.FILE))
                .toList();
    }

    private static Arguments way(String files, String constructor, String members) {
        return Arguments.of(constructor, members, List.of(files.split(" ")));
    }

    static Stream<Arguments> counted() {
        String frames = "frames/1.png frames/012.png";
        return Stream.of(
                way(frames, "for (int i = 0; i < 9; i++) load(\"frames/\" + i + \".png\");", ""),
                way(frames, "load(String.format(\"frames/%03d.png\", n));", ""),
                way(frames, "load(\"%s/%d.%s\".formatted(\"frames\", n, \"png\"));", ""),
                way(
                        frames,
                        "String s = \"\" + n; while (s.length() < 3) s = \"0\" + s; load(\"frames/\" + s + \".png\");",
                        ""),
                way(
                        frames,
                        "var b = new StringBuilder(\"frames\"); b.append('/'); if (n < 10) b.append(\"0\"); b.append(n); b.append(\".png\"); load(b.toString());",
                        ""),
                way(
                        frames,
                        "b.setLength(0); b.append(\"frames/\"); b.append(n); end(b); load(b.toString());",
                        "StringBuilder b = new StringBuilder(); void end(StringBuilder to) { to.append(\".png\"); }"),
                way(frames, "String s = \"frames/\"; s += n; s += \".png\"; load(s);", ""),
                way(
                        frames,
                        "IntStream.range(0, 9).boxed().map(i -> \"frames/\" + i).map(s -> s + \".png\").forEach(this::load);",
                        ""),
                way("1.jpg 2.jpg", "load(n + \".jpg\");", ""),
                way("tex/a.png tex/b.png", "load(\"tex/\" + (char) ('a' + n) + \".png\");", ""));
    }

    static Stream<Arguments> listed() {
        String maps = "tex/brick.jpg tex/wood.jpg";
        return Stream.of(
                way(
                        maps,
                        "for (String stem : STEMS) load(DIR + stem + \".jpg\");",
                        "static final String DIR = \"tex/\"; static final String[] STEMS = {\"brick\", \"wood\"};"),
                way(
                        maps,
                        "load(dir + rows[n][n]);",
                        "String dir = \"tex/\"; String[][] rows = {{\"brick.jpg\"}, {\"wood.jpg\"}};"),
                way(maps, "List.of(\"brick\", \"wood\").forEach(s -> load(\"tex/\" + s + \".jpg\"));", ""),
                way(
                        maps,
                        "List<String> all = new ArrayList<>(); fill(all); for (String s : all) load(path(s));",
                        "void fill(List<String> l) { l.add(\"brick\"); l.add(\"wood\"); } static String path(String s) { return \"tex/\".concat(s) + \".jpg\"; }"),
                way(
                        maps,
                        "for (Kind k : Kind.values()) load(\"tex/\" + k.name().toLowerCase() + \".jpg\");",
                        "enum Kind { BRICK, WOOD }"),
                way(
                        maps,
                        "load(\"tex/\" + kind.file + \".jpg\");",
                        "@Tweak Kind kind = Kind.A; enum Kind { A(\"brick\"), B(\"wood\"); final String file; Kind(String f) { file = f; } }"),
                way(
                        maps,
                        "for (Item i : List.of(new Item(\"brick\", 1), new Item(\"wood\", 2))) load(\"tex/\" + i.stem() + \".jpg\");",
                        "record Item(String stem, double size) {}"),
                way(
                        maps,
                        "Map<String, Texture> m = new HashMap<>(); m.computeIfAbsent(n > 0 ? \"brick\" : \"wood\", s -> load(\"tex/\" + s + \".jpg\"));",
                        ""),
                way(maps, "for (String s : \"brick wood\".split(\" \")) load(\"tex/\" + s + \".jpg\");", ""),
                way(
                        maps,
                        "Thing t = n > 0 ? new Wall() : () -> \"wood\"; load(String.join(\"/\", \"tex\", t.stem() + \".jpg\"));",
                        "interface Thing { String stem(); } static class Wall implements Thing { public String stem() { return \"brick\"; } }"),
                way(
                        "a-color.jpg a-normal.jpg",
                        "String s = \"a-color.jpg\"; load(s); load(s.replace(\"color\", \"normal\"));",
                        ""),
                way("x-color.jpg", "load(gpu.toString().substring(3) + \"-color.jpg\");", ""),
                way("levels/1.csv levels/2.csv", "gpu.assets().text(\"levels/\" + n + \".csv\");", ""),
                way("maps/a.txt maps/b.txt", "", "String[] files = {\"maps/*.txt\"};"),
                way(
                        "cards/a.png cards/deep/b.jpg",
                        "for (String s : gpu.assets().names()) if (s.startsWith(\"cards\")) load(s);",
                        ""),
                way(
                        "cards/a.txt",
                        "for (String s : gpu.assets().names()) if (s.startsWith(\"cards/\") && s.endsWith(\".txt\")) gpu.assets().text(s);",
                        ""),
                way(
                        "tweaks.txt",
                        "String log = \"\"; for (int i = 0; i < n; i++) log += \"a\" + i + ',' + log + (char) i; load(log + \".jpg\");",
                        ""),
                way(
                        "later.png",
                        "",
                        "public void resize(int w, int h) { new Runnable() { public void run() { load(\"later.png\"); } }.run(); }"));
    }

    @ParameterizedTest
    @MethodSource({"counted", "listed"})
    void aNameMayBePutTogether(String constructor, String members, List<String> files) throws IOException {
        for (int i = 0; i < files.size(); i++) {
            // Every second one is a shared asset.
            write((i % 2 == 0 ? "s/" : "samples/assets/") + files.get(i), "");
        }

        BuiltScene scene = build(constructor, members);

        assertThat(assetsOf(scene)).containsExactlyInAnyOrderElementsOf(files);
        assertThat(scene.files().leftOut()).containsOnlyKeys(PRIVATE);
    }

    @Test
    void namesAreStillFoundBesideCodeThatBuildsEndlessMessages() throws IOException {
        StringBuilder members = new StringBuilder(
                "StringBuilder log = new StringBuilder(); String[] stems = {\"brick\", \"wood\", \"tin\"};");
        for (int i = 0; i < 30; i++) {
            members.append("""
                    String m%d(String s) {
                        for (int i = 0; i < n; i++) log.append(s += i > 2 ? "a" + i : stems[i]);
                        return n > 0 ? m%d(s + ", ") + log : s;
                    }""".formatted(i, (i + 1) % 30));
        }
        members.append("void last() { for (String s : stems) load(\"tex/\" + s + \"-\" + n + \".jpg\"); }");
        write("s/tex/brick-1.jpg", "");

        assertThat(assetsOf(build("if (m0(\"\").isEmpty()) last();", members.toString())))
                .containsExactly("tex/brick-1.jpg");
    }

    @Test
    void codeThatCannotRunNamesNothing() throws IOException {
        write("s/Old.java", "class Old { String file = \"report.pdf\"; }");
        write("s/Sizes.java", "class Sizes { static final int N = 3; }");

        BuiltScene scene = build(
                "n = Sizes.N; System.out.println(\"see notes.txt\" + n); /* load(\"id-photo.jpg\"); */",
                "void unused() { load(\"id-photo.jpg\"); } class Inner { String s = \"grades.csv\"; }");

        assertThat(assetsOf(scene)).isEmpty();
        assertThat(scene.files().own()).containsOnlyKeys("S.java", "Sizes.java");
    }

    @Test
    void aLevelNamesWhatTheSceneLoadsFromItsWords() throws IOException {
        write("s/index.json", "{\"levels\": [\"levels/first.txt\"]}");
        Files.writeString(
                root.resolve("s/levels/first.txt"),
                "# traced from id-photo.jpg, see notes.txt\r\nwall brick 1 2\r\nsign old wall.png\r\n# = floor.png\r\n",
                StandardCharsets.UTF_16);
        for (String name : List.of("s/tex/brick.jpg", "s/old wall.png", "samples/assets/floor.png")) {
            write(name, "");
        }

        BuiltScene scene = build("""
                String level = gpu.assets().text(gpu.assets().text("index.json").split("\\"")[3]);
                for (Scanner words = new Scanner(level); words.hasNext(); ) {
                    load("tex/" + words.next() + ".jpg");
                    load(words.nextLine());
                }""", "");

        assertThat(assetsOf(scene))
                .containsExactlyInAnyOrder(
                        "index.json", "levels/first.txt", "tex/brick.jpg", "old wall.png", "floor.png");
    }

    @Test
    void aTextThatIsOnlyShownNamesNothing() throws IOException {
        write("s/credits.txt", "id-photo.jpg notes.txt");
        assertThat(assetsOf(build("System.out.println(gpu.assets().text(\"credits.txt\"));", "")))
                .containsExactly("credits.txt");
    }

    @Test
    void listingFilesWithoutNamingAnyGetsAWarning() throws IOException {
        assertThat(assetsOf(build("for (String s : gpu.assets().names()) if (s.endsWith(\".jpg\")) load(s);", "")))
                .isEmpty();
        assertThat(warnings).singleElement().asString().contains("names()", "\"*.png\"");
    }

    @Test
    void theCatalogAndTheSourcesHoldOnlyTheShadersThatAreNamed() throws IOException {
        write("s/a.vert", VERTEX);
        write("s/a.frag", FRAGMENT + "#include \"part.inc\"\n");
        write("s/part.inc", "// included\n");
        write("s/typed.vert", VERTEX);
        write("s/typed.frag", FRAGMENT);
        write(
                "s/solution/answer.frag",
                FRAGMENT
                        + "#include \"secret.glsl\"\nuniform lowp sampler2D t; // @Tweak(default = \"id-photo.jpg\")\n");
        write("s/solution/secret.glsl", "// secret\n");
        write("samples/assets/sky-2.vert", VERTEX);
        write("samples/assets/sky-2.frag", FRAGMENT);

        BuiltScene scene = build(
                "TypedBindings.load(gpu, RenderState.FLAT); for (String s : List.of(\"a\", \"sky-\" + n)) Pipeline.load(gpu, s + \".vert\", s + \".frag\", RenderState.FLAT);",
                "");

        byte[] catalog = Files.readAllBytes(scene.manifest().get(ShaderCatalog.FILE));
        for (String stem : List.of("a", "typed", "sky-2")) {
            assertThat(ShaderCatalog.read(catalog).pair(stem + ".vert", stem + ".frag"))
                    .hasSize(2);
        }
        assertThat(new String(catalog, StandardCharsets.ISO_8859_1))
                .contains("included")
                .doesNotContain("secret", "answer");
        assertThat(scene.files().own())
                .containsOnlyKeys("S.java", "a.vert", "a.frag", "part.inc", "typed.vert", "typed.frag");
        assertThat(scene.files().unnamed().shaders()).containsExactly("solution/answer.frag");
    }

    @Test
    void aStrayModelOrImageIsNotImported() throws IOException {
        build("", "");
        assertThat(new Checkout(root).cache().resolve("assets")).doesNotExist();
    }
}
