package easel.shaders.language;

import easel.shaders.source.Location;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that a shader names: a variable, a member, a struct, a block or a family of functions. */
public final class Symbol {
    /** What a name stands for. */
    enum Kind {
        VARIABLE,
        STRUCT,
        BLOCK,
        FUNCTION
    }

    final Kind kind;
    /** What glslang calls it. No two symbols share an alias, so glslang's own scopes and keywords play no part. */
    final String alias;

    /** A family's functions, by their parameters' types. */
    final Map<List<Type>, Function> overloads = new LinkedHashMap<>();

    /** What a desktop driver calls it. */
    String desktopName;

    Qualifiers qualifiers = Qualifiers.NONE;
    String precision = "";
    boolean constant;

    @Nullable
    Expression constantValue;

    @Nullable
    Integer limit;

    boolean local;
    boolean rowMajor;
    boolean hasInstanceName;
    boolean used;
    boolean reachable;
    boolean written;

    private final String name;
    private final Location at;
    private final Type type;

    Symbol(Kind kind, String name, String alias, Location at, Type type) {
        this.kind = kind;
        this.name = name;
        this.alias = alias;
        this.desktopName = name;
        this.at = at;
        this.type = type;
    }

    /** Its name. */
    public String name() {
        return name;
    }

    /** Where it is declared. */
    public Location at() {
        return at;
    }

    /** Its type. A block's is a struct of its members, and an array if its instance is one. */
    public Type type() {
        return type;
    }

    /** Its own or the default precision; empty if its type has none. */
    public String precision() {
        return precision;
    }

    /** Its {@code layout(location)}, or -1. */
    public int location() {
        return qualifiers.location();
    }

    /** Its storage qualifier, such as {@code uniform}, {@code centroid in} or {@code inout}; empty if it has none. */
    public String storage() {
        return qualifiers.storage();
    }

    /** The initializer of a {@code const} variable; null for anything else. */
    public @Nullable Expression constantValue() {
        return constantValue;
    }

    /** The value of a built-in constant such as {@code gl_MaxDrawBuffers}; null for anything else. */
    public @Nullable Integer limit() {
        return limit;
    }

    /** Whether it is declared inside a function's body. */
    public boolean isLocal() {
        return local;
    }

    /** Whether it is passed between stages without interpolation. */
    public boolean isFlat() {
        return qualifiers.interpolation().equals("flat");
    }

    /** Whether a block, or a member of one, stores its matrices row by row. */
    public boolean isRowMajor() {
        return rowMajor;
    }

    /** Whether a block's members are reached through an instance name. */
    public boolean hasInstanceName() {
        return hasInstanceName;
    }

    /** Whether any code mentions it, even code that never runs. */
    public boolean isUsed() {
        return used;
    }

    /** Whether {@code main}, or a function that it leads to, mentions it. */
    public boolean isReachable() {
        return reachable;
    }
}
