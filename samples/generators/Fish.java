package generators;

import java.awt.image.BufferedImage;
import java.util.List;

/** A goldfish of 16 by 16 texels, small enough to count them. Its borders differ, which shows what clamping repeats. */
final class Fish {
    private static final String LETTERS = "~.:orwks";
    private static final int[] COLORS = {0x8fdde0, 0x2f9db5, 0x24799e, 0xff9a3c, 0xe8552f, 0xfff3dc, 0x1f1a3d, 0xeecb8a
    };
    private static final List<String> ROWS = """
            ~~~~~~~~~~~~~~~~
            .............~..
            ................
            ......rrr.....~.
            .....rrrrr......
            .rr...owooo.....
            .rrr.oowoooo....
            ..rrooowookoo...
            ..rrooowoooooo..
            :rrr:oowrrooo:::
            :rr:::owrooo::::
            :::::::rr:::::::
            ::::::::::::::::
            ::::::::::::::::
            :::sss:::::ss:::
            ssssssssssssssss
            """.lines().toList();

    private Fish() {}

    static BufferedImage paint() {
        BufferedImage image = new BufferedImage(ROWS.size(), ROWS.size(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, COLORS[LETTERS.indexOf(ROWS.get(y).charAt(x))]);
            }
        }
        return image;
    }
}
