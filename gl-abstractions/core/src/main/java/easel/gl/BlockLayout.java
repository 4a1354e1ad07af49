package easel.gl;

import java.util.ArrayList;
import java.util.List;

/**
 * Where the members of a uniform block lie in its buffer, by the std140 rules.
 *
 * @param name the block's name, which is not its instance name
 * @param size its size in bytes, rounded up to a multiple of 16
 * @param members its members by offset
 */
public record BlockLayout(String name, int size, List<Member> members) {
    /**
     * One member. A struct is listed member by member: {@code lights[2].color}.
     *
     * @param name its name, without the block's name in front and without a final {@code [0]}
     * @param type its type, or that of each element
     * @param arrayLength how many elements it has; 0 unless it is an array
     * @param offset where it starts, in bytes
     * @param rowMajor whether it is a matrix that is stored row by row
     */
    public record Member(String name, GlslType type, int arrayLength, int offset, boolean rowMajor) {
        /** The bytes from one array element to the next: std140 pads every element, column or row to 16. */
        public int stride() {
            return 16 * (rowMajor ? type.rows() : type.columns());
        }
    }

    /** Asks GL for the layout of a block. */
    static BlockLayout query(Gl gl, int program, int blockIndex) {
        String name = gl.getActiveUniformBlockName(program, blockIndex);
        int bracket = name.indexOf('[');
        String prefix = (bracket < 0 ? name : name.substring(0, bracket)) + ".";
        // The members of an array of blocks are listed once, under its first element.
        int listedUnder =
                bracket < 0 ? blockIndex : gl.getUniformBlockIndex(program, name.substring(0, bracket) + "[0]");
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < gl.getProgrami(program, Gl.ACTIVE_UNIFORMS); i++) {
            if (gl.getActiveUniformi(program, i, Gl.UNIFORM_BLOCK_INDEX) == listedUnder) {
                ActiveInfo info = gl.getActiveUniform(program, i);
                String member = info.baseName().substring(info.name().startsWith(prefix) ? prefix.length() : 0);
                GlslType type = GlslType.of(info.type());
                int offset = gl.getActiveUniformi(program, i, Gl.UNIFORM_OFFSET);
                boolean rowMajor = type.columns() > 1 && gl.getActiveUniformi(program, i, Gl.UNIFORM_IS_ROW_MAJOR) != 0;
                int place = 0;
                while (place < members.size() && members.get(place).offset() < offset) {
                    place++;
                }
                members.add(place, new Member(member, type, info.arrayLength(), offset, rowMajor));
            }
        }
        int size = gl.getActiveUniformBlocki(program, blockIndex, Gl.UNIFORM_BLOCK_DATA_SIZE);
        return new BlockLayout(name, (size + 15) / 16 * 16, members);
    }

    /** A table of the members and their offsets. */
    @Override
    public String toString() {
        StringBuilder table = new StringBuilder("uniform " + name + ": " + size + " bytes");
        for (Member member : members) {
            String offset = Integer.toString(member.offset());
            table.append('\n')
                    .append(" ".repeat(Math.max(0, 7 - offset.length())))
                    .append(offset);
            table.append("  ").append(member.type()).append(' ').append(member.name());
            if (member.arrayLength() > 0) {
                table.append("[" + member.arrayLength() + "], " + member.stride() + " bytes apart");
            }
        }
        return table.toString();
    }
}
