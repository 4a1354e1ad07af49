package easel.shaders.language;

import easel.gl.GlslType;
import easel.gl.Scalar;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The names and default precisions that hold at the parser's place. */
final class Scopes {
    private final Deque<Scope> open = new ArrayDeque<>();

    private record Scope(Map<String, Symbol> names, Map<GlslType, String> precisions) {}

    /** Starts in the global scope, inside one that holds what GLSL provides. */
    Scopes(Collection<Symbol> builtIns, boolean vertex) {
        enter();
        builtIns.forEach(this::add);
        setPrecision(GlslType.SAMPLER_2D, "lowp");
        setPrecision(GlslType.SAMPLER_CUBE, "lowp");
        setPrecision(GlslType.INT, vertex ? "highp" : "mediump");
        if (vertex) {
            setPrecision(GlslType.FLOAT, "highp");
        }
        enter();
    }

    void enter() {
        open.push(new Scope(new HashMap<>(), new HashMap<>()));
    }

    void leave() {
        open.pop();
    }

    boolean isGlobal() {
        return open.size() == 2;
    }

    /** Adds a symbol, unless the innermost scope already has its name; then returns the one that has it. */
    @Nullable
    Symbol add(Symbol symbol) {
        return open.element().names.putIfAbsent(symbol.name(), symbol);
    }

    @Nullable
    Symbol find(String name) {
        for (Scope scope : open) {
            Symbol symbol = scope.names.get(name);
            if (symbol != null) {
                return symbol;
            }
        }
        return null;
    }

    Collection<String> names() {
        Collection<String> names = new TreeSet<>();
        open.forEach(scope -> names.addAll(scope.names.keySet()));
        return names;
    }

    void setPrecision(GlslType type, String precision) {
        open.element().precisions.put(type, precision);
    }

    /** Carries on as if a missing precision statement had been added, so that it is asked for once. */
    void assumePrecision(GlslType type) {
        open.getLast().precisions.put(type, "highp");
    }

    /** The default precision of a type; empty if it has none. */
    String precision(GlslType type) {
        for (Scope scope : open) {
            String precision = scope.precisions.get(precisionFamily(type));
            if (precision != null) {
                return precision;
            }
        }
        return "";
    }

    /** The type that a precision statement must name to cover this one. */
    static GlslType precisionFamily(GlslType type) {
        return type.isSampler() ? type : type.scalar() == Scalar.FLOAT ? GlslType.FLOAT : GlslType.INT;
    }
}
