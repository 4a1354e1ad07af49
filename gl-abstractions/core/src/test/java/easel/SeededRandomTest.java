package easel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;

class SeededRandomTest {
    @Property(seed = "5", tries = 20)
    void spreadsEvenly(@ForAll int seed) {
        SeededRandom random = new SeededRandom(seed);
        int[] counts = new int[10];
        Vector3f sum = new Vector3f();
        for (int i = 0; i < 10_000; i++) {
            counts[random.nextInt(10)]++;
            counts[(int) random.nextFloat(0, 10)]++;
            sum.add(random.nextDirection(new Vector3f()));
        }
        assertThat(Arrays.stream(counts)).allMatch(count -> Math.abs(count - 2000) < 200);
        assertThat(sum.length()).isLessThan(300);
    }
}
