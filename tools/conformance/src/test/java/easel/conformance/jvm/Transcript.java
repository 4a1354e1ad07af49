package easel.conformance.jvm;

import java.util.concurrent.Callable;

/** One line of ASCII for each case: its name, and its value or what it threw. */
public final class Transcript {
    private final StringBuilder lines = new StringBuilder();

    /** A float or a double is written as its bits. An exception is written as its class. */
    public void add(String name, Callable<?> value) {
        write(name, value, false);
    }

    /** The same, with an exception's message. */
    public void addWithMessage(String name, Callable<?> value) {
        write(name, value, true);
    }

    private void write(String name, Callable<?> value, boolean withMessage) {
        String result;
        try {
            result = text(value.call());
        } catch (Throwable failure) {
            result = "throws " + failure.getClass().getName() + (withMessage ? ": " + failure.getMessage() : "");
        }
        String line = name + " -> " + result;
        for (int i = 0; i < line.length(); i++) {
            char letter = line.charAt(i);
            if (letter >= ' ' && letter <= '~') {
                lines.append(letter);
            } else {
                lines.append("\\x{").append(Integer.toHexString(letter)).append('}');
            }
        }
        lines.append('\n');
    }

    /** A float's bits are those of the double that it widens to, which shows one that was never rounded. */
    private static String text(Object value) {
        if (value instanceof Float || value instanceof Double) {
            return "bits " + Long.toHexString(Double.doubleToLongBits(((Number) value).doubleValue()));
        }
        return String.valueOf(value);
    }

    @Override
    public String toString() {
        return lines.toString();
    }
}
