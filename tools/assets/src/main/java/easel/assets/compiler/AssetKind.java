package easel.assets.compiler;

import java.util.Locale;
import java.util.Set;

/** What a file is taken for, by its name. */
public enum AssetKind {
    MODEL,
    IMAGE,
    FONT,
    /** Anything else, which ships as it is. */
    DATA;

    /** Assimp's, less those such as .xml and .raw that a scene's own data is as likely to have, plus some to refuse. */
    private static final Set<String> MODELS = words("""
            3d 3ds 3mf ac ac3d acc amf ase ask assbin b3d blend bsp bvh cob csm dae dxf enff fbx glb gltf hmp ifc
            ifczip iqm irr irrmesh lwo lws lxo md2 md3 md5anim md5camera md5mesh mdc mdl mesh mot ms3d ndo nff obj off
            ogex pk3 ply pmx q3o q3s sib smd step stl stp ter uc vrm vta x x3d x3db xgl zae zgl
            c4d max skp usd usda usdc usdz wrl""");

    /** What is read, then formats that are known only so that they can be refused by name. */
    private static final Set<String> IMAGES = words("""
            png jpg jpeg jpe jfif bmp tga gif psd hdr pic ppm pgm pnm webp exr ktx2 basis
            avif dds heic heif ico jxl ktx svg tif tiff""");

    /** The last two are known only so that they can be refused. */
    private static final Set<String> FONTS = words("ttf otf ttc woff woff2");

    /** The kind of a file with this name, in any letter case. */
    public static AssetKind of(String name) {
        String extension = extension(name);
        if (MODELS.contains(extension) || name.toLowerCase(Locale.ROOT).endsWith(".mesh.xml")) {
            return MODEL;
        }
        return IMAGES.contains(extension) ? IMAGE : FONTS.contains(extension) ? FONT : DATA;
    }

    /** What follows the last dot, in lower case. */
    static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
