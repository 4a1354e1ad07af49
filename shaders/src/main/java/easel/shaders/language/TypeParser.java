package easel.shaders.language;

import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.source.Fatal;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads types, with their array sizes, precisions and struct members. */
final class TypeParser {
    private static final int DEEPEST_STRUCT = 4;
    private static final int MOST_MEMBERS = 16_383;

    private final Compilation unit;
    /** The struct or block whose members are being read. */
    private @Nullable Struct filling;

    TypeParser(Compilation unit) {
        this.unit = unit;
    }

    /** Whether a type's keyword or a struct's name comes next. */
    boolean atNamedType() {
        String word = unit.in.peek().text();
        Symbol symbol = unit.scopes.find(word);
        return Type.named(word) != null || (symbol != null && symbol.kind == Symbol.Kind.STRUCT);
    }

    boolean isInStruct() {
        return filling != null && !filling.isBlock();
    }

    Type specifier() {
        Cursor in = unit.in;
        if (in.at("struct")) {
            return withArraySize(struct());
        }
        if (!atNamedType()) {
            if (Vocabulary.isName(in.peek())) {
                throw new Fatal(in.peek().at(), in.peek() + " is not a type" + unit.suggestion(in.position()));
            }
            throw in.unexpected("a type");
        }
        int token = in.take();
        Symbol struct = unit.scopes.find(in.token(token).text());
        if (struct != null) {
            unit.refer(token, struct);
            return withArraySize(struct.type());
        }
        Type keyword = Type.named(in.token(token).text());
        return withArraySize(keyword == null ? Type.UNKNOWN : keyword);
    }

    /** The type, made an array if brackets come next. */
    Type withArraySize(Type element) {
        Cursor in = unit.in;
        if (!in.at("[")) {
            return element;
        }
        int open = in.take();
        int length = in.at("]") ? Type.UNSIZED : arraySize(unit.expressions.choice());
        in.expect("]");
        if (element.isArray() || in.at("[")) {
            throw new Fatal(
                    in.token(open).at(),
                    "GLSL ES 3.00 has no arrays of arrays. Use one long array, indexed as [row * width + column]");
        }
        return element.array(length);
    }

    private int arraySize(Expression size) {
        OptionalInt value = unit.constants.integer(size);
        if (value.orElse(0) > 0) {
            unit.restatement.replace(size.first(), size.last(), Integer.toString(value.getAsInt()));
            unit.desktop.replace(size.first(), size.last(), Integer.toString(value.getAsInt()));
            unit.constants.forget(size.first(), size.last());
            return value.getAsInt();
        }
        throw new Fatal(
                unit.in.token(size.first()).at(),
                value.isPresent()
                        ? "an array's size must be above 0, not " + value.getAsInt()
                        : "an array's size must be a constant int, such as a number, a macro or a const");
    }

    /** The precision that a declaration gives its type, if the type has one. */
    String precision(Qualifiers qualifiers, Type type, int typeToken) {
        GlslType basic = type.basic();
        if (basic == null || basic.scalar() == Scalar.BOOL) {
            if (!qualifiers.precision().isEmpty()) {
                unit.faults.error(
                        typeToken, type.name() + " cannot have a precision. Remove " + qualifiers.precision());
            }
            return "";
        }
        if (basic.isSampler()) {
            unit.restatement.replace(typeToken, "highp " + basic);
        }
        String precision = qualifiers.precision().isEmpty() ? unit.scopes.precision(basic) : qualifiers.precision();
        if (precision.isEmpty()) {
            GlslType family = Scopes.precisionFamily(basic);
            unit.scopes.assumePrecision(family);
            unit.faults.error(
                    typeToken,
                    family + " has no default precision here. Add 'precision highp " + family
                            + ";' below the #version line");
        }
        return precision;
    }

    /** Reads what follows the word {@code precision}. */
    void precisionStatement() {
        Cursor in = unit.in;
        if (!Vocabulary.PRECISIONS.contains(in.peek().text())) {
            throw in.unexpected("lowp, mediump or highp");
        }
        String precision = in.token(in.take()).text();
        int typeToken = in.position();
        Type type = specifier();
        if (type.basic() == null || type.isArray() || Scopes.precisionFamily(type.basic()) != type.basic()) {
            unit.faults.error(typeToken, "a precision statement names float, int or a sampler type, not " + type);
        } else {
            unit.scopes.setPrecision(type.basic(), precision);
        }
    }

    private Type struct() {
        Cursor in = unit.in;
        int first = in.take();
        if (filling != null) {
            throw new Fatal(in.token(first).at(), "a struct cannot be defined inside a struct or block. Move it above");
        }
        int nameToken = in.at("{") ? first : in.expectName();
        Struct struct = new Struct(in.token(nameToken).text(), false);
        members(struct, false);
        Symbol symbol = unit.symbol(Symbol.Kind.STRUCT, nameToken, Type.of(struct));
        if (nameToken == first) {
            unit.restatement.replace(first, "struct " + symbol.alias);
            unit.desktop.replace(first, first, "struct");
            unit.zeros.noteUnnamedStruct(struct, first);
        } else {
            unit.zeros.noteStruct(struct, symbol.desktopName);
            unit.declare(symbol, nameToken);
        }
        unit.constants.defineStruct(struct, symbol.alias, first, in.last());
        return symbol.type();
    }

    /** Reads the braces of a struct or block. */
    void members(Struct owner, boolean rowMajor) {
        Cursor in = unit.in;
        in.expect("{");
        filling = owner;
        do {
            int first = in.position();
            Qualifiers qualifiers = QualifierParser.read(unit);
            boolean allowed = owner.isBlock()
                    ? qualifiers.isPlain(Set.of("uniform")) && !qualifiers.std140()
                    : qualifiers.isPlain(Set.of()) && !qualifiers.hasLayout();
            if (!allowed) {
                unit.faults.error(
                        first,
                        "a member can be given only a precision"
                                + (owner.isBlock() ? ", and row_major or column_major" : ""));
            }
            int typeToken = in.position();
            Type type = specifier();
            String precision = precision(qualifiers, type, typeToken);
            do {
                int nameToken = in.expectName();
                Symbol member = unit.symbol(Symbol.Kind.VARIABLE, nameToken, withArraySize(type));
                member.precision = precision;
                member.rowMajor = qualifiers.packing().isEmpty()
                        ? rowMajor
                        : qualifiers.packing().equals("row_major");
                add(owner, member, nameToken);
            } while (in.accept(","));
            in.expect(";");
        } while (!in.accept("}"));
        filling = null;
    }

    private void add(Struct owner, Symbol member, int nameToken) {
        if (owner.member(member.name()) != null) {
            unit.faults.error(nameToken, owner.name() + " already has a member '" + member.name() + "'");
        } else if (member.type().arrayLength() == Type.UNSIZED) {
            unit.faults.error(nameToken, "a member that is an array needs a size");
        }
        owner.add(member);
        if (owner.depth() > DEEPEST_STRUCT) {
            throw new Fatal(member.at(), "in WebGL2, structs and blocks nest at most " + DEEPEST_STRUCT + " deep");
        } else if (owner.memberNames().size() > MOST_MEMBERS || owner.width() > Sizes.MOST_LEAVES) {
            throw new Fatal(member.at(), owner.name() + " has too many members. Use arrays");
        }
    }
}
