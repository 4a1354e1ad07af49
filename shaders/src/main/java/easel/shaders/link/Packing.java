package easel.shaders.link;

import easel.gl.GlslType;
import easel.gl.Variable;
import java.util.Comparator;
import java.util.List;

/** The algorithm by which GLSL ES packs varyings into a grid that is four numbers wide. */
final class Packing {
    private final boolean[][] taken;

    private Packing(int rows) {
        taken = new boolean[rows][4];
    }

    static boolean fits(List<Variable> varyings, int rows) {
        Packing grid = new Packing(rows);
        return varyings.stream()
                .sorted(Comparator.comparingInt(Packing::width)
                        .thenComparingInt(varying -> varying.type().columns())
                        .thenComparingInt(Variable::arrayLength)
                        .reversed())
                .allMatch(varying ->
                        grid.place(width(varying), varying.type().columns() * Math.max(1, varying.arrayLength())));
    }

    private static int width(Variable varying) {
        return varying.type() == GlslType.MAT2 ? 4 : varying.type().rows();
    }

    private boolean place(int width, int height) {
        if (width == 1) {
            return placeInFullestColumn(height);
        }
        for (int row = 0; row + height <= taken.length; row++) {
            if (takeIfFree(row, 0, width, height)) {
                return true;
            }
        }
        for (int row = taken.length - height; width == 2 && row >= 0; row--) {
            if (takeIfFree(row, 2, width, height)) {
                return true;
            }
        }
        return false;
    }

    private boolean placeInFullestColumn(int height) {
        int bestColumn = -1;
        int leastFree = Integer.MAX_VALUE;
        for (int column = 0; column < 4; column++) {
            int free = 0;
            int run = 0;
            int longestRun = 0;
            for (boolean[] row : taken) {
                run = row[column] ? 0 : run + 1;
                free += row[column] ? 0 : 1;
                longestRun = Math.max(longestRun, run);
            }
            if (longestRun >= height && free < leastFree) {
                leastFree = free;
                bestColumn = column;
            }
        }
        for (int row = 0; bestColumn >= 0 && row + height <= taken.length; row++) {
            if (takeIfFree(row, bestColumn, 1, height)) {
                return true;
            }
        }
        return false;
    }

    private boolean takeIfFree(int top, int left, int width, int height) {
        for (int cell = 0; cell < width * height; cell++) {
            if (taken[top + cell / width][left + cell % width]) {
                return false;
            }
        }
        for (int cell = 0; cell < width * height; cell++) {
            taken[top + cell / width][left + cell % width] = true;
        }
        return true;
    }
}
