package easel.testing;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.browser.Chromium;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.interactions.Actions;

/** A scene's page in the browser, as a person and a test see it. */
public record Tab(Chromium chromium) {
    /** Opens a page and waits until it has drawn or failed. From then on, what the scene prints is kept. */
    public void open(URI page) {
        chromium.open(page);
        chromium.evaluate("window.printed = []; if (!window.seen) console.info = line => printed.push(line)");
        await("document.body.dataset.state != 'loading'");
    }

    public void await(String condition, Object... arguments) {
        Object outcome = chromium.evaluate("""
                const deadline = Date.now() + 30000;
                while (!(%s) && Date.now() < deadline) await new Promise(done => setTimeout(done, 10));
                return !!(%1$s) || window.printed + JSON.stringify((window.demos?.[0] ?? window).seen) + document.body.innerText;""".formatted(condition), arguments);
        assertThat(outcome).as("%s %s", condition, List.of(arguments)).isEqualTo(true);
    }

    /** Waits for the scene to print a line, and forgets it. */
    public void awaitLine(String line) {
        await("printed.includes(arguments[0])", line);
        chromium.evaluate("printed = printed.filter(line => line != arguments[0])", line);
    }

    /** Waits for a failure, and gives its text as it is displayed. */
    public String failure() {
        await("document.body.dataset.state == 'failed'");
        return chromium.driver().findElement(By.cssSelector("#failure pre")).getText();
    }

    /** Waits while the browser draws some frames, for what must not happen to have had its chance. */
    public void awaitFrames(int count) {
        chromium.evaluate("for (let i = 0; i < arguments[0]; i++) await new Promise(requestAnimationFrame)", count);
    }

    /** Runs a script at the start of every page and frame, until the result is given to the next method. */
    public Object atEveryLoad(String script) {
        return chromium.driver()
                .executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script))
                .get("identifier");
    }

    public void noLongerAtEveryLoad(Object script) {
        devTools("Page.removeScriptToEvaluateOnNewDocument", Map.of("identifier", script));
    }

    public Actions actions() {
        return new Actions(chromium.driver());
    }

    public void devTools(String command, Map<String, Object> parameters) {
        chromium.driver().executeCdpCommand(command, parameters);
    }

    public BufferedImage screenshot() throws IOException {
        return ImageIO.read(new ByteArrayInputStream(chromium.driver().getScreenshotAs(OutputType.BYTES)));
    }
}
