package easel.web.jdk.lang;

import easel.web.jdk.io.ConsoleStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

final class SystemPatch {
    private static @Nullable PrintStream outCache;
    private static @Nullable PrintStream errCache;

    /** TeaVM turns each read of {@code System.out} into a call of this. */
    public static PrintStream out() {
        if (outCache == null) {
            outCache = new ConsoleStream(false);
        }
        return outCache;
    }

    public static PrintStream err() {
        if (errCache == null) {
            errCache = new ConsoleStream(true);
        }
        return errCache;
    }

    /** TeaVM's throws other classes, refuses a null element, and copies between arrays of different primitives. */
    public static void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length) {
        Class<?> source = from.getClass().getComponentType();
        Class<?> target = to.getClass().getComponentType();
        if (source == null || target == null || (source != target && (source.isPrimitive() || target.isPrimitive()))) {
            throw new ArrayStoreException("arraycopy: type mismatch");
        }
        requireRange("source", fromIndex, length, Array.getLength(from));
        requireRange("destination", toIndex, length, Array.getLength(to));
        int fitting = source == target ? length : 0;
        while (fitting < length && fits(((Object[]) from)[fromIndex + fitting], target)) {
            fitting++;
        }
        doArrayCopy(from, fromIndex, to, toIndex, fitting);
        if (fitting < length) {
            throw new ArrayStoreException("arraycopy: element type mismatch");
        }
    }

    private static boolean fits(Object element, Class<?> type) {
        return element == null || type.isInstance(element);
    }

    private static void requireRange(String role, int index, int length, int size) {
        if (index < 0 || length < 0 || index > size - length) {
            throw new ArrayIndexOutOfBoundsException("arraycopy: " + length + " elements from " + role + " index "
                    + index + " out of bounds for length " + size);
        }
    }

    private static native void doArrayCopy(Object from, int fromIndex, Object to, int toIndex, int length);
}
