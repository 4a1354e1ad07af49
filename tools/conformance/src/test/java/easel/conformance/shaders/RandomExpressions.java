package easel.conformance.shaders;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes expressions of a wanted type, with now and then a part of the wrong one. */
final class RandomExpressions {
    static final String TYPES =
            "float float vec2 vec3 vec4 int int ivec2 ivec3 uint uvec2 uvec4 bool bvec2 bvec3 mat2 mat3"
                    + " mat4 mat2x3 mat3x2";

    private static final Pattern HOLE = Pattern.compile("<([\\w#=]+)>");

    /**
     * Ways to make each type: {@code <T>} is a hole of that type, {@code <=T>} one for a variable, and # the vector's
     * size. Integers are never divided by zero, since compilers may give that any value.
     */
    private static final Map<String, String> FORMS = Map.of(
            "float|vec.",
            """
            <T>+<T> <T>*<float> <float>/<T> -<T> +<T> <=T>++ <=T>*=<float> sin(<T>) sinh(<T>) atanh(<T>) atan(<T>,<T>)
            pow(<T>,<T>) mod(<T>,<float>) modf(<T>,<=T>) clamp(<T>,<float>,<float>) mix(<T>,<T>,<bvec#>) mix(<T>,<T>,<float>)
            step(<float>,<T>) smoothstep(<float>,<float>,<T>) refract(<T>,<T>,<float>) normalize(<T>) roundEven(<T>)
            intBitsToFloat(<ivec#>) uintBitsToFloat(<uvec#>) T(<ivec#>) T(<bvec#>) T(<float>) T(<mat3>) fwidth(<=T>) inversesqrt(<T>)""",
            "float",
            """
            length(<vec3>) dot(<vec2>,<vec2>) determinant(<mat3>) <vec3>.y <vec4>[<int>] <mat2>[1][0] texture(shadows,<vec3>)
            textureProj(shadows,<vec4>) float[](<T>,<T>)[<int>] gl_DepthRange.near""",
            "vec2",
            "<vec4>.zw <mat2>*<T> <vec3>*<mat2x3> <mat3x2>*<vec3> unpackHalf2x16(<uint>) unpackSnorm2x16(<uint>) <mat3x2>[2]",
            "vec3",
            "cross(<T>,<T>) <vec2>.rgr vec3(<vec2>,<int>) <mat2x3>*<vec2> <T>*<mat3> <mat3>[<uint>]",
            "vec4",
            """
            texture(image,<vec2>) textureLod(image,<vec2>,<float>) texelFetch(image,<ivec2>,<int>) textureOffset(image,<vec2>,ivec2(1,-8))
            textureGrad(image,<vec2>,<vec2>,<vec2>) vec4(<mat2>) vec4(<vec3>,<float>) <mat4>*<T> texture(images[1],<vec2>,<float>)""",
            "u?int|[iu]vec.",
            """
            <T>+<T> (<T>&T(7))%T(3) <T>/T(2) <T>&<T> <T>^<T> <T><<<int> <T>>><uvec#> ~<T> -<T> --<=T> <=T>|=<T> <=T><<=<uint> min(<T>,<T>)
            T(<vec#>) T(<bool>) clamp(<T>,<T>,<T>)""",
            "int|ivec.",
            "abs(<T>) sign(<T>) floatBitsToInt(<vec#>) T(textureSize(image,<int>).x) T(images.length()) T(<vec2>[0])",
            "uint",
            "packUnorm2x16(<vec2>) packHalf2x16(<vec2>) floatBitsToUint(<float>) <uvec4>.q texelFetch(ids,<ivec3>,0).x",
            "bool|bvec.",
            "isnan(<vec#>) T(<ivec#>) T(<mat2>==<mat2>) T(<bool>&&<bool>) T(!<bool>^^<bool>)"
                    + " T(<int><=<int>) T(any(lessThan(<vec3>,<vec3>)))",
            "mat.*",
            "<T>+<T> <T>*<float> <T>/<T> -<T> T(<mat4>) T(<float>) matrixCompMult(<T>,<T>) transpose(transpose(<T>)) T(inverse(<mat3>))"
                    + " T(<mat2x3>*<mat3x2>) T(outerProduct(<vec2>,<vec3>)) T(transpose(<mat2x3>)*<mat3>)");

    final List<Name> variables = new ArrayList<>();
    final Map<String, List<String>> structs = new LinkedHashMap<>();
    /** Each function's name, then its result, then its parameters as holes. */
    final List<List<String>> functions = new ArrayList<>();

    private final Dice dice;
    private final int slipRate;

    record Name(String name, String type, boolean constant, boolean writable) {}

    RandomExpressions(Dice dice, int slipRate) {
        this.dice = dice;
        this.slipRate = slipRate;
    }

    boolean slips() {
        return dice.oneIn(slipRate);
    }

    String type() {
        String type = !structs.isEmpty() && dice.oneIn(6) ? dice.pick(List.copyOf(structs.keySet())) : dice.word(TYPES);
        return type + dice.maybe(8, "[2]");
    }

    String of(String wanted, int depth, boolean onlyConstants) {
        String type = slips() ? type() : wanted;
        boolean constant = onlyConstants && !slips();
        List<Name> names = variables.stream()
                .filter(name -> name.type.startsWith(type) && (name.constant || !constant))
                .filter(name -> name.type.equals(type) || name.type.equals(type + "[2]"))
                .toList();
        if (!names.isEmpty() && (depth <= 0 || dice.oneIn(3))) {
            Name name = dice.pick(names);
            return name.name + (name.type.equals(type) ? "" : "[" + dice.below(slips() ? 3 : 2) + "]");
        }
        String form = depth <= 0 || dice.oneIn(6) ? literal(type) : form(type, constant);
        String size = type.matches(".*vec.") ? type.substring(type.length() - 1) : "1";
        String filled = HOLE.matcher(form.replaceAll("\\bT\\b", type)
                        .replace("#", size)
                        .replace("bvec1", "bool")
                        .replace("ivec1", "int")
                        .replace("uvec1", "uint")
                        .replace("vec1", "float")
                        .replace("[2]>", "__2>"))
                .replaceAll(hole -> fill(hole.group(1).replace("__2", "[2]"), depth - 1, constant));
        return filled.matches("[\\w.]+") || slips() ? filled : "(" + filled + ")";
    }

    /** Something to assign to; an element of a scratch array if no variable will do. */
    String target(String type) {
        List<Name> names = variables.stream()
                .filter(name -> name.type.equals(type) && (name.writable || slips()))
                .toList();
        return slips()
                ? of(type, 1, false)
                : names.isEmpty()
                        ? "scratch_" + type.replace("[2]", "") + (type.endsWith("]") ? "" : "[0]")
                        : dice.pick(names).name;
    }

    private String fill(String hole, int depth, boolean constant) {
        return hole.startsWith("=") ? target(hole.substring(1)) : of(hole, depth, constant);
    }

    private String form(String type, boolean constant) {
        List<String> forms = new ArrayList<>(List.of(literal(type), "<=T>=<T>"));
        if (!type.matches("S.*|.*]") || slips()) {
            forms.addAll(List.of("<bool>?<T>:<T>", "<float>,<T>"));
        }
        FORMS.entrySet().stream()
                .filter(family -> type.matches(family.getKey()) && !type.endsWith("]"))
                .sorted(Map.Entry.comparingByKey())
                .forEach(family -> forms.addAll(List.of(family.getValue().split("\\s+"))));
        functions.stream()
                .filter(function -> function.get(1).equals(type))
                .forEach(function ->
                        forms.add(function.get(0) + "(" + holes(function.subList(2, function.size())) + ")"));
        structs.forEach((struct, members) -> {
            if (members.contains(type)) {
                forms.add("<" + struct + ">.m" + members.indexOf(type));
            }
        });
        if (constant) {
            forms.removeIf(form -> form.matches(".*(<=\\w|image|shadows|ids|gl_|fwidth).*|<float>,<T>|f\\d.*"));
        }
        return dice.pick(forms);
    }

    private String literal(String type) {
        if (type.endsWith("]")) {
            String element = type.replace("[2]", "");
            return element + dice.word("[] [2]") + "(" + holes(List.of(element, element)) + ")";
        } else if (structs.containsKey(type)) {
            return type + "(" + holes(structs.get(type)) + ")";
        }
        return switch (type) {
            case "float" -> dice.word("0.0 1.0 .5 2. 1e3 3.5f");
            case "int" -> dice.word("0 0 1 1 1 2 0x1");
            case "uint" -> dice.word("0u 1u 1u 2U");
            case "bool" -> dice.word("true false");
            default -> type + dice.word("(1) (0.5) (2u) (true)");
        };
    }

    private static String holes(List<String> types) {
        return types.stream().map(type -> "<" + type + ">").collect(Collectors.joining(","));
    }
}
