package easel.build.names;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.analysis.Value;

/**
 * All that a variable may hold, as far as it bears on strings.
 *
 * @param size how many of the JVM's slots it takes
 * @param things {@link NamePatterns patterns}, and the three kinds of object below
 */
record Held(int size, Set<Object> things) implements Value {
    static final Held NOTHING = new Held(1, Set.of());
    static final Held UNKNOWN = of(List.of(NamePatterns.UNKNOWN));

    /** The arrays, collections or string builders that one instruction makes. */
    record Container(AbstractInsnNode madeAt) {}

    /** The objects of one of the scene's classes. */
    record Instance(String type) {}

    /** A lambda or a method reference. */
    record Lambda(InvokeDynamicInsnNode madeAt) {}

    static Held of(Collection<?> things) {
        return new Held(1, new LinkedHashSet<>(things));
    }

    static Held union(Collection<Held> values) {
        Set<Object> things = new LinkedHashSet<>();
        values.forEach(value -> things.addAll(value.things));
        return new Held(1, things);
    }

    Held with(Collection<?> more) {
        return union(List.of(this, of(more)));
    }

    <T> List<T> only(Class<T> kind) {
        return things.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Adds things to a set, and says whether it grew. Past a limit patterns count as unknown, so growth ends. */
    static boolean grow(Set<Object> set, Collection<?> things, int limit) {
        int before = set.size();
        for (Object thing : things) {
            set.add(
                    set.size() >= limit && thing instanceof String && !set.contains(thing)
                            ? NamePatterns.UNKNOWN
                            : thing);
        }
        return set.size() > before;
    }

    @Override
    public int getSize() {
        return size;
    }
}
