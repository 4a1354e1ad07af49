package easel.shaders.preprocessor;

import easel.shaders.preprocessor.Token.Kind;
import easel.shaders.source.Location;
import easel.shaders.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A file that is being read: how far, inside which conditions, and under which {@code #line} numbering. */
final class OpenFile implements Supplier<Token> {
    final SourceFile file;
    final Lexer lexer;
    final Conditions conditions;
    /** What {@code __FILE__} gives. */
    int number;
    /** What {@code __LINE__} gives beyond the file's own line. */
    int lineShift;
    /** How much of the file has gone into the driver's text. */
    int copied;

    private Token last;
    private boolean inDirective;

    OpenFile(SourceFile file, int number, Macros macros) {
        this.file = file;
        this.number = number;
        lexer = new Lexer(file);
        conditions = new Conditions(macros, this);
        last = new Token(Kind.LINE_END, "", new Location(file, 0), false);
    }

    @Override
    public Token get() {
        last = lexer.next();
        inDirective = last.kind() == Kind.HASH || (inDirective && !last.endsLine());
        return last;
    }

    /** Reads what is left of a directive's line. */
    List<Token> restOfLine() {
        List<Token> rest = new ArrayList<>();
        while (inDirective && !get().endsLine()) {
            rest.add(last);
        }
        return rest;
    }

    /** Where the last token that was read starts. */
    Location position() {
        return last.at();
    }
}
