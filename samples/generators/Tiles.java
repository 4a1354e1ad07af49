package generators;

import static generators.Canvas.box;
import static generators.Canvas.disc;
import static generators.Canvas.polygon;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** One glazed tile with a star on it. It repeats, and the corners of four tiles make a round. */
final class Tiles {
    private static final int SIZE = 256;
    private static final int HALF = SIZE / 2;
    private static final int CREAM = 0xeadfc8;
    private static final int BLUE = 0x2f5d8c;
    private static final int TEAL = 0x45a3a5;
    private static final int CLAY = 0xd9764f;
    private static final int GOLD = 0xeeb85a;

    private Tiles() {}

    static BufferedImage paint() {
        Canvas canvas = new Canvas(SIZE, SIZE);
        canvas.pen.translate(HALF, HALF);
        Shape whole = box(-HALF, -HALF, SIZE, SIZE);
        canvas.fill(whole, CREAM);
        canvas.fill(star(108), BLUE);
        canvas.fill(star(88), TEAL);
        for (int i = 0; i < 8; i++) {
            canvas.pen.rotate(Math.PI / 4);
            canvas.fill(petal(), CREAM);
        }
        canvas.fill(disc(0, 0, 18), CLAY);
        canvas.fill(disc(0, 0, 9), GOLD);
        for (int i = 0; i < 4; i++) {
            canvas.pen.rotate(Math.PI / 2);
            canvas.fill(disc(HALF, HALF, 56), CLAY);
            canvas.fill(disc(HALF, HALF, 42), CREAM);
            canvas.fill(disc(HALF, HALF, 30), GOLD);
        }
        canvas.stroke(whole, 5, new Color(0xa89c8a));
        return canvas.image;
    }

    /** Eight points, as two squares make when one is turned on the other. */
    private static Shape star(double radius) {
        double[] corners = new double[32];
        for (int i = 0; i < 16; i++) {
            double reach = i % 2 == 0 ? radius : 0.765 * radius;
            corners[2 * i] = reach * Math.cos(i * Math.PI / 8);
            corners[2 * i + 1] = reach * Math.sin(i * Math.PI / 8);
        }
        return polygon(corners);
    }

    private static Shape petal() {
        Path2D petal = new Path2D.Double();
        petal.moveTo(14, 0);
        petal.quadTo(48, 22, 72, 0);
        petal.quadTo(48, -22, 14, 0);
        return petal;
    }
}
