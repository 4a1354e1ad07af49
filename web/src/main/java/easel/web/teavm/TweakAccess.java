package easel.web.teavm;

import easel.Tweak;
import easel.tweak.Control;
import easel.tweak.Fields;
import easel.tweak.TweakFields;
import easel.tweak.TweakMethods;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ChooseEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Makes each of a scene's classes that has tweaks implement {@link Fields}, with plain reads and writes of the fields
 * that {@link TweakFields} lists, and calls of its buttons. So a page needs no reflection.
 */
final class TweakAccess implements ClassHolderTransformer {
    private static final MethodReference TWEAK = new MethodReference(
            Fields.Listener.class,
            "tweak",
            int.class,
            String.class,
            Control.Kind.class,
            float.class,
            float.class,
            Object[].class,
            void.class);
    private static final MethodReference HOLDER =
            new MethodReference(Fields.Listener.class, "holder", String.class, Object.class, void.class);

    private final ClassLoader loader;

    /** The scene's own classes are those that this loader finds itself. */
    TweakAccess(ClassLoader loader) {
        this.loader = loader;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals("easel.tweak.Walk")) {
            castInsteadOfReflecting(type, context);
            return;
        }
        Class<?> own = ownClass(type.getName());
        List<Field> fields = own == null ? List.of() : TweakFields.of(own);
        List<Method> buttons = own == null ? List.of() : TweakMethods.of(own);
        if (fields.isEmpty() && buttons.isEmpty()) {
            return;
        }
        type.getInterfaces().add(Fields.class.getName());

        ProgramEmitter list = add(type, context, new MethodDescriptor("listTweaks", Fields.Listener.class, void.class));
        for (int index = 0; index < fields.size(); index++) {
            tell(list, index, fields.get(index));
        }
        for (int i = 0; i < buttons.size(); i++) {
            tell(list, fields.size() + i, buttons.get(i), Control.Kind.BUTTON, list.constantNull(Object[].class));
        }
        list.exit();

        ProgramEmitter read = add(type, context, new MethodDescriptor("readTweak", int.class, Object.class));
        forEachTweak(read, fields, (field, owner) -> boxed(value(owner, field)).returnValue());
        read.constantNull(Object.class).returnValue();

        ProgramEmitter write =
                add(type, context, new MethodDescriptor("writeTweak", int.class, Object.class, void.class));
        forEachTweak(write, fields, (field, owner) -> owner.setField(field.getName(), unboxed(write, field.getType())));
        for (int i = 0; i < buttons.size(); i++) {
            Method button = buttons.get(i);
            write.when(write.var(1, int.class).isEqualTo(write.constant(fields.size() + i)))
                    .thenDo(() -> call(write, button));
        }
        write.exit();
    }

    private @Nullable Class<?> ownClass(String name) {
        if (!(loader instanceof URLClassLoader own) || own.findResource(name.replace('.', '/') + ".class") == null) {
            return null;
        }
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void castInsteadOfReflecting(ClassHolder walk, ClassHolderTransformerContext context) {
        MethodHolder method = walk.getMethod(new MethodDescriptor("fieldsOf", Object.class, Fields.class));
        ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
        ValueEmitter object = body.var(1, Object.class);
        body.when(object.instanceOf(ValueType.parse(Fields.class)).isTrue())
                .thenDo(() -> object.cast(Fields.class).returnValue());
        body.constantNull(Fields.class).returnValue();
    }

    private static ProgramEmitter add(ClassHolder type, ClassHolderTransformerContext context, MethodDescriptor shape) {
        MethodHolder method = new MethodHolder(shape);
        method.setLevel(AccessLevel.PUBLIC);
        type.addMethod(method);
        return ProgramEmitter.create(method, context.getHierarchy());
    }

    private static void tell(ProgramEmitter body, int index, Field field) {
        ValueEmitter listener = body.var(1, Fields.Listener.class);
        ValueEmitter name = body.constant(field.getName());
        Control.Kind kind = TweakFields.kind(field);
        if (kind == null) {
            listener.invokeVirtual(HOLDER, name, asObject(body, value(body.var(0, field.getDeclaringClass()), field)));
            return;
        }
        ValueEmitter constants = kind == Control.Kind.CHOICE
                ? body.invoke(field.getType(), "values", field.getType().arrayType())
                : body.constantNull(Object[].class);
        tell(body, index, field, kind, constants);
    }

    private static <M extends AnnotatedElement & Member> void tell(
            ProgramEmitter body, int index, M member, Control.Kind kind, ValueEmitter constants) {
        Tweak tweak = member.getAnnotation(Tweak.class);
        body.var(1, Fields.Listener.class)
                .invokeVirtual(
                        TWEAK,
                        body.constant(index),
                        body.constant(member.getName()),
                        body.getField(Control.Kind.class, kind.name(), Control.Kind.class),
                        body.constant(tweak.min()),
                        body.constant(tweak.max()),
                        body.var(constants.getVariable(), Object[].class));
    }

    private static void call(ProgramEmitter body, Method button) {
        ValueEmitter owner = body.var(0, button.getDeclaringClass());
        MethodReference method = new MethodReference(button.getDeclaringClass(), button.getName(), void.class);
        if (Modifier.isPrivate(button.getModifiers())) {
            owner.invokeSpecial(method);
        } else {
            owner.invokeVirtual(method);
        }
    }

    /** A switch on the method's first parameter. */
    private static void forEachTweak(ProgramEmitter body, List<Field> fields, BiConsumer<Field, ValueEmitter> code) {
        ChooseEmitter choice = body.choice(body.var(1, int.class));
        for (int index = 0; index < fields.size(); index++) {
            Field field = fields.get(index);
            if (TweakFields.kind(field) != null) {
                choice.option(index, () -> code.accept(field, body.var(0, field.getDeclaringClass())));
            }
        }
        choice.otherwise(() -> {});
    }

    private static ValueEmitter value(ValueEmitter owner, Field field) {
        return owner.getField(field.getName(), field.getType());
    }

    /** With no cast, which would make TeaVM load the field's class while it is still at work on this one. */
    private static ValueEmitter asObject(ProgramEmitter body, ValueEmitter value) {
        return body.var(value.getVariable(), Object.class);
    }

    private static ValueEmitter boxed(ValueEmitter value) {
        return value.getType() instanceof ValueType.Primitive ? value.box() : value;
    }

    private static ValueEmitter unboxed(ProgramEmitter body, Class<?> type) {
        ValueEmitter value = body.var(2, Object.class);
        if (!type.isPrimitive()) {
            return value.cast(type);
        }
        Class<?> box = type == boolean.class ? Boolean.class : type == int.class ? Integer.class : Float.class;
        return value.cast(box).invokeVirtual(type.getName() + "Value", type);
    }
}
