package easel.shaders.run;

/** Linear algebra on lists of numbers that go column by column. Each step is rounded to a float, as on a GPU. */
final class Matrices {
    private Matrices() {}

    static double dot(double[] a, double[] b) {
        return multiply(a, 1, b)[0];
    }

    static double[] multiply(double[] left, int rows, double[] right) {
        int inner = left.length / rows;
        double[] product = new double[rows * (right.length / inner)];
        for (int i = 0; i < product.length; i++) {
            float sum = 0;
            for (int k = 0; k < inner; k++) {
                sum += (float) (left[k * rows + i % rows] * right[i / rows * inner + k]);
            }
            product[i] = sum;
        }
        return product;
    }

    static double[] transpose(double[] matrix, int rows) {
        int columns = matrix.length / rows;
        double[] turned = new double[matrix.length];
        for (int i = 0; i < turned.length; i++) {
            turned[i] = matrix[i % columns * rows + i / columns];
        }
        return turned;
    }

    static double determinant(double[] matrix, int side) {
        double sum = side == 0 ? 1 : 0;
        for (int row = 0; row < side; row++) {
            sum += matrix[row] * cofactor(matrix, side, 0, row);
        }
        return sum;
    }

    static double[] inverse(double[] matrix, int side) {
        double determinant = determinant(matrix, side);
        double[] inverse = new double[matrix.length];
        for (int i = 0; i < inverse.length; i++) {
            inverse[i] = (float) (cofactor(matrix, side, i % side, i / side) / determinant);
        }
        return inverse;
    }

    private static double cofactor(double[] matrix, int side, int column, int row) {
        double[] minor = new double[(side - 1) * (side - 1)];
        int next = 0;
        for (int i = 0; i < matrix.length; i++) {
            if (i / side != column && i % side != row) {
                minor[next++] = matrix[i];
            }
        }
        return ((column + row) % 2 == 0 ? 1 : -1) * determinant(minor, side - 1);
    }
}
