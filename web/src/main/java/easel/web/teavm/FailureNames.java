package easel.web.teavm;

import java.util.List;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.ValueType;

/**
 * TeaVM keeps a class's name only if it sees an instance reach {@code getName}, and it does not follow the exceptions
 * that its own runtime throws. Without this, a bad index would be reported as "null".
 */
final class FailureNames extends AbstractDependencyListener {
    private static final List<Class<?>> THROWN_BY_RUNTIME = List.of(
            RuntimeException.class,
            NullPointerException.class,
            ArrayIndexOutOfBoundsException.class,
            ClassCastException.class);

    @Override
    public void methodReached(DependencyAgent agent, MethodDependency method) {
        if (method.getReference().getClassName().equals(Throwable.class.getName())
                && method.getReference().getName().equals("toString")) {
            THROWN_BY_RUNTIME.forEach(type -> method.getVariable(0).propagate(agent.getType(ValueType.parse(type))));
        }
    }
}
