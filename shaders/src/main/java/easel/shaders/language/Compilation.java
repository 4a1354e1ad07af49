package easel.shaders.language;

import easel.gl.Gl;
import easel.gl.Spelling;
import easel.shaders.preprocessor.Preprocessed;
import easel.shaders.preprocessor.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All that is known while one stage is read, and the parsers that read it. */
final class Compilation {
    /** A suggestion looks at every name, so a file with thousands of faults gets only its first few. */
    private static final int MOST_SUGGESTIONS = 20;

    final int stage;
    final Cursor in;
    final Faults faults;
    final Restatement restatement;
    final DesktopText desktop;
    final List<Symbol> builtIns;
    final Scopes scopes;
    final Constants constants;
    final CallGraph calls;
    final List<Symbol> uniforms = new ArrayList<>();
    final List<Symbol> blocks = new ArrayList<>();
    final List<Symbol> inputs = new ArrayList<>();
    final List<Symbol> outputs = new ArrayList<>();
    final TreeBuilder tree = new TreeBuilder();
    final Loops loops = new Loops(this);
    final Zeros zeros = new Zeros(this);
    final EarlyReads earlyReads = new EarlyReads(this);
    final TypeParser types = new TypeParser(this);
    final ExpressionParser expressions = new ExpressionParser(this);
    final DeclarationParser declarations = new DeclarationParser(this);
    final StatementParser statements = new StatementParser(this);

    private final Map<String, String> suggestions = new HashMap<>();

    Compilation(int stage, Preprocessed source, Constants.Solver solver) {
        this.stage = stage;
        List<Token> tokens = source.tokens();
        desktop = new DesktopText(source);
        in = new Cursor(tokens);
        faults = new Faults(tokens);
        restatement = new Restatement(tokens);
        builtIns = BuiltIns.variables(stage == Gl.VERTEX_SHADER, tokens.get(0).at());
        scopes = new Scopes(builtIns, stage == Gl.VERTEX_SHADER);
        constants = new Constants(restatement, solver);
        calls = new CallGraph(faults);
    }

    /** Reads the whole stage. */
    void read() {
        builtIns.stream().filter(builtIn -> builtIn.qualifiers.is("out")).forEach(earlyReads::watch);
        while (!in.atEnd()) {
            declarations.declaration();
        }
    }

    boolean isVertex() {
        return stage == Gl.VERTEX_SHADER;
    }

    /** Makes the symbol that a token names, without putting it in a scope. */
    Symbol symbol(Symbol.Kind kind, int nameToken, Type type) {
        Token name = in.token(nameToken);
        String objection = Vocabulary.whyUndeclarable(name.text());
        // Chromium lets members have the names that later versions of GLSL give those of gl_PerVertex.
        boolean excused = types.isInStruct() && (name.is("gl_Position") || name.is("gl_PointSize"));
        if (!objection.isEmpty() && !excused) {
            faults.error(nameToken, name + " cannot be declared: " + objection);
        }
        Symbol symbol = new Symbol(kind, name.text(), Restatement.alias(nameToken), name.at(), type);
        if (kind != Symbol.Kind.STRUCT) {
            symbol.desktopName = DesktopNames.of(name.text());
        } else if (scopes.isGlobal()) {
            symbol.desktopName = DesktopNames.ofGlobalStruct(name.text());
        } else {
            symbol.desktopName = DesktopNames.ofStruct(name.text(), nameToken);
        }
        refer(nameToken, symbol);
        return symbol;
    }

    /** Notes what a name stands for. */
    void refer(int nameToken, Symbol symbol) {
        restatement.replace(nameToken, symbol.alias);
        desktop.name(nameToken, symbol);
    }

    void declare(Symbol symbol, int nameToken) {
        Symbol earlier = scopes.add(symbol);
        if (earlier != null) {
            faults.error(nameToken, "'" + symbol.name() + "' is already declared in this scope, at " + earlier.at());
        }
    }

    /** Reports a name that stands for nothing. */
    void undeclared(int nameToken) {
        faults.errorOnce(nameToken, in.token(nameToken) + " is not declared" + suggestion(nameToken));
        restatement.replace(nameToken, Restatement.alias(nameToken));
    }

    /** A sentence on what an unknown name probably means, or nothing. */
    String suggestion(int nameToken) {
        String name = in.token(nameToken).text();
        if (!suggestions.containsKey(name) && suggestions.size() < MOST_SUGGESTIONS) {
            Collection<String> known = scopes.names();
            known.addAll(in.token(nameToken + 1).is("(") ? BuiltIns.FUNCTIONS : List.of());
            known.addAll(Vocabulary.TYPES.keySet());
            known.remove(name);
            String nearest = name.length() < 3 ? null : Spelling.nearest(name, known);
            suggestions.put(name, Habits.advice(name, nearest == null ? "" : ". Did you mean '" + nearest + "'?"));
        }
        return suggestions.getOrDefault(name, "");
    }
}
