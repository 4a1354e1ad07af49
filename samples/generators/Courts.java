package generators;

import static generators.Solids.ball;
import static generators.Solids.box;
import static generators.Solids.ease;
import static generators.Solids.lathe;
import static generators.Solids.panel;
import static generators.Solids.ring;
import static generators.Solids.tube;
import static generators.Solids.vase;
import static generators.Vec.vec;

import java.util.ArrayList;
import java.util.List;

/** Two paved courts with ornaments in rows. */
final class Courts {
    private static final int MARBLE = 0xece6dc;

    private Courts() {}

    /** Pale stone for the colored lights of deferred-shading to fall on. */
    static Thing garden() {
        Solid plinth = Solid.of(box(1.1, 0.16, 1.1), box(0.86, 0.16, 0.86).at(0, 0.16, 0))
                .painted(0xc9c2ba);
        Solid urn = vase(18, 10, 0.26, 0.3, 0.12, 0.5, 0.44, 0.9, 0.42, 1.25, 0.2, 1.5, 0.3, 1.7);
        Solid[] ornaments = {
            Solid.of(plinth, ball(20, 0.55).at(0, 0.85, 0).painted(MARBLE)),
            Solid.of(plinth, Solid.of(urn, lathe(18, 0.3, 1.7, 0, 1.55)).painted(0xe8c9a8)),
            Solid.of(
                    plinth,
                    ring(28, 0.62, 0.16).turned(Vec.X, 90).at(0, 1.06, 0).painted(MARBLE)),
            Solid.of(
                    plinth,
                    lathe(4, 0.42, 0.3, 0.24, 2, 0, 2.35)
                            .faceted()
                            .turned(Vec.Y, 45)
                            .painted(MARBLE)),
        };
        List<Thing> things = new ArrayList<>();
        Solid paving = Stonework.checker(6, 1.5, 0xd8d2c8, 0xaaa6a4);
        for (int row = -2; row <= 2; row++) {
            for (int column = -2; column <= 2; column++) {
                things.add(Thing.of("Paving", paving).at(9 * column, 0, 9 * row));
            }
        }
        for (int row = -4; row <= 3; row++) {
            for (int column = -4; column <= 3; column++) {
                Solid ornament = ornaments[Math.floorMod(column + 2 * row, 4)];
                things.add(Thing.of("Ornament", ornament).at(3 * column + 1.5, 0, 3 * row + 1.5));
            }
        }
        return Thing.group("Garden", things);
    }

    /** Walls with arches, and between them costly knots, each a "Knot" on a "Plinth", for occlusion-culling. */
    static Thing gallery() {
        int[] colors = {0xe9806e, 0xf0b060, 0x58a8a8, 0x8a82c0};
        Solid knot = tube(10, 90, Vec.Z, Courts::trefoil, t -> 0.12)
                .shaded(point -> Finish.mix(0xd8862a, 0xffd870, ease(-0.5, 0.5, point.y())));
        Solid plinth = lathe(20, 0.46, 0, 0.46, 0.1, 0.36, 0.16, 0.36, 0.6, 0.44, 0.68, 0, 0.68)
                .painted(0x3f7880);
        List<Thing> things = new ArrayList<>();
        things.add(Thing.of("Lawn", Stonework.plain().painted(0x9fbd72)).at(0, -0.1, 0));
        Solid paving = Stonework.checker(6, 1.2, 0xf0e4d0, 0xd8bfa4);
        for (int row = -3; row <= 1; row++) {
            for (int column = -2; column <= 2; column++) {
                things.add(Thing.of("Paving", paving).at(7.2 * column, 0, 7.2 * row));
            }
        }
        Solid cypress = Valley.cypress();
        for (int row = 0; row < colors.length; row++) {
            int color = colors[row];
            double height = 3.8 + 1.1 * row;
            Solid trim = Solid.of(
                    Stonework.portal(2.6, 3.3, 0.7, 1, 2),
                    Stonework.beam(7.2, 0.14, 0.6).at(0, height, 0),
                    Stonework.beam(2.3, 0.3, 0.6).at(2.45, 0, 0).paired(),
                    Solid.repeat(4, i -> panel(0.5, 0.2).at(1.8 * (i - 1.5), height - 0.2, 0.3)));
            Solid plaster = Stonework.arch(7.2, height, 0.5, 1.05, 2)
                    .shaded(point -> Finish.mix(Finish.mix(color, 0x503050, 0.35), color, point.y() / height));
            Solid wall = Solid.of(plaster, trim.painted(MARBLE));
            things.add(Thing.of("Ends", Stonework.ends(36, height + 0.14, 0.6).painted(MARBLE))
                    .at(0, 0, -6 * row));
            for (int column = -2; column <= 2; column++) {
                things.add(Thing.of("Wall", wall).at(7.2 * column, 0, -6 * row));
                things.add(Thing.of("Cypress", cypress)
                        .at(7.2 * column + 3.6, 0, -6 * row - 1.3)
                        .sized(1.15 + 0.22 * row));
            }
        }
        for (int row = 0; row <= colors.length; row++) {
            for (int column = -4; column <= 4; column++) {
                if (row > 0 || Math.abs(column) % 2 == 1) {
                    Thing statue = Thing.of("Knot", knot).at(0, 1.22, 0);
                    things.add(Thing.of("Plinth", plinth)
                            .at(2.4 * column, 0, 3 - 6 * row)
                            .holding(statue));
                }
            }
        }
        return Thing.group("Gallery", things);
    }

    private static Vec trefoil(double fraction) {
        double angle = 2 * Math.PI * fraction;
        return vec(
                        Math.sin(angle) + 2 * Math.sin(2 * angle),
                        2 * Math.cos(2 * angle) - Math.cos(angle),
                        -1.2 * Math.sin(3 * angle))
                .times(0.19);
    }
}
