package easel.conformance.shaders;

import easel.gl.GlslType;
import easel.gl.Scalar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Random declarations, the Java that gives every number in them a value of its own through the typed bindings, and the
 * GLSL conditions that hold if each value arrived where the driver reads it.
 */
final class RandomValues {
    private static final List<GlslType> TYPES =
            Arrays.stream(GlslType.values()).filter(type -> !type.isSampler()).toList();

    final StringBuilder glsl = new StringBuilder();
    final StringBuilder java = new StringBuilder();
    final List<String> conditions = new ArrayList<>();

    private final Dice dice;
    private int names;
    private int types;
    private int counter;

    /** A struct has members and no type; a length of 0 is no array. */
    private record Member(String name, GlslType type, List<Member> members, int length, String declaration) {}

    RandomValues(Dice dice) {
        this.dice = dice;
    }

    void addBlock(String bindings) {
        String block = "Data" + names++;
        List<Member> members = members(7, 2);
        glsl.append(packing() + "uniform " + block + " {\n"
                + members.stream().map(member -> packing() + member.declaration).collect(Collectors.joining("\n"))
                + "\n};\n");
        java.append("{ var block = %1$s.create%2$s(gpu); %1$s.set%2$s(block);\n".formatted(bindings, block));
        members.forEach(member -> fill("block", "", member));
        java.append("}\n");
    }

    /** At least one uniform of every type. */
    void addUniforms(String bindings) {
        for (Member member : members(TYPES.size(), 1)) {
            glsl.append("uniform " + member.declaration + "\n");
            fill(bindings, "", member);
        }
    }

    private String packing() {
        return dice.word("_ _ layout(row_major)~ layout(column_major)~");
    }

    private List<Member> members(int count, int depth) {
        return IntStream.range(0, count).mapToObj(i -> member(depth)).toList();
    }

    private Member member(int depth) {
        String name = "m" + names++;
        int length = dice.oneIn(3) ? 1 + dice.below(2) : 0;
        String declarator = " " + name + (length > 0 ? "[" + length + "];" : ";");
        if (depth > 0 && dice.oneIn(6)) {
            List<Member> members = members(1 + dice.below(3), depth - 1);
            glsl.append("struct S" + name + " { "
                    + members.stream().map(Member::declaration).collect(Collectors.joining(" ")) + " };\n");
            return new Member(name, null, members, length, "S" + name + declarator);
        }
        // A step that shares no factor with the number of types comes to each in turn, but not beside similar ones.
        GlslType type = TYPES.get(types++ * 7 % TYPES.size());
        return new Member(name, type, List.of(), length, type + declarator);
    }

    private void fill(String owner, String path, Member member) {
        String method = "M" + member.name.substring(1);
        for (int i = 0; i < Math.max(1, member.length); i++) {
            String element = path + member.name + (member.length > 0 ? "[" + i + "]" : "");
            String index = member.length > 0 ? Integer.toString(i) : "";
            if (member.type == null) {
                member.members.forEach(
                        inner -> fill(owner + ".get" + method + "(" + index + ")", element + ".", inner));
                continue;
            }
            GlslType type = member.type;
            String values = dice.several(
                    type.components(),
                    type.components(),
                    ", ",
                    () -> type.scalar() == Scalar.BOOL ? dice.word("true true false") : Integer.toString(++counter));
            String argument = type.columns() == 1
                    ? values
                    : type.toString().matches("mat(.|3x2|4x3)")
                            ? "new org.joml." + type.toString().replace("mat", "Matrix") + "f(" + values + ")"
                            : "new float[] {" + values + "}";
            java.append(owner + ".set" + method + "(" + (index.isEmpty() ? "" : index + ", ") + argument + ");\n");
            conditions.add(element + " == " + type + "(" + values + ")");
        }
    }
}
