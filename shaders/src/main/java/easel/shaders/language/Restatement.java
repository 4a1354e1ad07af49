package easel.shaders.language;

import easel.shaders.glslang.Glslang;
import easel.shaders.preprocessor.Token;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A stage as glslang is shown it: with names replaced by aliases, without the parts that glslang validates otherwise than
 * browsers do, and with each token on a line of its own, so that glslang's line numbers point at tokens.
 */
final class Restatement {
    /** Global initializers and precisions are validated by this package, so glslang is told to accept any. */
    static final String HEADER = """
            #version 300 es
            #extension GL_EXT_shader_non_constant_global_initializers : enable
            precision highp float;
            """;

    private static final int FIRST_TOKEN_LINE = 4;
    private static final Pattern ALIAS = Pattern.compile("\\bU(\\d+)_");

    private final List<Token> tokens;
    private final String[] spellings;
    private final Map<Integer, Supplier<String>> mismatches = new HashMap<>();

    Restatement(List<Token> tokens) {
        this.tokens = tokens;
        spellings = tokens.stream().map(Token::text).toArray(String[]::new);
    }

    /** The alias of whatever a token declares. */
    static String alias(int token) {
        return "U" + token + "_";
    }

    String spelling(int token) {
        return spellings[token];
    }

    void replace(int token, String spelling) {
        spellings[token] = spelling;
    }

    void replace(int first, int last, String spelling) {
        erase(first, last);
        spellings[last] = spelling;
    }

    void erase(int first, int last) {
        Arrays.fill(spellings, first, last + 1, "");
    }

    /** Gives the words for a mismatch of types at a token, should glslang find one there. */
    void explainMismatch(int token, Supplier<String> explanation) {
        mismatches.put(token, explanation);
    }

    /** The words for a mismatch at a token, if it has any. */
    @Nullable
    String explanationAt(int token) {
        Supplier<String> explanation = mismatches.get(token);
        return explanation == null ? null : explanation.get();
    }

    /** Checks the statements before the one in which reading had to stop. */
    void checkBefore(int stop, int stage, Faults faults) {
        erase(faults.disregardFrom(stop), spellings.length - 1);
        check(stage, faults);
    }

    /** Adds what glslang refuses to the faults. */
    void check(int stage, Faults faults) {
        for (int token = 0; token < spellings.length; token++) {
            // glslang crashes on the use of a const that has no value, such as a member of a const block.
            if (spellings[token].equals("const") && faults.isInFaultyStatement(token)) {
                spellings[token] = "";
            }
        }
        for (Glslang.Complaint complaint : Glslang.check(stage, HEADER + String.join("\n", spellings))) {
            int token = Math.max(0, Math.min(complaint.line() - FIRST_TOKEN_LINE, tokens.size() - 1));
            String explanation = GlslangWording.isMismatch(complaint.text()) ? explanationAt(token) : null;
            faults.error(token, explanation != null ? explanation : GlslangWording.plain(withNames(complaint.text())));
        }
    }

    private String withNames(String text) {
        return ALIAS.matcher(text)
                .replaceAll(alias -> alias.group(1).length() < 8 && Integer.parseInt(alias.group(1)) < tokens.size()
                        ? tokens.get(Integer.parseInt(alias.group(1))).text()
                        : alias.group());
    }
}
