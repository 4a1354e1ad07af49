package easel.shaders.preprocessor;

import easel.shaders.preprocessor.Macros.Macro;
import easel.shaders.preprocessor.Token.Kind;
import easel.shaders.source.Fatal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stream of tokens with its macros replaced. */
final class Expander implements Supplier<Token> {
    /** Chromium's limit. */
    private static final int MOST_ARGUMENT_TOKENS = 10_000;
    /** Chromium allows 1000, which would overflow the 1 MB stack that a thread has on x86-64. */
    private static final int DEEPEST_ARGUMENT = 256;

    private final Macros macros;
    private final Supplier<Token> source;
    private final int depth;
    private final Deque<Expansion> expansions = new ArrayDeque<>();
    private @Nullable Token putBack;
    /** While arguments are read, the macros whose expansions have run out: they stay unexpandable until then. */
    private @Nullable List<Macro> finished;

    private record Expansion(Macro macro, Iterator<Token> tokens) {}

    Expander(Macros macros, Supplier<Token> source) {
        this(macros, source, 0);
    }

    private Expander(Macros macros, Supplier<Token> source, int depth) {
        this.macros = macros;
        this.source = source;
        this.depth = depth;
    }

    @Override
    public Token get() {
        while (true) {
            Token token = read();
            if (token.kind() != Kind.WORD) {
                return token;
            }
            Macro macro = macros.find(token.text());
            if (macro == null) {
                return macros.predefinedValue(token);
            }
            if (macro.expanding) {
                return token.as(Kind.SPENT_WORD);
            }
            List<Token> replacement = replacement(macro, token);
            if (replacement == null) {
                return token;
            }
            macros.countExpansion(token, replacement.size());
            macro.expanding = true;
            expansions.push(new Expansion(macro, replacement.iterator()));
        }
    }

    private Token read() {
        Token token = putBack;
        if (token != null) {
            putBack = null;
            return token;
        }
        while (!expansions.isEmpty()) {
            if (expansions.element().tokens.hasNext()) {
                return expansions.element().tokens.next();
            }
            Macro macro = expansions.pop().macro;
            if (finished == null) {
                macro.expanding = false;
            } else {
                finished.add(macro);
            }
        }
        return source.get();
    }

    /** Null if the macro takes arguments and none follow. */
    private @Nullable List<Token> replacement(Macro macro, Token name) {
        List<String> parameters = macro.parameters;
        if (parameters == null) {
            return substitute(macro, List.of(), List.of(), name);
        }
        macro.collectingArguments = true;
        Token next = read();
        if (!next.is("(")) {
            macro.collectingArguments = false;
            putBack = next;
            return null;
        }
        List<Macro> held = new ArrayList<>();
        finished = held;
        List<List<Token>> arguments = new ArrayList<>();
        Token closing = readArguments(name, arguments);
        macro.collectingArguments = false;
        if (parameters.isEmpty() && arguments.equals(List.of(List.of()))) {
            arguments.clear();
        }
        if (arguments.size() != parameters.size()) {
            throw new Fatal(
                    name.at(),
                    "macro " + name + " takes " + parameters.size() + " argument(s), not " + arguments.size());
        }
        arguments.replaceAll(argument -> expandAlone(argument, closing));
        finished = null;
        held.forEach(other -> other.expanding = false);
        return substitute(macro, parameters, arguments, closing);
    }

    private Token readArguments(Token name, List<List<Token>> arguments) {
        arguments.add(new ArrayList<>());
        int open = 1;
        while (true) {
            Token token = read();
            if (token.kind() == Kind.FILE_END) {
                throw new Fatal(name.at(), "the arguments of macro " + name + " are never closed by ')'");
            }
            open += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if (open == 0) {
                return token;
            } else if (open == 1 && token.is(",")) {
                arguments.add(new ArrayList<>());
            } else {
                arguments.get(arguments.size() - 1).add(token);
            }
        }
    }

    private List<Token> expandAlone(List<Token> argument, Token closing) {
        if (depth == DEEPEST_ARGUMENT) {
            throw new Fatal(closing.at(), "macro calls nest more than " + DEEPEST_ARGUMENT + " deep");
        }
        Iterator<Token> tokens = argument.iterator();
        Token end = new Token(Kind.FILE_END, "", closing.at(), false);
        Expander expander = new Expander(macros, () -> tokens.hasNext() ? tokens.next() : end, depth + 1);
        List<Token> expanded = new ArrayList<>();
        for (Token token = expander.get(); token.kind() != Kind.FILE_END; token = expander.get()) {
            expanded.add(token);
            requireShort(expanded, closing);
        }
        return expanded;
    }

    private static List<Token> substitute(
            Macro macro, List<String> parameters, List<List<Token>> arguments, Token use) {
        List<Token> replacement = new ArrayList<>();
        for (Token token : macro.body) {
            int parameter = parameters.indexOf(token.text());
            if (parameter < 0) {
                replacement.add(new Token(token.kind(), token.text(), use.at(), token.spaced()));
            } else {
                requireShort(replacement, use);
                replacement.addAll(arguments.get(parameter));
            }
        }
        return replacement;
    }

    private static void requireShort(List<Token> tokens, Token use) {
        if (tokens.size() > MOST_ARGUMENT_TOKENS) {
            throw new Fatal(use.at(), "a macro's arguments expand to more than " + MOST_ARGUMENT_TOKENS + " tokens");
        }
    }
}
