package easel.tweak;

import org.jspecify.annotations.Nullable;

/**
 * Access to the fields of one object that {@link TweakFields} finds. On the JVM that is by reflection. For a page, the
 * compiler makes the scene's own classes implement this, which costs far less script.
 */
public interface Fields {
    /** Hears of an object's fields, in the order of their declarations. */
    interface Listener {
        /** A field or, after all of those, a method marked {@code @Tweak}; {@code constants} are those of an enum, and otherwise null. */
        void tweak(int index, String name, Control.Kind kind, float min, float max, Object @Nullable [] constants);

        /** A field that may lead to more controls. */
        void holder(String name, @Nullable Object value);
    }

    /** Tells of every field. */
    void listTweaks(Listener listener);

    /** The value of a tweak, boxed if it is a primitive. */
    @Nullable
    Object readTweak(int index);

    /** Changes a tweak that is not a vector, or calls one that is a method. */
    void writeTweak(int index, Object value);

    /** The value of a {@code float}, {@code int} or {@code boolean} tweak. */
    default double readNumber(int index) {
        Object value = readTweak(index);
        return value instanceof Number number ? number.doubleValue() : Boolean.TRUE.equals(value) ? 1 : 0;
    }
}
