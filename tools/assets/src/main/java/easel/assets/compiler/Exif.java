package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Finds a photo's orientation, from 1 to 8, in its EXIF data. Nothing else in that data is ever shipped. */
final class Exif {
    static final int UPRIGHT = 1;
    static final int BOTTOM_ROW_FIRST = 4;

    /** Comes before the data in a JPEG, and in some files of other formats. */
    static final String PREFIX = "Exif\0\0";

    private static final int ORIENTATION_TAG = 0x0112;
    private static final int ENTRY_BYTES = 12;
    private static final int TYPE_LONG = 4;

    private Exif() {}

    /** The orientation of a picture that is mirrored along either axis, or both. */
    static int mirrored(boolean rightColumnFirst, boolean bottomRowFirst) {
        if (rightColumnFirst) {
            return bottomRowFirst ? 3 : 2;
        }
        return bottomRowFirst ? BOTTOM_ROW_FIRST : UPRIGHT;
    }

    /** Data that is damaged counts as upright, as it does in any viewer. */
    static int orientation(ByteBuffer data) {
        int start = Signatures.head(data).startsWith(PREFIX) ? PREFIX.length() : 0;
        ByteBuffer tiff = data.slice(start, data.limit() - start);
        tiff.order(Signatures.head(tiff).startsWith("II") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        try {
            // A directory is a count, then entries of a tag, a type, a count and a value.
            int directory = tiff.getInt(4);
            for (int i = 0; i < tiff.getChar(directory); i++) {
                int entry = directory + 2 + ENTRY_BYTES * i;
                if (tiff.getChar(entry) == ORIENTATION_TAG) {
                    int value = tiff.getChar(entry + 2) == TYPE_LONG ? tiff.getInt(entry + 8) : tiff.getChar(entry + 8);
                    return value >= 1 && value <= 8 ? value : UPRIGHT;
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException damaged) {
            return UPRIGHT;
        }
    }
}
