package easel.shaders.language;

import easel.gl.GlslType;
import easel.shaders.preprocessor.Token;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The words that a shader cannot use as names. */
final class Vocabulary {
    static final Map<String, GlslType> TYPES = types();
    static final Set<String> PRECISIONS = words("lowp mediump highp");

    private static final Set<String> KEYWORDS = words("""
            const uniform layout centroid flat smooth break continue do for while switch case default if else in out
            inout void true false invariant discard return lowp mediump highp precision struct""");

    private static final Set<String> RESERVED = words("""
            attribute varying coherent volatile restrict readonly writeonly resource atomic_uint noperspective patch
            sample subroutine common partition active asm class union enum typedef template this goto inline noinline
            public static extern external interface long short double half fixed unsigned superp input output filter
            sizeof cast namespace using hvec2 hvec3 hvec4 dvec2 dvec3 dvec4 fvec2 fvec3 fvec4
            image1D image2D image3D imageCube image1DArray image2DArray imageBuffer
            iimage1D iimage2D iimage3D iimageCube iimage1DArray iimage2DArray iimageBuffer
            uimage1D uimage2D uimage3D uimageCube uimage1DArray uimage2DArray uimageBuffer
            image1DShadow image2DShadow image1DArrayShadow image2DArrayShadow
            sampler1D sampler1DArray sampler2DRect samplerBuffer sampler2DMS sampler2DMSArray
            isampler1D isampler1DArray isampler2DRect isamplerBuffer isampler2DMS isampler2DMSArray
            usampler1D usampler1DArray usampler2DRect usamplerBuffer usampler2DMS usampler2DMSArray
            sampler1DShadow sampler1DArrayShadow sampler2DRectShadow sampler3DRect samplerExternalOES""");

    private Vocabulary() {}

    static Set<String> words(String list) {
        return Set.of(list.split("\\s+", -1));
    }

    static boolean isName(Token token) {
        String word = token.text();
        return token.kind() == Token.Kind.WORD
                && !KEYWORDS.contains(word)
                && !TYPES.containsKey(word)
                && !isReserved(token);
    }

    static boolean isReserved(Token token) {
        return RESERVED.contains(token.text());
    }

    /** Why a name cannot be declared; empty if it can. */
    static String whyUndeclarable(String name) {
        for (String prefix : new String[] {"gl_", "webgl_", "_webgl_"}) {
            if (name.startsWith(prefix)) {
                return "names that start with " + prefix + " are reserved";
            }
        }
        return name.contains("__") ? "names with two underscores in a row are reserved" : "";
    }

    private static Map<String, GlslType> types() {
        Map<String, GlslType> types =
                new HashMap<>(Map.of("mat2x2", GlslType.MAT2, "mat3x3", GlslType.MAT3, "mat4x4", GlslType.MAT4));
        for (GlslType type : GlslType.values()) {
            types.put(type.toString(), type);
        }
        return types;
    }
}
