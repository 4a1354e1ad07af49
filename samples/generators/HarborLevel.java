package generators;

import static generators.Houses.NAVY;
import static generators.Houses.house;
import static generators.Landmarks.RED;
import static generators.Scenery.hill;
import static generators.Solids.ease;
import static generators.Vec.vec;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Lays out the level of the sample harbor. The sea is at y = 0, and the town lies toward -Z. The names of some nodes
 * mean something to the sample, whose class Level lists them.
 */
final class HarborLevel {
    private static final double DECK = 1;
    private static final double ISLAND = 2.4;
    private static final Vec BRIDGE_START = vec(1.6, DECK, -9.3);
    private static final Vec BRIDGE_END = vec(8.15, ISLAND, -13.65);

    /** How far the middle of a walker stays from the outside of what stands about. */
    private static final double CLEARANCE = 0.2;

    private static final double WEST_END = -31;

    private final List<Area> obstacles = new ArrayList<>();
    private final List<Thing> things = new ArrayList<>();
    private final IdentityHashMap<Solid, Solid> baked = new IdentityHashMap<>();
    private final Random random = new Random(12);

    private HarborLevel() {}

    /** A rectangle on the ground. */
    private record Area(double left, double right, double far, double near) {
        /** The rectangles that are left when another is cut out of this one. */
        Stream<Area> without(Area hole) {
            double from = Math.max(left, hole.left);
            double to = Math.min(right, hole.right);
            if (from >= to || hole.far >= near || hole.near <= far) {
                return Stream.of(this);
            }
            return Stream.of(
                            new Area(left, from, far, near),
                            new Area(to, right, far, near),
                            new Area(from, to, far, hole.far),
                            new Area(from, to, hole.near, near))
                    .filter(part -> part.left < part.right && part.far < part.near);
        }
    }

    static Thing build() {
        HarborLevel level = new HarborLevel();
        level.waterfront();
        level.town();
        level.countryside();
        level.island();
        level.clutter();
        level.boats();
        level.markers();
        level.walkable();
        return Thing.group("Harbor", level.things);
    }

    private void waterfront() {
        Solid quay = Docks.quay(12, 11);
        for (int i = 0; i < 4; i++) {
            add("Quay", quay, -10 - 12 * i, DECK, -7, 0, 1);
        }
        add("Quay's end", Docks.wall(10.6), 2, DECK, -7, 90, 1);
        add("Pier", Docks.pier(vec(-3, DECK, -6.8), vec(-3, DECK, 5.4), 2.4));
        add("Pier head", Docks.pier(vec(-3, DECK, 5.4), vec(-3, DECK, 9.4), 7));
        add("Jetty", Docks.pier(vec(-15, DECK, -6.8), vec(-15, DECK, -0.5), 2));
        add("Bridge", Docks.pier(BRIDGE_START.plus(vec(0, 0.03, 0)), BRIDGE_END.plus(vec(0, 0.03, 0)), 2));
        Solid lamp = Docks.lampPost();
        add("Lamp", lamp, 0.1, DECK, 5.8, 0, 1);
        block(0.1, 5.8, 0.15, 0.15);

        add("Lamp", lamp, 8.3, ISLAND, -15.6, 180, 1);
        for (double x = 1.2; x > -30; x -= 7.2) {
            add("Lamp", lamp, x, DECK, -7.35, 180, 1);
            block(x, -7.35, 0.15, 0.15);
            add("Bunting", Docks.bunting(vec(x, 3.5, -7.35), vec(x - 3.6, 5.1, -12.4)));
            add("Bunting", Docks.bunting(vec(x - 7.2, 3.5, -7.35), vec(x - 3.6, 5.1, -12.4)));
        }
    }

    private void town() {
        Solid[] houses = {
            house(3.8, 2, true, 0xf08a70, 0x4f6f96, 0x2a8f8f),
            house(4.6, 2, false, 0xffd070, 0xd0604a, 0x3f78b5),
            house(3.6, 3, true, 0x62b8b4, 0xc8573f, RED),
            house(4.4, 2, true, 0xfbe9cf, 0xd97a48, 0x3d8f6a),
            house(3.8, 3, false, 0xdb6a5a, 0x56688c, NAVY),
            house(3.6, 2, true, 0x86aee0, 0xc45a48, 0xffc93c)
        };
        double[] widths = {3.8, 4.6, 3.6, 4.4, 3.8, 3.6};
        double x = 1.2;
        for (int i = 0; i < 11; i++) {
            double width = widths[i % 6] + 0.25;
            add("House", houses[i % 6], x - width / 2, DECK, -12.5 - 0.25 * (i % 2), 0, 1);
            x -= width;
        }
        double[][] uphill = {{-9, -23}, {-16, -24}, {-24, -23}, {-31, -24}, {-21, -33}, {-38, -25}, {-34, -34}};
        for (int i = 0; i < uphill.length; i++) {
            double y = height(uphill[i][0], uphill[i][1]);
            add("House", houses[(5 * i + 3) % 6], uphill[i][0], y - 0.2, uphill[i][1], 24 - 12 * (i % 3), 0.95);
        }
        add("Stall", Docks.stall(RED), -7.3, DECK, -11.2, 0, 1);
        add("Stall", Docks.stall(0x2a9d9a), -17.5, DECK, -11.2, 0, 1);
        block(-7.3, -11.2, 1.25, 0.8);
        block(-17.5, -11.2, 1.25, 0.8);
    }

    private void countryside() {
        add("Ground", Scenery.ground(56, 120, vec(-20, 0, -25), HarborLevel::height));
        things.add(Landmarks.windmill().at(-13, height(-13, -40), -40).facing(15));
        Solid[] trees = {Scenery.tree(0x8cc653), Scenery.pine(), Scenery.tree(0xf0b040), Scenery.pine()};
        for (int planted = 0; planted < 40; ) {
            double x = random.nextDouble(-58, 4);
            double z = random.nextDouble(-50, -20);
            if (height(x, z) > 1.2 && Math.hypot(x + 12, z + 37) > 6) {
                add("Tree", trees[planted++ % 4], x, height(x, z), z, random.nextInt(360), random.nextDouble(1, 1.5));
            }
        }
        add("Tree", trees[0], 0.4, DECK, -19.5, 0, 1.3);
        add("Tree", trees[1], 15.2, ISLAND, -18.6, 0, 0.9);
    }

    private void island() {
        Solid turf = Solid.of(
                Solids.lathe(14, 5.2, -3, 4.3, ISLAND - 0.3).faceted().painted(0x9a90a0),
                Solids.lathe(14, 4.3, ISLAND - 0.4, 4.6, ISLAND - 0.25, 4.4, ISLAND, 0, ISLAND)
                        .painted(Scenery.GRASS));
        add("Island", turf, 12, 0, -16, 0, 1);
        add("Lighthouse", Landmarks.lighthouse(), 12.2, ISLAND, -17.6, -15, 1);
        Solid[] rocks = {Scenery.rock(1), Scenery.rock(2), Scenery.rock(3)};
        for (int i = 0; i < 26; i++) {
            boolean low = i % 2 == 0;
            Vec at = vec(12, 0, -16).plus(vec(0, 0, low ? 5.7 : 4.5).turned(Vec.Y, 360 * i / 26.0));
            double size = low ? random.nextDouble(0.7, 1.3) : random.nextDouble(1.2, 1.5);
            add("Rock", rocks[i % 3], at.x(), low ? 0 : 0.8, at.z(), random.nextInt(360), size);
        }
        double[][] strays = {{19.5, -13, 1.2}, {21, -12, 0.6}, {7.5, 6.4, 0.8}, {6.6, 7.3, 0.42}, {3.5, -15, 1.3}};
        for (int i = 0; i < strays.length; i++) {
            add("Rock", rocks[i % 3], strays[i][0], -0.1, strays[i][1], 70 * i, strays[i][2]);
        }
        Solid bush = Scenery.bush(0x7cc05a);
        add("Bush", bush, 15, ISLAND + 0.2, -16, 0, 0.75);
        add("Bush", bush, 9.6, ISLAND + 0.2, -17.4, 40, 0.7);
        add("Bush", bush, 1.2, DECK + 0.3, -12, 40, 0.6);
        block(1.2, -12, 0.7, 0.7);
    }

    private void clutter() {
        Solid barrel = Props.barrel(10);
        Solid crate = Props.crate();
        double[][] barrels = {{-5.9, 8.7}, {-5.9, 7.9}, {-4.6, -11.7}, {-11.5, -7.55}, {-12.3, -7.5}, {-20, -11.6}};
        for (double[] at : barrels) {
            add("Barrel", barrel, at[0], DECK, at[1], random.nextInt(360), 0.85);
            block(at[0], at[1], 0.35, 0.35);
        }
        double[][] crates = {{-5.3, 0, 5.9}, {-10.2, 0, -11.6}, {-11.1, 0, -11.7}, {-10.6, 0.73, -11.7}};
        for (double[] at : crates) {
            add("Crate", crate, at[0], DECK + at[1], at[2], random.nextInt(24), 0.9);
            block(at[0], at[2], 0.45, 0.45);
        }
        // The quay goes on, so a row of crates shows where the walk ends.
        for (int i = 0; i < 7; i++) {
            add("Crate", crate, WEST_END - 0.7, DECK, -7.4 - 0.78 * i, 5 * (i % 3), 0.9);
        }
        add("Coil", Docks.coil(), -0.1, DECK, 8.8, 0, 1);
        block(-0.1, 8.8, 0.3, 0.3);
        add("Lifebuoy", Docks.lifebuoy(), -2.2, DECK - 0.3, 9.5, 0, 1);
        add("Mooring", Docks.rope(vec(0.55, 1.2, 9.2), vec(2.3, 0.85, 7.9)));
        add("Mooring", Docks.rope(vec(-1.75, 1.2, -3.6), vec(1.3, 0.9, -2.6)));
    }

    private void boats() {
        Solid sailboat = Solid.of(
                Boats.sailboat(0x2a8fa8).children().stream().map(Thing::solid).toArray(Solid[]::new));
        add("Floating sailboat", sailboat, 3.6, 0, -1.8, -112, 1.25);
        add("Floating sailboat", sailboat, 9.5, 0, -78, -100, 1.5);
        add("Floating trawler", Boats.trawler(RED), -10.8, 0, 2.2, 62, 1.3);
        add("Floating rowboat", Boats.rowboat(0xffc23c), 2.7, 0, 6.5, -18, 0.75);
        add("Floating buoy", Docks.buoy(), 9.6, 0, 0.5, 0, 0.9);
    }

    /** It keeps clear of edges and of what stands about, so a walker needs no other collision test. */
    private void walkable() {
        Vec landing = BRIDGE_END.minus(BRIDGE_START).times(vec(0.2, 0, 0.2));
        Solid floor = Solid.of(
                floor(WEST_END, 1.2, -12, -7.3),
                floor(1.2, 1.65, -9.3, -7.3),
                floor(-3.85, -2.15, -7.3, 5.7),
                floor(-6.15, 0.15, 5.7, 9.05),
                // These two corners lead a walker from the pier head onto the pier.
                Solids.polygon(vec(-2.15, DECK, 5.7), vec(-1.75, DECK, 5.7), vec(-2.15, DECK, 5.3)),
                Solids.polygon(vec(-4.25, DECK, 5.7), vec(-3.85, DECK, 5.7), vec(-3.85, DECK, 5.3)),
                floor(-15.65, -14.35, -7.3, -0.8),
                path(BRIDGE_START.minus(landing), BRIDGE_START),
                path(BRIDGE_START, BRIDGE_END),
                path(BRIDGE_END, BRIDGE_END.plus(landing)),
                floor(9, 13.2, -14.9, -13.1).at(0, ISLAND - DECK, 0));
        add("Walkable", floor);
    }

    private void markers() {
        things.add(Thing.marker("Start", vec(-1.5, DECK, 8.2)).facing(-4));
        things.add(Thing.marker("Place Walrus", vec(-3.9, DECK, 7.9)));
        block(-3.9, 7.9, 0.6, 0.3);
        things.add(Thing.marker("Place Puffin", vec(-9.3, DECK, -10.7)));
        block(-9.3, -10.7, 0.4, 0.3);
        things.add(Thing.marker("Place Frog", vec(13.9, ISLAND, -14.4)));
        things.add(Thing.marker("Place Gulls", vec(3, 9, -9)));
        view("pier head", vec(-1.5, DECK, 8.2), vec(3.4, 5.1, 20.6), vec(-1, 2.9, 0));
        view("pier", vec(-3, DECK, -1), vec(0.5, 5.6, 11), vec(-3.4, 2.4, -3));
        view("quay", vec(-3, DECK, -9), vec(-1.5, 4.8, 4), vec(-3.2, 3.2, -10));
        view("market", vec(-10, DECK, -9), vec(-5.5, 4.4, 2), vec(-10, 3.2, -10));
        view("jetty", vec(-15, DECK, -3), vec(-21, 4.6, 8), vec(-13.5, 2.6, -4));
        view("west end", vec(-20, DECK, -9), vec(-26, 4.8, 2), vec(-18.5, 3.2, -10));
        view("bridge", BRIDGE_START.toward(BRIDGE_END, 0.5), vec(11, 5.4, 1), vec(5, 3.6, -12));
        view("lighthouse", vec(11.5, ISLAND, -14), vec(19, 6, 3), vec(9.5, 6, -16));
    }

    private void view(String name, Vec spot, Vec eye, Vec aim) {
        things.add(Thing.marker(
                "View " + name,
                spot,
                Thing.marker("Eye " + name, eye.minus(spot)),
                Thing.marker("Aim " + name, aim.minus(spot))));
    }

    /** The seabed, which shoals toward every shore, and the hills behind the town. */
    private static double height(double x, double z) {
        double inland = ease(-12, -20, z) * ease(7, -1, x + 0.12 * (z + 20)) * ease(-84, -65, z) * ease(-80, -66, x);
        double hills = 1.2 + 11 * hill(x, z, -34, -48, 38) + 3.9 * hill(x, z, -12, -42, 17);
        double shoals = hill(x, z, -10, -9, 36) + 0.9 * hill(x, z, 13, -15, 17) + 0.75 * hill(x, z, 7, 6.5, 8);
        double seabed = -7 + 6.3 * Math.tanh(1.5 * shoals) + 0.2 * Math.sin(0.7 * x) * Math.sin(0.6 * z);
        return seabed + (hills - seabed) * inland;
    }

    private static Solid path(Vec from, Vec to) {
        Vec side = to.minus(from).cross(Vec.Y).unit().times(0.6);
        return Solids.polygon(from.plus(side), to.plus(side), to.minus(side), from.minus(side));
    }

    /** Keeps walkers off something that stands at a point, and reaches so far along X and Z. */
    private void block(double x, double z, double reachX, double reachZ) {
        obstacles.add(new Area(
                x - reachX - CLEARANCE, x + reachX + CLEARANCE, z - reachZ - CLEARANCE, z + reachZ + CLEARANCE));
    }

    /** A rectangle of floor, with a hole for each obstacle. */
    private Solid floor(double left, double right, double far, double near) {
        List<Area> parts = List.of(new Area(left, right, far, near));
        for (Area hole : obstacles) {
            parts = parts.stream().flatMap(part -> part.without(hole)).toList();
        }
        return Solid.of(parts.stream()
                .map(part -> Solids.polygon(
                        vec(part.left, DECK, part.near),
                        vec(part.right, DECK, part.near),
                        vec(part.right, DECK, part.far),
                        vec(part.left, DECK, part.far)))
                .toArray(Solid[]::new));
    }

    private void add(String name, Solid solid) {
        add(name, solid, 0, 0, 0, 0, 1);
    }

    private void add(String name, Solid solid, double x, double y, double z, double heading, double size) {
        things.add(Thing.of(name, baked.computeIfAbsent(solid, Solid::baked))
                .at(x, y, z)
                .facing(heading)
                .sized(size));
    }
}
