package easel.shaders.preprocessor;

import easel.shaders.preprocessor.Token.Kind;
import easel.shaders.source.Fatal;
import easel.shaders.source.Location;
import easel.shaders.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The macros of one stage: {@code #define}, {@code #undef}, and those that GLSL ES 3.00 predefines. */
final class Macros {
    /** Twice what the longest source could hold. A few lines of macros can otherwise fill any memory. */
    private static final int MOST_EXPANDED_TOKENS = 2 * SourceFile.MOST_BYTES;

    private final Map<String, Macro> defined = new HashMap<>();
    private final Map<String, ToIntFunction<Location>> predefined;
    private int expandedTokens;

    /** A macro. {@code parameters} is null unless it is written like a function. */
    static final class Macro {
        final Token name;
        final @Nullable List<String> parameters;
        final List<Token> body;
        boolean expanding;
        boolean collectingArguments;

        Macro(Token name, @Nullable List<String> parameters, List<Token> body) {
            this.name = name;
            this.parameters = parameters;
            this.body = body;
        }

        /** Two definitions agree if their words, and the presence of space between them, do. */
        String spelling() {
            StringBuilder spelling = new StringBuilder(parameters + "=");
            for (int i = 0; i < body.size(); i++) {
                spelling.append(i > 0 && body.get(i).spaced() ? " " : "")
                        .append(body.get(i).text());
            }
            return spelling.toString();
        }
    }

    Macros(ToIntFunction<Location> line, ToIntFunction<Location> file) {
        predefined = Map.of(
                "__LINE__", line,
                "__FILE__", file,
                "__VERSION__", at -> 300,
                "GL_ES", at -> 1,
                "GL_FRAGMENT_PRECISION_HIGH", at -> 1);
    }

    boolean isDefined(String name) {
        return defined.containsKey(name) || predefined.containsKey(name);
    }

    @Nullable
    Macro find(String name) {
        return defined.get(name);
    }

    /** The value of a predefined macro, or else the word itself. */
    Token predefinedValue(Token word) {
        ToIntFunction<Location> value = predefined.get(word.text());
        return value == null ? word : Token.integer(value.applyAsInt(word.at()), word.at());
    }

    /** Reads the rest of a {@code #define} line. */
    void define(Supplier<Token> line) {
        Token name = changeableName(line.get());
        if (name.text().startsWith("GL_") || name.is("defined")) {
            throw new Fatal(name.at(), name + " is reserved: a macro cannot be 'defined', or start with GL_");
        }
        Token next = line.get();
        List<String> parameters = null;
        if (next.is("(") && !next.spaced()) {
            parameters = parameters(line);
            next = line.get();
        }
        List<Token> body = new ArrayList<>();
        for (; !next.endsLine(); next = line.get()) {
            body.add(next);
        }
        Macro macro = new Macro(name, parameters, body);
        Macro earlier = defined.putIfAbsent(name.text(), macro);
        if (earlier != null && !earlier.spelling().equals(macro.spelling())) {
            throw new Fatal(
                    name.at(),
                    "macro " + name + " is already defined differently, at " + earlier.name.at()
                            + ". Put #undef before this line, or #ifndef around it");
        }
    }

    void undefine(Token name) {
        Macro macro = defined.remove(changeableName(name).text());
        if (macro != null && macro.collectingArguments) {
            throw new Fatal(name.at(), "macro " + name + " cannot be undefined among its own arguments");
        }
    }

    void countExpansion(Token name, int tokens) {
        expandedTokens += tokens + 1;
        if (expandedTokens > MOST_EXPANDED_TOKENS) {
            throw new Fatal(name.at(), "macros expand to more than " + MOST_EXPANDED_TOKENS + " tokens");
        }
    }

    private Token changeableName(Token name) {
        if (name.kind() != Kind.WORD) {
            throw name.insteadOf("a macro's name");
        }
        if (predefined.containsKey(name.text())) {
            throw new Fatal(name.at(), name + " is predefined, and cannot be changed");
        }
        return name;
    }

    private static List<String> parameters(Supplier<Token> line) {
        List<String> parameters = new ArrayList<>();
        Token next = line.get();
        while (next.kind() == Kind.WORD) {
            if (parameters.contains(next.text())) {
                throw new Fatal(next.at(), "the macro has two parameters named " + next);
            }
            parameters.add(next.text());
            next = line.get();
            if (!next.is(",")) {
                break;
            }
            next = line.get();
        }
        if (!next.is(")")) {
            throw next.insteadOf("')' after the macro's parameters");
        }
        return parameters;
    }
}
