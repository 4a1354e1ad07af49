package easel.shaders.language;

import easel.gl.GlslType;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The members of a struct or of a uniform block. Each definition is a type of its own, whatever it holds. */
public final class Struct {
    private final String name;
    private final boolean block;
    private final Map<String, Symbol> members = new LinkedHashMap<>();
    private final Set<GlslType> basicTypes = EnumSet.noneOf(GlslType.class);
    private boolean holdsArray;
    private double components;
    private double leaves;
    private long width;
    private int depth = 1;

    Struct(String name, boolean block) {
        this.name = name;
        this.block = block;
    }

    /** Its name; {@code struct} if it has none. */
    public String name() {
        return name;
    }

    /** Its members, in their order. */
    public List<Symbol> members() {
        return List.copyOf(members.values());
    }

    /** How many variables GL would list for it. A double, like {@link Type#components}. */
    public double leaves() {
        return leaves;
    }

    void add(Symbol member) {
        Type type = member.type();
        members.put(member.name(), member);
        holdsArray |= type.holdsArray();
        components += type.components();
        leaves += type.struct() == null ? 1 : type.count() * type.struct().leaves;
        width += type.struct() == null ? 1 : type.struct().width;
        if (type.struct() != null) {
            basicTypes.addAll(type.struct().basicTypes);
            depth = Math.max(depth, type.struct().depth + 1);
        } else if (type.basic() != null) {
            basicTypes.add(type.basic());
        }
    }

    @Nullable
    Symbol member(String memberName) {
        return members.get(memberName);
    }

    Set<String> memberNames() {
        return members.keySet();
    }

    boolean isBlock() {
        return block;
    }

    Set<GlslType> basicTypes() {
        return basicTypes;
    }

    boolean holdsArray() {
        return holdsArray;
    }

    double components() {
        return components;
    }

    /** Its members at every depth, an array counting as one: what it costs glslang to look through. */
    long width() {
        return width;
    }

    int depth() {
        return depth;
    }
}
