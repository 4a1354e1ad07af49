package easel.build.check;

import com.google.common.io.ByteSource;
import easel.assets.Image;
import easel.desktop.Images;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Where two pictures of one size are apart.
 *
 * @param picture the first one dimmed, with small differences in blue and those that count in red to yellow
 * @param pixelsOff how many count
 * @param hasPatch whether some of those fill a square of 3x3
 */
record DifferenceMap(Image picture, int pixelsOff, boolean hasPatch) {
    private static final int PATCH = 3;

    /** A pixel counts if a channel differs by more than {@code mostUnnoticed}, which is at most 16. */
    static DifferenceMap of(Image first, Image second, int mostUnnoticed) {
        byte[] one = first.rgba();
        byte[] other = second.rgba();
        byte[] map = new byte[one.length];
        BitSet off = new BitSet();
        for (int pixel = 0; pixel < one.length; pixel += 4) {
            int worst = 0;
            int gray = 0;
            for (int at = pixel; at < pixel + 3; at++) {
                worst = Math.max(worst, Math.abs(Byte.toUnsignedInt(one[at]) - Byte.toUnsignedInt(other[at])));
                gray += Byte.toUnsignedInt(one[at]) / 12;
            }
            boolean counts = worst > mostUnnoticed;
            off.set(pixel / 4, counts);
            map[pixel] = (byte) (counts ? 255 : gray);
            map[pixel + 1] = (byte) (counts ? worst : gray + 4 * worst);
            map[pixel + 2] = (byte) (counts ? 40 : gray + 11 * worst);
            map[pixel + 3] = (byte) 255;
        }
        return new DifferenceMap(
                new Image(first.width(), first.height(), map), off.cardinality(), hasPatch(off, first.width()));
    }

    private static boolean hasPatch(BitSet off, int width) {
        return off.stream()
                .filter(corner -> corner % width + PATCH <= width)
                .anyMatch(corner -> IntStream.range(0, PATCH * PATCH)
                        .allMatch(i -> off.get(corner + i / PATCH * width + i % PATCH)));
    }

    ByteSource jpeg() {
        return ByteSource.wrap(Images.encodeJpeg(picture));
    }
}
