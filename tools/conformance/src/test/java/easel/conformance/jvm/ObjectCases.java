package easel.conformance.jvm;

import java.util.Arrays;
import java.util.function.IntFunction;

/** Identity, boxing, text and calls. */
final class ObjectCases {
    private ObjectCases() {}

    enum Mode {
        FILL,
        LINE {
            @Override
            public String toString() {
                return "lines";
            }
        }
    }

    interface Named {
        default String name() {
            return "named";
        }
    }

    interface Labeled extends Named {
        @Override
        default String name() {
            return "labeled " + Named.super.name();
        }
    }

    static class Part implements Labeled, Cloneable {
        float[] size = {1};

        private String secret() {
            return "part";
        }

        Part copy() throws CloneNotSupportedException {
            return (Part) clone();
        }
    }

    static class Wheel extends Part implements Named {
        String secret() {
            return "wheel";
        }
    }

    static void write(Transcript out) {
        for (int value : new int[] {-129, -128, 127, 128}) {
            out.add(
                    "the same box",
                    () -> same(value, value) + " " + same((long) value, (long) value) + " "
                            + same((short) value, (short) value) + " " + same((byte) value, (byte) value) + " "
                            + same((char) value, (char) value) + " " + same(value > 0, value > 0));
            out.add(
                    "joined",
                    () -> value + 1 + "~" + (char) ('a' + (value & 7)) + (byte) value + null + (value > 0) + 2L);
        }
        out.add(
                "the same literal",
                () -> same("a", "a") + " " + same("a", new String("a")) + " " + same("a", new String("a").intern()));
        // A pass that edits the script as text would lose its place in these.
        for (String text : new String[] {
            "Two\u2028lines\u2029",
            "Scale 1.0 in XY and UV",
            "\"'`\\ ${a} </script><!-- \0\u0085\uD800",
            "{let a=this;Q.call(a);a.b=0;}",
            "a=a;}"
        }) {
            out.add("literal", () -> text + "\u2028" + text.length() + " Scale 1.0 in XY;}");
        }
        out.add(
                "enums",
                () -> Arrays.toString(Mode.values())
                        + Mode.valueOf("LINE").ordinal()
                        + Mode.LINE.getDeclaringClass().getSimpleName()
                        + Mode.FILL.compareTo(Mode.LINE));
        out.add("no such constant", () -> Mode.valueOf("line"));
        Part wheel = new Wheel();
        out.add("calls", () -> wheel.name() + wheel.secret() + ((Wheel) wheel).secret());
        out.add(
                "clone",
                () -> same(wheel.copy().size, wheel.size)
                        + wheel.copy().getClass().getName());
        IntFunction<float[][]> rows = float[][]::new;
        Object grid = rows.apply(2);
        out.add(
                "kinds of array",
                () -> (grid instanceof Object[]) + " " + (grid instanceof float[]) + " "
                        + grid.getClass().getSimpleName());
        out.add("an array as text", () -> ("" + wheel.size).startsWith("[F@"));
        out.add("synchronized", () -> {
            synchronized (wheel) {
                return wheel.size.length;
            }
        });
    }

    private static boolean same(Object a, Object b) {
        return a == b;
    }
}
