package easel.shaders.preprocessor;

import easel.gl.Gl;
import easel.shaders.preprocessor.Token.Kind;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.Fatal;
import easel.shaders.source.Location;
import easel.shaders.source.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs a stage's directives and expands its macros.
 *
 * <p>glslang's own preprocessor is not used. It predefines macros and enables extensions that browsers lack, differs
 * from them on malformed directives, and its C interface cannot say which includes were in live branches.
 */
public final class Preprocessor {
    /** How deep includes may nest. */
    public static final int DEEPEST_INCLUDE = 32;

    private final int stage;
    private final @Nullable Includes includes;
    private final Diagnostics diagnostics;
    private final Deque<OpenFile> files = new ArrayDeque<>();
    private final Set<SourceFile> included = new HashSet<>();
    private final Macros macros = new Macros(at -> at.line() + files.element().lineShift, at -> files.element().number);
    private final DriverText driverText = new DriverText();
    private final Map<Integer, String> lasting = new HashMap<>();
    private @Nullable SourceFile prologue;
    private int sourceLength;
    private boolean sawAnything;
    private boolean sawCode;

    private Preprocessor(int stage, @Nullable Includes includes, Diagnostics diagnostics) {
        this.stage = stage;
        this.includes = includes;
        this.diagnostics = diagnostics;
    }

    /** Takes a string as a browser would: with no includes, and with nothing above {@code #version}. */
    public static Preprocessed exactly(SourceFile source, int stage, Diagnostics diagnostics) {
        Preprocessor preprocessor = new Preprocessor(stage, null, diagnostics);
        return new Preprocessed(
                preprocessor.tokens(source, token -> whyStray(token, Character::getName)),
                source.text(),
                preprocessor.lasting);
    }

    /** As {@link #exactly}, for a text that a driver has compiled. It words no advice, so a page can run it. */
    public static Preprocessed ofValid(SourceFile source, int stage) {
        Preprocessor preprocessor = new Preprocessor(stage, null, new Diagnostics());
        return new Preprocessed(preprocessor.tokens(source, Token::toString), source.text(), preprocessor.lasting);
    }

    /**
     * Takes a file, and makes of it the text that a browser needs.
     *
     * @param defines each {@code NAME}, which is defined as 1, or {@code NAME=VALUE}
     */
    public static Preprocessed assemble(
            SourceFile source, int stage, List<String> defines, Includes includes, Diagnostics diagnostics) {
        Preprocessor preprocessor = new Preprocessor(stage, includes, diagnostics);
        StringBuilder lines = new StringBuilder();
        for (String define : defines) {
            String definition = define.contains("=") ? define.replaceFirst("=", " ") : define + " 1";
            preprocessor.macros.define(new Lexer(new SourceFile(source.name(), definition))::next);
            lines.append("#define ").append(definition).append('\n');
        }
        List<Token> tokens = preprocessor.tokens(source, token -> whyStray(token, includes::describe));
        return new Preprocessed(tokens, preprocessor.driverText.toString(lines.toString()), Map.of());
    }

    /** Takes a fragment shader with no {@code #version} line, whose code follows some of Easel's. */
    public static Preprocessed afterPrologue(
            SourceFile prologue, SourceFile source, Includes includes, Diagnostics diagnostics) {
        Preprocessor preprocessor = new Preprocessor(Gl.FRAGMENT_SHADER, includes, diagnostics);
        preprocessor.prologue = prologue;
        List<Token> tokens = preprocessor.tokens(source, token -> whyStray(token, includes::describe));
        return new Preprocessed(tokens, preprocessor.driverText.toString(""), Map.of());
    }

    private List<Token> tokens(SourceFile source, Function<Token, String> whyStray) {
        open(source, new Location(source, 0));
        if (prologue != null) {
            sawAnything = true;
            open(prologue, new Location(source, 0));
            driverText.beginPrologue(files.element());
        }
        Expander expander = new Expander(macros, this::nextLiveToken);
        List<Token> tokens = new ArrayList<>();
        Token token;
        do {
            token = expander.get();
            if (token.kind() == Kind.STRAY) {
                throw new Fatal(token.at(), whyStray.apply(token));
            }
            tokens.add(token.kind() == Kind.SPENT_WORD ? token.as(Kind.WORD) : token);
        } while (token.kind() != Kind.FILE_END);
        driverText.finish(files.element());
        return tokens;
    }

    private Token nextLiveToken() {
        while (true) {
            OpenFile open = files.element();
            Token token = open.get();
            if (token.kind() == Kind.LINE_END) {
                continue;
            }
            if (token.kind() == Kind.HASH) {
                directive(open, token.at());
            } else if (token.kind() == Kind.FILE_END && files.size() > 1) {
                open.conditions.requireAllClosed();
                driverText.finish(files.pop());
                if (open.file.equals(prologue)) {
                    driverText.endPrologue();
                } else {
                    driverText.resume(files.element());
                }
            } else if (token.kind() == Kind.FILE_END) {
                open.conditions.requireAllClosed();
                requireVersionBefore(token);
                return token;
            } else if (!open.conditions.skipping()) {
                requireVersionBefore(token);
                sawCode = true;
                return token;
            }
        }
    }

    private void directive(OpenFile open, Location at) {
        Token name = open.get();
        if (name.is("version") && !open.conditions.skipping()) {
            version(open, at);
            return;
        }
        requireVersionBefore(name);
        if (name.is("include") && includes != null) {
            include(open, at, includes);
        } else if (!name.endsLine() && !open.conditions.follow(name) && !open.conditions.skipping()) {
            run(open, at, name);
        }
        open.restOfLine();
    }

    private void run(OpenFile open, Location at, Token name) {
        switch (name.text()) {
            case "define" -> macros.define(open);
            case "undef" -> {
                macros.undefine(open.get());
                Conditions.requireLineEnd(open.get());
            }
            case "line" -> renumber(open);
            case "extension" -> Settings.extension(at, open.restOfLine(), sawCode, diagnostics);
            case "pragma" -> pragma(at, open.restOfLine());
            case "error" -> diagnostics.error(at, "#error " + Settings.spelled(open.restOfLine()));
            case "include" -> throw new Fatal(at, "#include works in shader files only, and not in strings");
            default -> throw new Fatal(at, "there is no directive #" + name.text());
        }
    }

    private void pragma(Location at, List<Token> words) {
        Settings.pragma(at, words, stage == Gl.FRAGMENT_SHADER, diagnostics);
        if (Settings.spelled(words).equals(Settings.ALL_INVARIANT)) {
            // Drivers take it only above all code, and the line of #version is free.
            lasting.put(1, "#pragma " + Settings.ALL_INVARIANT);
        }
    }

    private void version(OpenFile open, Location at) {
        List<Token> words = open.restOfLine();
        if (files.size() > 1) {
            diagnostics.error(at, "an included file cannot have a #version line. Remove it");
        } else if (sawAnything) {
            diagnostics.error(at, "#version must come once, before everything but comments");
        } else if (includes == null && open.position().line() > 1) {
            diagnostics.error(at, "in a string, " + Settings.VERSION + " must be all on the very first line");
        } else {
            Settings.version(at, words, diagnostics);
        }
        sawAnything = true;
        driverText.omitVersion(open, at);
    }

    private void requireVersionBefore(Token token) {
        if (!sawAnything && token.kind() != Kind.STRAY) {
            diagnostics.error(token.at(), "a shader must start with the line " + Settings.VERSION);
        }
        sawAnything = true;
    }

    private void renumber(OpenFile open) {
        Arithmetic numbers = new Arithmetic(new Expander(macros, open));
        boolean unsigned = numbers.following().kind() == Kind.INTEGER
                && numbers.following().intValue() < 0;
        int line = numbers.value();
        if (!numbers.following().endsLine()) {
            open.number = numbers.value();
        }
        Conditions.requireLineEnd(numbers.following());
        int next = open.position().line() + 1;
        if ((long) line + open.file.lineAt(open.file.text().length()) - next >= Integer.MAX_VALUE || unsigned) {
            throw new Fatal(open.position(), "line numbers would not fit in an int");
        }
        open.lineShift = line - next;
        lasting.put(next - 1, "#line " + Math.max(0, line) + " " + Math.max(0, open.number));
    }

    private void include(OpenFile open, Location at, Includes finder) {
        String quoted = open.conditions.skipping() ? "" : open.lexer.quotedName();
        boolean alone = open.restOfLine().isEmpty();
        driverText.omit(open, at);
        if (open.conditions.skipping()) {
            return;
        }
        if (quoted.length() < 3 || !alone) {
            throw new Fatal(at, "write #include \"name.glsl\", with nothing after it");
        }
        String name = quoted.substring(1, quoted.length() - 1);
        SourceFile file = finder.find(at, name, quoted.startsWith("\""));
        List<String> cycle = new ArrayList<>(List.of(file.name()));
        for (OpenFile outer : files) {
            cycle.add(0, outer.file.name());
            if (outer.file.equals(file)) {
                throw new Fatal(at, "the includes form a cycle: " + String.join(" -> ", cycle));
            }
        }
        if (!included.contains(file)) {
            if (files.size() > DEEPEST_INCLUDE) {
                throw new Fatal(at, "includes nest more than " + DEEPEST_INCLUDE + " levels deep");
            }
            open(file, at);
            driverText.begin(files.element(), name);
        }
    }

    private void open(SourceFile file, Location from) {
        sourceLength += file.text().length();
        if (sourceLength > SourceFile.MOST_BYTES) {
            throw new Fatal(from, "a shader may have at most 1 MB of source, its includes counted");
        }
        files.push(new OpenFile(file, included.size(), macros));
        included.add(file);
    }

    private static String whyStray(Token token, IntFunction<String> characterNames) {
        int first = token.text().codePointAt(0);
        if (first == '.' || (first >= '0' && first <= '9')) {
            return token
                    + " is not a number. Write 1 or 1u for an integer (a leading 0 makes it octal), and 1.0 or 1.0f"
                    + " for a float";
        } else if (first == '#') {
            return "'#' can only start a line: GLSL ES has no # or ## in macros";
        } else if (first == 0) {
            return "a NUL byte cannot be in a shader. Save the file as UTF-8 text";
        } else if (first == 0xFFFD) {
            return "only ASCII characters can be outside comments";
        } else if (first < ' ' || first > '~') {
            return "U+%04X (%s) can only be in a comment. If the code was pasted, type this line again"
                    .formatted(first, characterNames.apply(first));
        }
        return "GLSL has no use for " + token;
    }
}
