package easel.tweak;

import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** A control for a field marked {@code @Tweak}. */
final class FieldControl extends Control {
    private final Fields fields;
    private final int index;
    private final Object[] constants;
    private final String[] choices;

    FieldControl(Walk.Place place, int index, String label, Kind kind, float min, float max, Object[] constants) {
        super(
                place.owner,
                place.path,
                label,
                kind,
                kind == Kind.TEXT ? 0 : sizeOf(place.fields.readTweak(index)),
                kind == Kind.CHOICE ? 0 : min,
                kind == Kind.CHOICE ? constants.length - 1 : max);
        this.fields = place.fields;
        this.index = index;
        this.constants = constants;
        choices = new String[constants.length];
        for (int i = 0; i < choices.length; i++) {
            choices[i] = ((Enum<?>) constants[i]).name();
        }
    }

    @Override
    public String[] choices() {
        return choices;
    }

    @Override
    @SuppressWarnings("EnumOrdinal")
    public double get(int part) {
        if (size() == 1 && kind() != Kind.CHOICE) {
            return fields.readNumber(index);
        }
        Object value = fields.readTweak(index);
        if (value instanceof Vector2f vector) {
            return part == 0 ? vector.x : vector.y;
        }
        if (value instanceof Vector3f vector) {
            return part == 0 ? vector.x : part == 1 ? vector.y : vector.z;
        }
        if (value instanceof Vector4f vector) {
            return part == 0 ? vector.x : part == 1 ? vector.y : part == 2 ? vector.z : vector.w;
        }
        return value instanceof Enum<?> constant ? constant.ordinal() : -1;
    }

    @Override
    public String text() {
        return kind() != Kind.TEXT ? super.text() : fields.readTweak(index) instanceof String text ? text : "";
    }

    @Override
    public @Nullable String setText(String text) {
        if (kind() != Kind.TEXT) {
            return super.setText(text);
        }
        fields.writeTweak(index, text);
        return null;
    }

    @Override
    void write(double[] parts) {
        Object value = fields.readTweak(index);
        if (value instanceof Vector2f vector) {
            vector.set(parts[0], parts[1]);
        } else if (value instanceof Vector3f vector) {
            vector.set(parts[0], parts[1], parts[2]);
        } else if (value instanceof Vector4f vector) {
            vector.set(parts[0], parts[1], parts[2], parts[3]);
        } else if (kind() == Kind.CHOICE) {
            fields.writeTweak(index, constants[(int) parts[0]]);
        } else if (kind() == Kind.BOOLEAN) {
            fields.writeTweak(index, parts[0] != 0);
        } else if (kind() == Kind.INT) {
            fields.writeTweak(index, (int) parts[0]);
        } else if (size() == 1) {
            fields.writeTweak(index, (float) parts[0]);
        }
    }

    private static int sizeOf(@Nullable Object value) {
        return value instanceof Vector4f ? 4 : value instanceof Vector3f ? 3 : value instanceof Vector2f ? 2 : 1;
    }
}
