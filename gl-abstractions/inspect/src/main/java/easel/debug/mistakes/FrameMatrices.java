package easel.debug.mistakes;

import easel.debug.Recording;
import easel.debug.Step;
import easel.gl.BlockLayout;
import easel.gl.GlslType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** The 4x4 matrices that a frame's draws were given, as uniforms or in blocks. Getting them runs no shader. */
final class FrameMatrices {
    private static final int MOST_DRAWS = 200;

    /** One draw's matrix. Draws count from 1. */
    record Used(Step step, int draw, String name, Matrix4d matrix) {}

    private final Map<List<Object>, Used> matrices = new LinkedHashMap<>();
    private final Map<Step.Range, ByteBuffer> blocks = new HashMap<>();

    FrameMatrices(Recording recording) {
        int number = 0;
        for (Step step : recording.steps()) {
            Step.Draw draw = step.draw();
            if (draw == null || ++number > MOST_DRAWS) {
                continue;
            }
            for (Step.UniformValue value : draw.uniforms()) {
                if (value.uniform().type == GlslType.MAT4 && value.uniform().activeElements > 0) {
                    add(new Used(step, number, value.uniform().name, new Matrix4d().set(value.floats())));
                }
            }
            for (Step.BlockUse use : draw.blocks()) {
                addBlock(recording, step, number, use);
            }
        }
    }

    Collection<Used> all() {
        return matrices.values();
    }

    /** This frame's value of a matrix of another frame, or null if this frame draws other things. */
    @Nullable
    Matrix4d counterpart(Used other) {
        Used used = matrices.get(key(other));
        return used == null ? null : used.matrix;
    }

    /** A buffer that is filled again for each draw counts with its last contents. */
    private void addBlock(Recording recording, Step step, int number, Step.BlockUse use) {
        BlockLayout layout = use.block().declared;
        for (BlockLayout.Member member : layout == null ? List.<BlockLayout.Member>of() : layout.members()) {
            if (member.type() == GlslType.MAT4
                    && member.offset() + 64 <= use.range().size()) {
                ByteBuffer bytes = blocks.computeIfAbsent(
                        use.range(),
                        range -> ByteBuffer.wrap(recording.replay().readAtEnd(range))
                                .order(ByteOrder.LITTLE_ENDIAN));
                double[] numbers = new double[16];
                Arrays.setAll(numbers, i -> bytes.getFloat(member.offset() + 4 * i));
                Matrix4d matrix = new Matrix4d().set(numbers);
                add(new Used(step, number, member.name(), member.rowMajor() ? matrix.transpose() : matrix));
            }
        }
    }

    private void add(Used used) {
        matrices.put(key(used), used);
    }

    private static List<Object> key(Used used) {
        return List.of(used.draw, Objects.requireNonNull(used.step.draw()).program(), used.name);
    }
}
