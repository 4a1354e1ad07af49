package easel.shaders.link;

import easel.gl.BlockLayout;
import easel.gl.GlslType;
import easel.shaders.language.Symbol;
import easel.shaders.language.Type;
import java.util.ArrayList;
import java.util.List;

/** Places a uniform block's members by the std140 rules. */
public final class Std140 {
    private static final int VEC4 = 16;

    private final List<BlockLayout.Member> members = new ArrayList<>();
    private int offset;

    private Std140() {}

    /** The layout of a block, or of each one in an array of blocks. */
    public static BlockLayout layout(Symbol block) {
        Std140 layout = new Std140();
        block.type().members().forEach(member -> layout.place(member.name(), member.type(), member.isRowMajor()));
        layout.align(VEC4);
        return new BlockLayout(block.name(), layout.offset, List.copyOf(layout.members));
    }

    private void place(String name, Type type, boolean rowMajor) {
        GlslType basic = type.basic();
        if (basic == null) {
            for (String element : Declarations.elementNames(name, type)) {
                align(VEC4);
                type.members().forEach(member -> place(element + "." + member.name(), member.type(), rowMajor));
            }
            align(VEC4);
            return;
        }
        boolean matrix = basic.columns() > 1;
        boolean padded = matrix || type.isArray();
        align(padded || basic.rows() > 2 ? VEC4 : Float.BYTES * basic.rows());
        BlockLayout.Member member = new BlockLayout.Member(name, basic, type.arrayLength(), offset, matrix && rowMajor);
        members.add(member);
        offset += padded ? member.stride() * type.count() : Float.BYTES * basic.rows();
    }

    private void align(int boundary) {
        offset = (offset + boundary - 1) / boundary * boundary;
    }
}
