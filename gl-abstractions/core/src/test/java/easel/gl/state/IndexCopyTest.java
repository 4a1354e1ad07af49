package easel.gl.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class IndexCopyTest {
    @Property(seed = "2", tries = 200)
    void findsTheLargestIndexAfterAnyWrites(@ForAll long seed) {
        Random random = new Random(seed);
        short[] expected = new short[40];
        IndexCopy copy = new IndexCopy();
        copy.allocate(2 * expected.length);
        for (int step = 0; step < 20; step++) {
            int at = random.nextInt(expected.length);
            expected[at] = (short) (random.nextInt(4) == 0 ? -1 : random.nextInt());
            copy.write(2 * at, expected, at, 1);
            int first = random.nextInt(3);
            assertThat(copy.largest(2, 2 * first, 5)).isEqualTo(largest(expected, first, first + 5));
            assertThat(copy.largest(2)).isEqualTo(largest(expected, 0, expected.length));
        }
    }

    @Test
    void anIndexPastTheSignedRangeIsHuge() {
        IndexCopy copy = new IndexCopy();
        copy.allocate(8);
        copy.write(0, new int[] {-1, -2}, 0, 2);
        assertThat(copy.largest(4, 0, 1)).isEqualTo(-1);
        assertThat(copy.largest(4)).isEqualTo(Integer.MAX_VALUE);
    }

    private static int largest(short[] indices, int from, int to) {
        return IntStream.range(from, to)
                .filter(i -> indices[i] != -1)
                .map(i -> indices[i] & 0xFFFF)
                .max()
                .orElse(-1);
    }
}
