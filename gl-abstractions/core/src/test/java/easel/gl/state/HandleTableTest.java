package easel.gl.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class HandleTableTest {
    @Property(seed = "1", tries = 20)
    void aHandleNeverReachesAnotherObject(@ForAll long seed) {
        Random random = new Random(seed);
        HandleTable<GlObject> table = new HandleTable();
        List<GlObject> open = new ArrayList<>();
        List<GlObject> closed = new ArrayList<>();
        for (int step = 0; step < 8000; step++) {
            if (open.isEmpty() || random.nextInt(100) < 52) {
                open.add(new BufferState());
                table.add(open.get(open.size() - 1));
            } else {
                closed.add(open.remove(random.nextInt(open.size())));
                table.close(closed.get(closed.size() - 1));
            }
        }
        assertThat(table.openCount()).isEqualTo(open.size());
        assertThat(new HashSet<>(table.open())).isEqualTo(new HashSet<>(open));
        assertThat(open).allMatch(object -> table.find(object.handle) == object);
        assertThat(closed)
                .allMatch(object -> table.find(object.handle) == (table.wasForgotten(object.handle) ? null : object));
        assertThat(closed).anyMatch(object -> table.wasForgotten(object.handle));
    }
}
