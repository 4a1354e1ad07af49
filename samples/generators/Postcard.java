package generators;

import static generators.Canvas.box;
import static generators.Canvas.disc;
import static generators.Canvas.fade;
import static generators.Canvas.faint;
import static generators.Canvas.polygon;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.Random;

/** A sunset over a lake. It has a clear top and left, so a flipped texture is seen at once. */
final class Postcard {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 640;
    private static final int SHORE = 430;
    private static final int SUN = 590;
    private static final int INK = 0x1f1a3d;
    private static final int PAPER = 0xfbf3e2;

    private final Canvas canvas = new Canvas(WIDTH, HEIGHT);
    private final Random random = new Random(11);

    private Postcard() {}

    static BufferedImage paint() {
        Postcard card = new Postcard();
        card.sky();
        card.mountains();
        card.lake();
        card.boat(730, 520);
        card.headland();
        card.canvas.stroke(box(0, 0, WIDTH, HEIGHT), 48, new Color(PAPER));
        return card.canvas.image;
    }

    private void sky() {
        canvas.fill(box(0, 0, WIDTH, 200), fade(0, 0x4b3f8f, 200, 0xe8708a));
        canvas.fill(box(0, 200, WIDTH, SHORE), fade(200, 0xe8708a, 360, 0xffc877));
        for (int radius = 230; radius > 80; radius -= 45) {
            canvas.fill(disc(SUN, 270, radius), faint(0xffdf9e, 0.13));
        }
        canvas.fill(disc(SUN, 270, 72), 0xfff3cf);
        bird(330, 150, 15);
        bird(378, 122, 11);
        bird(402, 168, 9);
    }

    private void bird(double x, double y, double span) {
        Path2D wings = new Path2D.Double();
        wings.moveTo(x - span, y - span / 3);
        wings.quadTo(x - span / 3, y - span / 2, x, y);
        wings.quadTo(x + span / 3, y - span / 2, x + span, y - span / 2);
        canvas.stroke(wings, 2.5, new Color(INK));
    }

    private void mountains() {
        canvas.fill(ridge(100, 210), fade(220, 0xc9628f, SHORE, 0xf7a583));
        canvas.fill(ridge(45, 160), fade(260, 0x8a4a8c, SHORE, 0xd0708a));
        canvas.fill(ridge(0, 105), fade(320, 0x4d3577, SHORE, 0x7c4684));
    }

    /** Peaks that stand lowest under the sun, and highest at the sides. */
    private Shape ridge(double lowest, double highest) {
        Path2D ridge = new Path2D.Double();
        ridge.moveTo(0, SHORE);
        for (int i = 0; i <= 20; i++) {
            double x = WIDTH * i / 20.0 + random.nextDouble(-14, 14);
            double rise = Math.min(1, Math.abs(x - SUN) / 380);
            double jag = (i % 2 == 0 ? 1 : -1) * random.nextDouble(4, 24) * (0.3 + rise);
            ridge.lineTo(x, SHORE - lowest - (highest - lowest) * rise + jag);
        }
        ridge.lineTo(WIDTH, SHORE);
        return ridge;
    }

    private void lake() {
        canvas.fill(box(0, SHORE, WIDTH, HEIGHT), fade(SHORE, 0xf09a88, HEIGHT, 0x3b3f8a));
        for (int y = SHORE + 8; y < HEIGHT; y += 13) {
            double x = SUN + random.nextDouble(-22, 22);
            double reach = random.nextDouble(0.5, 1) * (90 - 0.35 * (y - SHORE));
            canvas.stroke(new Line2D.Double(x - reach, y, x + reach, y), 5, faint(0xffe9b8, 0.8));
            double ripple = random.nextDouble(WIDTH);
            canvas.stroke(new Line2D.Double(ripple, y + 6, ripple + 70, y + 6), 2, faint(0xffd0c0, 0.25));
        }
    }

    private void boat(double x, double y) {
        canvas.fill(polygon(x - 36, y + 14, x + 36, y + 14, x + 6, y + 60), faint(INK, 0.18));
        canvas.fill(polygon(x - 48, y, x + 52, y, x + 34, y + 15, x - 38, y + 15), INK);
        canvas.fill(polygon(x - 2, y - 112, x - 2, y - 6, x - 46, y - 6), PAPER);
        canvas.fill(polygon(x + 3, y - 96, x + 44, y - 6, x + 3, y - 6), 0xffcf9e);
    }

    private void headland() {
        canvas.fill(disc(20, 1090, 560), INK);
        for (int x = 40; x < 270; x += 36) {
            pine(x, 548 + x * x / 1100.0, random.nextDouble(0.75, 1.1) * (250 - 0.6 * x));
        }
    }

    private void pine(double x, double foot, double height) {
        for (int tier = 0; tier < 6; tier++) {
            double top = foot - height + tier * height / 7.5;
            double reach = height * (0.06 + 0.026 * tier);
            canvas.fill(polygon(x, top, x + reach, top + height / 3.6, x - reach, top + height / 3.6), INK);
        }
        canvas.fill(box(x - 3, foot - height / 2, 6, height), INK);
    }
}
