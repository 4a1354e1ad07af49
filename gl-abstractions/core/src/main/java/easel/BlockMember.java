package easel;

import easel.gl.BlockLayout;
import easel.gl.EaselException;
import easel.gl.ElementName;
import easel.gl.GlslType;
import easel.gl.Matrices;
import easel.gl.Rule;
import easel.gl.Scalar;
import easel.gl.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** A member of a uniform block. It spreads tightly packed Java values out to std140's 16-byte rows. */
final class BlockMember extends ShaderValue {
    private static final int WORDS_PER_ROW = 4;

    private final UniformBuffer buffer;
    private final String name;
    private final BlockLayout.Member member;
    private final int firstWord;
    private final int elements;
    /** Its type, if that is made of floats. */
    private final @Nullable GlslType floatType;
    /** Whether std140 leaves no gaps in it, as in a single vector or in any number of mat4. */
    private final boolean isPacked;

    private final boolean takesPackedMat4;

    BlockMember(UniformBuffer buffer, String name) {
        this.buffer = buffer;
        this.name = name;
        List<String> names = new ArrayList<>();
        for (BlockLayout.Member candidate : buffer.layout().members()) {
            names.add(candidate.name());
        }
        ElementName wanted = ElementName.parse(name);
        int found = names.indexOf(wanted.array());
        if (found < 0 || !wanted.fits(buffer.layout().members().get(found).arrayLength())) {
            throw Rule.UNIFORM_UNKNOWN.broken("block " + buffer.layout().name() + " has no member \"" + name + "\". "
                    + (found < 0 ? Spelling.suggest(name, names) : "It is laid out as\n" + buffer.layout()));
        }
        member = buffer.layout().members().get(found);
        firstWord = (member.offset() + wanted.element() * member.stride()) / 4;
        elements = Math.max(1, member.arrayLength()) - wanted.element();
        GlslType type = member.type();
        floatType = type.scalar() == Scalar.FLOAT ? type : null;
        isPacked = type.columns() == 1
                ? elements == 1 || type.rows() == WORDS_PER_ROW
                : type.rows() == WORDS_PER_ROW && !member.rowMajor();
        takesPackedMat4 = isPacked && type == GlslType.MAT4;
    }

    @Override
    public void setMat4(Matrix4fc value) {
        if (takesPackedMat4 && Matrices.isPlain(value)) {
            Matrices.copy(value, buffer.change(firstWord, firstWord + 16), firstWord);
        } else {
            super.setMat4(value);
        }
    }

    @Override
    void setVector(GlslType type, float x, float y, float z, float w) {
        if (type != floatType || Float.isNaN(x + y + z + w)) {
            super.setVector(type, x, y, z, w);
            return;
        }
        int first = firstWord;
        int size = type.rows();
        int[] words = buffer.change(first, first + size);
        for (int i = 0; i < size; i++) {
            words[first + i] = Float.floatToRawIntBits(i == 0 ? x : i == 1 ? y : i == 2 ? z : w);
        }
    }

    @Override
    public void set(GlslType type, float[] values, int length) {
        if (type != floatType || length != type.components() || length > values.length) {
            requireFit(type, type.scalar() == Scalar.FLOAT, length, values.length);
        }
        for (int i = 0; i < length; i++) {
            if (Float.isNaN(values[i])) {
                throw notANumber();
            }
        }
        if (isPacked) {
            int first = firstWord;
            int[] words = buffer.change(first, first + length);
            for (int i = 0; i < length; i++) {
                words[first + i] = Float.floatToRawIntBits(values[i]);
            }
        } else {
            spread(type, values, length);
        }
    }

    private EaselException notANumber() {
        return Rule.NOT_A_NUMBER.broken(name + " of " + buffer + " was given NaN.");
    }

    private void spread(GlslType type, float[] values, int length) {
        int[] words = buffer.change(firstWord, endWord(length));
        int rows = type.rows();
        int columns = type.columns();
        int rowStep = member.rowMajor() ? WORDS_PER_ROW : 1;
        int columnStep = member.rowMajor() ? 1 : WORDS_PER_ROW;
        int next = 0;
        for (int element = firstWord; next < length; element += member.stride() / 4) {
            for (int column = 0; column < columns; column++) {
                for (int row = 0; row < rows; row++) {
                    words[element + column * columnStep + row * rowStep] = Float.floatToRawIntBits(values[next++]);
                }
            }
        }
    }

    @Override
    public void set(GlslType type, int[] values, int length) {
        requireFit(type, type.scalar() != Scalar.FLOAT, length, values.length);
        int[] words = buffer.change(firstWord, endWord(length));
        for (int i = 0; i < length; i++) {
            words[firstWord + i / type.rows() * WORDS_PER_ROW + i % type.rows()] = values[i];
        }
    }

    private int endWord(int length) {
        int lastElement = firstWord + (length / member.type().components() - 1) * member.stride() / 4;
        return lastElement + (member.type().columns() == 1 ? member.type().rows() : member.stride() / 4);
    }

    private void requireFit(GlslType given, boolean suitsArray, int length, int available) {
        GlslType type = member.type();
        boolean asBoolean = type.scalar() == Scalar.BOOL && given.scalar() == Scalar.INT && given.rows() == type.rows();
        if (!suitsArray || (given != type && !asBoolean)) {
            throw Rule.UNIFORM_TYPE.broken("block " + buffer.layout().name() + " declares " + type + " " + member.name()
                    + ", and it was set as " + given + ".");
        }
        int room = elements * type.components();
        if (length < 1 || length > available || length > room || length % type.components() != 0) {
            throw Rule.UNIFORM_LENGTH.broken(
                    type + " " + name + " of block " + buffer.layout().name() + " was given "
                            + Math.min(length, available) + " numbers, with room for " + room + ".");
        }
    }
}
