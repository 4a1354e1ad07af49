package easel.shaders.language;

import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.source.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The variables and functions of GLSL ES 3.00, and no others: glslang also knows those of many extensions. */
final class BuiltIns {
    static final Set<String> FUNCTIONS = Vocabulary.words("""
            radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt
            inversesqrt abs sign floor trunc round roundEven ceil fract mod modf min max clamp mix step smoothstep isnan
            isinf floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat packSnorm2x16 packUnorm2x16 packHalf2x16
            unpackSnorm2x16 unpackUnorm2x16 unpackHalf2x16 length distance dot cross normalize faceforward reflect
            refract matrixCompMult outerProduct transpose determinant inverse lessThan lessThanEqual greaterThan
            greaterThanEqual equal notEqual any all not textureSize texture textureProj textureLod textureOffset
            texelFetch texelFetchOffset textureProjOffset textureLodOffset textureProjLod textureProjLodOffset
            textureGrad textureGradOffset textureProjGrad textureProjGradOffset dFdx dFdy fwidth""");

    /** The specification forbids overloading any built-in function, but browsers allow it for these. */
    static final Set<String> OVERLOADABLE =
            Vocabulary.words("mix texture textureLod textureSize texelFetch textureGrad");

    static final Set<String> VARYINGS = Vocabulary.words("gl_FragCoord gl_FrontFacing gl_PointCoord gl_PointSize");

    private static final Set<String> DERIVATIVES = Vocabulary.words("dFdx dFdy fwidth");

    /** The values that every device reaches. */
    private static final Map<String, Integer> LIMITS = Map.ofEntries(
            Map.entry("gl_MaxVertexAttribs", 16),
            Map.entry("gl_MaxVertexUniformVectors", 256),
            Map.entry("gl_MaxVertexOutputVectors", 16),
            Map.entry("gl_MaxFragmentInputVectors", 15),
            Map.entry("gl_MaxVertexTextureImageUnits", 16),
            Map.entry("gl_MaxCombinedTextureImageUnits", 32),
            Map.entry("gl_MaxTextureImageUnits", 16),
            Map.entry("gl_MaxFragmentUniformVectors", 224),
            Map.entry("gl_MaxDrawBuffers", 4),
            Map.entry("gl_MinProgramTexelOffset", -8),
            Map.entry("gl_MaxProgramTexelOffset", 7));

    private BuiltIns() {}

    static List<Symbol> variables(boolean vertex, Location at) {
        List<Symbol> symbols = new ArrayList<>();
        Map<String, GlslType> inputs = vertex
                ? Map.of("gl_VertexID", GlslType.INT, "gl_InstanceID", GlslType.INT)
                : Map.of(
                        "gl_FragCoord", GlslType.VEC4, "gl_FrontFacing", GlslType.BOOL, "gl_PointCoord", GlslType.VEC2);
        Map<String, GlslType> outputs = vertex
                ? Map.of("gl_Position", GlslType.VEC4, "gl_PointSize", GlslType.FLOAT)
                : Map.of("gl_FragDepth", GlslType.FLOAT);
        inputs.forEach((name, type) -> symbols.add(variable(name, Type.of(type), at)));
        outputs.forEach((name, type) -> {
            Symbol output = variable(name, Type.of(type), at);
            output.qualifiers = Qualifiers.OUT;
            symbols.add(output);
        });
        LIMITS.forEach((name, value) -> {
            Symbol limit = new Symbol(Symbol.Kind.VARIABLE, name, "(" + value + ")", at, Type.INT);
            limit.constant = true;
            limit.limit = value;
            limit.desktopName = limit.alias;
            symbols.add(limit);
        });
        Struct range = new Struct("gl_DepthRangeParameters", false);
        List.of("near", "far", "diff").forEach(name -> range.add(variable(name, Type.FLOAT, at)));
        symbols.add(variable("gl_DepthRange", Type.of(range), at));
        return symbols;
    }

    static boolean isFunction(String name, int stage) {
        return FUNCTIONS.contains(name) && (stage == Gl.FRAGMENT_SHADER || !DERIVATIVES.contains(name));
    }

    /** Whether constant arguments give a constant. */
    static boolean keepsConstants(String function) {
        return !function.startsWith("tex") && !DERIVATIVES.contains(function) && !function.equals("modf");
    }

    /** What a call gives if its arguments fit; glslang decides whether they do. */
    static Type result(String function, List<Type> arguments) {
        GlslType first = arguments.isEmpty() ? null : arguments.get(0).basic();
        if (first == null || arguments.get(0).isArray()) {
            return Type.UNKNOWN;
        }
        Type last = arguments.get(arguments.size() - 1);
        return switch (function) {
            case "step", "smoothstep" -> last;
            case "length", "distance", "dot", "determinant" -> Type.FLOAT;
            case "any", "all" -> Type.BOOL;
            case "lessThan",
                    "lessThanEqual",
                    "greaterThan",
                    "greaterThanEqual",
                    "equal",
                    "notEqual",
                    "isnan",
                    "isinf" -> Type.of(Scalar.BOOL, 1, first.rows());
            case "floatBitsToInt" -> Type.of(Scalar.INT, 1, first.rows());
            case "floatBitsToUint" -> Type.of(Scalar.UINT, 1, first.rows());
            case "intBitsToFloat", "uintBitsToFloat" -> Type.of(Scalar.FLOAT, 1, first.rows());
            case "packSnorm2x16", "packUnorm2x16", "packHalf2x16" -> Type.UINT;
            case "unpackSnorm2x16", "unpackUnorm2x16", "unpackHalf2x16" -> Type.of(GlslType.VEC2);
            case "transpose" -> Type.of(Scalar.FLOAT, first.rows(), first.columns());
            case "outerProduct" ->
                last.basic() == null
                        ? Type.UNKNOWN
                        : Type.of(Scalar.FLOAT, last.basic().rows(), first.rows());
            case "textureSize" ->
                Type.of(
                        first.textureTarget() == Gl.TEXTURE_3D || first.textureTarget() == Gl.TEXTURE_2D_ARRAY
                                ? GlslType.IVEC3
                                : GlslType.IVEC2);
            default ->
                first.isSampler() ? Type.of(first.scalar(), 1, first.isShadowSampler() ? 1 : 4) : arguments.get(0);
        };
    }

    private static Symbol variable(String name, Type type, Location at) {
        return new Symbol(Symbol.Kind.VARIABLE, name, name, at, type);
    }
}
