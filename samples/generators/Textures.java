package generators;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Paints the samples' textures. It needs only the JDK; samples/README.md has the command. */
public final class Textures {
    private Textures() {}

    /** Writes every texture below the samples folder, which is the one argument. */
    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("Give the path of the samples folder.");
            System.exit(2);
        }
        Path samples = Path.of(args[0]);
        save(Crate.paint(), samples.resolve("assets/crate.png"));
        save(Tiles.paint(), samples.resolve("assets/tiles.png"));
        save(Postcard.paint(), samples.resolve("week02/hellotexture/postcard.png"));
        save(Fish.paint(), samples.resolve("week02/texturefiltering/fish.png"));
    }

    private static void save(BufferedImage image, Path file) throws IOException {
        ImageIO.write(image, "png", file.toFile());
        System.out.println(file);
    }
}
