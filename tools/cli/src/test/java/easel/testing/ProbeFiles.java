package easel.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import easel.assets.Image;
import easel.desktop.Images;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Writes the models and images that the probe scene loads. */
public final class ProbeFiles {
    private static final int SKY_WIDTH = 128;
    private static final int SKY_HEIGHT = 64;
    private static final String CORNERS = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n";

    private final Path folder;
    private int comparedImages;

    private ProbeFiles(Path folder) {
        this.folder = folder;
    }

    public static void writeTo(Path folder) throws IOException {
        ProbeFiles files = new ProbeFiles(folder);
        files.images();
        files.skies();
        files.models();
    }

    private void images() throws IOException {
        compared("rgba.png", encode(noise(BufferedImage.TYPE_INT_ARGB), "png"));
        compared("gray.png", encode(noise(BufferedImage.TYPE_BYTE_GRAY), "png"));
        compared("deep.png", encode(noise(BufferedImage.TYPE_USHORT_GRAY), "png"));
        compared("bits.png", encode(noise(BufferedImage.TYPE_BYTE_BINARY), "png"));
        compared("a.bmp", encode(noise(BufferedImage.TYPE_INT_RGB), "bmp"));
        compared("gray.jpg", encode(noise(BufferedImage.TYPE_BYTE_GRAY), "jpg"));
        byte[] levels = {9, 99, -9, 50};
        BufferedImage palette = new BufferedImage(
                2, 2, BufferedImage.TYPE_BYTE_INDEXED, new IndexColorModel(8, 4, levels, levels, levels, levels));
        palette.getRaster().setPixels(0, 0, 2, 2, new int[] {0, 1, 2, 3});
        compared("palette.png", encode(palette, "png"));
        compared("a.gif", encode(palette, "gif"));
        compared("a.tga", new byte[] {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 32, 8, 1, 2, 3, 0, 4, 5, 6, 7});
        // An EXIF tag that says "turned a quarter", which browsers obey, and which Easel must then not obey twice.
        String exif = "\u00FF\u00E1\0\"Exif\0\0MM\0*\0\0\0\b\0\1\1\22\0\3\0\0\0\1\0\6\0\0\0\0\0\0";
        String jpeg = new String(encode(picture(16, 8, (x, y) -> x << 20 | y << 12), "jpg"), ISO_8859_1);
        compared("turned.jpg", (jpeg.substring(0, 2) + exif + jpeg.substring(2)).getBytes(ISO_8859_1));
        Image stored = Images.decode("turned.jpg", jpeg.getBytes(ISO_8859_1));
        byte[] clockwise = new byte[stored.rgba().length];
        for (int i = 0; i < clockwise.length; i++) {
            clockwise[i] = (byte) stored.channel(i / 4 / 8, 7 - i / 4 % 8, i % 4);
        }
        Files.write(folder.resolve("turned.jpg.rgba"), clockwise);
        // These would all be 128 in eight bits.
        BufferedImage heights = new BufferedImage(1, 300, BufferedImage.TYPE_USHORT_GRAY);
        for (int y = 0; y < 300; y++) {
            heights.getRaster().setSample(0, y, 0, y < 100 ? 0x80E1 : 0x8021);
        }
        Files.write(folder.resolve("heights.png"), encode(heights, "png"));
        Files.write(folder.resolve("count.bin"), new byte[] {(byte) comparedImages});
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(Files.readAllBytes(folder.resolve("rgba.png")), 100));
    }

    /** An image, and beside it the texels that stb_image gives for the file as it is. */
    private void compared(String name, byte[] file) throws IOException {
        Files.write(folder.resolve(name), file);
        Files.write(folder.resolve(name + ".rgba"), Images.decode(name, file).rgba());
        Files.writeString(folder.resolve("name" + comparedImages++ + ".txt"), name);
    }

    /** Red grows from left to right, and green from top to bottom. Each of six faces has a red of its own. */
    private void skies() throws IOException {
        IntBinaryOperator sky = (x, y) -> (2 * x + 1) << 16 | (4 * y + 2) << 8;
        Files.write(folder.resolve("sky.png"), encode(picture(SKY_WIDTH, SKY_HEIGHT, sky), "png"));
        hdr("sky.hdr", SKY_WIDTH, SKY_HEIGHT, sky);
        halves("color.ktx2", 0x5640, 0x5240, 0x8001);
        for (int face = 0; face < 6; face++) {
            int red = 40 * (face + 1);
            hdr(face + ".hdr", 4, 4, (x, y) -> red << 16 | (y < 2 ? 0 : 200) << 8);
        }
    }

    /** With this exponent, each byte is its own brightness. */
    private void hdr(String name, int width, int height, IntBinaryOperator rgb) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + height + " +X " + width + "\n").getBytes(ISO_8859_1));
        for (int i = 0; i < width * height; i++) {
            int color = rgb.applyAsInt(i % width, i / width);
            file.write(new byte[] {(byte) (color >> 16), (byte) (color >> 8), 0, (byte) 136});
        }
        Files.write(folder.resolve(name), file.toByteArray());
    }

    /** A KTX2 file of one pixel, in Vulkan's R16G16B16_SFLOAT. */
    private void halves(String name, int... rgb) throws IOException {
        ByteBuffer file = ByteBuffer.allocate(186).order(ByteOrder.LITTLE_ENDIAN);
        file.put("\u00ABKTX 20\u00BB\r\n\u001A\n".getBytes(ISO_8859_1));
        // The format and size, then the places of the descriptor and the level, then the descriptor.
        IntStream.of(90, 2, 1, 1, 0, 0, 1, 1, 0, 104, 76, 0, 0, 0, 0, 0, 0, 180, 0, 6, 0, 6, 0)
                .forEach(file::putInt);
        IntStream.of(76, 0, 2 | 72 << 16, 0x10101, 0, 6, 0).forEach(file::putInt);
        for (int channel = 0; channel < 3; channel++) {
            file.putInt(16 * channel | 15 << 16 | (0xC0 | channel) << 24)
                    .putInt(0)
                    .putFloat(-1)
                    .putFloat(1);
        }
        IntStream.of(rgb).forEach(half -> file.putShort((short) half));
        Files.write(folder.resolve(name), file.array());
    }

    private void models() throws IOException {
        Files.writeString(folder.resolve("glow.mtl"), "newmtl glow\nmap_Kd color.ktx2\n");
        Files.writeString(
                folder.resolve("glow.obj"), "mtllib glow.mtl\nusemtl glow\n" + CORNERS + "vt 0 0\nf 1/1 2/1 3/1\n");
        Files.writeString(folder.resolve("pointer.glb"), "version https://git-lfs.example/spec/v1\n");
        Files.writeString(folder.resolve("bare.obj"), "o plank\n" + CORNERS + "f 1 2 3 4\n");
        Files.createDirectory(folder.resolve("textures"));
        Files.write(
                folder.resolve("textures/red über gray.png"),
                encode(picture(4, 4, (x, y) -> y < 2 ? 0xFF0000 : 0x808080), "png"));
        Files.writeString(folder.resolve("quads.mtl"), """
                \uFEFFnewmtl painted
                map_Kd C:\\art\\Red über gray.PNG
                newmtl blue
                Kd 0 0 1
                map_Kd gone.png
                """);
        StringBuilder quads = new StringBuilder("mtllib quads.mtl\n" + CORNERS + "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n");
        for (String part : new String[] {"a\nusemtl painted", "b\nusemtl blue", "c\nusemtl painted"}) {
            quads.append("o " + part + "\nf 1/1 2/2 3/3 4/4\n");
        }
        Files.writeString(folder.resolve("quads.obj"), quads);

        // A triangle far to the right, on the last of 300 joints. The others each hold one that has no area.
        StringBuilder nodes = new StringBuilder();
        StringBuilder skeleton = new StringBuilder();
        StringBuilder triangles = new StringBuilder();
        for (int i = 0; i < 300; i++) {
            nodes.append(i + " \"joint" + i + "\" " + (i == 0 ? -1 : 0) + "\n");
            skeleton.append(i + " 0 0 0 0 0 0\n");
            triangles.append("skin\n");
            for (String corner :
                    i < 299 ? new String[] {"9 9", "9 9", "9 9"} : new String[] {"49 -1", "53 -1", "49 3"}) {
                triangles.append(i + " " + corner + " 0 0 0 1 0 0 1 " + i + " 1\n");
            }
        }
        Files.writeString(
                folder.resolve("limb.smd"),
                "version 1\nnodes\n" + nodes + "end\nskeleton\ntime 0\n" + skeleton + "end\ntriangles\n" + triangles
                        + "end\n");
    }

    private static BufferedImage noise(int type) {
        BufferedImage image = new BufferedImage(13, 7, type);
        image.setRGB(0, 0, 13, 7, new Random(type).ints(13 * 7).toArray(), 0, 13);
        return image;
    }

    private static BufferedImage picture(int width, int height, IntBinaryOperator rgb) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, rgb.applyAsInt(i % width, i / width));
        }
        return image;
    }

    private static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }
}
