package easel.shaders.run;

import easel.gl.BlockLayout;
import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.language.Symbol;
import easel.shaders.language.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The uniforms and block members of one stage of a draw. Each is loaded when it is first read. */
final class Uniforms {
    private final RunnableShader shader;
    private final Resources resources;
    private final Map<Symbol, Slot> loaded = new HashMap<>();

    /** Gives one element of a uniform that is no struct. */
    private interface Leaves {
        double[] numbers(String name, GlslType type, int element);
    }

    Uniforms(RunnableShader shader, Resources resources) {
        this.shader = shader;
        this.resources = resources;
    }

    /** Null if the variable is no uniform. */
    @Nullable
    Slot find(Symbol variable) {
        String block = shader.blockOfMember.get(variable);
        boolean plain = variable.storage().equals("uniform") || variable.name().equals("gl_DepthRange");
        if (block == null && !plain && !variable.type().isBlock()) {
            return null;
        }
        return loaded.computeIfAbsent(variable, unused -> {
            Type type = variable.type();
            Slot slot = new Slot(variable.name(), Machine.unset(variable, SourceLine.NONE));
            if (type.isBlock()) {
                loadInstances(slot, variable);
            } else {
                load(slot, 0, "", variable.name(), variable, block == null ? resources::uniform : members(block, ""));
            }
            return slot;
        });
    }

    private void loadInstances(Slot slot, Symbol instance) {
        Type type = instance.type();
        int offset = 0;
        for (int i = 0; i < type.count(); i++) {
            String index = type.isArray() ? "[" + i + "]" : "";
            Leaves leaves = members(type.name(), index);
            for (Symbol member : type.members()) {
                offset = load(slot, offset, instance.name() + index + ".", member.name(), member, leaves);
            }
        }
    }

    /** Returns the offset after it. GL knows it by {@code path}, and the shader writes {@code prefix} before that. */
    private int load(Slot slot, int start, String prefix, String path, Symbol declared, Leaves leaves) {
        Type type = declared.type();
        GlslType basic = type.basic();
        int offset = start;
        for (int i = 0; i < type.count(); i++) {
            String element = type.isArray() ? path + "[" + i + "]" : path;
            if (basic != null) {
                SourceLine line = shader.source().line(declared.at());
                Value leaf = new Value(
                        Value.Kind.UNIFORM, prefix + element, type.element(), leaves.numbers(path, basic, i), line);
                leaf.precision = Precision.of(declared.precision());
                slot.set(Slot.range(offset, leaf.size()), leaf);
                offset += leaf.size();
            }
            for (Symbol member : type.members()) {
                offset = load(slot, offset, prefix, element + "." + member.name(), member, leaves);
            }
        }
        return offset;
    }

    private Leaves members(String block, String index) {
        ByteBuffer bytes = ByteBuffer.wrap(resources.block(block + index)).order(ByteOrder.LITTLE_ENDIAN);
        Map<String, BlockLayout.Member> members = new HashMap<>();
        Objects.requireNonNull(shader.layouts.get(block))
                .members()
                .forEach(member -> members.put(member.name(), member));
        return (name, type, element) -> decode(bytes, Objects.requireNonNull(members.get(name)), element);
    }

    private static double[] decode(ByteBuffer bytes, BlockLayout.Member member, int element) {
        GlslType type = member.type();
        double[] numbers = new double[type.components()];
        for (int i = 0; i < numbers.length; i++) {
            int column = i / type.rows();
            int row = i % type.rows();
            int at = member.offset()
                    + element * member.stride()
                    + (member.rowMajor() ? 16 * row + 4 * column : 16 * column + 4 * row);
            int bits = at + 4 <= bytes.capacity() ? bytes.getInt(at) : 0;
            numbers[i] = Bits.toNumber(type.scalar() == Scalar.BOOL && bits != 0 ? 1 : bits, type.scalar());
        }
        return numbers;
    }
}
