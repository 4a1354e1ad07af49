package easel.tour;

import easel.assets.Image;
import java.util.BitSet;

/** Where two pictures of one size are apart. */
public final class DifferenceMap {
    /** The same sum in another order moves a channel by one step, and gamma can double that. */
    private static final int MOST_ROUNDING = 2;

    /** Rounding also moves single pixels across edges, though never a patch of them, or more than one in this many. */
    private static final int PIXELS_TO_A_STRAY = 1000;

    private static final int PATCH = 3;

    /** The pixels that count. */
    final BitSet off = new BitSet();

    private final Image first;
    private final Image second;

    /** A pixel counts if a channel differs by more than {@code mostUnnoticed}, which is at most 16. */
    public DifferenceMap(Image first, Image second, int mostUnnoticed) {
        this.first = first;
        this.second = second;
        for (int pixel = 0; pixel < pixels(); pixel++) {
            if (worstAt(pixel) > mostUnnoticed) {
                off.set(pixel);
            }
        }
    }

    /** For two pictures from one driver, in which only rounding may differ. */
    public static DifferenceMap onOneDriver(Image first, Image second) {
        return new DifferenceMap(first, second, MOST_ROUNDING);
    }

    /** How many pixels count. */
    public int pixelsOff() {
        return off.cardinality();
    }

    /** Whether more than 0.1% of the pixels count, or some of those fill a square of 3x3. */
    public boolean isMoreThanRounding() {
        if (pixelsOff() > pixels() / PIXELS_TO_A_STRAY) {
            return true;
        }
        for (int corner = off.nextSetBit(0); corner >= 0; corner = off.nextSetBit(corner + 1)) {
            boolean filled = corner % first.width() + PATCH <= first.width();
            for (int i = 0; filled && i < PATCH * PATCH; i++) {
                filled = off.get(corner + i / PATCH * first.width() + i % PATCH);
            }
            if (filled) {
                return true;
            }
        }
        return false;
    }

    /** The first picture dimmed, with small differences in blue and those that count in red to yellow. */
    public Image picture() {
        byte[] one = first.rgba();
        byte[] map = new byte[one.length];
        for (int pixel = 0; pixel < pixels(); pixel++) {
            int at = 4 * pixel;
            int worst = worstAt(pixel);
            int gray = (one[at] & 255) / 12 + (one[at + 1] & 255) / 12 + (one[at + 2] & 255) / 12;
            boolean counts = off.get(pixel);
            map[at] = (byte) (counts ? 255 : gray);
            map[at + 1] = (byte) (counts ? worst : gray + 4 * worst);
            map[at + 2] = (byte) (counts ? 40 : gray + 11 * worst);
            map[at + 3] = (byte) 255;
        }
        return new Image(first.width(), first.height(), map);
    }

    private int pixels() {
        return first.width() * first.height();
    }

    private int worstAt(int pixel) {
        byte[] one = first.rgba();
        byte[] other = second.rgba();
        int worst = 0;
        for (int at = 4 * pixel; at < 4 * pixel + 3; at++) {
            worst = Math.max(worst, Math.abs((one[at] & 255) - (other[at] & 255)));
        }
        return worst;
    }
}
