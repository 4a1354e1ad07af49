package easel.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A set of keys or buttons: which are down, and which have just changed. They go by name, so that a page holds only the
 * keys that its scene asks about.
 */
final class Switches {
    private final Map<String, Switch> byName = new HashMap<>();
    private final List<Switch> all = new ArrayList<>();

    Switch get(String name) {
        Switch found = byName.get(name);
        if (found == null) {
            found = new Switch();
            byName.put(name, found);
            all.add(found);
        }
        return found;
    }

    void releaseAll() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).set(false);
        }
    }

    void settle() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).pressed = false;
            all.get(i).released = false;
        }
    }

    /** One key or button. */
    static final class Switch {
        boolean down;
        boolean pressed;
        boolean released;

        void set(boolean nowDown) {
            pressed |= nowDown && !down;
            released |= down && !nowDown;
            down = nowDown;
        }
    }
}
