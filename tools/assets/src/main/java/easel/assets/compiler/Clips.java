package easel.assets.compiler;

import easel.model.Clip;
import easel.model.Node;
import easel.model.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIMeshMorphAnim;
import org.lwjgl.assimp.AIMeshMorphKey;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIVectorKey;
import org.lwjgl.assimp.Assimp;

/** Turns Assimp's animations into clips that are timed in seconds, and have only linear and stepped tracks. */
final class Clips {
    /** What Assimp's own viewer assumes of a file that does not say. */
    private static final double DEFAULT_TICKS_PER_SECOND = 25;

    /** What Assimp takes off every key of an FBX clip that states no start and moves only morph targets. */
    private static final double FBX_NO_START = 1e10;

    private static final int SPLINE_KEYS_PER_SECOND = 60;
    private static final int MOST_KEYS_PER_SPLINE = 64;

    /** The keys of one morph target's weight, on the node that Assimp has this name for. */
    record MorphChannel(String node, int morph, List<Key> keys) {}

    /** A value at a time in seconds, with one of Assimp's kinds of interpolation. */
    static final class Key {
        final float time;
        final int interpolation;
        final float[] value;

        Key(double time, int interpolation, float... value) {
            this.time = (float) time;
            this.interpolation = interpolation;
            this.value = value;
        }
    }

    private Clips() {}

    static Set<String> animatedNodes(List<AIAnimation> animations) {
        Set<String> names = new HashSet<>();
        for (AIAnimation animation : animations) {
            channels(animation).forEach(channel -> names.add(AssimpFiles.text(channel.mNodeName())));
        }
        return names;
    }

    /** {@code gltf} gives a glTF file's morph channels, of which Assimp misreads splines, steps and negative weights. */
    static List<Clip> convert(List<AIAnimation> animations, @Nullable GltfScene gltf, NodeTree tree, Report report) {
        List<Clip> clips = new ArrayList<>();
        for (int index = 0; index < animations.size(); index++) {
            AIAnimation animation = animations.get(index);
            if (animation.mNumMeshChannels() > 0) {
                report.dropped("animation that swaps whole meshes");
            }
            double rate = animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : DEFAULT_TICKS_PER_SECOND;
            List<Track> tracks = new ArrayList<>();
            for (AINodeAnim channel : channels(animation)) {
                Node node = tree.find(AssimpFiles.text(channel.mNodeName()));
                if (node == null) {
                    report.dropped("the animation of nodes that are not in the scene");
                    continue;
                }
                add(tracks, node, Track.Property.TRANSLATION, 0, vectors(channel.mPositionKeys(), rate));
                add(tracks, node, Track.Property.ROTATION, 0, rotations(channel.mRotationKeys(), rate));
                add(tracks, node, Track.Property.SCALE, 0, vectors(channel.mScalingKeys(), rate));
            }
            for (MorphChannel channel : gltf == null ? morphChannels(animation, rate) : gltf.morphChannels(index)) {
                Node node = tree.find(channel.node);
                if (node == null
                        || channel.morph < 0
                        || channel.morph >= node.morphs().size()) {
                    report.dropped("the animation of morph targets that are not in the scene");
                } else {
                    add(tracks, node, Track.Property.MORPH_WEIGHT, channel.morph, channel.keys);
                }
            }
            float duration = 0;
            for (Track track : tracks) {
                duration = Math.max(duration, track.times()[track.times().length - 1]);
            }
            tracks.replaceAll(Clips::withoutRepeats);
            String name = AssimpFiles.text(animation.mName());
            if (!tracks.isEmpty()) {
                clips.add(new Clip(name.isEmpty() ? "clip " + clips.size() : name, duration, tracks));
            }
        }
        return clips;
    }

    private static List<AINodeAnim> channels(AIAnimation animation) {
        return AssimpImport.all(animation.mChannels(), AINodeAnim::create);
    }

    /** Each of Assimp's keys lists only the targets that are keyed at its time. */
    private static List<MorphChannel> morphChannels(AIAnimation animation, double rate) {
        List<MorphChannel> result = new ArrayList<>();
        for (AIMeshMorphAnim channel : AssimpImport.all(animation.mMorphMeshChannels(), AIMeshMorphAnim::create)) {
            // For FBX, the number of the node's geometry follows its name.
            String node = AssimpFiles.text(channel.mName()).replaceFirst("\\*\\d+$", "");
            Map<Integer, List<Key>> byMorph = new TreeMap<>();
            for (int k = 0; k < channel.mNumKeys(); k++) {
                AIMeshMorphKey key = channel.mKeys().get(k);
                double ticks = key.mTime() < -FBX_NO_START / 2 ? key.mTime() + FBX_NO_START : key.mTime();
                for (int i = 0; i < key.mNumValuesAndWeights(); i++) {
                    float weight = (float) key.mWeights().get(i);
                    byMorph.computeIfAbsent(key.mValues().get(i), morph -> new ArrayList<>())
                            .add(new Key(ticks / rate, Assimp.aiAnimInterpolation_Linear, weight));
                }
            }
            byMorph.forEach((morph, keys) -> result.add(new MorphChannel(node, morph, keys)));
        }
        return result;
    }

    private static List<Key> vectors(AIVectorKey.@Nullable Buffer source, double rate) {
        List<Key> keys = new ArrayList<>();
        for (AIVectorKey key : source == null ? List.<AIVectorKey>of() : source) {
            var value = key.mValue();
            keys.add(new Key(key.mTime() / rate, key.mInterpolation(), value.x(), value.y(), value.z()));
        }
        return keys;
    }

    private static List<Key> rotations(AIQuatKey.@Nullable Buffer source, double rate) {
        List<Key> keys = new ArrayList<>();
        for (AIQuatKey key : source == null ? List.<AIQuatKey>of() : source) {
            var value = key.mValue();
            keys.add(new Key(key.mTime() / rate, key.mInterpolation(), value.x(), value.y(), value.z(), value.w()));
        }
        return keys;
    }

    private static void add(List<Track> tracks, Node node, Track.Property property, int morph, List<Key> source) {
        if (source.isEmpty()) {
            return;
        }
        int interpolation = source.get(0).interpolation;
        boolean spline = interpolation == Assimp.aiAnimInterpolation_Cubic_Spline && source.size() % 3 == 0;
        List<Key> keys = spline ? alongSpline(source) : source;
        if (property == Track.Property.ROTATION) {
            keys.forEach(key -> normalize(key.value));
        }
        keys.removeIf(key -> !Float.isFinite(key.time) || !Float.isFinite(squaredLength(key.value)));
        keys.sort(Comparator.comparingDouble(key -> key.time));
        float[] times = new float[keys.size()];
        float[] values = new float[keys.size() * property.width()];
        for (int i = 0; i < times.length; i++) {
            times[i] = keys.get(i).time;
            System.arraycopy(keys.get(i).value, 0, values, i * property.width(), property.width());
        }
        if (times.length > 0) {
            tracks.add(
                    new Track(node, property, morph, interpolation == Assimp.aiAnimInterpolation_Step, times, values));
        }
    }

    /** Samples glTF's Hermite spline, of which Assimp gives three keys a time: slope in, value, and slope out. */
    private static List<Key> alongSpline(List<Key> triples) {
        List<Key> keys = new ArrayList<>();
        for (int from = 1; from + 3 < triples.size(); from += 3) {
            Key start = triples.get(from);
            Key end = triples.get(from + 3);
            float span = end.time - start.time;
            int count = Math.max(1, Math.min(MOST_KEYS_PER_SPLINE, Math.round(span * SPLINE_KEYS_PER_SECOND)));
            for (int i = 0; i < count; i++) {
                float t = (float) i / count;
                float eased = t * t * (3 - 2 * t);
                float[] value = new float[start.value.length];
                for (int c = 0; c < value.length; c++) {
                    float slopes = (1 - t) * triples.get(from + 1).value[c] - t * triples.get(from + 2).value[c];
                    value[c] = (1 - eased) * start.value[c] + eased * end.value[c] + span * t * (1 - t) * slopes;
                }
                keys.add(new Key(start.time + t * span, Assimp.aiAnimInterpolation_Linear, value));
            }
        }
        keys.add(triples.get(triples.size() - 2));
        return keys;
    }

    /** Exporters often key every joint at every frame, though most never move. */
    private static Track withoutRepeats(Track track) {
        int width = track.property().width();
        float[] values = track.values();
        for (int i = width; i < values.length; i++) {
            if (values[i] != values[i - width]) {
                return track;
            }
        }
        return new Track(
                track.node(), track.property(), track.morph(), true, new float[1], Arrays.copyOf(values, width));
    }

    private static void normalize(float[] value) {
        float length = (float) Math.sqrt(squaredLength(value));
        for (int i = 0; i < value.length; i++) {
            value[i] /= length;
        }
    }

    private static float squaredLength(float[] value) {
        float sum = 0;
        for (float component : value) {
            sum += component * component;
        }
        return sum;
    }
}
