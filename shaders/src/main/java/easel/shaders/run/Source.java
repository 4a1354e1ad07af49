package easel.shaders.run;

import easel.shaders.language.Expression;
import easel.shaders.preprocessor.Preprocessed;
import easel.shaders.preprocessor.Preprocessor;
import easel.shaders.preprocessor.Token;
import easel.shaders.source.Location;
import easel.shaders.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The text that a driver got, as tokens, and as the lines of the files that it was put together from. */
public final class Source {
    private static final String LABEL = " // ";

    final Preprocessed preprocessed;
    /** By token, each literal that has been worked out. */
    final @Nullable Value[] literals;

    /** By the line of the driver's text, less 1. */
    private final List<SourceLine> lines = new ArrayList<>();

    private final @Nullable SourceLine[] byToken;

    Source(String name, int stage, String text) {
        SourceFile whole = new SourceFile(name, text);
        preprocessed = Preprocessor.ofValid(whole, stage);
        byToken = new SourceLine[preprocessed.tokens().size()];
        literals = new Value[byToken.length];
        Map<String, String> includes = new HashMap<>();
        String file = name;
        int number = 1;
        for (int line = 1; line <= whole.lineCount(); line++) {
            String written = whole.line(line);
            String directive = preprocessed.directives().getOrDefault(line, "");
            if (directive.startsWith("#line ")) {
                String fileNumber = directive.substring(directive.lastIndexOf(' ') + 1);
                if (written.startsWith("#line 1 " + fileNumber + LABEL)) {
                    includes.put(fileNumber, written.substring(written.indexOf(LABEL) + LABEL.length()));
                }
                file = includes.getOrDefault(fileNumber, name);
                number = Integer.parseInt(directive.substring("#line ".length(), directive.lastIndexOf(' ')));
                lines.add(SourceLine.NONE);
            } else {
                lines.add(new SourceLine(file, number++, written, !file.equals(name)));
            }
        }
    }

    /** For tokens that are yet to be validated. They have no lines, since only their constants are worked out. */
    private Source(Preprocessed preprocessed) {
        this.preprocessed = preprocessed;
        byToken = new SourceLine[preprocessed.tokens().size()];
        literals = new Value[byToken.length];
    }

    /** Gives the numbers of a stage's constant expressions while it is validated, and none for a faulty one. */
    public static Function<Expression, double[]> constantsOf(Preprocessed stage) {
        Function<Expression, double[]> constants = Evaluator.ofConstants(new Source(stage));
        return constant -> {
            try {
                return constants.apply(constant);
            } catch (RuntimeException faulty) {
                // The interpreter takes its operands on trust. The check of the types will say what is wrong with them.
                return new double[0];
            }
        };
    }

    /** Every line, with those of each include where it is included. */
    public List<SourceLine> lines() {
        List<SourceLine> shown = new ArrayList<>();
        for (SourceLine line : lines) {
            // The defines of a variant stand above the file's own first line.
            if (line.number() == 1 && !line.included()) {
                shown.removeIf(earlier -> !earlier.included());
            }
            if (line.number() > 0) {
                shown.add(line);
            }
        }
        return shown;
    }

    /** The token with an index, as expressions and statements give it. */
    public Token token(int index) {
        return preprocessed.tokens().get(index);
    }

    /** The line that holds a token. */
    public SourceLine line(int token) {
        SourceLine line = byToken[token];
        if (line == null) {
            line = line(token(token).at());
            byToken[token] = line;
        }
        return line;
    }

    /** The line that holds a place, such as that of a declaration. */
    public SourceLine line(Location at) {
        return lines.isEmpty() ? SourceLine.NONE : lines.get(at.line() - 1);
    }
}
