package easel.shaders;

import static org.assertj.core.api.Assertions.assertThat;

import easel.gl.Gl;
import easel.gl.ShaderCode;
import easel.shaders.source.Library;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class IncludesTest {
    private static final String MAIN = "void main() {}\n";

    private Folder folder;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        folder = new Folder(root);
    }

    /** What a browser gets must pass as it stands. */
    private String driverText() throws IOException {
        ShaderCode code = folder.catalog().stage("a.frag");
        new GlslangValidator().compile("assembled", Gl.FRAGMENT_SHADER, code.source());
        return code.source();
    }

    static Stream<byte[]> savedFiles() {
        String clean = Folder.HEAD + "// caf\u00e9\nint line[__LINE__ == 4 ? 1 : 0];\nFAULT\n" + MAIN;
        return Stream.of(
                ("\uFEFF" + clean).getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + clean).getBytes(StandardCharsets.UTF_16LE),
                clean.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8),
                clean.replace("\n", "\r").getBytes(StandardCharsets.UTF_8),
                clean.replace("caf", "\0\u00ff\u0085").getBytes(StandardCharsets.ISO_8859_1),
                ("/* a header\n*/ #version 300 es\nprecision highp float; // caf\n"
                                + clean.substring(clean.indexOf("int ")))
                        .getBytes(StandardCharsets.UTF_8),
                ("\n// a header\n#version 300 es\n" + clean.substring(clean.indexOf("int ")))
                        .getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @MethodSource("savedFiles")
    void filesWorkAsSavedAndKeepTheirLineNumbers(byte[] saved) throws IOException {
        assertThat(folder.with("a.frag", saved).headlines())
                .singleElement()
                .asString()
                .startsWith("a.frag:5: error: 'FAULT'");
        String bytes = new String(saved, StandardCharsets.ISO_8859_1);
        folder.with("a.frag", bytes.replaceAll("F\0?A\0?U\0?L\0?T\0?", "").getBytes(StandardCharsets.ISO_8859_1));
        assertThat(driverText()).startsWith("#version 300 es\n").matches("[ -~\n]*");
    }

    @Test
    void theDriversTextKeepsCommentsAndEachFilesNumbers() throws IOException {
        folder.with("a.frag", Folder.HEAD + "#include \"lib/one.glsl\"\n#include \"lib/two.glsl\"\n" + MAIN)
                .with("lib/one.glsl", "// One.\n#include \"two.glsl\"\nfloat one = two;")
                .with("lib/two.glsl", "const float two = 2.0; // ends in \\");
        assertThat(driverText()).isEqualTo("""
                #version 300 es
                precision highp float;
                #line 1 1 // lib/one.glsl
                // One.
                #line 1 2 // two.glsl
                const float two = 2.0; // ends in \\

                #line 3 1
                float one = two;
                #line 4 0

                void main() {}
                """);
    }

    @Test
    void anErrorIsPlacedInTheIncludedFileAndLaterLinesStayTheirOwn() throws IOException {
        folder.with("a.frag", Folder.HEAD + "#include \"bad.glsl\"\nint b = 2.0;\n" + MAIN)
                .with("b.frag", Folder.HEAD + "#include \"bad.glsl\"\n" + MAIN)
                .with("bad.glsl", "\n\n\n\n\n\nint a = 1.0;\n");
        assertThat(folder.headlines())
                .extracting(line -> line.substring(0, line.indexOf(": error")))
                .containsExactly("bad.glsl:7", "a.frag:4");
    }

    @Test
    void includesInCommentsAndDisabledBranchesDoNotCount() throws IOException {
        folder.with("one.glsl", "const int one = 1;\n").with("a.frag", Folder.HEAD + """
                /*
                #include "missing.glsl"
                */
                #if 0
                #include "missing.glsl"
                #include "one.glsl"
                #endif
                #include "one.glsl"
                void main() { one; }
                """);
        assertThat(driverText()).containsOnlyOnce("const int one");
    }

    @Test
    void theSearchGoesFromBesideToSharedToTheLibrary() throws IOException {
        folder.with(
                        "a.frag",
                        Folder.HEAD
                                + "#include \"Sub\\My F\u00efle.GLSL\"\n#include \"tonemap.glsl\"\n#include <noise.glsl>\n"
                                + MAIN)
                .with("sub/my f\u00efle.glsl", "// beside\n")
                .with("../common/tonemap.glsl", "// shared\n");
        assertThat(driverText())
                .contains("// beside", "// shared", "valueNoise")
                .doesNotContain("tonemapAces");
    }

    @Test
    void everyLibraryFileIsListedAndCanBeIncludedWithTheOthers() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("library"))) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(Library.FILES);
        }
        StringBuilder source = new StringBuilder(Folder.HEAD + "// vertex: fullscreen.vert\n");
        Library.FILES.stream()
                .filter(name -> name.endsWith(".glsl"))
                .forEach(name -> source.append("#include <" + name + ">\n"));
        assertThat(folder.with("a.frag", source + MAIN).headlines()).isEmpty();
    }

    @Test
    void aMissingFileGetsTheNearestName() throws IOException {
        assertThat(folder.with("a.frag", Folder.HEAD + "#include \"lightning.glsl\"\n")
                        .headlines())
                .containsExactly(
                        "a.frag:3: error: there is no file \"lightning.glsl\". Did you mean \"lighting.glsl\"?");
    }

    @Test
    void aCycleIsNamed() throws IOException {
        folder.with("a.frag", Folder.HEAD + "#include \"b.glsl\"\n")
                .with("b.glsl", "#include \"c.glsl\"\n")
                .with("c.glsl", "\n#include \"./b.glsl\"\n");
        assertThat(folder.headlines())
                .containsExactly("c.glsl:2: error: the includes form a cycle: b.glsl -> c.glsl -> b.glsl");
    }

    @Test
    void includesNest32Deep() throws IOException {
        folder.with("a.frag", Folder.HEAD + "#include \"1.glsl\"\n" + MAIN).with("33.glsl", "");
        for (int level = 1; level < 32; level++) {
            folder.with(level + ".glsl", "#include \"" + (level + 1) + ".glsl\"\n");
        }
        assertThat(folder.with("32.glsl", "").headlines()).isEmpty();
        assertThat(folder.with("32.glsl", "#include \"33.glsl\"\n").headlines())
                .containsExactly("32.glsl:1: error: includes nest more than 32 levels deep");
    }

    @Test
    void aMegabyteIsTheMostSource() throws IOException {
        String root = Folder.HEAD + "#include \"big.glsl\"\n" + MAIN;
        String filling = "/".repeat((1 << 20) - root.length());
        assertThat(folder.with("a.frag", root).with("big.glsl", filling).headlines())
                .isEmpty();
        assertThat(folder.with("big.glsl", filling + "/").headlines())
                .containsExactly("a.frag:3: error: a shader may have at most 1 MB of source, its includes counted");
    }

    static Stream<String> runaways() {
        StringBuilder macros = new StringBuilder("#define M0 ;\n");
        StringBuilder structs = new StringBuilder("struct S0 { int a; };\n");
        for (int i = 1; i < 40; i++) {
            macros.append("#define M" + i + " M" + (i - 1) + " M" + (i - 1) + "\n");
            structs.append("struct S" + i + " { S" + (i - 1) + " a, b; };\n");
        }
        return Stream.of(
                macros + "void main() { M39 }",
                structs + MAIN,
                "int a = " + "(".repeat(100_000) + "1" + ")".repeat(100_000) + ";" + MAIN,
                "#if " + "(".repeat(100_000) + "\n#endif\n" + MAIN,
                "#define F(x) x\nint a = " + "F(".repeat(2000) + "1" + ")".repeat(2000) + ";" + MAIN,
                "void main() " + "{".repeat(100_000),
                "uniform int u; void main() { u" + "+u".repeat(200_000) + "; }",
                "struct S { int a; }; uniform S s[2000000000];" + MAIN);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("runaways")
    void runawayCodeIsRefusedWithOneError(String code) throws IOException {
        assertThat(folder.with("a.frag", Folder.HEAD + code).headlines())
                .singleElement()
                .asString()
                .contains(": error: ");
    }
}
