package easel.tweak;

import easel.Pipeline;
import easel.ShaderProperty;
import easel.Texture;
import easel.camera.Camera;
import easel.mesh.Material;
import easel.script.Scripts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a scene's fields, nearest first, and makes a control for all that can have one. */
final class Walk {
    /** Past this many objects, a scene's fields are its data and not its settings. */
    static final int MOST_OBJECTS = 1000;

    final List<Control> controls = new ArrayList<>();
    final List<String> problems = new ArrayList<>();

    private final List<Object> objects = new ArrayList<>();
    private final List<String> paths = new ArrayList<>();
    private final List<Pipeline> behindMaterials = new ArrayList<>();
    private boolean full;

    /** {@code pipelines} are all that have properties. One that no field leads to is named by its label. */
    Walk(Object scene, List<Pipeline> pipelines) {
        reach("", -1, scene);
        for (int i = 0; i < objects.size(); i++) {
            enter(paths.get(i), objects.get(i));
        }
        addPipelines(pipelines);
        if (full) {
            problems.add("Only the scene's first " + MOST_OBJECTS + " objects were searched for tweaks.");
        }
    }

    /** The compiler gives a page another body for this, which only casts. */
    private static @Nullable Fields fieldsOf(Object object) {
        return ReflectedFields.of(object);
    }

    /** It does not go into an array of arrays: TeaVM loses track of a variable's types once it holds its own elements. */
    private void reachAll(String path, @Nullable Object value) {
        int index = 0;
        if (value instanceof Object[] array) {
            for (Object element : array) {
                reach(path, index++, element);
            }
        } else if (value instanceof List<?> list) {
            for (Object element : list) {
                reach(path, index++, element);
            }
        } else {
            reach(path, -1, value);
        }
    }

    private void reach(String path, int index, @Nullable Object object) {
        if (!full && object != null && isOfInterest(object) && placeOf(object) < 0) {
            full = objects.size() == MOST_OBJECTS;
            if (!full) {
                add(index < 0 ? path : path + "[" + index + "]", object);
            }
        }
    }

    private static boolean isOfInterest(Object object) {
        return object instanceof Camera
                || object instanceof Material
                || object instanceof Pipeline
                || object instanceof Scripts
                || fieldsOf(object) != null;
    }

    private void add(String path, Object object) {
        // A label or a behavior's name may hold what would end a name in the saved values.
        char[] letters = path.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = "=#\"\r\n".indexOf(letters[i]) < 0 ? letters[i] : '_';
        }
        String name = new String(letters).trim();
        String unique = name;
        for (int number = 2; paths.contains(unique); number++) {
            unique = name + " " + number;
        }
        paths.add(unique);
        objects.add(object);
    }

    /** By identity, since a record's {@code equals} would take two like lamps for one. */
    @SuppressWarnings("ReferenceEquality")
    private int placeOf(Object object) {
        int place = objects.size() - 1;
        while (place >= 0 && objects.get(place) != object) {
            place--;
        }
        return place;
    }

    private void enter(String path, Object object) {
        if (object instanceof Camera camera) {
            controls.add(new PoseControl(camera, path));
        } else if (object instanceof Material material) {
            behindMaterials.add(material.pipeline());
            addProperties(path, material, material.pipeline());
        } else if (object instanceof Scripts scripts) {
            scripts.forEachBehavior((name, behavior) -> reach(name, -1, behavior));
        }
        Fields fields = fieldsOf(object);
        if (fields != null) {
            fields.listTweaks(new Place(object, path, fields));
        }
    }

    private void addPipelines(List<Pipeline> pipelines) {
        for (Pipeline pipeline : pipelines) {
            if (!pipeline.isClosed() && !behindMaterials.contains(pipeline)) {
                int place = placeOf(pipeline);
                if (place < 0) {
                    place = objects.size();
                    add(pipeline.label(), pipeline);
                }
                addProperties(paths.get(place), pipeline, pipeline);
            }
        }
    }

    private void addProperties(String group, Object owner, Pipeline pipeline) {
        for (ShaderProperty property : pipeline.properties()) {
            if (property.type().isSampler()) {
                addTexture(group, owner, property);
            } else {
                controls.add(new PropertyControl(owner, group, property));
            }
        }
    }

    private void addTexture(String group, Object owner, ShaderProperty property) {
        Texture texture = TextureControl.textureOf(owner, property);
        if (texture != null && !texture.isClosed()) {
            controls.add(TextureControl.of(owner, group, property, texture));
        }
    }

    /** One object of the scene's own, while its fields are listed. */
    final class Place implements Fields.Listener {
        final Object owner;
        final String path;
        final Fields fields;

        Place(Object owner, String path, Fields fields) {
            this.owner = owner;
            this.path = path;
            this.fields = fields;
        }

        @Override
        public void tweak(
                int index, String name, Control.Kind kind, float min, float max, Object @Nullable [] constants) {
            if (kind == Control.Kind.BUTTON) {
                controls.add(new ButtonControl(this, index, isTaken(pathTo(name)) ? name + "()" : name));
            } else if (fields.readTweak(index) == null && constants == null && kind != Control.Kind.TEXT) {
                problems.add("@Tweak field " + pathTo(name) + " is null, so it has no control. Give it a vector.");
            } else {
                controls.add(new FieldControl(
                        this, index, name, kind, min, max, constants == null ? new Object[0] : constants));
            }
        }

        @Override
        public void holder(String name, @Nullable Object value) {
            reachAll(pathTo(name), value);
        }

        /** A field and a method may have the same name. */
        private boolean isTaken(String name) {
            for (Control control : controls) {
                if (control.name().equals(name)) {
                    return true;
                }
            }
            return false;
        }

        private String pathTo(String field) {
            return path.isEmpty() ? field : path + "." + field;
        }
    }
}
