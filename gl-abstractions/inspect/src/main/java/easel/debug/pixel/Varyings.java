package easel.debug.pixel;

import easel.shaders.language.Symbol;
import easel.shaders.run.Inputs;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * The inputs of a fragment and of the other pixels of its quad, interpolated from the vertex shader's outputs.
 *
 * @param noise unless it is 0, it picks a direction in which to move by {@code doubt}, in pixels
 */
record Varyings(Fragment fragment, List<Run> vertices, boolean quad, int noise, double doubt) implements Inputs {
    @Override
    public double[] numbers(Symbol input, int lane) {
        int column = quad ? (lane & 1) - (fragment.x() & 1) : 0;
        int row = quad ? (lane >> 1) - (fragment.y() & 1) : 0;
        double right = column + (noise == 0 ? 0 : (noise & 1) == 0 ? doubt : -doubt);
        double up = row + (noise == 0 ? 0 : (noise & 2) == 0 ? doubt : -doubt);
        Shape shape = fragment.shape;
        return switch (input.name()) {
            case "gl_FrontFacing" -> new double[] {fragment.isFront() ? 1 : 0};
            case "gl_PointCoord" -> shape.pointCoord(right, up);
            case "gl_FragCoord" ->
                new double[] {
                    fragment.x() + column + 0.5,
                    fragment.y() + row + 0.5,
                    (float) fragment.windowZ(right, up),
                    (float) (1 / fragment.primitive().position(shape.weights(right, up), 3))
                };
            default -> interpolate(input, right, up);
        };
    }

    @Override
    public List<Value> sources(Symbol input) {
        List<Value> sources = new ArrayList<>();
        for (Run vertex : vertices.subList(input.isFlat() ? vertices.size() - 1 : 0, vertices.size())) {
            Value output = vertex.outputs().get(input.name());
            if (output != null && output.size() == input.type().size()) {
                sources.add(output);
            }
        }
        return sources;
    }

    private double[] interpolate(Symbol input, double right, double up) {
        List<Value> sources = sources(input);
        if (sources.size() == 1) {
            return sources.get(0).numbers();
        }
        double[][] samples = Rasterizer.samples(fragment.draw().step().target());
        boolean moves = input.storage().startsWith("centroid") && Integer.bitCount(fragment.covered) < samples.length;
        double[] centroid = moves ? samples[Integer.numberOfTrailingZeros(fragment.covered)] : new double[2];
        double[] weights = fragment.shape.weights(right + centroid[0], up + centroid[1]);
        double[] numbers = new double[input.type().size()];
        for (int i = 0; i < numbers.length; i++) {
            double sum = 0;
            for (int corner = 0; corner < sources.size(); corner++) {
                sum += weights[corner] * sources.get(corner).get(i);
            }
            numbers[i] = (float) sum;
        }
        return numbers;
    }
}
