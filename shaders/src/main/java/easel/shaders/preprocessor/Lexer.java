package easel.shaders.preprocessor;

import easel.shaders.preprocessor.Token.Kind;
import easel.shaders.source.Fatal;
import easel.shaders.source.Location;
import easel.shaders.source.SourceFile;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts one file into tokens, leaving out comments and joining lines that end in a backslash. */
final class Lexer {
    private static final int LONGEST_TOKEN = 1024;
    private static final Set<String> OPERATORS = Set.of(
            "<<= >>= ++ -- << >> <= >= == != && || ^^ += -= *= /= %= &= |= ^= ( ) [ ] { } . , ; : ? + - * / % < > = ! ~ & | ^"
                    .split(" ", -1));
    private static final Pattern INTEGER = Pattern.compile("(0[xX][0-9a-fA-F]+|[1-9][0-9]*|0[0-7]*)[uU]?");
    private static final Pattern FLOAT =
            Pattern.compile("((\\d*+\\.\\d++|\\d++\\.)([eE][+-]?\\d+)?|\\d++[eE][+-]?\\d+)[fF]?");

    private final SourceFile file;
    private final String text;
    /** For each character of the joined text, its place in the file. */
    private final int[] offsets;

    private int position;
    private boolean atLineStart = true;

    Lexer(SourceFile file) {
        this.file = file;
        String written = file.text();
        StringBuilder joined = new StringBuilder(written.length());
        offsets = new int[written.length() + 1];
        int i = 0;
        while (i < written.length()) {
            int lineBreak = written.charAt(i) == '\\' ? lineBreakLength(written, i + 1) : 0;
            if (lineBreak == 0) {
                offsets[joined.length()] = i;
                joined.append(written.charAt(i));
            }
            i += 1 + lineBreak;
        }
        offsets[joined.length()] = written.length();
        text = joined.toString();
    }

    Token next() {
        boolean spaced = skipBlanks();
        int start = position;
        Kind kind = scan();
        atLineStart = kind == Kind.LINE_END;
        Location at = new Location(file, offsets[start]);
        if (position - start > LONGEST_TOKEN) {
            throw new Fatal(at, "a name or number may have at most " + LONGEST_TOKEN + " characters");
        }
        return new Token(kind, text.substring(start, position), at, spaced);
    }

    /** Reads {@code "name"} or {@code <name>} with its marks, or nothing if neither comes next. */
    String quotedName() {
        skipBlanks();
        char closing = charAt(position) == '<' ? '>' : '"';
        if (charAt(position) == '"' || charAt(position) == '<') {
            for (int end = position + 1; end < text.length() && lineBreakLength(text, end) == 0; end++) {
                if (text.charAt(end) == closing) {
                    String name = text.substring(position, end + 1);
                    position = end + 1;
                    return name;
                }
            }
        }
        return "";
    }

    private Kind scan() {
        if (position == text.length()) {
            return Kind.FILE_END;
        }
        char first = text.charAt(position);
        if (lineBreakLength(text, position) > 0) {
            position += lineBreakLength(text, position);
            return Kind.LINE_END;
        }
        if (isDigit(first) || (first == '.' && isDigit(charAt(position + 1)))) {
            return number();
        }
        if (isWordPart(first)) {
            while (isWordPart(charAt(position))) {
                position++;
            }
            return Kind.WORD;
        }
        for (int end = Math.min(position + 3, text.length()); end > position; end--) {
            if (OPERATORS.contains(text.substring(position, end))) {
                position = end;
                return Kind.OPERATOR;
            }
        }
        position = text.offsetByCodePoints(position, 1);
        return first == '#' && atLineStart ? Kind.HASH : Kind.STRAY;
    }

    /** Letters and dots that run on from a number make all of it one stray token, as in {@code 1.0lf}. */
    private Kind number() {
        int start = position;
        while (isWordPart(charAt(position)) || charAt(position) == '.') {
            position++;
        }
        if (INTEGER.matcher(text).region(start, position).matches()) {
            return Kind.INTEGER;
        }
        Matcher real = FLOAT.matcher(text).region(start, text.length());
        if (real.lookingAt() && real.end() >= position) {
            position = real.end();
            return Kind.FLOAT;
        }
        return Kind.STRAY;
    }

    private boolean skipBlanks() {
        int start = position;
        while (true) {
            if (" \t\u000b\f".indexOf(charAt(position)) >= 0) {
                position++;
            } else if (text.startsWith("//", position)) {
                while (position < text.length() && lineBreakLength(text, position) == 0) {
                    position++;
                }
            } else if (text.startsWith("/*", position)) {
                int end = text.indexOf("*/", position + 2);
                if (end < 0) {
                    throw new Fatal(new Location(file, offsets[position]), "this comment is never closed by */");
                }
                position = end + 2;
            } else {
                return position > start;
            }
        }
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : 0;
    }

    private static int lineBreakLength(String text, int index) {
        if (text.startsWith("\r", index)) {
            return text.startsWith("\n", index + 1) ? 2 : 1;
        }
        return text.startsWith("\n", index) ? 1 : 0;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isWordPart(char c) {
        return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
