package easel.tweak;

import easel.Tweak;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reaches an object's fields by reflection. No page holds this class. */
final class ReflectedFields implements Fields {
    private record Members(List<Field> fields, List<Method> buttons) {}

    private static final ClassValue<Members> BY_CLASS = new ClassValue<>() {
        @Override
        protected Members computeValue(Class<?> type) {
            Members members = new Members(TweakFields.of(type), TweakMethods.of(type));
            for (Field field : members.fields) {
                requireUsable(field);
                field.setAccessible(true);
            }
            for (Method button : members.buttons) {
                requireUsable(button);
                button.setAccessible(true);
            }
            return members;
        }
    };

    private final Object owner;
    private final List<Field> fields;
    private final List<Method> buttons;

    private ReflectedFields(Object owner, Members members) {
        this.owner = owner;
        this.fields = members.fields;
        this.buttons = members.buttons;
    }

    /** Null for an object that has nothing to look at. */
    static @Nullable Fields of(Object owner) {
        Members members = BY_CLASS.get(owner.getClass());
        return members.fields.isEmpty() && members.buttons.isEmpty() ? null : new ReflectedFields(owner, members);
    }

    @Override
    public void listTweaks(Listener listener) {
        for (int index = 0; index < fields.size(); index++) {
            Field field = fields.get(index);
            Control.Kind kind = TweakFields.kind(field);
            if (kind == null) {
                listener.holder(field.getName(), readTweak(index));
            } else {
                Tweak tweak = field.getAnnotation(Tweak.class);
                Object[] constants = field.getType().getEnumConstants();
                listener.tweak(index, field.getName(), kind, tweak.min(), tweak.max(), constants);
            }
        }
        for (int i = 0; i < buttons.size(); i++) {
            listener.tweak(fields.size() + i, buttons.get(i).getName(), Control.Kind.BUTTON, 0, 0, null);
        }
    }

    @Override
    public @Nullable Object readTweak(int index) {
        try {
            return fields.get(index).get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void writeTweak(int index, Object value) {
        try {
            if (index < fields.size()) {
                fields.get(index).set(owner, value);
            } else {
                buttons.get(index - fields.size()).invoke(owner);
            }
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e.getCause());
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public double readNumber(int index) {
        Field field = fields.get(index);
        try {
            return field.getType() != boolean.class ? field.getDouble(owner) : field.getBoolean(owner) ? 1 : 0;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Easel's build has refused these already, at their lines. This is for scenes that were compiled otherwise. */
    private static void requireUsable(Field field) {
        Tweak tweak = field.getAnnotation(Tweak.class);
        Class<?> type = field.getType();
        String objection = tweak == null
                ? null
                : TweakFields.objection(field.getName(), type.getName(), type.isEnum(), field.getModifiers(), tweak);
        refuse(field, objection);
    }

    private static void requireUsable(Method button) {
        boolean isVoid = button.getReturnType() == void.class;
        Tweak tweak = button.getAnnotation(Tweak.class);
        refuse(
                button,
                TweakMethods.objection(
                        button.getName(), button.getParameterCount(), isVoid, button.getModifiers(), tweak));
    }

    private static void refuse(Member member, @Nullable String objection) {
        if (objection != null) {
            throw new IllegalArgumentException(
                    "In " + member.getDeclaringClass().getName() + ", " + objection);
        }
    }
}
