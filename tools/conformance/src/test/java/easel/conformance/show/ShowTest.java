package easel.conformance.show;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.browser.ProgramPage;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code // @Show} on both backends. The pointer is where {@code gl_FragCoord.xy} is (10.5, 150.5), and ~ ends a line. */
@ExtendWith(SharedChromium.class)
class ShowTest {
    private static ProgramPage page;
    private static GlContext context;

    @BeforeAll
    static void open(Chromium chromium) throws IOException {
        List<Path> classPath = List.of(Checkout.codeOf(MarkedScene.class));
        ScriptRecipe recipe =
                ScriptRecipe.program(MarkedScene.InBrowser.class.getName(), classPath, Flavor.DEVELOPMENT);
        page = ProgramPage.open(chromium, new ScriptCache().get(recipe), Map.of());
        context = GlContext.headless();
    }

    @AfterAll
    static void close() {
        context.close();
        page.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            | vec2 p = gl_FragCoord.xy; // @Show | vec2 p | (10.5, 150.5)
            | float a = 1.0, b = three; //@show | float b | 3
            | vec4 v = inBlock; // a note // @Show | vec4 v | (1, 2, 3, 4)
            | vec3 v = vec3(1);~v.zx *= three; // @Show | vec3 v | (3, 1, 3)
            | int i = -2147483647 + int(three); // @Show | int i | -2147483644
            | uvec2 u = uvec2(4294967295u, three); // @Show | uvec2 u | (4294967295, 3)
            | bvec2 b = lessThan(gl_FragCoord.xy, vec2(20)); // @Show | bvec2 b | (true, false)
            | mat3x2 m = mat3x2(1, 2, three, 4, 5, 6); // @Show | mat3x2 m | columns (1, 2) (3, 4) (5, 6)
            | const float K = 2.0; // @Show~float a[int(K)]; | float K | 2
            | float s = 0.0;~for (int i = 0; i < 5; i++) s += float(i); // @Show | float s | 10
            | for (int i = 0; i < 5; i++) { // @Show~} | int i | 5
            | for (int i = 0, j = 9; i < 5; i++, j--) { // @Show~} | int j | 4
            | int n = 0;~do n++; // @Show~while (n < 4); | int n | 4
            | float x;~if (three < 0.0) x = 1.0; else x = 2.0; // @Show | float x | 2
            | float x;~if (three > 0.0) x = 1.0; // @Show~else x = 2.0;~x = 9.0; | float x | 1
            | float x;~if (three < 0.0) x = 1.0; // @Show | float x | the line did not run
            | int x;~switch (int(three)) { case 3:~x = 8; // @Show~} | int x | 8
            | float x = 1.0 + // @Show~three; | float x | 4
            | float a[2]; int n = 0;~a[n++] = three; // @Show | float a[n++] | 3
            | float x;~if ((x = three) > 0.0) { // @Show~} | float x | 3
            struct L { vec2 p; }; | L l[2];~l[1].p.y = three; // @Show | vec2 l[1].p | (0, 3)
            float f(float x) {~float y = 2.0 * x; // @Show~return y; } | f(1.0); f(three); | float y | 6
            float f(float x) {~return -x; // @Show~} | float z = f(three); | the returned float | -3
            void f(out vec2 v) { v = vec2(three); } | vec2 w;~f(w); // @Show | vec2 w | (3, 3)
            uniform vec2 unused;~float g = 5.0; // @Show | g++; | float g | 6
            '#define SET(v) v = three' | float x;~SET(x); // @Show | float x | 3
            | color = vec4(1); float x = three; // @Show~if (x > 0.0) return; | float x | 3
            | color = vec4(three); // @Show~// float y = 1.0; // @Show~/* ~ // @Show ~ */ | vec4 color | (3, 3, 3, 3)
            """)
    void aLineShowsItsValue(String functions, String code, String variable, String value) {
        for (Map<String, String> seen : onBoth("", functions == null ? "" : functions, code)) {
            assertThat(seen.get("words"))
                    .contains("  " + variable + "\n")
                    .endsWith(value.startsWith("the line") ? "runs for no pixel." : "At 10,49: " + value);
            assertThat(seen).containsEntry("covered", "0 255 0").containsEntry("undisturbed", "true");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            float x = (corner.x + 1.0) * 160.0; // @Show | 10.5
            float s = spare; // @Show | 7
            ivec2 i = ivec2(gl_VertexID, -1); // @Show | (2, -1)
            """)
    void aVertexShadersValueIsInterpolated(String code, String value) {
        for (Map<String, String> seen : onBoth(code, "", "")) {
            assertThat(seen.get("words")).endsWith("At 10,49: " + value);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            float x = gl_FragCoord.x / 320.0; // @Show | Black is 0, and white is 1. | 160 160 160
            float x = gl_FragCoord.x; // @Show | Black is 0, and white is 250. | 205 205 205
            float x = gl_FragCoord.x; // @Show(min = 200, max = 201) | Black is 200, and white is 201. | 128 128 128
            float x = 0.98 + gl_FragCoord.x / 12500.0; // @Show | Black is 0.98, and white is 1. | 205 205 205
            vec2 v = vec2(gl_FragCoord.x < 99.0 ? 1 : -1, 0.2); // @Show | red and green, from -1 to 1. | 0 153 0
            float x = sqrt(200.0 - gl_FragCoord.x); // @Show | Magenta stripes: NaN, in 8000 pixels. | 255 0 255
            float x = 1.0 / floor(gl_FragCoord.x - 200.0); // @Show | Cyan stripes: infinite, in 200 pixels. | 0 255 255
            float x = 1.0; // @Show~if (gl_FragCoord.x > 99.0) discard; | All are 1. | 0 0 0
            """)
    void theColorsHaveAStatedRange(String code, String key, String color) {
        for (Map<String, String> seen : onBoth("", "", code)) {
            assertThat(seen.get("words")).contains(key);
            assertThat(seen).containsEntry("middle", color);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if (three > 0.0) { // @Show~} | @Show finds nothing to show
            float x; // @Show | @Show finds nothing to show
            // @Show~float x = 1.0; | @Show is alone on its line
            float x = 1.0; // @Show~float y = 1.0; // @Show | There is a second @Show at
            float x = 1.0; // @Show(min = 2, max = 1) | The range of @Show cannot be read
            """)
    void aMarkThatCannotBeShownIsNamedByItsLine(String code, String message) {
        for (Map<String, String> seen : onBoth("", "", code)) {
            assertThat(seen.get("words")).contains(":8\n" + message, "Try:");
            assertThat(seen).containsEntry("left", "0 0 255");
        }
    }

    @Test
    void aUniformThatABrowserHasDroppedIsNamed() {
        String words = page.run("", "uniform float spare;", "float x = spare; // @Show")
                .text("words");
        assertThat(words).contains("The browser has dropped the uniform spare");
    }

    @Test
    void withoutAMarkNothingIsPainted() {
        for (Map<String, String> seen : onBoth("", "", "float x = 1.0; // @Showing is no mark")) {
            assertThat(seen).containsEntry("words", "").containsEntry("left", "0 0 255");
        }
    }

    private static List<Map<String, String>> onBoth(String... code) {
        for (int i = 0; i < code.length; i++) {
            code[i] = code[i].replace('~', '\n');
        }
        DesktopBackend backend = new DesktopBackend(context, Map.of(), hint -> {});
        Map<String, String> onDesktop = MarkedScene.run(backend, code);
        backend.endFrame();
        return List.of(onDesktop, page.run(code).texts());
    }
}
