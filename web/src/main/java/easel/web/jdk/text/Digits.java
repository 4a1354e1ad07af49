package easel.web.jdk.text;

import org.teavm.jso.JSBody;

/** The decimal digits of a number's size. Java's formats round these, and not the binary value. */
public final class Digits {
    /** With no zero at either end, and so empty for zero. */
    private final String digits;

    /** How many places stand before the point. It is negative for a number below 0.1. */
    private final int point;

    private Digits(String digits, int point) {
        int begin = 0;
        int end = digits.length();
        while (begin < end && digits.charAt(begin) == '0') {
            begin++;
        }
        while (begin < end && digits.charAt(end - 1) == '0') {
            end--;
        }
        this.digits = digits.substring(begin, end);
        this.point = begin == end ? 0 : point - begin;
    }

    /** Reads the {@code toString} of a finite number, without its sign. */
    public static Digits of(String number) {
        int begin = number.startsWith("-") ? 1 : 0;
        int end = number.indexOf('E') < 0 ? number.length() : number.indexOf('E');
        int dot = number.indexOf('.') < 0 ? end : number.indexOf('.');
        return new Digits(
                number.substring(begin, dot) + number.substring(Math.min(dot + 1, end), end),
                dot - begin + exponent(number));
    }

    @JSBody(params = "number", script = "return number.split('E')[1] | 0;")
    private static native int exponent(String number);

    /** Moves the point. */
    public Digits timesTenTo(int power) {
        return new Digits(digits, point + power);
    }

    /** Whether every digit is 0. */
    public boolean isZero() {
        return digits.isEmpty();
    }

    /** How many places stand before the point: 3 for 123.4, 0 for 0.5, and -1 for 0.05. */
    public int point() {
        return point;
    }

    /** How many digits there are from the first that is not 0 to the last. */
    public int count() {
        return digits.length();
    }

    /** The digit at a place, counted from the first that is not 0. */
    public char at(int place) {
        return place >= 0 && place < digits.length() ? digits.charAt(place) : '0';
    }

    /** The digits from one place up to another. */
    public String between(int begin, int end) {
        StringBuilder text = new StringBuilder();
        for (int place = begin; place < end; place++) {
            text.append(at(place));
        }
        return text.toString();
    }

    /** Keeps the first places, and rounds a half up. */
    public Digits round(int places) {
        return cut(places, at(places) >= '5');
    }

    /** Keeps the first places, and may add one at the last of them. */
    public Digits cut(int places, boolean up) {
        if (!up) {
            return new Digits(between(0, Math.min(places, count())), point);
        }
        int last = places - 1;
        while (at(last) == '9') {
            last--;
        }
        return new Digits(between(0, last) + (char) (at(last) + 1), point - Math.min(last, 0));
    }
}
