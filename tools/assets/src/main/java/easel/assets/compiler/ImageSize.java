package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBImage;

/** What an image's header says, once that is known to be within the limits. */
record ImageSize(int width, int height) {
    /** Reads it, and reports that so many pixels are about to be decoded. */
    static ImageSize of(ByteBuffer file, Report report) {
        IntBuffer x = BufferUtils.createIntBuffer(1);
        IntBuffer y = BufferUtils.createIntBuffer(1);
        if (!STBImage.stbi_info_from_memory(file, x, y, BufferUtils.createIntBuffer(1))) {
            throw Signatures.unreadableImage(file);
        }
        // A BMP that is stored top row first has a negative height.
        return checked(x.get(0), Math.abs(y.get(0)), report);
    }

    /** The same, for a size that was read from a header that stb_image does not know. */
    static ImageSize checked(long width, long height, Report report) {
        Limits.checkImage(width, height);
        if (width < 1 || height < 1) {
            throw new BadAsset("is damaged: it says that it is " + width + "x" + height + " pixels.");
        }
        report.step("decoding", width * height);
        return new ImageSize((int) width, (int) height);
    }
}
