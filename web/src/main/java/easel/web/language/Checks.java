package easel.web.language;

import org.jspecify.annotations.Nullable;

/**
 * The checks that the JVM makes by itself. Each returns the value that it checked. What throws is in methods of its own,
 * so that a check is short enough for a browser always to inline it.
 */
public final class Checks {
    private Checks() {}

    /** Before an array's element is read or written. */
    public static int index(int index, int length) {
        if (index < 0 || index >= length) {
            badIndex(index, length);
        }
        return index;
    }

    /** Before an array is made. */
    public static int size(int size) {
        if (size < 0) {
            badSize(size);
        }
        return size;
    }

    /** Before a division or a remainder. */
    public static int divisor(int divisor) {
        if (divisor == 0) {
            badDivisor();
        }
        return divisor;
    }

    /** The same, for longs. */
    public static long divisor(long divisor) {
        if (divisor == 0) {
            badDivisor();
        }
        return divisor;
    }

    /** Before an object is stored in an array, which may be of a narrower type than its variable. */
    public static void element(Object array, @Nullable Object value) {
        if (value != null && !fits(array, value)) {
            throw new ArrayStoreException();
        }
    }

    /** What comes out of a static initializer that has thrown. */
    public static Throwable initializerFailed(Throwable cause) {
        if (cause instanceof Error) {
            return cause;
        }
        Throwable failure = new ExceptionInInitializerError(cause);
        BrowserErrors.copyStack(cause, failure);
        return failure;
    }

    /** Before a class is used. Its initializer runs only once, even if it failed. */
    public static void initialized(boolean failed, String className) {
        if (failed) {
            throw new NoClassDefFoundError("Could not initialize class " + className);
        }
    }

    /** The compiler plugin writes this as JavaScript. */
    private static native boolean fits(Object array, Object value);

    private static void badIndex(int index, int length) {
        throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }

    private static void badSize(int size) {
        throw new NegativeArraySizeException(String.valueOf(size));
    }

    private static void badDivisor() {
        throw new ArithmeticException("/ by zero");
    }
}
