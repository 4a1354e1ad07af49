package generators;

import static generators.Canvas.box;
import static generators.Canvas.disc;
import static generators.Canvas.faint;
import static generators.Canvas.polygon;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.Random;

/** One side of a wooden crate: planks, a brace, a frame, and painted corners. */
final class Crate {
    private static final int SIZE = 512;
    private static final int HALF = SIZE / 2;
    private static final int FRAME = 64;
    private static final int[] PLANK_COLORS = {0xc98a4b, 0xbb7a40, 0xd09455, 0xc28246, 0xb5743d};

    private final Canvas canvas = new Canvas(SIZE, SIZE);
    private final Random random = new Random(7);

    private Crate() {}

    static BufferedImage paint() {
        Crate crate = new Crate();
        crate.assemble();
        return crate.canvas.image;
    }

    private void assemble() {
        canvas.pen.translate(HALF, HALF);
        double plank = (SIZE - 2.0 * FRAME) / PLANK_COLORS.length;
        for (int i = 0; i < PLANK_COLORS.length; i++) {
            board(FRAME - HALF + i * plank, plank, PLANK_COLORS[i], 3);
        }
        canvas.pen.rotate(-Math.PI / 4);
        board(-FRAME / 2.0, FRAME, 0xdfa968, 14);
        canvas.pen.rotate(Math.PI / 4);
        for (int side = 0; side < 4; side++) {
            canvas.pen.rotate(Math.PI / 2);
            board(-HALF, FRAME, 0xe8b877, 14);
        }
        for (int side = 0; side < 4; side++) {
            canvas.pen.rotate(Math.PI / 2);
            corner();
        }
    }

    /** A board that runs from left to right, right across the picture. */
    private void board(double top, double width, int color, int shadow) {
        Shape board = box(-SIZE, top, 2 * SIZE, width);
        canvas.shadow(board, shadow);
        canvas.fill(board, color);
        canvas.pen.setClip(board);
        double phase = random.nextDouble(100);
        for (double y = top - 8; y < top + width + 8; y += random.nextDouble(3, 9)) {
            canvas.stroke(grain(y, phase), random.nextDouble(1, 3.5), faint(0x6b3512, random.nextDouble(0.06, 0.22)));
        }
        canvas.pen.setClip(null);
        canvas.stroke(box(-SIZE, top + 1.5, 2 * SIZE, width - 3), 3, faint(0xffedc2, 0.3));
    }

    private static Shape grain(double y, double phase) {
        Path2D line = new Path2D.Double();
        line.moveTo(-SIZE, y);
        for (int x = -SIZE; x <= SIZE; x += 8) {
            line.lineTo(x, y + 5 * Math.sin(x / 70.0 + phase + y / 25) + 1.5 * Math.sin(x / 23.0 + 2 * phase));
        }
        return line;
    }

    /** The metal bracket at the top left, with its rivets. */
    private void corner() {
        AffineTransform before = canvas.pen.getTransform();
        canvas.pen.translate(-HALF, -HALF);
        Shape bracket = polygon(-9, -9, 132, -9, 132, 48, 112, 68, 68, 68, 68, 112, 48, 132, -9, 132);
        canvas.shadow(bracket, 6);
        canvas.fill(bracket, 0x1f8a8c);
        canvas.stroke(bracket, 3, faint(0x7fd6c8, 0.8));
        rivet(34, 34);
        rivet(100, 34);
        rivet(34, 100);
        canvas.pen.setTransform(before);
    }

    private void rivet(double x, double y) {
        canvas.shadow(disc(x, y, 9), 4);
        canvas.fill(disc(x, y, 9), 0xe6c07a);
        canvas.fill(disc(x, y, 5), 0xfff0c4);
    }
}
