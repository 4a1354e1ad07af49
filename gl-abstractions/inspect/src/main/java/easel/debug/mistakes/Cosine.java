package easel.debug.mistakes;

import easel.debug.pixel.Fragment;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * A dot product of a mesh's normal and another vector, as lighting has them.
 *
 * @param fragment the fragment that it was worked out for, which in deferred shading is not the surface's
 */
record Cosine(Fragment fragment, Value dot, Value normal, Value other, Surface surface, Route otherRoute) {
    /** A loop over many lights says the same many times. */
    private static final int MOST = 24;

    /** Those of a fragment and of its last vertex. */
    static List<Cosine> allOf(Survey survey, Fragment fragment) {
        List<Cosine> cosines = new ArrayList<>();
        for (Run run : List.of(
                fragment.run(), fragment.vertices().get(fragment.vertices().size() - 1))) {
            for (Value dot : run.operations()) {
                if (cosines.size() < MOST
                        && Flow.is(dot, "dot")
                        && dot.operands().get(0).size() == 3) {
                    add(cosines, survey, fragment, dot);
                }
            }
        }
        return cosines;
    }

    private static void add(List<Cosine> cosines, Survey survey, Fragment fragment, Value dot) {
        List<Route> routes = dot.operands().stream()
                .map(operand -> Route.of(operand, fragment, survey))
                .toList();
        for (int side = 0; side < 2; side++) {
            Surface surface = Surface.of(routes.get(side));
            Route other = routes.get(1 - side);
            // Another attribute that is no point is a tangent, or the normal itself.
            if (surface != null && (other.start.kind() != Kind.INPUT || other.isMoved)) {
                cosines.add(new Cosine(
                        fragment, dot, dot.operands().get(side), dot.operands().get(1 - side), surface, other));
            }
        }
    }
}
