package easel.cli;

import easel.staging.Staging;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A width and a height, written as {@code 640x360}. */
record Size(int width, int height) {
    static final int LONGEST_SIDE = 8192;

    /** The size of a frame, counted from 1: that of a recording if one is replayed, and otherwise the usual one. */
    static Size at(int frame, Size usual, Staging staging) {
        int[] sides = staging.sizeAt(frame, usual.width, usual.height);
        return new Size(sides[0], sides[1]);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }

    /** Reads one. */
    static final class Converter implements ITypeConverter<Size> {
        @Override
        public Size convert(String text) {
            Matcher sides = Pattern.compile("(\\d{1,5})[xX](\\d{1,5})").matcher(text);
            if (sides.matches()) {
                Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
                if (Math.min(size.width, size.height) >= 1 && Math.max(size.width, size.height) <= LONGEST_SIDE) {
                    return size;
                }
            }
            throw new TypeConversionException(
                    "'" + text + "' is not a size such as 640x360, with sides from 1 to " + LONGEST_SIDE);
        }
    }
}
