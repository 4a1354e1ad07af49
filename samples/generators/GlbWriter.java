package generators;

import static generators.GlbFile.FLOAT;
import static generators.GlbFile.UNSIGNED_BYTE;
import static generators.GlbFile.UNSIGNED_SHORT;
import static generators.GlbFile.object;
import static generators.Motion.numbers;

import generators.Solid.Corner;
import generators.Solid.Grip;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes a tree of things as binary glTF 2.0, with its materials, skin and clips. */
final class GlbWriter {
    private final GlbFile file = new GlbFile();
    private final IdentityHashMap<Solid, Integer> meshes = new IdentityHashMap<>();
    private final Map<Finish, Integer> materials = new HashMap<>();
    private final Map<String, Integer> nodes = new HashMap<>();
    private final Map<String, Vec> places = new HashMap<>();
    private boolean grained;

    private GlbWriter() {}

    static byte[] write(Thing root) throws IOException {
        return write(root, List.of(), List.of());
    }

    /** @param joints the names of the nodes that grips refer to by number. At rest, none is turned or scaled. */
    static byte[] write(Thing root, List<String> joints, List<Motion> clips) throws IOException {
        GlbWriter writer = new GlbWriter();
        GlbFile file = writer.file;
        file.add("scenes", object("nodes", List.of(writer.node(root, Vec.ZERO))));
        if (!joints.isEmpty()) {
            writer.skin(joints);
        }
        clips.forEach(writer::animation);
        if (writer.grained) {
            int image = file.add("images", object("bufferView", file.view(Grain.jpeg()), "mimeType", "image/jpeg"));
            file.add("textures", object("source", image));
        }
        return file.bytes();
    }

    private int node(Thing thing, Vec parentPlace) {
        Vec place = parentPlace.plus(thing.position());
        Map<String, Object> node = object("name", thing.name(), "translation", numbers(thing.position()));
        node.put("rotation", Motion.quaternion(Vec.Y.times(thing.heading())));
        node.put("scale", List.of(thing.size(), thing.size(), thing.size()));
        int index = file.add("nodes", node);
        nodes.put(thing.name(), index);
        places.put(thing.name(), place);
        if (!thing.solid().faces().isEmpty()) {
            node.put("mesh", meshes.computeIfAbsent(thing.solid(), solid -> mesh(thing.name(), solid)));
            if (isSkinned(thing.solid().faces().get(0).a())) {
                node.put("skin", 0);
            }
        }
        if (!thing.children().isEmpty()) {
            node.put("children", each(thing.children(), child -> node(child, place)));
        }
        return index;
    }

    private int mesh(String name, Solid solid) {
        List<Object> primitives = new ArrayList<>();
        solid.byFinish().forEach((finish, corners) -> primitives.add(primitive(finish, corners)));
        return file.add("meshes", object("name", name, "primitives", primitives));
    }

    private Object primitive(Finish finish, List<Corner> corners) {
        Map<Corner, Integer> numbered = new LinkedHashMap<>();
        List<List<Double>> indices =
                each(corners, it -> List.of((double) numbered.computeIfAbsent(it, key -> numbered.size())));
        List<Corner> vertices = List.copyOf(numbered.keySet());
        if (vertices.size() > 65535) {
            throw new IllegalArgumentException("A mesh has " + vertices.size() + " vertices. Split it.");
        }
        Map<String, Object> attributes = object();
        attributes.put("POSITION", floats(each(vertices, it -> numbers(it.position()))));
        attributes.put("NORMAL", floats(each(vertices, it -> numbers(it.normal()))));
        // A white material stands for vertex colors, and those models have no textures.
        if (finish.color() == Solid.PAINT.color()) {
            attributes.put("COLOR_0", file.accessor(each(vertices, it -> rgba(it.color())), UNSIGNED_BYTE, true));
        } else {
            attributes.put("TEXCOORD_0", floats(each(vertices, it -> List.of(it.u(), 1 - it.v()))));
        }
        if (isSkinned(vertices.get(0))) {
            List<Grip> grips = each(vertices, Corner::grip);
            List<List<Double>> joints = each(grips, it -> List.of((double) it.first(), (double) it.second(), 0.0, 0.0));
            attributes.put("JOINTS_0", file.accessor(joints, UNSIGNED_BYTE, false));
            attributes.put("WEIGHTS_0", floats(each(grips, it -> List.of(1 - it.fraction(), it.fraction(), 0.0, 0.0))));
        }
        Map<String, Object> primitive = object("attributes", attributes);
        primitive.put("indices", file.accessor(indices, UNSIGNED_SHORT, false));
        primitive.put("material", materials.computeIfAbsent(finish, this::material));
        return primitive;
    }

    private int material(Finish finish) {
        Map<String, Object> surface = object("baseColorFactor", rgba(finish.color()));
        surface.putAll(object("metallicFactor", finish.metallic(), "roughnessFactor", finish.roughness()));
        if (finish.grained()) {
            surface.put("baseColorTexture", object("index", 0));
            grained = true;
        }
        Map<String, Object> material = object("name", finish.name(), "pbrMetallicRoughness", surface);
        material.put("emissiveFactor", numbers(Finish.linear(finish.glows() ? finish.color() : 0)));
        return file.add("materials", material);
    }

    private void skin(List<String> joints) {
        List<List<Double>> inverseBinds = each(joints, joint -> {
            Vec at = Objects.requireNonNull(places.get(joint), joint);
            return List.of(1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, -at.x(), -at.y(), -at.z(), 1.0);
        });
        file.add("skins", object("joints", each(joints, this::indexOf), "inverseBindMatrices", floats(inverseBinds)));
    }

    private void animation(Motion clip) {
        int times = floats(IntStream.rangeClosed(0, clip.steps)
                .mapToObj(step -> List.of(clip.seconds * step / clip.steps))
                .toList());
        List<Object> samplers = new ArrayList<>();
        List<Object> channels = new ArrayList<>();
        for (Motion.Curve curve : clip.curves) {
            Object target = object("node", indexOf(curve.node()), "path", curve.property());
            channels.add(object("sampler", samplers.size(), "target", target));
            samplers.add(object("input", times, "output", floats(curve.keys())));
        }
        file.add("animations", object("name", clip.name, "samplers", samplers, "channels", channels));
    }

    private int indexOf(String node) {
        return Objects.requireNonNull(nodes.get(node), node);
    }

    private int floats(List<List<Double>> rows) {
        return file.accessor(rows, FLOAT, false);
    }

    private static boolean isSkinned(Corner corner) {
        return !corner.grip().equals(Grip.NONE);
    }

    private static List<Double> rgba(int color) {
        Vec linear = Finish.linear(color);
        return List.of(linear.x(), linear.y(), linear.z(), 1.0);
    }

    private static <A, B> List<B> each(List<A> items, Function<A, B> change) {
        return items.stream().map(change).toList();
    }
}
