package easel.web.teavm;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.TypeDescriptor;
import java.lang.runtime.ObjectMethods;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.teavm.classlib.impl.record.ObjectMethodsSubstitutor;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.BasicBlock;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ConditionEmitter;
import org.teavm.model.emit.PhiEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Writes a record's {@code hashCode} and {@code equals}. TeaVM's starts the hash at another number, and compares floats
 * with {@code ==}, to which 0 equals -0 and NaN differs from itself.
 */
final class RecordMethods implements BootstrapMethodSubstitutor {
    static final MethodReference BOOTSTRAP = new MethodReference(
            ObjectMethods.class,
            "bootstrap",
            MethodHandles.Lookup.class,
            String.class,
            TypeDescriptor.class,
            Class.class,
            String.class,
            MethodHandle[].class,
            Object.class);

    private final BootstrapMethodSubstitutor original = new ObjectMethodsSubstitutor();

    @Override
    public ValueEmitter substitute(DynamicCallSite site, ProgramEmitter code) {
        List<RuntimeConstant> arguments = site.getBootstrapArguments();
        List<RuntimeConstant> components = arguments.subList(2, arguments.size());
        return switch (site.getCalledMethod().getName()) {
            case "equals" -> equal(site, components, code);
            // TeaVM starts at 1, which each component multiplies by 31.
            case "hashCode" ->
                original.substitute(site, code)
                        .sub(components.stream().mapToInt(component -> 31).reduce(1, (a, b) -> a * b));
            default -> original.substitute(site, code);
        };
    }

    private static ValueEmitter equal(DynamicCallSite site, List<RuntimeConstant> components, ProgramEmitter code) {
        ValueType type = site.getBootstrapArguments().get(0).getValueType();
        ValueEmitter one = site.getArguments().get(0);
        ValueEmitter other = site.getArguments().get(1);
        BasicBlock end = code.prepareBlock();
        PhiEmitter result = code.phi(ValueType.INTEGER, end);
        Consumer<ConditionEmitter> require =
                condition -> code.when(condition.not()).thenDo(() -> {
                    code.constant(0).propagateTo(result);
                    code.jump(end);
                });
        require.accept(other.instanceOf(type).isTrue());
        ValueEmitter record = other.cast(type);
        for (RuntimeConstant component : components) {
            String name = component.getMethodHandle().getName();
            ValueType kind = component.getMethodHandle().getValueType();
            require.accept(same(kind, one.getField(name, kind), record.getField(name, kind), code));
        }
        code.constant(1).propagateTo(result);
        code.jump(end);
        code.enter(end);
        return result.getValue();
    }

    private static ConditionEmitter same(ValueType kind, ValueEmitter one, ValueEmitter other, ProgramEmitter code) {
        if (kind == ValueType.FLOAT || kind == ValueType.DOUBLE) {
            Class<?> box = kind == ValueType.FLOAT ? Float.class : Double.class;
            return code.invoke(box, "compare", int.class, one, other).isEqualTo(code.constant(0));
        }
        if (kind instanceof ValueType.Primitive) {
            return kind == ValueType.LONG ? one.compareTo(other).isEqualTo(code.constant(0)) : one.isEqualTo(other);
        }
        return code.invoke(Objects.class, "equals", boolean.class, one.cast(Object.class), other.cast(Object.class))
                .isTrue();
    }
}
