package easel.web.jdk.util;

import java.util.Collection;

/** The keys of a {@link JvmLinkedHashMap}. */
class JvmLinkedHashSet<E> extends JvmHashSet<E> {
    private static final long serialVersionUID = 1;

    JvmLinkedHashSet() {
        super(new JvmLinkedHashMap<>());
    }

    JvmLinkedHashSet(int capacity) {
        super(new JvmLinkedHashMap<>(capacity));
    }

    JvmLinkedHashSet(int capacity, float loadFactor) {
        super(new JvmLinkedHashMap<>(capacity, loadFactor));
    }

    JvmLinkedHashSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }
}
