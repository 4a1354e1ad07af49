package easel.conformance.shaders;

import static org.assertj.core.api.Assertions.assertThat;

import easel.desktop.ContextKind;
import easel.desktop.GlContext;
import easel.gl.Gl;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the build accepts, each kind of desktop context compiles and links. The options are {@link BrowserAgreementTest}'s. */
class DesktopAgreementTest {
    /** What the specification forbids, or no program could use, and yet Chromium and so the build accept. */
    private static final Pattern NOT_VALID = Pattern.compile(String.join(
            "|",
            "void\\[|\\[] f\\(|struct \\{ int a; } f", // Results that nothing could be returned as.
            "= \\(\\w, \\w\\)", // A comma in a global's initializer.
            "\\[\\(1, 2\\)]|\\[true \\? 2", // A constant index that is out of range.
            "switch \\(1\\) \\{ (if|precision)", // A statement above the first label.
            "location = \\d+, location|\\{ layout\\(location", // Two locations, or one in a block.
            "} invariant", // Made invariant after its use.
            "inout S s")); // An out parameter that holds a sampler.

    private static final List<Case> ACCEPTED = new ArrayList<>();

    @BeforeAll
    static void gather() {
        Dice dice = new Dice(Long.getLong("shaders.seed", 1));
        Stream<Case> generated = Stream.<Function<Dice, Case>>of(
                        RandomPrograms::next,
                        RandomDeclarations::single,
                        RandomDeclarations::pair,
                        RandomCalls::next,
                        RandomDirectives::next)
                .flatMap(generator ->
                        Stream.generate(() -> generator.apply(dice)).limit(Integer.getInteger("shaders.count", 100)));
        Stream<Case> listed = BrowserAgreementTest.LISTS.stream().flatMap(list -> Case.load(list).stream());
        Stream.concat(listed, generated)
                .filter(shaders -> !NOT_VALID.matcher(shaders.toString()).find())
                .filter(shaders -> BrowserAgreementTest.result(shaders).equals(BrowserAgreementTest.FINE))
                .forEach(ACCEPTED::add);
    }

    @ParameterizedTest
    @EnumSource
    void onAllThatTheBuildAccepts(ContextKind kind) {
        List<String> refusals = new ArrayList<>();
        try (GlContext context = GlContext.headless(kind)) {
            for (Case shaders : ACCEPTED) {
                String log = complaint(context.gl(), shaders);
                if (!log.isEmpty()) {
                    refusals.add("\n" + shaders + "\n" + log);
                }
            }
        }
        refusals.sort(Comparator.comparingInt(String::length));
        assertThat(ACCEPTED).hasSizeGreaterThan(500);
        assertThat(refusals.stream().limit(12))
                .as("the shortest of %d refusals in %d", refusals.size(), ACCEPTED.size())
                .isEmpty();
    }

    private static String complaint(Gl gl, Case shaders) {
        int program = gl.createProgram();
        String log = attach(gl, program, Gl.VERTEX_SHADER, shaders.vertex())
                + attach(gl, program, Gl.FRAGMENT_SHADER, shaders.fragment());
        if (log.isEmpty() && shaders.vertex() != null && shaders.fragment() != null) {
            gl.linkProgram(program);
            log = gl.getProgrami(program, Gl.LINK_STATUS) == 0 ? "link: " + gl.getProgramInfoLog(program) : "";
        }
        gl.deleteProgram(program);
        return log;
    }

    private static String attach(Gl gl, int program, int stage, String source) {
        if (source == null) {
            return "";
        }
        int shader = gl.createShader(stage);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        String log = gl.getShaderi(shader, Gl.COMPILE_STATUS) == 0 ? "compile: " + gl.getShaderInfoLog(shader) : "";
        gl.attachShader(program, shader);
        gl.deleteShader(shader);
        return log;
    }
}
