package generators;

import static generators.Solids.ball;
import static generators.Solids.ease;
import static generators.Solids.lathe;
import static generators.Vec.vec;

import java.util.Random;
import java.util.function.DoubleBinaryOperator;

/** Land, rocks and trees, around a sea at y = 0. */
final class Scenery {
    static final int GRASS = 0x86bd52;

    private Scenery() {}

    /** A square of ground around a point, whose height is a function of x and z: sand, and grass higher up. */
    static Solid ground(int cells, double side, Vec middle, DoubleBinaryOperator height) {
        return Solids.surface(cells, cells, (u, v) -> {
                    double x = middle.x() + side * (u - 0.5);
                    double z = middle.z() - side * (v - 0.5);
                    return vec(x, height.applyAsDouble(x, z), z);
                })
                .shaded(point -> {
                    double patch = 0.5 + 0.5 * Math.sin(0.35 * point.x() + 2 * Math.sin(0.3 * point.z()));
                    return Finish.mix(0xf0dca8, Finish.mix(GRASS, 0xb2cc5a, patch), ease(0.6, 1, point.y()));
                });
    }

    /** A hill's fraction of its full height at a point: 1 in the middle, and 0 at its radius. */
    static double hill(double x, double z, double middleX, double middleZ, double radius) {
        return ease(radius, 0, Math.hypot(x - middleX, z - middleZ));
    }

    /** A boulder of about radius 1, which is a ball with slices cut off. */
    static Solid rock(int seed) {
        Random random = new Random(seed);
        Solid rock = ball(8, 1.25);
        for (int i = 0; i < 16; i++) {
            Vec facing = vec(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .unit();
            double reach = random.nextDouble(0.68, 1);
            rock = rock.bent(point -> point.minus(facing.times(Math.max(0, point.dot(facing) - reach))));
        }
        return rock.scaled(1, 0.8, 1)
                .faceted()
                .shaded(point -> Finish.mix(0x66688a, 0xc0b8b8, ease(-0.3, 0.8, point.y())));
    }

    static Solid tree(int color) {
        Solid trunk = lathe(7, 0.3, -1, 0.16, 2).painted(0x80553e);
        return Solid.of(trunk, bush(color).scaled(1.5).at(0, 2.2, 0));
    }

    static Solid bush(int color) {
        Solid puffs = Solid.repeat(
                5,
                i -> ball(12, 0.52 + 0.05 * (i % 3)).at(0, 0.12 * (i % 2), 0.58).turned(Vec.Y, 72 * i));
        return Solid.of(puffs, ball(14, 0.75).at(0, 0.55, 0))
                .shaded(point -> Finish.mix(Finish.mix(color, 0x1f6a58, 0.4), color, ease(-0.4, 0.9, point.y())));
    }

    static Solid pine() {
        Solid tiers = Solid.repeat(
                4,
                i -> lathe(9, 0, 0.2, 1.35 - 0.27 * i, 0, 0.02, 1.7)
                        .shaded(point -> Finish.mix(0x4a9a62, 0x246a56, point.y() / 1.7))
                        .at(0, 0.7 + 0.9 * i, 0));
        return Solid.of(lathe(6, 0.22, -1, 0.18, 1).painted(0x80553e), tiers);
    }
}
