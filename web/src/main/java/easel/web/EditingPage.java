package easel.web;

import easel.tweak.Inspector;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The entry point of the script that the site's editor runs: a {@link LivePage} of many scenes, and their shader build. */
public final class EditingPage {
    private EditingPage() {}

    /** Which of the script's scenes {@link Entry#newScene} constructs. */
    public static int chosenScene() {
        return numberInAddress();
    }

    @JSBody(script = "return Number(new URLSearchParams(location.search).get('scene'));")
    private static native int numberInAddress();

    @JSExport
    static Reloading live() {
        return LivePage.live();
    }

    @JSExport
    static String report(JSObject error, String plainText, @Nullable String sceneLine) {
        return PageScene.report(error, plainText, sceneLine);
    }

    @JSExport
    static ShaderTools shaderTools(PageScene page) {
        return DevelopmentPage.shaderTools(page);
    }

    /** How many uniforms have a {@code @Tweak}. */
    @JSExport
    static int tweakCount(PageScene page) {
        return page.runner.gpu().assets().shaders().allProperties().size();
    }

    @JSExport
    static ExerciseJudge exerciseJudge(Surface solution) {
        return new ExerciseJudge(solution);
    }

    @JSExport
    static boolean holdsSavedValues(String name) {
        return Inspector.isFile(name);
    }

    @JSExport
    static ShaderBuilder shaderBuilder(ShaderBuilder.File[] files, String[] assets, ShaderBuilder.Compiler browser) {
        return new ShaderBuilder(files, assets, browser);
    }
}
