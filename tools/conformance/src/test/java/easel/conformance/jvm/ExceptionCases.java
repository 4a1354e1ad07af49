package easel.conformance.jvm;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** What the JVM throws by itself, and what a {@code catch} can then do with it. */
final class ExceptionCases {
    private ExceptionCases() {}

    static void write(Transcript out) {
        for (int index : new int[] {-1, 0, 3, 9}) {
            arrays(out, index);
        }
        nulls(out, null, null, null);
        out.add("unused cast", () -> {
            Object text = "text";
            String unused = "" + (text == null);
            text = (Integer) text;
            return unused;
        });
        out.add("array cast", () -> (String[]) new Object[0]);
        out.add("narrow array", () -> ((Object[]) new String[1])[0] = 1);
        out.add("wide array", () -> ((Object[]) new Comparable<?>[1])[0] = 1);
        out.add("stores in a loop", () -> doubled(new Ends(new Vector3f(1), new Vector3f(2)))[1].x);
        out.add("array of arrays", () -> (((Object[]) new int[1][])[0] = new float[0]) == null);
        out.add("endless recursion", () -> depth(1));
        out.add("huge array", () -> new long[Integer.MAX_VALUE].length > 0 ? null : null);
        out.add("assert", () -> {
            int evaluated = 0;
            assert ++evaluated < 0;
            return evaluated;
        });
        out.add("a parameter that a try assigns", () -> parsed("x", 5) + " " + parsed("7", 5));
        out.add("a local that a try assigns", () -> chosen(true, "x") + " " + chosen(false, "x"));
        out.add("a parameter that a try uses", () -> described(null, "x") + described(new Vector3f(), "x"));
        handling(out);
    }

    private static void arrays(Transcript out, int index) {
        float[] three = {1, 2, 3};
        out.addWithMessage("read", () -> three[index]);
        out.addWithMessage("write", () -> (new int[3][2])[1][index] = 4);
        out.addWithMessage("constant index", () -> new int[2][0].length + (new int[2])[2]);
        out.addWithMessage("after a test of either", () -> index < three.length || index > 5 ? three[index] : 0);
        out.addWithMessage("size", () -> new String[index].length);
        out.addWithMessage(
                "sizes", () -> Arrays.deepToString(new int[2][index][1]) + Arrays.deepToString(new String[index][2]));
        out.add(
                "kinds",
                () -> new byte[index][0][2].getClass().getName()
                        + new Object[1][index][].getClass().getName());
        out.addWithMessage("divide", () -> 7 / index + " " + 7L % index);
        out.addWithMessage("unused quotient", () -> {
            int quotient = index;
            quotient = quotient / index;
            return "done";
        });
        out.add("copy", () -> copied(three, index, new float[3], 2));
        out.add("copy nulls", () -> copied(new Object[] {"a", null, "c", 4}, index, new String[4], 1));
        out.add("copy to other numbers", () -> copied(three, 0, new int[3], 1));
    }

    private record Ends(Vector3f first, Vector3f last) {
        Vector3f[] both() {
            return new Vector3f[] {first, last};
        }
    }

    private static Vector3f[] doubled(Ends ends) {
        Vector3f[] points = ends.both();
        for (int i = 0; i < points.length; i++) {
            points[i] = points[i].mul(2);
        }
        return points;
    }

    private static String copied(Object from, int index, Object to, int length) {
        System.arraycopy(from, index, to, 0, length + (to instanceof String[] ? 1 : 0));
        return to instanceof Object[] objects ? Arrays.toString(objects) : "copied";
    }

    private static void nulls(Transcript out, Vector3f vector, Matrix4f matrix, Integer boxed) {
        out.add("field", () -> vector.x);
        out.add("call", () -> vector.length());
        out.add("unboxing", () -> boxed + 1);
        out.add("to a vector", () -> new Vector3f().add(vector));
        out.add("to a matrix", () -> new Matrix4f().mul(matrix));
        out.add("as a result", () -> new Matrix4f().invert(matrix));
        out.add("to a quaternion", () -> new Quaternionf().transform(vector));
        out.add("as an array", () -> new Matrix4f().get((float[]) null));
        out.add("thrown", () -> {
            throw (RuntimeException) null;
        });
        out.add("switched on", () -> switch (vector == null ? (String) null : "") {
            case "a" -> 1;
            default -> 2;
        });
        out.add("caught by its class", () -> {
            try {
                return new Vector3f(vector);
            } catch (NullPointerException e) {
                return e.getClass().getSimpleName() + " " + e.getCause();
            }
        });
    }

    private static int parsed(String text, int value) {
        try {
            value = Integer.parseInt(text);
        } catch (NumberFormatException e) {
            value++;
        }
        return value;
    }

    private static int chosen(boolean first, String text) {
        int value;
        if (first) {
            value = 1;
        } else {
            value = 2;
        }
        try {
            value = Integer.parseInt(text);
        } catch (NumberFormatException e) {
            value *= 10;
        }
        return value;
    }

    private static String described(Vector3f vector, String text) {
        try {
            return Integer.parseInt(text) + " " + vector.x;
        } catch (NumberFormatException e) {
            return vector == null ? "none" : "at " + (int) vector.y;
        }
    }

    private static int depth(int level) {
        return depth(level + 1) + 1;
    }

    private static void handling(Transcript out) {
        StringBuilder steps = new StringBuilder();
        Callable<Object> closing = () -> {
            try (AutoCloseable first = () -> steps.append("first closed ");
                    AutoCloseable second = () -> steps.append(List.of().size() / steps.length())) {
                throw new IllegalStateException("body " + (first != second), new Error("cause"));
            } finally {
                steps.append("finally");
            }
        };
        out.add("resources", () -> {
            try {
                return closing.call();
            } catch (IllegalStateException e) {
                return steps + " " + e + Arrays.toString(e.getSuppressed()) + e.getCause() + new RuntimeException(e);
            }
        });
    }
}
