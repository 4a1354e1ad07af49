package easel.assets.compiler;

import easel.Filter;
import easel.Sampling;
import easel.Wrap;
import easel.gl.Gl;
import easel.model.TextureSlot;
import easel.model.TextureUse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Sorts materials' textures into slots, and lists the model's images. Embedded ones are written out as files. */
final class Textures {
    /** Assimp's types, in the order in which they may claim a slot. */
    private static final List<Map.Entry<Integer, TextureSlot>> SLOTS = List.of(
            Map.entry(Assimp.aiTextureType_DIFFUSE, TextureSlot.BASE_COLOR),
            Map.entry(Assimp.aiTextureType_BASE_COLOR, TextureSlot.BASE_COLOR),
            Map.entry(Assimp.aiTextureType_MAYA_BASE, TextureSlot.BASE_COLOR),
            Map.entry(Assimp.aiTextureType_NORMALS, TextureSlot.NORMAL),
            Map.entry(Assimp.aiTextureType_NORMAL_CAMERA, TextureSlot.NORMAL),
            Map.entry(Assimp.aiTextureType_METALNESS, TextureSlot.METALLIC),
            Map.entry(Assimp.aiTextureType_DIFFUSE_ROUGHNESS, TextureSlot.ROUGHNESS),
            Map.entry(Assimp.aiTextureType_AMBIENT_OCCLUSION, TextureSlot.OCCLUSION),
            Map.entry(Assimp.aiTextureType_LIGHTMAP, TextureSlot.OCCLUSION),
            Map.entry(Assimp.aiTextureType_EMISSIVE, TextureSlot.EMISSIVE),
            Map.entry(Assimp.aiTextureType_EMISSION_COLOR, TextureSlot.EMISSIVE),
            Map.entry(Assimp.aiTextureType_SPECULAR, TextureSlot.SPECULAR),
            Map.entry(Assimp.aiTextureType_OPACITY, TextureSlot.OPACITY),
            Map.entry(Assimp.aiTextureType_HEIGHT, TextureSlot.HEIGHT),
            Map.entry(Assimp.aiTextureType_DISPLACEMENT, TextureSlot.HEIGHT));

    /** What each image is called, by index. */
    final List<String> names = new ArrayList<>();

    private final Map<String, Integer> indices = new HashMap<>();
    private final Map<String, Boolean> normalMaps = new HashMap<>();
    private final List<AITexture> embedded;
    private final Sources sources;
    private final Path output;
    private final Report report;

    Textures(List<AITexture> embedded, Sources sources, Path output, Report report) {
        this.embedded = embedded;
        this.sources = sources;
        this.output = output;
        this.report = report;
    }

    /** {@code made} has the images, from {@link #add}, that take the place of a specular-glossiness material's own. */
    Map<TextureSlot, TextureUse> of(MaterialProperties material, Map<TextureSlot, Integer> made) throws IOException {
        Map<TextureSlot, TextureUse> uses = new EnumMap<>(TextureSlot.class);
        List<String> kept = new ArrayList<>();
        MaterialProperties diffuse = material.ofTexture(Assimp.aiTextureType_DIFFUSE);
        MaterialProperties sampled =
                diffuse.file() != null ? diffuse : material.ofTexture(Assimp.aiTextureType_SPECULAR);
        made.forEach((slot, image) -> uses.put(slot, use(slot, image, sampled)));
        for (Map.Entry<Integer, TextureSlot> candidate : SLOTS) {
            MaterialProperties texture = material.ofTexture(candidate.getKey());
            String reference = texture.file();
            if (reference == null) {
                continue;
            }
            TextureSlot slot = candidate.getValue();
            // Most exporters write a normal map as OBJ's "bump", and repeat an image with alpha as its "map_d".
            if (candidate.getKey() == Assimp.aiTextureType_HEIGHT && isNormalMap(reference)) {
                slot = TextureSlot.NORMAL;
            }
            boolean repeat = slot == TextureSlot.OPACITY && kept.indexOf(reference) == 0;
            if (!repeat && !uses.containsKey(slot)) {
                uses.put(slot, use(slot, indexOf(reference), texture));
                kept.add(reference);
            } else if (made.containsKey(slot)) {
                // A file stays listed, so that it is copied with the model, or named if it is missing.
                if (findEmbedded(reference) == null) {
                    indexOf(reference);
                }
                kept.add(reference);
            }
        }
        for (int type = Assimp.aiTextureType_DIFFUSE; type <= Assimp.aiTextureType_ANISOTROPY; type++) {
            MaterialProperties texture = material.ofTexture(type);
            String kind = Assimp.aiTextureTypeToString(type);
            if (texture.file() != null && !kept.contains(texture.file())) {
                report.dropped("the " + kind + " texture \"" + texture.file() + "\"");
            } else if (texture.layers() > 1) {
                report.dropped("the " + kind + " textures past the first layer");
            }
        }
        return uses;
    }

    /** Lists an image that the compiler made, and gives its index. */
    int add(String name, int width, int height, ByteBuffer rgba) throws IOException {
        String file = "embedded-" + names.size();
        ImageConverter.writePng(width, height, rgba, output.resolve(file));
        names.add(name);
        report.add(Report.Kind.TEXTURE, name, file);
        return names.size() - 1;
    }

    /** Names an image file that the model has, unless a material uses it: as missing if it is, or else as dropped. */
    void unused(String reference) throws IOException {
        if (indices.containsKey(reference)) {
            return;
        }
        if (sources.find(reference).file() == null) {
            sources.read(reference, report);
            indexOf(reference);
        } else {
            report.dropped("the texture \"" + reference + "\", whose use Assimp cannot tell. Export the model as glTF");
        }
    }

    /** What a reference is called in messages. */
    String name(String reference) {
        AITexture texture = findEmbedded(reference);
        if (texture == null) {
            return reference;
        }
        String given = AssimpFiles.text(texture.mFilename());
        return given.isEmpty() ? "embedded image " + embedded.indexOf(texture) : given;
    }

    /** An image's texels. Null if there is none that can be read, which is reported when the image is compiled. */
    @Nullable
    Texels decode(@Nullable String reference) throws IOException {
        if (reference == null) {
            return null;
        }
        AITexture texture = findEmbedded(reference);
        // The time that it takes is the model's, but its notes are given when the image is compiled.
        Report steps = new Report(line -> {
            if (line.kind() == Report.Kind.STEP) {
                report.add(line);
            }
        });
        try {
            ByteBuffer file = texture == null
                    ? sources.read(reference, report)
                    : texture.mHeight() == 0 ? data(texture, texture.mWidth()) : null;
            return file == null || RadianceFile.matches(file) ? null : ImageConverter.decode(file, steps);
        } catch (BadAsset unreadable) {
            return null;
        }
    }

    private static TextureUse use(TextureSlot slot, int image, MaterialProperties texture) {
        int minFilter = texture.integer(Assimp._AI_MATKEY_GLTF_MAPPINGFILTER_MIN_BASE, Gl.LINEAR_MIPMAP_LINEAR);
        int magFilter = texture.integer(Assimp._AI_MATKEY_GLTF_MAPPINGFILTER_MAG_BASE, Gl.LINEAR);
        Sampling sampling = new Sampling(
                withinLevel(minFilter),
                withinLevel(magFilter),
                betweenLevels(minFilter),
                wrap(texture.integer(Assimp._AI_MATKEY_MAPPINGMODE_U_BASE, Assimp.aiTextureMapMode_Wrap)),
                wrap(texture.integer(Assimp._AI_MATKEY_MAPPINGMODE_V_BASE, Assimp.aiTextureMapMode_Wrap)),
                1,
                null);
        return new TextureUse(slot, image, texture.uvSet(), sampling);
    }

    private static Filter withinLevel(int glFilter) {
        return switch (glFilter) {
            case Gl.NEAREST, Gl.NEAREST_MIPMAP_NEAREST, Gl.NEAREST_MIPMAP_LINEAR -> Filter.NEAREST;
            default -> Filter.LINEAR;
        };
    }

    private static @Nullable Filter betweenLevels(int glFilter) {
        return switch (glFilter) {
            case Gl.NEAREST, Gl.LINEAR -> null;
            case Gl.NEAREST_MIPMAP_NEAREST, Gl.LINEAR_MIPMAP_NEAREST -> Filter.NEAREST;
            default -> Filter.LINEAR;
        };
    }

    private static Wrap wrap(int mode) {
        return switch (mode) {
            case Assimp.aiTextureMapMode_Clamp, Assimp.aiTextureMapMode_Decal -> Wrap.CLAMP;
            case Assimp.aiTextureMapMode_Mirror -> Wrap.MIRROR;
            default -> Wrap.REPEAT;
        };
    }

    private int indexOf(String reference) throws IOException {
        Integer known = indices.get(reference);
        if (known != null) {
            return known;
        }
        int index = names.size();
        indices.put(reference, index);
        AITexture texture = findEmbedded(reference);
        String file = texture == null ? "" : "embedded-" + index;
        String name = name(reference);
        if (texture != null) {
            write(texture, output.resolve(file));
        }
        names.add(name);
        report.add(Report.Kind.TEXTURE, name, file);
        return index;
    }

    /** glTF refers to an embedded image as "*0", and FBX by the path that it once had. */
    private @Nullable AITexture findEmbedded(String reference) {
        for (int i = 0; i < embedded.size(); i++) {
            if (reference.equals("*" + i)
                    || reference.equals(AssimpFiles.text(embedded.get(i).mFilename()))) {
                return embedded.get(i);
            }
        }
        return embedded.stream()
                .filter(texture ->
                        lastName(reference).equalsIgnoreCase(lastName(AssimpFiles.text(texture.mFilename()))))
                .findFirst()
                .orElse(null);
    }

    private static String lastName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** Assimp holds either a file's bytes, with a height of 0, or texels as BGRA. */
    private static void write(AITexture texture, Path file) throws IOException {
        if (texture.mHeight() == 0) {
            ImageConverter.write(List.of(data(texture, texture.mWidth())), file);
            return;
        }
        Limits.checkImage(texture.mWidth(), texture.mHeight());
        ByteBuffer bgra = data(texture, 4 * texture.mWidth() * texture.mHeight());
        ByteBuffer rgba = ByteBuffer.allocateDirect(bgra.limit()).put(0, bgra, 0, bgra.limit());
        for (int at = 0; at < rgba.limit(); at += 4) {
            rgba.put(at, bgra.get(at + 2)).put(at + 2, bgra.get(at));
        }
        ImageConverter.writePng(texture.mWidth(), texture.mHeight(), rgba, file);
    }

    private static ByteBuffer data(AITexture texture, int size) {
        long address = MemoryUtil.memGetAddress(texture.address() + AITexture.PCDATA);
        return address == MemoryUtil.NULL ? ByteBuffer.allocateDirect(0) : MemoryUtil.memByteBuffer(address, size);
    }

    private boolean isNormalMap(String reference) throws IOException {
        if (!normalMaps.containsKey(reference)) {
            Texels texels = decode(reference);
            normalMaps.put(reference, texels != null && isMostlyBlue(texels));
        }
        return normalMaps.getOrDefault(reference, false);
    }

    /** Normals average out near (128, 128, 255), and heights are gray. */
    private static boolean isMostlyBlue(Texels texels) {
        long lead = 0;
        for (int pixel = 0; pixel < texels.pixels(); pixel++) {
            lead += texels.getByte(pixel, 2) - Math.max(texels.getByte(pixel, 0), texels.getByte(pixel, 1));
        }
        return lead > 40L * texels.pixels();
    }
}
