package generators;

import static generators.SkyNoise.ease;

/** The view from just above a calm sea: clouds, hilly islands, and their reflections. Lengths are in kilometers. */
final class Seascape {
    private final SkyNoise noise = new SkyNoise(11);
    private final Weather weather;
    private final int columns;
    private final int rows;
    /** All that is above the horizon, column by column, from the horizon up. The sea mirrors it. */
    private final float[] above;

    Seascape(Weather weather, int columns) {
        this.weather = weather;
        this.columns = columns;
        rows = columns / 4;
        above = new float[3 * columns * rows];
        Clouds clouds = new Clouds(noise, weather);
        for (int column = 0; column < columns; column++) {
            for (int row = 0; row < rows; row++) {
                store(column, row, clouds.light(direction(column, row)), 1);
            }
            paintIslands(column);
        }
    }

    /** The light that comes from a direction. */
    Vec light(Vec ray) {
        return ray.y() >= 0 ? stored(ray) : sea(ray);
    }

    private Vec sea(Vec ray) {
        double down = -ray.y();
        double x = 5 * ray.x() / (down + 0.012);
        double z = 5 * ray.z() / (down + 0.012);
        double rough = 0.5 * ease(-0.06, 0.35, down) + 0.03;
        double level = noise.layered(0.55 * x, z, 3);
        double slopeX = (noise.layered(0.55 * (x + 0.1), z, 3) - level) / 0.1;
        double slopeZ = (noise.layered(0.55 * x, z + 0.1, 3) - level) / 0.1;
        Vec normal = new Vec(-0.3 * rough * slopeX, 1, -0.3 * rough * slopeZ).unit();
        double facing = Math.max(-ray.dot(normal), 0);
        Vec mirrored = ray.plus(normal, 2 * facing);
        Vec sky = stored(new Vec(mirrored.x(), Math.abs(mirrored.y()), mirrored.z()).unit());
        // Ripples too small to draw spread the sun out, so no glint is as bright as it.
        sky = sky.times(1 / (1 + 0.12 * sky.x()));
        sky = sky.toward(weather.clearSky(new Vec(ray.x(), down + 0.1, ray.z()).unit()), 0.3);
        return weather.water().toward(sky, 0.03 + 0.75 * Math.pow(1 - facing, 5));
    }

    /** Walks from far to near, and paints each slice of land over what is behind it. */
    private void paintIslands(int column) {
        Vec ray = direction(column, 0);
        Vec haze = weather.clearSky(ray).toward(weather.middle(), 0.6).times(0.8);
        double[] tops = new double[1500];
        Vec[] colors = new Vec[tops.length];
        int slices = 0;
        for (double distance = 5; distance < 26; distance *= 1.0015) {
            double x = distance * ray.x();
            double z = distance * ray.z();
            double height = land(x, z);
            double top = Math.atan2(height, distance) / (Math.PI / 2) * rows;
            if (top > (slices == 0 ? 0 : tops[slices - 1])) {
                tops[slices] = top;
                colors[slices++] = ground(x, z, height).toward(haze, 1 - Math.exp(-distance / (21 + 14 * height)));
            }
        }
        for (int slice = slices - 1; slice >= 0; slice--) {
            for (int row = 0; row < tops[slice]; row++) {
                store(column, row, colors[slice], Math.min(1, tops[slice] - row));
            }
        }
    }

    private double land(double x, double z) {
        double distance = Math.hypot(x, z);
        double peaks = 0;
        for (int layer = 0; layer < 6; layer++) {
            double scale = 0.21 * Math.pow(2.1, layer);
            double wave = noise.smooth(scale * (0.8 * x + 0.6 * z) + 7 * layer, scale * (0.8 * z - 0.6 * x) + 90);
            peaks += (1 - Math.abs(2 * wave - 1)) * Math.pow(0.45, layer);
        }
        // Open water lies under the setting sun.
        double strait = ease(0.88, 0.99, new Vec(x, 0, z).unit().dot(Weather.SUNSET.sun()));
        double island = ease(0.25, 0.8, noise.smooth(0.13 * x + 3, 0.13 * z + 60)) * (1 - strait);
        return 0.085 * distance * peaks * island * ease(5, 9, distance) * ease(26, 20, distance) - 0.09;
    }

    private Vec ground(double x, double z, double height) {
        Vec normal = new Vec(height - land(x + 0.02, z), 0.02, height - land(x, z + 0.02)).unit();
        Vec surface = new Vec(0.035, 0.085, 0.03)
                .toward(new Vec(0.30, 0.26, 0.22), ease(0.85, 0.6, normal.y() - 0.22 * height))
                .toward(new Vec(0.9, 0.9, 0.92), ease(1.35, 1.5, height + 0.5 * (normal.y() - 0.7)));
        return surface.times(weather.shade().plus(weather.sunlight(), Math.max(normal.dot(weather.sun()), 0)));
    }

    private Vec direction(int column, int row) {
        return Vec.bearing(2 * Math.PI * column / columns, Math.PI / 2 * (row + 0.5) / rows);
    }

    private void store(int column, int row, Vec light, double fraction) {
        Vec mixed = texel(column, row).toward(light, fraction);
        int at = 3 * (column * rows + row);
        above[at] = (float) mixed.x();
        above[at + 1] = (float) mixed.y();
        above[at + 2] = (float) mixed.z();
    }

    private Vec stored(Vec ray) {
        double x = (Math.atan2(ray.x(), -ray.z()) / (2 * Math.PI) + 1) * columns;
        double y = Math.max(0, Math.asin(Math.min(ray.y(), 1)) / (Math.PI / 2) * rows - 0.5);
        int column = (int) x;
        int row = (int) y;
        Vec lower = texel(column, row).toward(texel(column + 1, row), x - column);
        return lower.toward(texel(column, row + 1).toward(texel(column + 1, row + 1), x - column), y - row);
    }

    private Vec texel(int column, int row) {
        int at = 3 * (column % columns * rows + Math.min(row, rows - 1));
        return new Vec(above[at], above[at + 1], above[at + 2]);
    }
}
