package easel.shaders.preprocessor;

import easel.shaders.preprocessor.Token.Kind;
import easel.shaders.source.Fatal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;

/** The {@code #if} blocks that are open in one file. */
final class Conditions {
    private final Macros macros;
    private final Supplier<Token> line;
    private final Deque<Block> open = new ArrayDeque<>();

    private static final class Block {
        final Token start;
        final boolean insideSkipped;
        boolean skipping = true;
        boolean branchTaken;
        boolean sawElse;

        Block(Token start, boolean insideSkipped) {
            this.start = start;
            this.insideSkipped = insideSkipped;
        }

        void enterBranch(boolean taken) {
            skipping = !taken;
            branchTaken |= taken;
        }
    }

    Conditions(Macros macros, Supplier<Token> line) {
        this.macros = macros;
        this.line = line;
    }

    boolean skipping() {
        return !open.isEmpty() && open.element().skipping;
    }

    /** Follows a directive if it is a conditional one, and says whether it was. */
    boolean follow(Token directive) {
        switch (directive.text()) {
            case "if", "ifdef", "ifndef" -> {
                Block block = new Block(directive, skipping());
                open.push(block);
                block.enterBranch(!block.insideSkipped && holds(directive));
            }
            case "elif", "else" -> {
                Block block = innermost(directive);
                if (!block.insideSkipped) {
                    nextBranch(block, directive);
                }
            }
            case "endif" -> {
                innermost(directive);
                open.pop();
                requireLineEnd(line.get());
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    void requireAllClosed() {
        if (!open.isEmpty()) {
            Token start = open.element().start;
            throw new Fatal(start.at(), "this #" + start.text() + " has no #endif");
        }
    }

    static void requireLineEnd(Token token) {
        if (!token.endsLine()) {
            throw token.insteadOf("the end of the line");
        }
    }

    private void nextBranch(Block block, Token directive) {
        if (block.sawElse) {
            throw new Fatal(directive.at(), "#" + directive.text() + " cannot follow #else");
        }
        block.sawElse = directive.is("else");
        if (block.sawElse) {
            requireLineEnd(line.get());
        }
        block.enterBranch(!block.branchTaken && (block.sawElse || holds(directive)));
    }

    private Block innermost(Token directive) {
        if (open.isEmpty()) {
            throw new Fatal(directive.at(), "this #" + directive.text() + " has no #if before it in its file");
        }
        return open.element();
    }

    private boolean holds(Token directive) {
        if (directive.is("ifdef") || directive.is("ifndef")) {
            boolean defined = isDefined(line.get());
            requireLineEnd(line.get());
            return defined == directive.is("ifdef");
        }
        Arithmetic condition = new Arithmetic(new Expander(macros, this::nextWithDefinedAnswered));
        int value = condition.value();
        requireLineEnd(condition.following());
        return value != 0;
    }

    private Token nextWithDefinedAnswered() {
        Token token = line.get();
        if (!token.is("defined")) {
            return token;
        }
        Token next = line.get();
        boolean defined = isDefined(next.is("(") ? line.get() : next);
        if (next.is("(")) {
            Token closing = line.get();
            if (!closing.is(")")) {
                throw closing.insteadOf("')'");
            }
        }
        return Token.integer(defined ? 1 : 0, token.at());
    }

    private boolean isDefined(Token name) {
        if (name.kind() != Kind.WORD) {
            throw name.insteadOf("a macro's name");
        }
        return macros.isDefined(name.text());
    }
}
