package easel.build.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.reload.LoopSurvey;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class LoopChecksTest {
    private static LoopSurvey survey;
    private static int passes;

    @TempDir
    Path folder;

    /** The hook. It joins a loop that is under way, as a window does, and later stops it. */
    public static void pass(String place, boolean entering) {
        if (survey != null && ++passes > 1000) {
            survey.pass(place, entering);
            if (passes > 2003) {
                throw new Error(survey.place());
            }
        }
    }

    /** A bar stands for a line break, and the loop to blame is on line 3. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (int j = 0; j < 9; j++) {|while (n > 0) {|for (int k = 0; k < 7; k++) n = 1; }}",
                "n++;|while (n > 0) {|if (n < 0) n++;|while (n++ % 9 > 0) {}}",
                "n++;|do { try { n = sum(n % 5) + 1; } catch (Exception e) {} } while (n > 0);",
                "if (n < 0) return 0; else|for (;;) { new StringBuilder(n > 0 ? 1 : 2); if (n < 0) break; }",
                "n++;|if (n < 60) return applyAsInt(n) + applyAsInt(n);"
            })
    void namesTheLoopThatDoesNotEnd(String code) throws Exception {
        IntUnaryOperator scene = load(withChecks(compile(code.replace('|', '\n'))));
        survey = new LoopSurvey();
        passes = 0;
        try {
            assertThatThrownBy(() -> scene.applyAsInt(1)).hasMessage("Demo.applyAsInt(Demo.java:3)");
        } finally {
            survey = null;
        }
    }

    @Test
    void randomNestsOfLoopsGiveTheSameResults() throws Exception {
        Random random = new Random(1);
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < 60; i++) {
            code.append(statement(random, 3)).append('\n');
        }
        Path classes = compile(code.toString());
        IntUnaryOperator plain = load(classes);
        IntUnaryOperator checked = load(withChecks(classes));
        for (int n = 0; n < 20; n++) {
            assertThat(checked.applyAsInt(n)).isEqualTo(plain.applyAsInt(n));
        }
    }

    private static String statement(Random random, int depth) {
        if (depth == 0) {
            return random.nextBoolean() ? "n = 31 * n + 7;" : "n += new String(n % 2 == 0 ? \"a\" : \"bc\").length();";
        }
        List<String> forms = List.of(
                "for (int i# = 0; i# < 3; i#++) { @ if (n % 3 == 0) continue; @ }",
                "{ int i# = 0; if (n % 2 == 0) { @ } while (i#++ < 2) { @ } }",
                "{ int i# = 0; if (n % 2 == 0) { @ } else do { @ } while (i#++ < 2); }",
                "{ int i# = 0; switch (n % 2) { case 0: @ break; default: while (i#++ < 2) { @ } } }",
                "{ int i# = 0; while (true) { try { @ n /= n % 4; } catch (Exception e#) { @ } if (i#++ > 1) break; } }");
        String[] parts =
                forms.get(random.nextInt(forms.size())).replace("#", "" + depth).split("@");
        return parts[0] + statement(random, depth - 1) + parts[1] + statement(random, depth - 1) + parts[2];
    }

    private Path compile(String body) throws Exception {
        Path source = Files.writeString(
                folder.resolve("Demo.java"),
                "public class Demo implements java.util.function.IntUnaryOperator { public int applyAsInt(int n) {\n"
                        + body + "\nreturn n; }\nint sum(int n) { for (int i = n; i > 0; i--) n += i; return n; } }");
        Path classes = folder.resolve("classes");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-d", classes.toString(), source.toString()))
                .isZero();
        return classes;
    }

    private Path withChecks(Path classes) throws Exception {
        return LoopChecks.addTo(classes, LoopChecksTest.class, folder);
    }

    private static IntUnaryOperator load(Path classes) throws Exception {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, LoopChecksTest.class.getClassLoader())) {
            return (IntUnaryOperator) loader.loadClass("Demo").getConstructor().newInstance();
        }
    }
}
