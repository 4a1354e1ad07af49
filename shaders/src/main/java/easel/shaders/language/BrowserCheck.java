package easel.shaders.language;

import easel.shaders.preprocessor.Token;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Has a browser check a stage. It is shown each token on a line of its own, as glslang is, so a line in its log tells the
 * file, the line, and which of Easel's explanations applies. Every browser's log comes from ANGLE, in the same form.
 */
final class BrowserCheck {
    private static final int FIRST_TOKEN_LINE = 2;
    private static final Pattern ERROR = Pattern.compile("ERROR: \\d+:(\\d{1,9}): (.*)");
    private static final Pattern MISMATCH = Pattern.compile("dimension mismatch|not matching type");

    private BrowserCheck() {}

    static void run(Compilation unit, List<Token> tokens, BrowserCompiler browser) {
        String text = tokens.stream().map(Token::text).collect(Collectors.joining("\n", "#version 300 es\n", "\n"));
        String log = browser.log(unit.stage, text).strip();
        Matcher error = ERROR.matcher(log);
        while (error.find()) {
            int token = Math.max(0, Math.min(Integer.parseInt(error.group(1)) - FIRST_TOKEN_LINE, tokens.size() - 1));
            String complaint = error.group(2);
            String explanation = null;
            if (GlslangWording.isMismatch(complaint)
                    || MISMATCH.matcher(complaint).find()) {
                explanation = unit.restatement.explanationAt(token);
                // Of a declaration, glslang blames the name, and a browser the '=' after it.
                explanation = explanation == null ? unit.restatement.explanationAt(token - 1) : explanation;
            }
            unit.faults.error(token, explanation == null ? GlslangWording.plain(complaint) : explanation);
        }
        if (!log.isEmpty() && unit.faults.isEmpty()) {
            unit.faults.error(0, "the browser refuses this shader: " + GlslangWording.plain(log));
        }
    }
}
