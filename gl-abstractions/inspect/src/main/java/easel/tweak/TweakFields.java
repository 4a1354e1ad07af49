package easel.tweak;

import easel.Pipeline;
import easel.Tweak;
import easel.camera.Camera;
import easel.mesh.Material;
import easel.script.Behavior;
import easel.script.Scripts;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Decides which fields of a class the inspector looks at. It runs on the JVM: for a page, while that is compiled. */
public final class TweakFields {
    private static final Set<String> VECTORS = Set.of("org.joml.Vector2f", "org.joml.Vector3f", "org.joml.Vector4f");

    private TweakFields() {}

    /** The tweaks of a class, and the fields that may lead to more, with those of its superclasses first. */
    public static List<Field> of(Class<?> type) {
        return of(type, new HashSet<>());
    }

    /** The kind of control for a field, or null if it is not marked {@code @Tweak}. */
    public static Control.@Nullable Kind kind(Field field) {
        Tweak tweak = field.getAnnotation(Tweak.class);
        if (tweak == null) {
            return null;
        }
        return switch (field.getType().getName()) {
            case "int" -> Control.Kind.INT;
            case "boolean" -> Control.Kind.BOOLEAN;
            case "java.lang.String" -> Control.Kind.TEXT;
            default ->
                field.getType().isEnum()
                        ? Control.Kind.CHOICE
                        : tweak.color() ? Control.Kind.COLOR : Control.Kind.FLOAT;
        };
    }

    /**
     * Why a field cannot be a control and what to try, or null if it can be one.
     *
     * @param type the full name of its type
     * @param modifiers as in {@link Modifier}
     */
    public static @Nullable String objection(String name, String type, boolean isEnum, int modifiers, Tweak tweak) {
        boolean vector = VECTORS.contains(type);
        boolean numeric = vector || type.equals("float") || type.equals("int");
        String field = "@Tweak field " + name;
        if (!numeric && !isEnum && !type.equals("boolean") && !type.equals("java.lang.String")) {
            return field + " is of type " + type + ", for which there is no control."
                    + " Make it a float, int, boolean, String, enum, Vector2f, Vector3f or Vector4f.";
        }
        if (Modifier.isStatic(modifiers)) {
            return field + " is static, but a control belongs to one running scene. Remove static.";
        }
        if (Modifier.isFinal(modifiers) && !vector) {
            return field + " is final, so the inspector could not change it. Remove final.";
        }
        if (tweak.color() && (!vector || type.endsWith("2f"))) {
            return field + " has color = true, but is of type " + type + ". A color is a Vector3f or a Vector4f.";
        }
        if (!numeric && (Float.isFinite(tweak.min()) || Float.isFinite(tweak.max()))) {
            return field + " has a range, but is of type " + type + ". Remove min and max.";
        }
        return tweak.min() < tweak.max()
                ? null
                : field + " has min = " + tweak.min() + " and max = " + tweak.max() + ". Make min the smaller.";
    }

    private static List<Field> of(Class<?> type, Set<Class<?>> entered) {
        if (!isOwn(type) || type.isInterface() || !entered.add(type)) {
            return new ArrayList<>();
        }
        List<Field> fields = of(type.getSuperclass(), entered);
        for (Field field : type.getDeclaredFields()) {
            boolean isState = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
            if (field.isAnnotationPresent(Tweak.class) || (isState && mayLeadOn(field.getGenericType(), entered))) {
                fields.add(field);
            }
        }
        entered.remove(type);
        return fields;
    }

    private static boolean mayLeadOn(Type declared, Set<Class<?>> entered) {
        if (declared instanceof ParameterizedType generic && generic.getRawType() instanceof Class<?> raw) {
            return mayLeadOn(List.class.isAssignableFrom(raw) ? generic.getActualTypeArguments()[0] : raw, entered);
        }
        if (!(declared instanceof Class<?> type)) {
            return false;
        }
        if (type.isArray()) {
            return mayLeadOn(type.getComponentType(), entered);
        }
        if (!isOwn(type)) {
            return Camera.class.isAssignableFrom(type)
                    || type == Pipeline.class
                    || type == Material.class
                    || type == Scripts.class
                    || type == Behavior.class;
        }
        // A subclass may have tweaks that its superclass lacks.
        return !Modifier.isFinal(type.getModifiers())
                || !of(type, entered).isEmpty()
                || !TweakMethods.of(type).isEmpty();
    }

    /** Whether a class is the scene's own, and not the JDK's, JOML's or Easel's. */
    static boolean isOwn(Class<?> type) {
        return !type.getModule().isNamed()
                && !type.isSynthetic()
                && !Enum.class.isAssignableFrom(type)
                && !type.getPackageName().equals(Vector3f.class.getPackageName())
                && !sameOrigin(type, Tweak.class);
    }

    private static boolean sameOrigin(Class<?> one, Class<?> other) {
        Object origin = one.getProtectionDomain();
        return origin.equals(other.getProtectionDomain());
    }
}
