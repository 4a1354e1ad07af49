package easel.shaders.language;

import easel.gl.GlslType;
import easel.gl.Scalar;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A GLSL type.
 *
 * @param name how it, or each element, is spelled
 * @param basic what it or each element is, unless that is a struct or void
 * @param arrayLength how many elements it has; 0 unless it is an array
 */
public record Type(
        String name, @Nullable GlslType basic, @Nullable Struct struct, int arrayLength) {
    /** The length of {@code float[]} until an initializer gives it one. */
    static final int UNSIZED = -1;

    static final Type VOID = new Type("void", null, null, 0);
    /** The type of a faulty expression. No rule applies to it, since its fault is reported already. */
    static final Type UNKNOWN = new Type("?", null, null, 0);

    static final Type BOOL = of(GlslType.BOOL);
    static final Type INT = of(GlslType.INT);
    static final Type UINT = of(GlslType.UINT);
    static final Type FLOAT = of(GlslType.FLOAT);

    /** The type of a single scalar, vector, matrix or sampler. */
    public static Type of(GlslType basic) {
        return new Type(basic.toString(), basic, null, 0);
    }

    static Type of(Struct struct) {
        return new Type(struct.name(), null, struct, 0);
    }

    /** The scalar, vector or matrix of a shape. */
    static Type of(Scalar scalar, int columns, int rows) {
        for (GlslType type : GlslType.values()) {
            if (type.scalar() == scalar && type.columns() == columns && type.rows() == rows && !type.isSampler()) {
                return of(type);
            }
        }
        return UNKNOWN;
    }

    /** The type that a keyword names, or null. */
    static @Nullable Type named(String keyword) {
        GlslType basic = Vocabulary.TYPES.get(keyword);
        return basic != null ? of(basic) : keyword.equals("void") ? VOID : null;
    }

    /** Whether it is an array. */
    public boolean isArray() {
        return arrayLength != 0;
    }

    /** Its elements, or 1 if it is no array. */
    public int count() {
        return Math.max(1, arrayLength);
    }

    /** Whether it, its elements or any member at any depth is of some kind. */
    public boolean holds(Predicate<GlslType> kind) {
        return basic != null
                ? kind.test(basic)
                : struct != null && struct.basicTypes().stream().anyMatch(kind);
    }

    /** The members of a struct or block, or of each element; none for any other type. */
    public List<Symbol> members() {
        return struct == null ? List.of() : struct.members();
    }

    /** The type of each element, or this type if it is no array. */
    public Type element() {
        return array(0);
    }

    /** How many numbers one value holds, a sampler counting as one. */
    public int size() {
        return (int) components();
    }

    Type array(int length) {
        return new Type(name, basic, struct, length);
    }

    /** Null unless it is a single scalar, vector or matrix. */
    @Nullable
    GlslType numeric() {
        return basic == null || basic.isSampler() || isArray() ? null : basic;
    }

    /** Whether it is a uniform block, or an array of them. */
    public boolean isBlock() {
        return struct != null && struct.isBlock();
    }

    boolean holdsArray() {
        return isArray() || (struct != null && struct.holdsArray());
    }

    boolean isStructWithSampler() {
        return struct != null && holds(GlslType::isSampler);
    }

    /** How many numbers it holds. A double, since nested arrays can hold more than a long counts. */
    double components() {
        return count() * (struct != null ? struct.components() : basic != null ? basic.components() : 0);
    }

    @Override
    public String toString() {
        return name + (arrayLength == UNSIZED ? "[]" : isArray() ? "[" + arrayLength + "]" : "");
    }
}
