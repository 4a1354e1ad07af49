package easel.shaders.language;

import easel.shaders.preprocessor.Preprocessed;
import easel.shaders.preprocessor.Token;
import easel.shaders.source.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A stage as a desktop driver is shown it: with its macros expanded, with {@link DesktopNames} and {@link Zeros}, with no
 * precisions, and with each token on its own line of the source, so that the driver's line numbers are right.
 */
final class DesktopText {
    /** Whether a packing function of a constant is replaced by its result, for a driver that lacks the function. */
    boolean foldsPacking;

    private final Preprocessed source;
    private final Map<Integer, Supplier<String>> spellings = new HashMap<>();
    private final Map<Integer, String> additions = new HashMap<>();

    DesktopText(Preprocessed source) {
        this.source = source;
    }

    void name(int token, Symbol symbol) {
        spellings.put(token, () -> symbol.desktopName);
    }

    void replace(int first, int last, String spelling) {
        for (int token = first; token < last; token++) {
            spellings.put(token, () -> "");
        }
        spellings.put(last, () -> spelling);
    }

    /** Puts code after a token, and after whatever was put there before. */
    void add(int token, String code) {
        additions.merge(token, code, String::concat);
    }

    /** The whole stage, without its {@code #version}. */
    @Override
    public String toString() {
        List<Token> tokens = source.tokens();
        StringBuilder text = new StringBuilder();
        int line = 1;
        for (int i = 0; i < tokens.size() - 1; i++) {
            Token token = tokens.get(i);
            Location at = token.at();
            if (line < at.line()) {
                for (; line < at.line(); line++) {
                    text.append(source.directives().getOrDefault(line, "")).append('\n');
                }
                text.append(indent(at));
            } else if (i == 0 || !touches(tokens.get(i - 1), token)) {
                text.append(' ');
            }
            text.append(spellings.getOrDefault(i, token::text).get()).append(additions.getOrDefault(i, ""));
        }
        return text.append('\n').toString();
    }

    /** GPU debuggers show this text, so it keeps its shape. */
    private static String indent(Location at) {
        return " ".repeat(at.offset() - at.file().lineStart(at.line()));
    }

    /** Whether two tokens are written with nothing between them, and do not merely meet as a macro is expanded. */
    private static boolean touches(Token left, Token right) {
        Location at = left.at();
        return right.at().offset() == at.offset() + left.text().length()
                && at.file().text().startsWith(left.text() + right.text(), at.offset());
    }
}
