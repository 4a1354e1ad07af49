package easel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.browser.Chromium;
import easel.testing.ChildProcess.Result;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** Marks answers against a solution, and finds what goes wrong after the first picture. */
@ExtendWith(SharedChromium.class)
class MarkingTest {
    private static final String SOLUTION = "level = gain * frame.time() / 5 + camera.position().x() / 20;";

    @TempDir
    Path folder;

    @Test
    void rightAnswersPassHoweverTheyAreWrittenAndSlightlyWrongOnesDoNot(Chromium chromium) throws IOException {
        Path solution = answer("solution", SOLUTION);
        answer("class/Zoë", "sum += frame.deltaTime(); level = 0.05f * camera.position().x() + 0.2f * sum * gain;");
        Files.writeString(answer("class/saved", SOLUTION).resolve("tweaks.txt"), "gain = 0.9\n");
        answer("class/Núñez 10", SOLUTION.replace("/ 5", "/ 4.7f"));
        answer("class/Núñez 9", SOLUTION.replace("gain", "0.5f"));
        answer("class/camera", "level = gain * frame.time() / 5;");
        Students.shade(
                answer("class/speck", SOLUTION), "vec3(uv, distance(gl_FragCoord.xy, vec2(50)) < 3.0 ? 1.0 : level)");

        Result result = check("--solution", solution, "--backend", "desktop");

        Map<String, CSVRecord> rows = Students.rows(folder.resolve("report"));
        assertThat(rows.keySet())
                .as(result.err())
                .containsExactly("camera", "Núñez 9", "Núñez 10", "saved", "speck", "Zoë");
        assertThat(rows.values())
                .as(result.out())
                .extracting(row -> row.get("verdict") + " " + row.get("solution views unlike"))
                .containsExactly(
                        "unlike solution 2",
                        "unlike solution 1",
                        "unlike solution 5",
                        "fine 0",
                        "unlike solution 7",
                        "fine 0");
        assertThat(result.out()).contains("1 of 7 views", "with gain = 0.25.", "with the camera turned;");

        chromium.open(folder.resolve("report/index.html").toUri());
        chromium.driver().findElement(By.cssSelector("input")).sendKeys("nunez 9");
        assertThat(chromium.driver().findElements(By.cssSelector("article:not([hidden]) h2")))
                .extracting(WebElement::getText)
                .singleElement()
                .asString()
                .startsWith("Núñez 9");
        assertThat(chromium.evaluate("""
                        const images = [...document.querySelectorAll("article:not([hidden]) .view img")];
                        images.forEach(image => image.loading = "eager");
                        return Promise.all(images.map(image => image.decode())).then(all => all.length);""")).isEqualTo(3L);
    }

    @Test
    void aSolutionThatFailsOrDrawsByChanceMarksNobody() throws IOException {
        answer("class/one", SOLUTION);
        Path failing = answer("failing", "if (frame.time() > 1) throw new IllegalStateException(\"late\");");
        assertThat(check("--solution", failing, "--backend", "desktop").err())
                .contains("Nothing was checked", "IllegalStateException: late");
        Path random = answer("random", "level = (float) Math.random();");
        assertThat(check("--solution", random, "--backend", "desktop").err()).contains("gave different pictures");
        assertThat(check("--solution", random, "--update").status()).isEqualTo(2);
        assertThat(folder.resolve("report")).doesNotExist();
    }

    @Test
    void theTableHasLateFailuresWithTheirLinesAndEachBackendsOwnResult() throws IOException {
        Students.scene(folder.resolve("class/fourth"), "", "kept.add(1); if (kept.size() == 4) kept.get(9);");
        Students.scene(folder.resolve("class/late"), "", "if (frame.time() > 4.5f) throw new IllegalStateException();");
        Students.shade(Students.scene(folder.resolve("class/blank")), "vec3(level)");

        Result result = check();

        Map<String, CSVRecord> rows = Students.rows(folder.resolve("report"));
        assertThat(rows.get("blank").toMap()).containsEntry("desktop", "blank").containsEntry("browser", "blank");
        assertThat(rows.get("fourth").toMap()).containsEntry("desktop", "fails").containsEntry("browser", "fails");
        assertThat(rows.get("fourth").get("faults").split(" \\| "))
                .allSatisfy(
                        fault -> assertThat(fault).contains("IndexOutOfBounds").endsWith(" at Demo.java:5"));
        assertThat(rows.get("fourth").get("backends mean"))
                .as("it has its pictures")
                .isNotEmpty();
        assertThat(rows.get("late").get("desktop")).isEqualTo("fails");
        assertThat(result.out()).contains("The desktop run ended in frame 4,", "The browser run ended in frame 4,");
    }

    private Path answer(String name, String draw) throws IOException {
        Path scene = Students.scene(folder.resolve(name), "", "camera.update(frame); " + draw);
        Path java = scene.resolve("Demo.java");
        String fields = "@Tweak(min = 0, max = 1) float gain = 0.5f; float sum;"
                + " easel.camera.OrbitCamera camera = new easel.camera.OrbitCamera(); Pipeline paint;";
        Files.writeString(java, Files.readString(java).replace("Pipeline paint;", fields));
        return scene;
    }

    private Result check(Object... options) {
        return Students.check(folder.resolve("class"), folder.resolve("report"), options);
    }
}
