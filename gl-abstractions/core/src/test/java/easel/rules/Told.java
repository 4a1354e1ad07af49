package easel.rules;

import static org.assertj.core.api.Assertions.assertThat;

import easel.driverless.Driverless;
import easel.gl.EaselException;
import easel.gl.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a scene was told: the report that ended it, or null, and its hints. */
public record Told(String error, List<String> hints) {
    public static final Told NOTHING = new Told(null, List.of());

    private static final Pattern ENDING = Pattern.compile("\n  at \\S+\\((\\w+\\.java):(\\d+)\\) +\\[[a-z-]+]$");

    /** Runs something on a new driverless backend. */
    public static Told withoutDriver(Consumer<Driverless> run) {
        Driverless backend = new Driverless();
        try {
            run.accept(backend);
            return new Told(null, backend.hints());
        } catch (EaselException mistake) {
            return new Told(mistake.report(Driverless.sceneLine(mistake)), backend.hints());
        }
    }

    /** The one hint, or else the error. */
    public String only(Rule rule) {
        if (rule.isHint()) {
            assertThat(error).isNull();
            assertThat(hints).hasSize(1);
        }
        return rule.isHint() ? hints.get(0) : error;
    }

    /** The one report of a mistake, which must have its rule's id and mention its names. */
    public String reportOf(Mistake mistake) {
        Rule rule = mistake.rule();
        String report = only(rule);
        assertThat(report).endsWith("[" + rule.id() + "]");
        assertThat(report.substring(0, report.indexOf(rule.statement())))
                .contains(mistake.names()
                        .replace(Mistake.VARIES, "")
                        .replace(Mistake.REAL, "")
                        .split("\\|"));
        return report;
    }

    /** Asserts that the report ends on the line that the mistake marks. {@code core} is that module's folder. */
    public void assertBlamesMarkedLine(Mistake mistake, Path core) throws IOException {
        String report = reportOf(mistake);
        Matcher ending = ENDING.matcher(report);
        assertThat(ending.find()).as(report).isTrue();
        Path file = core.resolve("src/test/java/easel/rules").resolve(ending.group(1));
        String source = String.join("\n", Files.readAllLines(file).subList(0, Integer.parseInt(ending.group(2))));

        assertThat(source.substring(Math.max(0, source.lastIndexOf("gallery.add("))))
                .as(report)
                .contains('"' + mistake.title() + '"')
                .endsWith(Mistake.MARK);
    }
}
