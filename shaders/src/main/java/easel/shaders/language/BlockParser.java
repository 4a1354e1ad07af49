package easel.shaders.language;

import easel.gl.GlslType;
import easel.shaders.preprocessor.Token;
import easel.shaders.source.Fatal;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads uniform blocks, and the statement that sets their default layout. */
final class BlockParser {
    private final Compilation unit;
    private boolean rowMajorByDefault;

    BlockParser(Compilation unit) {
        this.unit = unit;
    }

    /** Validates qualifiers that stand alone, as in {@code layout(row_major) uniform;}. */
    void defaults(Qualifiers qualifiers, int first) {
        if (!isForBlocks(qualifiers) || !qualifiers.hasBlockLayout()) {
            unit.faults.error(first, "expected a type and a name after these qualifiers");
        }
        rowMajorByDefault = isRowMajor(qualifiers);
    }

    void block(Qualifiers qualifiers, int first) {
        Cursor in = unit.in;
        int nameToken = in.take();
        Token name = in.token(nameToken);
        Struct members = new Struct(name.text(), true);
        int membersStart = in.position();
        unit.types.members(members, isRowMajor(qualifiers));
        if (qualifiers.is("in") || qualifiers.is("out")) {
            throw new Fatal(
                    name.at(),
                    "GLSL ES 3.00 has no in or out blocks. Declare each member on its own, in both stages: "
                            + members.members().stream()
                                    .limit(3)
                                    .map(member ->
                                            qualifiers.storage() + " " + member.type() + " " + member.name() + ";")
                                    .collect(Collectors.joining(" ")));
        } else if (!isForBlocks(qualifiers)) {
            unit.faults.error(
                    first,
                    "a block is 'uniform', outside functions, and has no qualifier but std140, row_major or column_major");
        } else if (Type.of(members).holds(GlslType::isSampler)) {
            unit.faults.error(nameToken, "a block cannot hold a sampler. Declare it as a uniform of its own");
        }
        int instanceToken = in.at(";") || unit.types.atNamedType() ? -1 : in.expectName();
        Type type = instanceToken < 0 ? Type.of(members) : unit.types.withArraySize(Type.of(members));
        Symbol block = unit.symbol(Symbol.Kind.BLOCK, nameToken, type);
        block.rowMajor = isRowMajor(qualifiers);
        block.hasInstanceName = instanceToken >= 0;
        Sizes.checkUniform(block);
        unit.declare(block, nameToken);
        unit.blocks.add(block);
        if (instanceToken >= 0) {
            unit.declare(unit.symbol(Symbol.Kind.VARIABLE, instanceToken, type), instanceToken);
        } else {
            int token = membersStart;
            for (Symbol member : members.members()) {
                while (!unit.restatement.spelling(token).equals(member.alias) && token < in.last()) {
                    token++;
                }
                unit.declare(member, token);
            }
        }
        in.expect(";");
    }

    private boolean isForBlocks(Qualifiers qualifiers) {
        return unit.scopes.isGlobal()
                && qualifiers.is("uniform")
                && qualifiers.isPlain(Set.of("uniform"))
                && qualifiers.location() < 0;
    }

    private boolean isRowMajor(Qualifiers qualifiers) {
        return qualifiers.packing().isEmpty()
                ? rowMajorByDefault
                : qualifiers.packing().equals("row_major");
    }
}
