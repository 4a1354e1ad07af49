package easel.cli;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.build.Checkout;
import easel.build.CourseSettings;
import easel.gl.Rule;
import easel.testing.ChildProcess.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In an exam, mistakes are still caught, and get only their rule. */
class ExamTest {
    @TempDir
    Path folder;

    @AfterEach
    void endExam() {
        new CourseSettings(false).apply();
    }

    @Test
    void bothBackendsGiveTheBareRuleAndNoHint() throws IOException {
        Students.scene(
                folder.resolve("class/a/work"),
                "java.util.stream.Stream.of(\"gets a hint\").parallel();",
                "paint.setFloat(\"levle\", 1);");
        Students.scene(folder.resolve("class/b/work"), "", "level = StrictMath.fma(level, 0f, 0.5f);");
        settings("exam = true").apply();

        Result result = easel("check", folder.resolve("class"), "-o", folder.resolve("report"));

        assertThat(result.out())
                .containsSubsequence(
                        "both backends: Unknown uniform.",
                        Rule.UNIFORM_UNKNOWN.statement(),
                        "at Demo.draw(Demo.java:5)        [uniform-unknown]",
                        "Demo.java:5: error: cannot run in a browser")
                .doesNotContain("Try", "Did you mean", "levle", "hint");
    }

    @Test
    void shadersGetNoAdviceAndBlankFramesNoExplanation() throws IOException {
        Path misspelled = Students.shade(Students.scene(folder.resolve("misspelled")), "vec3(uv, levle)");
        Path mixed = Students.shade(Students.scene(folder.resolve("mixed")), "vec3(uv * 2, level)");
        Path blank = Students.scene(folder.resolve("blank"), "", "if (level > 0) return;");
        assertThat(easel("shaders", misspelled, mixed).out()).contains("Did you mean", "write 2.0");
        settings("exam = true").apply();

        assertThat(easel("shaders", misspelled, mixed).out())
                .contains("paint.frag:6: error: '*' cannot take vec2 and int")
                .doesNotContain("Did you mean", "write 2.0");
        Result explained = easel("explain", blank);
        assertThat(explained.status()).isEqualTo(1);
        assertThat(explained.err()).contains("this is an exam");
        assertThat(easel("check", blank, "--backend", "desktop", "-o", folder.resolve("report"))
                        .out())
                .contains("1 blank")
                .doesNotContain("[blank-frame]");
    }

    @Test
    void theSettingIsReadAsEditorsSaveIt() throws IOException {
        assertThat(CourseSettings.of(new Checkout(folder)).exam()).isFalse();
        assertThat(settings("\uFEFFExam = TRUE \r\n").exam()).isTrue();
        assertThat(settings("# C:\\users\nexam=false").exam()).isFalse();
        assertThatThrownBy(() -> settings("exma = true")).hasMessageContaining("\"exma = true\" is not a setting");
        assertThatThrownBy(() -> settings("exam = ture")).hasMessageContaining("\"exam = ture\" is not a setting");
    }

    private CourseSettings settings(String text) throws IOException {
        Files.writeString(folder.resolve(CourseSettings.FILE), text);
        return CourseSettings.of(new Checkout(folder));
    }
}
