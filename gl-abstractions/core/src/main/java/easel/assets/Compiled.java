package easel.assets;

import easel.gl.Rule;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The kinds of file that the asset compiler puts in a manifest besides PNG and JPEG. Each starts with a header of
 * eight bytes, and is little-endian. They are a build's output, never something to keep.
 *
 * @hidden
 */
public enum Compiled {
    /** A model, as {@code easel.model.ModelData} reads it. */
    MODEL('M', "a model"),
    /** A high-dynamic-range image, as {@link HdrImage} reads it. */
    HDR_IMAGE('H', "an HDR image"),
    /** A font's outlines, as {@code easel.text.Labels} reads them. */
    FONT('O', "a font"),
    /** No file of its own, but the last bytes of a PNG or JPEG that has an {@link ImageTrailer}. */
    IMAGE_TRAILER('T', "an image's trailer"),
    /** In place of a file that cannot be used: why, in UTF-16. It stops only a scene that loads the file. */
    FAULT('F', "a fault");

    /** Raised with every change to these formats or to what the compiler puts in them, so that caches are rebuilt. */
    public static final int VERSION = 7;

    /** In a manifest, stands between a model's name and the number of one of its images. */
    public static final String MODEL_IMAGE = ".image-";

    /** A compiled font's size, in the units of its outlines. */
    public static final int FONT_UNITS = 2048;

    private static final byte[] SIGNATURE = {0, 'e', 'a', 's', 'e', 'l'};
    private static final int HEADER_SIZE = 8;

    private final char letter;
    private final String description;

    Compiled(char letter, String description) {
        this.letter = letter;
        this.description = description;
    }

    /** The bytes that a file of this kind starts with. */
    public byte[] header() {
        byte[] header = new byte[HEADER_SIZE];
        System.arraycopy(SIGNATURE, 0, header, 0, SIGNATURE.length);
        header[SIGNATURE.length] = (byte) letter;
        header[SIGNATURE.length + 1] = VERSION;
        return header;
    }

    /** Whether a file is of this kind and version. */
    public boolean matches(byte[] file) {
        byte[] header = header();
        for (int i = 0; i < HEADER_SIZE; i++) {
            if (i == file.length || file[i] != header[i]) {
                return false;
            }
        }
        return true;
    }

    /** Reads text. It is stored as Java's own chars, so that a page's script needs no UTF-8 decoder. */
    public static String text(byte[] file, int start, int length) {
        char[] letters = new char[length / 2];
        for (int i = 0; i < letters.length; i++) {
            letters[i] = (char) ((file[start + 2 * i] & 0xff) | (file[start + 2 * i + 1] << 8));
        }
        return new String(letters);
    }

    /** Throws the compiler's complaint if the file stands for one that could not be used. */
    public static void rejectFault(String name, byte[] file) {
        if (FAULT.matches(file)) {
            String why = text(file, HEADER_SIZE, file.length - HEADER_SIZE);
            throw Rule.ASSET_UNREADABLE.broken("\"" + name + "\" " + why);
        }
    }

    /** What follows the header of a file that must be of this kind. */
    public ByteBuffer open(String name, byte[] file) {
        rejectFault(name, file);
        if (!matches(file)) {
            throw Rule.ASSET_UNREADABLE.broken(
                    "\"" + name + "\" is not " + description + ". Its kind is told by its extension.");
        }
        ByteBuffer contents = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        contents.position(HEADER_SIZE);
        return contents;
    }
}
