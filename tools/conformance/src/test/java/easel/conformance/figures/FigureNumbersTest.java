package easel.conformance.figures;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import org.joml.Matrix3d;
import org.joml.Matrix3x2d;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The numbers that each figure shows, against other formulas than its own. Handles are counted in the order of keys. */
class FigureNumbersTest {
    @Test
    void vectors() throws IOException {
        inRandomPositions("vectors", figure -> {
            Vector3d a = new Vector3d(figure.at(0), 0);
            Vector3d b = new Vector3d(figure.at(1), 0);
            figure.assertShows("a + b", a.x + b.x, a.y + b.y);
            figure.assertShows("a · b", (a.lengthSquared() + b.lengthSquared() - a.distanceSquared(b)) / 2);
            figure.assertShows("a × b", 0, 0, new Vector3d(a).cross(b).z);
            if (a.length() * b.length() > 0) {
                figure.assertShows("angle", Math.toDegrees(a.angle(b)));
            }
        });
    }

    @Test
    void rasterizerWeightsSolveForThePixelsCenter() throws IOException {
        inRandomPositions("rasterizer", figure -> {
            Matrix3d corners = new Matrix3d(
                    new Vector3d(figure.at(0), 1), new Vector3d(figure.at(1), 1), new Vector3d(figure.at(2), 1));
            figure.assertShows("area", Math.abs(corners.determinant()) / 2);
            if (corners.determinant() != 0) {
                Vector3d weights =
                        corners.invert().transform(new Vector3d(figure.at(3).add(0.5, 0.5), 1));
                figure.assertShows("α", weights.x);
                figure.assertShows("β", weights.y);
                figure.assertShows("γ", weights.z);
                double least = weights.get(weights.minComponent());
                if (Math.abs(least) > 1e-9) {
                    boolean inside = weights.x > 0 && weights.y > 0 && weights.z > 0;
                    assertThat(figure.shown("P is")).isEqualTo(inside ? "inside" : "outside");
                }
            }
        });
    }

    @Test
    void twoTrianglesShareNoPixelAndLeaveNoneOut() throws IOException {
        try (OpenFigure figure = new OpenFigure("rasterizer", 64, 36)) {
            // Every edge of this square of 5 by 5 runs through pixels' centers, and so does its diagonal.
            figure.move(0, 1.5, 1.5);
            figure.move(1, 6.5, 6.5);
            figure.move(2, 1.5, 6.5);
            figure.assertShows("fragments", 15);
            figure.move(2, 6.5, 1.5);
            figure.assertShows("fragments", 10);
        }
    }

    @Test
    void matrix() throws IOException {
        inRandomPositions("matrix", figure -> {
            Vector2d t = figure.at(0);
            Matrix3x2d m = new Matrix3x2d(figure.at(1).x, figure.at(1).y, figure.at(2).x, figure.at(2).y, t.x, t.y);
            Vector2d moved = m.transformPosition(new Vector2d(1, 1));
            figure.assertShows("M p", moved.x, moved.y);
            figure.assertShows("determinant", m.determinant());
        });
    }

    @Test
    void frustumShowsACubeOnlyBetweenItsPlanes() throws IOException {
        inRandomPositions("frustum", figure -> figure.assertShows("1 / tan", figure.at(2).x / figure.at(2).y));
        try (OpenFigure figure = new OpenFigure("frustum", 640, 360)) {
            // The front of the blue cube is 7.5 away. With tan(φ/2) = 0.5, its middle is at these clip coordinates.
            int x = (int) (522 + 102 * 0.9 / 7.5 / 0.5 / (16.0 / 9));
            int y = (int) (71.5 + 57.4 * 1 / 7.5 / 0.5);
            assertThat(figure.picture().channel(x, y, 2)).isEqualTo(0xe9);
            figure.move(1, 7.4, 0);
            assertThat(figure.picture().channel(x, y, 2)).isEqualTo(0x40);
        }
    }

    @Test
    void lightingFollowsTheAngles() throws IOException {
        inRandomPositions("lighting", figure -> {
            double l = elevation(figure.at(0)) - elevation(figure.at(1));
            double v = elevation(figure.at(2)) - elevation(figure.at(1));
            double s = Math.pow(2, figure.at(3).x);
            double lit = Math.cos(l) > 0 ? 1 : 0;
            figure.assertShows("diffuse", lit * Math.cos(l));
            figure.assertShows("r · v", Math.cos(l + v));
            figure.assertShows("n · h", Math.cos((l + v) / 2));
            figure.assertShows("Phong", lit * Math.pow(Math.max(0, Math.cos(l + v)), s));
            figure.assertShows("Blinn", lit * Math.pow(Math.max(0, Math.cos((l + v) / 2)), s));
        });
    }

    @Test
    void bonesDrawTheVertexWhereTheBlendedMatricesPutIt() throws IOException {
        try (OpenFigure figure = new OpenFigure("bones", 640, 360)) {
            figure.move(2, 3.5, 0);
            // Three quarters of the way through a blend of width 2.
            double weight = 27.0 / 32;
            figure.assertShows("weight w1", 1 - weight);
            figure.assertShows("weight w2", weight);
            Matrix4d first = new Matrix4d().rotateZ(Math.atan2(figure.at(0).y, figure.at(0).x));
            Matrix4d second = new Matrix4d(first)
                    .translate(3, 0, 0)
                    .rotateZ(Math.atan2(figure.at(1).y, figure.at(1).x))
                    .mul(new Matrix4d().translation(3, 0, 0).invert());
            Vector3d vertex = first.lerp(second, weight).transformPosition(new Vector3d(3.5, -0.7, 0));
            double pixelsPerUnit = figure.pixelOf(0).distance(figure.pixelOf(1)) / 2.5;
            int x = (int) (figure.pixelOf(0).x + (vertex.x - figure.at(0).x) * pixelsPerUnit);
            int y = (int) (figure.pixelOf(0).y - (vertex.y - figure.at(0).y) * pixelsPerUnit);
            assertThat(figure.picture().channel(x, y, 1)).as("the yellow dot").isEqualTo(0xe6);
        }
    }

    @Test
    void depthIsThatOfTheProjectionMatrix() throws IOException {
        inRandomPositions("depth", figure -> {
            Matrix4d projection = new Matrix4d().perspective(1, 1, figure.at(0).x, figure.at(1).x);
            double depth = projection.transformProject(new Vector3d(0, 0, -figure.at(2).x)).z / 2 + 0.5;
            figure.assertShows("depth d", depth);
            Matrix4d inverse = projection.invert();
            DoubleUnaryOperator distance =
                    d -> -inverse.transformProject(new Vector3d(0, 0, 2 * Math.max(0, Math.min(d, 1)) - 1)).z;
            figure.assertShows("d = 0.5", distance.applyAsDouble(0.5));
            double largest = Math.pow(2, figure.at(3).x) - 1;
            long stored = Math.round(figure.at(2).y * largest);
            figure.assertShows(
                    "Δz",
                    distance.applyAsDouble((stored + 0.5) / largest)
                            - distance.applyAsDouble((stored - 0.5) / largest));
        });
    }

    @Test
    void cullingDistancesAreThoseOfTheGeometry() throws IOException {
        inRandomPositions("culling", figure -> {
            Vector2d forward = figure.at(1).sub(figure.at(0));
            Vector2d sphere = figure.at(2).sub(figure.at(0));
            double ahead = sphere.dot(forward) / forward.length();
            double right = (sphere.x * forward.y - sphere.y * forward.x) / forward.length();
            double half = Math.toRadians(25);
            double[] distances = {
                ahead * Math.sin(half) + right * Math.cos(half),
                ahead * Math.sin(half) - right * Math.cos(half),
                ahead - 1,
                Math.max(1.5, forward.length()) - ahead
            };
            String[] names = {"left", "right", "near", "far"};
            boolean culled = false;
            for (int i = 0; i < 4; i++) {
                figure.assertShows("d, " + names[i], distances[i]);
                culled |= distances[i] < -1;
            }
            assertThat(figure.shown("sphere A")).isEqualTo(culled ? "culled" : "drawn");
        });
    }

    @Test
    void kernelSums() throws IOException {
        try (OpenFigure figure = new OpenFigure("kernel", 64, 36)) {
            // Around the first pixel, the rows from the top are 0.7 0.2 0.2, 0.7 0.7 0.2 and 0.7 0.7 0.7.
            double[] sums = {(11 * 0.7 + 5 * 0.2) / 16, 3 * 0.7 - 2 * 0.2, 3 * 0.7 - 3 * 0.2, 3 * 0.2 - 3 * 0.7};
            for (int kernel = 0; kernel < sums.length; kernel++) {
                figure.move(1, kernel, 0);
                figure.move(0, 5, 4);
                figure.assertShows("out(5, 4)", sums[kernel]);
                figure.move(0, 0, 7);
                figure.assertShows("out(0, 7)", kernel < 2 ? 0.2 : 0);
            }
        }
    }

    @Test
    void toneCurves() throws IOException {
        try (OpenFigure figure = new OpenFigure("tonemap", 64, 36)) {
            figure.move(0, 3, 0);
            figure.move(1, -1, 0);
            figure.assertShows("x", 4);
            figure.assertShows("clipped", 1);
            figure.assertShows("Reinhard", 0.8);
            figure.assertShows("ACES", 40.28 / 41.38);
            figure.move(0, -1, 0);
            figure.assertShows("clipped", 0.25);
            figure.assertShows("Reinhard", 0.2);
            figure.assertShows("ACES", 0.164375 / 0.439375);
        }
    }

    @Test
    void theBiasThatIsNeededEndsTheAcneAndMuchMoreLeaks() throws IOException {
        try (OpenFigure figure = new OpenFigure("bias", 64, 36)) {
            for (int degrees = -65; degrees <= 65; degrees += 26) {
                double needed = Math.abs(Math.tan(Math.toRadians(degrees))) / 2;
                figure.move(0, Math.sin(Math.toRadians(degrees)), Math.cos(Math.toRadians(degrees)));
                figure.assertShows("bias needed", needed);
                figure.move(1, needed - 0.08, 0);
                assertThat(figure.shown("acne")).isNotEqualTo("0.0%");
                figure.move(1, needed + 0.03, 0);
                assertThat(figure.shown("acne")).isEqualTo("0.0%");
                figure.move(1, 4, 0);
                assertThat(figure.shown("leaking")).isNotEqualTo("0.0%");
            }
        }
    }

    @Test
    void onlyHollowPlacesAreOccluded() throws IOException {
        try (OpenFigure figure = new OpenFigure("occlusion", 64, 36)) {
            // Open ground, and the outer edges of the wall and the ditch.
            for (double x : new double[] {5, 1.7, 8.2}) {
                figure.move(0, x, 0);
                figure.assertShows("A(p)", 1);
            }
            // At the wall's foot, about a third of the half disc is inside the wall.
            figure.move(0, 2.7, 0);
            assertThat(Double.parseDouble(figure.shown("A(p)"))).isBetween(0.55, 0.75);
            figure.move(0, 7.2, 0);
            assertThat(Double.parseDouble(figure.shown("A(p)"))).isLessThan(0.5);
        }
    }

    @Test
    void lobeAgreesWithTheFormulasInTangents() throws IOException {
        inRandomPositions("lobe", figure -> {
            double l = elevation(figure.at(0)) - Math.PI / 2;
            double v = elevation(figure.at(1)) - Math.PI / 2;
            double alpha = Math.pow(figure.at(2).x, 2);
            double h = (l + v) / 2;
            double d = 1
                    / (Math.PI
                            * Math.pow(alpha * Math.pow(Math.cos(h), 2) * (1 + Math.pow(Math.tan(h) / alpha, 2)), 2));
            DoubleUnaryOperator lambda = angle -> (Math.hypot(1, alpha * Math.tan(angle)) - 1) / 2;
            double g = 1 / (1 + lambda.applyAsDouble(l) + lambda.applyAsDouble(v));
            double f = 0.9 + 0.1 * Math.pow(1 - Math.cos((l - v) / 2), 5);
            figure.assertShows("D", d);
            figure.assertShows("G", g);
            figure.assertShows("F", f);
            figure.assertShows("f specular", d * g * f / (4 * Math.cos(l) * Math.cos(v)));
        });
    }

    @Test
    void theWavesSlopeIsThatOfTheirSum() throws IOException {
        inRandomPositions("waves", figure -> {
            DoubleUnaryOperator height = x -> {
                double sum = 0;
                for (int i = 0; i < 3; i++) {
                    sum += figure.at(i).y * Math.cos(2 * Math.PI * x / figure.at(i).x);
                }
                return sum;
            };
            double x = figure.at(3).x;
            double slope = (height.applyAsDouble(x + 1e-6) - height.applyAsDouble(x - 1e-6)) / 2e-6;
            double cosine = Math.sin(elevation(figure.at(4).sub(figure.at(3))) - Math.atan(slope));
            figure.assertShows("height", height.applyAsDouble(x));
            figure.assertShows("slope", slope);
            figure.assertShows("N · V", cosine);
            figure.assertShows("Fresnel", 0.02 + 0.98 * Math.pow(1 - Math.max(0, cosine), 5));
        });
    }

    /** The angle from the x axis, of a direction that does not point down. */
    private static double elevation(Vector2d direction) {
        return Math.acos(direction.x / direction.length());
    }

    private static void inRandomPositions(String name, Consumer<OpenFigure> check) throws IOException {
        Random random = new Random(Long.getLong("seed", 1));
        try (OpenFigure figure = new OpenFigure(name, 64, 36)) {
            for (int round = 0; round < 25; round++) {
                check.accept(figure);
                figure.scramble(random);
            }
        }
    }
}
