package easel.tweak;

import easel.Tweak;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Decides which methods of a class are buttons. Like {@link TweakFields}, it runs on the JVM. */
public final class TweakMethods {
    private TweakMethods() {}

    /** The buttons of a class and its superclasses. They are sorted by name, since Java keeps no order of methods. */
    public static List<Method> of(Class<?> type) {
        Map<String, Method> buttons = new TreeMap<>();
        for (Class<?> each = type; TweakFields.isOwn(each) && !each.isInterface(); each = each.getSuperclass()) {
            for (Method method : declaredIn(each)) {
                // A record copies the annotation of a component to its accessor.
                boolean accessor = each.isRecord() && method.getReturnType() != void.class;
                if (method.isAnnotationPresent(Tweak.class) && !accessor && !method.isSynthetic()) {
                    buttons.putIfAbsent(method.getName(), method);
                }
            }
        }
        return new ArrayList<>(buttons.values());
    }

    /**
     * Why a method cannot be a button and what to try, or null if it can be one.
     *
     * @param modifiers as in {@link Modifier}
     */
    public static @Nullable String objection(String name, int parameters, boolean isVoid, int modifiers, Tweak tweak) {
        String method = "@Tweak method " + name;
        if (parameters > 0) {
            return method + " has parameters, but a button has no values to pass. Make them @Tweak fields.";
        }
        if (!isVoid) {
            return method + " returns a value, which a button cannot show. Make it void, or put @Tweak on a field.";
        }
        if (Modifier.isStatic(modifiers)) {
            return method + " is static, but a button belongs to one running scene. Remove static.";
        }
        return tweak.color() || Float.isFinite(tweak.min()) || Float.isFinite(tweak.max())
                ? method + " is a button, which has no range or color. Write only @Tweak."
                : null;
    }

    private static Method[] declaredIn(Class<?> type) {
        try {
            return type.getDeclaredMethods();
        } catch (NoClassDefFoundError optional) {
            // A library's methods may mention another library that the project does not have.
            return new Method[0];
        }
    }
}
