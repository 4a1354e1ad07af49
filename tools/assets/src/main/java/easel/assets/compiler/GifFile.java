package easel.assets.compiler;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Counts a GIF's frames, of which stb_image reads the first. */
final class GifFile {
    private GifFile() {}

    /** Does nothing for a file of another format. */
    static void reportFrames(ByteBuffer file, Report report) {
        if (!Signatures.head(file).startsWith("GIF8")) {
            return;
        }
        byte[] bytes = new byte[file.limit()];
        file.get(0, bytes);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in);
            report.droppedAllButFirst(reader.getNumImages(true), "animation frames");
        } catch (IOException e) {
            report.dropped("all that follows its first frame, which is damaged");
        }
    }
}
