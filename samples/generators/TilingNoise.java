package generators;

/** Noise that repeats when u or v grows by 1, so that a texture made of it has no seam. */
final class TilingNoise {
    private TilingNoise() {}

    /** A number from 0 up to 1 that is always the same for one cell and seed. */
    static double random(int x, int y, int seed) {
        int bits = x * 0x2c9277b5 + y * 0x5bd1e995 + (seed + 1) * 0x9e3779b9;
        bits = (bits ^ bits >>> 15) * 0x85ebca77;
        bits = (bits ^ bits >>> 13) * 0xc2b2ae3d;
        return ((bits ^ bits >>> 16) >>> 8) / 16777216.0;
    }

    /** Smooth noise from about -1 to 1, with so many cells across and down. */
    static double smooth(double u, double v, int across, int down, int seed) {
        double x = u * across;
        double y = v * down;
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int cellX = left + corner % 2;
            int cellY = top + corner / 2;
            double slopeX = random(Math.floorMod(cellX, across), Math.floorMod(cellY, down), seed) - 0.5;
            double slopeY = random(Math.floorMod(cellX, across), Math.floorMod(cellY, down), ~seed) - 0.5;
            double fraction = step(1, 0, Math.abs(x - cellX)) * step(1, 0, Math.abs(y - cellY));
            sum += fraction * (slopeX * (x - cellX) + slopeY * (y - cellY));
        }
        return 4 * sum;
    }

    /** Layers of noise, each twice as fine as the last, and fainter. */
    static double fractal(double u, double v, int cells, int layers, int seed) {
        double sum = 0;
        double strength = 0.6;
        for (int layer = 0; layer < layers; layer++) {
            sum += strength * smooth(u + 0.37 * layer, v + 0.61 * layer, cells << layer, cells << layer, seed + layer);
            strength *= 0.55;
        }
        return sum;
    }

    /** GLSL's smoothstep, which may also run downward. */
    static double step(double from, double to, double value) {
        double t = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return t * t * (3 - 2 * t);
    }
}
