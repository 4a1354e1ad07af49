package easel.assets;

import easel.gl.BlockLayout;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.Rule;
import easel.gl.ShaderCode;
import easel.gl.Variable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene's shaders as its build left them: validated, with includes in place, one stage for each variant.
 *
 * <p>Every published page holds this reader, so the file is only whole numbers, seven bits to a byte with the lowest
 * first. A list is its length and its items; a text is a list of characters.
 *
 * @hidden
 */
public final class ShaderCatalog {
    /** The catalog's name in a scene's manifest. */
    public static final String FILE = "shaders.catalog";

    private final List<Entry> entries = new ArrayList<>();
    private final byte[] bytes;
    private final @Nullable Assets assets;
    private int position;

    ShaderCatalog(byte[] bytes, @Nullable Assets assets) {
        this.assets = assets;
        this.bytes = bytes;
        while (position < bytes.length) {
            entries.add(new Entry(
                    texts(),
                    texts(),
                    new ShaderCode(
                            text(),
                            number(),
                            text(),
                            variables(),
                            blocks(),
                            variables(),
                            variables(),
                            texts(),
                            texts()),
                    position));
            // The properties follow, as one text, which only a page that has some can read.
            text();
        }
    }

    /** Reads the file that the build wrote. */
    public static ShaderCatalog read(byte[] bytes) {
        return new ShaderCatalog(bytes, null);
    }

    /** The catalog of a scene that has no shader files. */
    public static ShaderCatalog empty() {
        return read(new byte[0]);
    }

    /** For the build: the file of a catalog that holds only some shaders, and the vertex shaders that they pair with. */
    public byte[] only(Collection<String> names) {
        List<String> kept = new ArrayList<>(names);
        for (Entry entry : entries) {
            if (names.contains(entry.code.name())) {
                kept.addAll(entry.vertices);
            }
        }
        ByteBuffer file = ByteBuffer.allocate(bytes.length);
        int start = 0;
        for (Entry entry : entries) {
            // An entry ends where its annotations do.
            annotations(entry);
            if (kept.contains(entry.code.name())) {
                file.put(bytes, start, position - start);
            }
            start = position;
        }
        return Arrays.copyOf(file.array(), file.position());
    }

    /**
     * The two stages of a declared pair, the vertex stage first.
     *
     * @param defines those of one {@code // variant:} line, in any order, each {@code NAME} or {@code NAME=VALUE}
     */
    public List<ShaderCode> pair(String vertex, String fragment, String... defines) {
        Entry first = find(vertex);
        Entry second = find(fragment, defines);
        if (first.code.stage() != Gl.VERTEX_SHADER || second.code.stage() != Gl.FRAGMENT_SHADER) {
            throw Rule.SHADER_PAIR.broken("a pair is a vertex shader and then a fragment shader, not \"" + vertex
                    + "\" and \"" + fragment + "\".");
        }
        if (!second.vertices.contains(vertex)) {
            throw Rule.SHADER_PAIR.broken("\"" + fragment + "\" does not pair with \"" + vertex
                    + "\". List its vertex shaders in it:" + joined("\n// vertex: ", second.vertices)
                    + "\n// vertex: " + vertex);
        }
        List<ShaderCode> stages = new ArrayList<>();
        stages.add(stage(vertex, defines));
        stages.add(second.code);
        return stages;
    }

    /** One stage. A vertex shader has the variants of the fragment shaders that pair with it. */
    public ShaderCode stage(String name, String... defines) {
        return find(name, defines).code;
    }

    /** A new list of the uniforms that one stage annotates. */
    public List<PropertyCode> properties(String name, String... defines) {
        return properties(find(name, defines));
    }

    /** The annotated uniforms of every stage. */
    public List<PropertyCode> allProperties() {
        List<PropertyCode> all = new ArrayList<>();
        for (Entry entry : entries) {
            all.addAll(properties(entry));
        }
        return all;
    }

    private List<PropertyCode> properties(Entry entry) {
        position = entry.propertiesAt;
        // The length of the text is how many numbers they are made of.
        number();
        List<PropertyCode> properties = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            String name = text();
            GlslType type = GlslType.of(number());
            double[] value = new double[number()];
            for (int i = 0; i < value.length; i++) {
                value[i] = floatBits();
            }
            properties.add(new PropertyCode(name, type, value, floatBits(), floatBits(), number() == 1, text()));
        }
        return properties;
    }

    private float floatBits() {
        return Float.intBitsToFloat(number() << 16 | number());
    }

    /**
     * For live reload: what has become of a stage that an older catalog gave out. Null if its file, its variant or one
     * of its pairs is gone, or if its annotations have changed.
     */
    @SuppressWarnings("ReferenceEquality")
    public @Nullable ShaderCode successorOf(ShaderCode code, ShaderCatalog older) {
        for (Entry old : older.entries) {
            if (old.code == code) {
                for (Entry entry : entries) {
                    if (entry.code.name().equals(code.name()) && entry.defines.equals(old.defines)) {
                        boolean alike = entry.vertices.containsAll(old.vertices)
                                && annotations(entry).equals(older.annotations(old));
                        return alike ? entry.code : null;
                    }
                }
            }
        }
        return null;
    }

    private String annotations(Entry entry) {
        position = entry.propertiesAt;
        return text();
    }

    private Entry find(String name, String... defines) {
        List<String> wanted = new ArrayList<>();
        for (String define : defines) {
            addOnce(wanted, define);
        }
        List<String> names = new ArrayList<>();
        @Nullable Entry otherVariant = null;
        for (Entry entry : entries) {
            if (entry.code.name().equals(name)) {
                // Not containsAll, which would bring into a page the equals of every class that is in any list.
                boolean same = entry.defines.size() == wanted.size();
                for (String define : defines) {
                    same &= entry.defines.contains(define);
                }
                if (same) {
                    return entry;
                }
                otherVariant = entry;
            }
            addOnce(names, entry.code.name());
        }
        if (otherVariant == null) {
            throw Rule.ASSET_MISSING.broken(
                    assets == null
                            ? Assets.noSuch("shader", name, names)
                            : assets.source().whyMissing("shader", name, names));
        }
        throw Rule.SHADER_PAIR.broken("\"" + name + "\" has no such variant. Add this line to "
                + (otherVariant.code.stage() == Gl.VERTEX_SHADER ? "its fragment shader" : "it")
                + ":\n// variant:" + joined(" ", wanted));
    }

    private static void addOnce(List<String> list, String item) {
        if (!list.contains(item)) {
            list.add(item);
        }
    }

    private static String joined(String prefix, List<String> items) {
        StringBuilder text = new StringBuilder();
        for (String item : items) {
            text.append(prefix).append(item);
        }
        return text.toString();
    }

    private List<BlockLayout> blocks() {
        List<BlockLayout> blocks = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            List<BlockLayout.Member> members = new ArrayList<>();
            blocks.add(new BlockLayout(text(), number(), members));
            for (int membersLeft = number(); membersLeft > 0; membersLeft--) {
                members.add(new BlockLayout.Member(text(), GlslType.of(number()), number(), number(), number() == 1));
            }
        }
        return blocks;
    }

    private List<Variable> variables() {
        List<Variable> variables = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            variables.add(new Variable(text(), GlslType.of(number()), number(), number() - 1));
        }
        return variables;
    }

    private List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            texts.add(text());
        }
        return texts;
    }

    private String text() {
        char[] characters = new char[number()];
        for (int i = 0; i < characters.length; i++) {
            characters[i] = (char) number();
        }
        return new String(characters);
    }

    private int number() {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = bytes[position++];
            value |= (part & 0x7f) << shift;
            if (part >= 0) {
                return value;
            }
        }
    }

    /** One variant of one stage; {@code vertices} are the vertex shaders that a fragment stage pairs with. */
    private record Entry(List<String> defines, List<String> vertices, ShaderCode code, int propertiesAt) {}
}
