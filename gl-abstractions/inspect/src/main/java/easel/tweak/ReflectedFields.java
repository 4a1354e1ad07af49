package easel.tweak;

import easel.Tweak;
import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reaches an object's fields by reflection. No page holds this class. */
final class ReflectedFields implements Fields {
    private static final ClassValue<List<Field>> BY_CLASS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = TweakFields.of(type);
            for (Field field : fields) {
                requireUsable(field);
                field.setAccessible(true);
            }
            return fields;
        }
    };

    private final Object owner;
    private final List<Field> fields;

    private ReflectedFields(Object owner, List<Field> fields) {
        this.owner = owner;
        this.fields = fields;
    }

    /** Null for an object that has nothing to look at. */
    static @Nullable Fields of(Object owner) {
        List<Field> fields = BY_CLASS.get(owner.getClass());
        return fields.isEmpty() ? null : new ReflectedFields(owner, fields);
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
            fields.get(index).set(owner, value);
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
        if (objection != null) {
            throw new IllegalArgumentException("In " + field.getDeclaringClass().getName() + ", " + objection);
        }
    }
}
