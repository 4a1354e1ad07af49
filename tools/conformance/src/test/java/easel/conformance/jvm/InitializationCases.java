package easel.conformance.jvm;

import java.util.ArrayList;
import java.util.List;

/** When classes are initialized, and in which order. Each class here can show that only once. */
final class InitializationCases {
    private static final List<String> LOG = new ArrayList<>();

    private InitializationCases() {}

    static void write(Transcript out) {
        step(out, "superclass first, before the arguments", () -> new Cube(note("argument")));
        step(out, "through a class with no initializer", Plain::touch);
        step(out, "an inherited field", () -> note("read " + Heir.inherited));
        step(
                out,
                "a constant",
                () -> note("read " + Unused.CONSTANT + new Unused[1].length + Unused.class.getSimpleName()));
        step(out, "an interface's field, after a call on it", () -> {
            Tinted tinted = () -> note("call");
            tinted.tint();
            note("read " + Tinted.COLORS[0]);
        });
        step(
                out,
                "a field that an initializer changes",
                () -> note(Counter.count + " " + Counted.ID + " " + Counter.count));
        step(out, "a cycle", () -> note(Hen.EGGS + " " + Egg.HENS));
        step(out, "an enum with a registry", () -> note("" + Side.RIGHT + Side.ALL));
        step(out, "fields and an overridden method", Overrider::new);
        step(out, "a failure", () -> note("read " + Broken.SIZE));
        step(out, "after the failure", () -> note("" + new Broken()));
    }

    private static void step(Transcript out, String name, Runnable step) {
        LOG.clear();
        out.add(name, () -> {
            try {
                step.run();
            } catch (ExceptionInInitializerError e) {
                note(e + " " + e.getCause());
            }
            return LOG;
        });
    }

    static int note(String event) {
        LOG.add(event);
        return LOG.size();
    }

    interface WithDefault {
        int ORDER = note("WithDefault");

        default void draw() {}
    }

    interface WithoutDefault {
        int ORDER = note("WithoutDefault");
    }

    static class Shape {
        static final int ORDER = note("Shape");
    }

    static class Cube extends Shape implements WithoutDefault, WithDefault {
        static {
            note("Cube");
        }

        Cube(int argument) {
            note("constructor " + argument);
        }
    }

    static class Base {
        static final int ORDER = note("Base");
    }

    static class Plain extends Base {
        static void touch() {
            note("touch");
        }
    }

    static class Ancestor {
        static int inherited = note("Ancestor");
    }

    static class Heir extends Ancestor {
        static final int ORDER = note("Heir");
    }

    static class Unused {
        static final float CONSTANT = 2;
        static final int ORDER = note("Unused");
    }

    interface Tinted {
        int[] COLORS = {note("Tinted")};

        int tint();
    }

    static class Counter {
        static int count = 5;
    }

    static class Counted {
        static final int ID = Counter.count++;
    }

    static class Hen {
        static final int EGGS = Egg.HENS + note("Hen");
    }

    static class Egg {
        static final int HENS = Hen.EGGS + note("Egg");
    }

    enum Side {
        LEFT,
        RIGHT;

        static final List<Side> ALL = List.of(values());

        Side() {
            note(name());
        }
    }

    static class Caller {
        Caller() {
            note("sees " + size());
        }

        int size() {
            return 1;
        }
    }

    static class Overrider extends Caller {
        private final int size = note("field") + 10;

        @Override
        int size() {
            return size;
        }
    }

    static class Broken {
        static final int SIZE = new int[] {1}[note("Broken")];
    }
}
