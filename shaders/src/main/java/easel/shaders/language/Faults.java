package easel.shaders.language;

import easel.shaders.preprocessor.Token;
import easel.shaders.source.Diagnostics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The faults of one stage: the first that is found in each statement, since the others tend to follow from it. */
final class Faults {
    private final List<Token> tokens;
    private final int[] statementOf;
    private final Set<Integer> faultyStatements = new HashSet<>();
    private final Set<String> said = new HashSet<>();
    private final Map<Integer, String> errors = new TreeMap<>();
    private final Map<Integer, String> warnings = new TreeMap<>();

    Faults(List<Token> tokens) {
        this.tokens = tokens;
        statementOf = new int[tokens.size()];
        for (int i = 1; i < statementOf.length; i++) {
            Token before = tokens.get(i - 1);
            statementOf[i] = statementOf[i - 1] + (before.is(";") || before.is("{") || before.is("}") ? 1 : 0);
        }
    }

    void error(int token, String text) {
        if (faultyStatements.add(statementOf[token])) {
            errors.put(token, text);
        }
    }

    /** For a fault that one change fixes everywhere. */
    void errorOnce(int token, String text) {
        if (!faultyStatements.contains(statementOf[token]) && said.add(text)) {
            error(token, text);
        }
        faultyStatements.add(statementOf[token]);
    }

    void warning(int token, String text) {
        warnings.put(token, text);
    }

    /** Takes no more errors in a token's statement or after it. Returns that statement's first token. */
    int disregardFrom(int token) {
        int first = tokens.size();
        while (first > 0 && statementOf[first - 1] >= statementOf[token]) {
            faultyStatements.add(statementOf[--first]);
        }
        return first;
    }

    boolean isInFaultyStatement(int token) {
        return faultyStatements.contains(statementOf[token]);
    }

    boolean isEmpty() {
        return errors.isEmpty();
    }

    void reportTo(Diagnostics diagnostics) {
        errors.forEach((token, text) -> diagnostics.error(tokens.get(token).at(), text));
        warnings.forEach((token, text) -> diagnostics.warning(tokens.get(token).at(), text));
    }
}
