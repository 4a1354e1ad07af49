package generators;

import static generators.Solids.box;
import static generators.Solids.panel;
import static generators.Solids.polygon;
import static generators.Solids.prism;
import static generators.Solids.surface;
import static generators.Vec.vec;

/** Pieces of buildings, each standing on the origin and facing +Z. */
final class Stonework {
    private static final int ARCH_STEPS = 12;

    private Stonework() {}

    /**
     * A wall with a round-headed opening, whose curve starts at the height {@code spring}. It has no {@link #ends}, since
     * where walls join, a face inside them would show through the seam on some GPUs.
     */
    static Solid arch(double width, double height, double depth, double radius, double spring) {
        Solid face = Solid.repeat(ARCH_STEPS, i -> {
            Vec left = onArch((double) i / ARCH_STEPS, radius, spring, depth / 2);
            Vec right = onArch((i + 1.0) / ARCH_STEPS, radius, spring, depth / 2);
            return polygon(left, right, vec(right.x(), height, depth / 2), vec(left.x(), height, depth / 2));
        });
        return Solid.of(
                face.tiled(0, 0),
                face.tiled(0, 0).turned(Vec.Y, 180),
                surface(ARCH_STEPS, 1, (u, v) -> onArch(u, radius, spring, depth * (v - 0.5))),
                panel(depth, spring).turned(Vec.Y, -90).at(radius, 0, 0).paired(),
                slab(2 * radius, depth).at(0, height, 0),
                beam(width / 2 - radius, height, depth)
                        .at(width / 4 + radius / 2, 0, 0)
                        .paired());
    }

    /** The front, top and back of a box. */
    static Solid beam(double width, double height, double depth) {
        Solid front = panel(width, height).at(0, 0, depth / 2);
        return Solid.of(front, front.turned(Vec.Y, 180), slab(width, depth).at(0, height, 0));
    }

    /** The left and right of a box. */
    static Solid ends(double width, double height, double depth) {
        return panel(depth, height).turned(Vec.Y, 90).at(width / 2, 0, 0).paired();
    }

    /** An arch that stands alone. */
    static Solid portal(double width, double height, double depth, double radius, double spring) {
        return Solid.of(arch(width, height, depth, radius, spring), ends(width, height, depth));
    }

    /** Level ground out to 500 meters. It is finest in the middle, since a GPU interpolates huge triangles poorly. */
    static Solid plain() {
        return surface(14, 14, (u, v) -> vec(4000 * Math.pow(u - 0.5, 3), 0, 4000 * Math.pow(0.5 - v, 3)))
                .map(face -> face.map(corner -> corner.placed(corner.position(), Vec.Y)));
    }

    /** A flat shape with a round head, for a door or a window. */
    static Solid doorway(double width, double height) {
        Vec[] outline = new Vec[9];
        for (int i = 0; i < 7; i++) {
            outline[i] = onArch(1 - i / 6.0, width / 2, height - width / 2, 0);
        }
        outline[7] = vec(-width / 2, 0, 0);
        outline[8] = vec(width / 2, 0, 0);
        return polygon(outline);
    }

    /** A level rectangle. */
    static Solid slab(double width, double depth) {
        return panel(width, depth).turned(Vec.X, -90).at(0, 0, depth / 2);
    }

    /** A square floor of tiles in two colors. */
    static Solid checker(int tiles, double side, int light, int dark) {
        return Solid.repeat(tiles * tiles, i -> {
            int row = i / tiles;
            return slab(side, side)
                    .at(side * (i % tiles - (tiles - 1) / 2.0), 0, side * (row - (tiles - 1) / 2.0))
                    .painted((row + i % tiles) % 2 == 0 ? light : dark);
        });
    }

    /** A house with a pitched roof, a door and two windows. */
    static Solid cottage(int wall, int roof) {
        Solid slope = prism(1.5, 0, 1.5, 1.02, 0.72, 1.02, 0.84, 0, 1.62);
        return Solid.of(
                prism(1.3, -0.85, 0, 0.85, 0, 0.85, 0.9, 0, 1.52, -0.85, 0.9).painted(wall),
                Solid.of(slope.paired(), box(0.22, 0.8, 0.22).at(0.45, 1, -0.2)).painted(roof),
                Solid.of(
                                doorway(0.34, 0.66),
                                panel(0.26, 0.28).at(0.52, 0.36, 0).paired())
                        .at(0, 0, 0.66)
                        .painted(0x2f5068));
    }

    private static Vec onArch(double fraction, double radius, double spring, double z) {
        return vec(-radius * Math.cos(Math.PI * fraction), spring + radius * Math.sin(Math.PI * fraction), z);
    }
}
