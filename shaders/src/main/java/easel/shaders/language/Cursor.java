package easel.shaders.language;

import easel.shaders.preprocessor.Token;
import easel.shaders.source.Fatal;
import easel.shaders.source.Location;
import java.util.List;

/** The parser's place among a stage's tokens. Everything else refers to a token by its index. */
final class Cursor {
    private static final int DEEPEST = 1000;

    private final List<Token> tokens;
    private int position;
    private int nesting;

    Cursor(List<Token> tokens) {
        this.tokens = tokens;
    }

    int position() {
        return position;
    }

    /** The index of the token that was last taken. */
    int last() {
        return position - 1;
    }

    Token token(int index) {
        return tokens.get(Math.max(0, Math.min(index, tokens.size() - 1)));
    }

    Token peek() {
        return token(position);
    }

    boolean at(String spelling) {
        return peek().is(spelling);
    }

    boolean atEnd() {
        return peek().kind() == Token.Kind.FILE_END;
    }

    int take() {
        return position++;
    }

    boolean accept(String spelling) {
        boolean found = at(spelling);
        position += found ? 1 : 0;
        return found;
    }

    int expect(String spelling) {
        if (!at(spelling)) {
            throw unexpected("'" + spelling + "'");
        }
        return take();
    }

    int expectName() {
        if (!Vocabulary.isName(peek())) {
            throw unexpected("a name");
        }
        return take();
    }

    /** The index after the brackets that open at {@code index}, or {@code index} if none open there. */
    int afterBrackets(int index) {
        int open = 0;
        int end = index;
        while (end < tokens.size() && (open > 0 || token(end).is("["))) {
            open += token(end).is("[") ? 1 : token(end).is("]") ? -1 : 0;
            end++;
        }
        return end;
    }

    /** The index of the token at a place, which is no later than {@code latest}. */
    int indexAt(Location place, int latest) {
        int index = latest;
        while (index > 0 && !token(index).at().equals(place)) {
            index--;
        }
        return index;
    }

    Fatal unexpected(String expected) {
        Token found = peek();
        if (Vocabulary.isReserved(found)) {
            return new Fatal(
                    found.at(),
                    found + " is a reserved word in GLSL ES 3.00"
                            + Habits.advice(found.text(), ". Choose another name, or leave it out"));
        }
        Token before = token(last());
        if (expected.equals("';'") && before.at().line() != found.at().line()) {
            return found.insteadOf("';' at the end of line " + before.at().line());
        }
        return found.insteadOf(expected);
    }

    /** Keeps the parser's recursion within a thread's stack. Each call is paired with {@link #ascend}. */
    void descend() {
        if (++nesting > DEEPEST) {
            throw new Fatal(peek().at(), "the code nests too deeply here. Split it up, with variables or functions");
        }
    }

    void ascend() {
        nesting--;
    }

    /** Some tokens as they are written, cut short if they are many. */
    String spelled(int first, int last) {
        StringBuilder text = new StringBuilder();
        for (int i = first; i <= last; i++) {
            if (text.length() > 60) {
                return "...";
            }
            text.append(i > first && token(i).spaced() ? " " : "").append(token(i).text());
        }
        return text.toString();
    }
}
