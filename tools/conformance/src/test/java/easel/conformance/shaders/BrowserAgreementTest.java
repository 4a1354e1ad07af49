package easel.conformance.shaders;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.browser.Chromium;
import easel.gl.EaselException;
import easel.gl.Gl;
import easel.gl.ShaderCode;
import easel.shaders.GlslangValidator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Easel's result against Chromium's. -Dshaders.seed and -Dshaders.count try other shaders, and more of them. */
class BrowserAgreementTest {
    private static final long SEED = Long.getLong("shaders.seed", 1);
    private static final int COUNT = Integer.getInteger("shaders.count", 600);
    private static final int BATCH = 500;
    static final String FINE = "fine";
    private static final String CRASH = "crash";
    static final List<String> LISTS = List.of("directives.txt", "language.txt", "pairs.txt");

    private static final String VALIDATE = """
            const gl = window.gl ??= new OffscreenCanvas(1, 1).getContext('webgl2');
            return arguments[0].map(sources => {
                const program = gl.createProgram();
                let result = 'fine';
                [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((stage, i) => {
                    if (sources[i] === null) return;
                    const shader = gl.createShader(stage);
                    gl.shaderSource(shader, sources[i]);
                    gl.compileShader(shader);
                    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) result = 'compile: ' + gl.getShaderInfoLog(shader);
                    gl.attachShader(program, shader);
                    gl.deleteShader(shader);
                });
                if (result === 'fine' && !sources.includes(null)) {
                    gl.linkProgram(program);
                    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) result = 'link: ' + gl.getProgramInfoLog(program);
                }
                gl.deleteProgram(program);
                return /^\\w+: (null)?$/.test(result) ? 'crash' : result;
            });""";

    /** Not the shared browser, since this test now and then crashes it. */
    private static Chromium chromium;

    @BeforeAll
    static void startBrowser() {
        chromium = Chromium.start();
    }

    @AfterAll
    static void stopBrowser() {
        chromium.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"directives.txt", "language.txt", "pairs.txt"})
    void onEachRule(String list) {
        assertAgreement(Case.load(list));
    }

    @Test
    void onRandomPrograms() {
        assertAgreement(RandomPrograms::next);
    }

    @Test
    void onRandomDeclarations() {
        assertAgreement(RandomDeclarations::single);
    }

    @Test
    void onRandomCalls() {
        assertAgreement(RandomCalls::next);
    }

    @Test
    void onRandomPairs() {
        assertAgreement(RandomDeclarations::pair);
    }

    @Test
    void onRandomDirectives() {
        assertAgreement(RandomDirectives::next);
    }

    @Test
    void onMutatedPrograms() {
        assertAgreement(dice -> Mutations.mutate(dice, RandomPrograms.next(dice)));
    }

    @Test
    void onMutatedRules() {
        List<Case> rules =
                LISTS.stream().flatMap(list -> Case.load(list).stream()).toList();
        List<Case> sound =
                rules.stream().filter(rule -> result(rule).equals(FINE)).toList();
        assertAgreement(dice -> Mutations.mutate(dice, dice.pick(dice.oneIn(4) ? rules : sound)));
    }

    private static void assertAgreement(Function<Dice, Case> generator) {
        Dice dice = new Dice(SEED);
        assertAgreement(
                Stream.generate(() -> generator.apply(dice)).limit(COUNT).toList());
    }

    private static void assertAgreement(List<Case> cases) {
        List<String> disagreements = new ArrayList<>();
        List<String> browser = browserResults(cases);
        for (int i = 0; i < cases.size(); i++) {
            String easel = result(cases.get(i));
            if (!browser.get(i).equals(CRASH) && browser.get(i).equals(FINE) != easel.equals(FINE)) {
                disagreements.add("\n" + cases.get(i) + "\nChromium: " + browser.get(i) + "\nEasel: " + easel + "\n");
            }
        }
        disagreements.sort(Comparator.comparingInt(String::length));
        assertThat(disagreements.stream().limit(12))
                .as("the shortest of %d disagreements in %d, with seed %d", disagreements.size(), cases.size(), SEED)
                .isEmpty();
        assertThat((double) Collections.frequency(browser, FINE) / cases.size())
                .as("the fraction that Chromium accepts, without which agreement would say little")
                .isBetween(0.05, 0.9);
    }

    /** A few shaders crash Chromium's own compiler. They have no result, and the others get a new browser. */
    private static List<String> browserResults(List<Case> cases) {
        List<String> results = new ArrayList<>();
        while (results.size() < cases.size()) {
            List<List<String>> batch = cases.stream()
                    .skip(results.size())
                    .limit(BATCH)
                    .map(one -> Arrays.asList(one.vertex(), one.fragment()))
                    .toList();
            for (Object result : (List<?>) chromium.evaluate(VALIDATE, batch)) {
                results.add((String) result);
                if (result.equals(CRASH)) {
                    stopBrowser();
                    startBrowser();
                    break;
                }
            }
        }
        assertThat(Collections.frequency(results, CRASH)).isLessThanOrEqualTo(cases.size() / 100);
        return results;
    }

    static String result(Case shaders) {
        GlslangValidator validator = new GlslangValidator();
        try {
            ShaderCode vertex =
                    shaders.vertex() == null ? null : validator.compile("v", Gl.VERTEX_SHADER, shaders.vertex());
            ShaderCode fragment =
                    shaders.fragment() == null ? null : validator.compile("f", Gl.FRAGMENT_SHADER, shaders.fragment());
            if (vertex != null && fragment != null) {
                validator.link(vertex, fragment);
            }
            return FINE;
        } catch (EaselException e) {
            return e.what().lines().skip(1).findFirst().orElseThrow();
        }
    }
}
