package easel.conformance.shaders;

import easel.gl.GlslType;
import java.util.Arrays;
import java.util.List;

/** Writes one built-in call, operator or constructor, on operands of any type, and passes the result to an overload. */
final class RandomCalls {
    private static final String ONE_ARGUMENT =
            "radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp"
                    + " log exp2 log2 sqrt inversesqrt abs sign floor trunc round roundEven ceil fract isnan isinf floatBitsToInt"
                    + " floatBitsToUint intBitsToFloat uintBitsToFloat packSnorm2x16 packUnorm2x16 packHalf2x16 unpackSnorm2x16"
                    + " unpackUnorm2x16 unpackHalf2x16 length normalize transpose determinant inverse any all not dFdx dFdy fwidth";
    private static final String TWO_ARGUMENTS =
            "atan pow mod modf min max step distance dot cross reflect matrixCompMult"
                    + " outerProduct lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual";
    private static final String THREE_ARGUMENTS = "clamp mix smoothstep faceforward refract";

    /** Each with what follows its coordinates: F a float, I an int, G a gradient, O an offset. */
    private static final String TEXTURES = "texture: texture:F textureProj: textureProj:F textureLod:F textureOffset:O"
            + " textureOffset:OF texelFetch:I texelFetchOffset:IO textureProjOffset:O textureProjOffset:OF"
            + " textureLodOffset:FO textureProjLod:F textureProjLodOffset:FO textureGrad:GG textureGradOffset:GGO"
            + " textureProjGrad:GG textureProjGradOffset:GGO textureSize:";

    private static final List<GlslType> NUMBERS =
            Arrays.stream(GlslType.values()).filter(type -> !type.isSampler()).toList();
    private static final List<GlslType> SAMPLERS =
            Arrays.stream(GlslType.values()).filter(GlslType::isSampler).toList();

    private final Dice dice;
    private final String usual;
    private final boolean constant;
    private final StringBuilder globals = new StringBuilder();

    private RandomCalls(Dice dice) {
        this.dice = dice;
        usual = dice.oneIn(2)
                ? dice.word("float vec2 vec3 vec4")
                : dice.pick(NUMBERS).toString();
        constant = dice.oneIn(3);
    }

    static Case next(Dice dice) {
        RandomCalls writer = new RandomCalls(dice);
        String call = writer.call();
        // Only the overload that is called needs a body, so a wrong idea of the result's type would show.
        NUMBERS.forEach(type -> writer.globals.append("void take(" + type + " x)" + (dice.oneIn(4) ? ";" : " {}")));
        String constant = writer.constant ? "const float k = float(" + call + ");" : "";
        return Case.alone(dice.oneIn(3), writer.globals + "\nvoid main() { take(" + call + "); " + constant + " }\n");
    }

    private String call() {
        return switch (dice.below(9)) {
            case 0 -> dice.word(ONE_ARGUMENT) + "(" + operand() + ")";
            case 1 -> dice.word(TWO_ARGUMENTS) + "(" + operand() + ", " + operand() + ")";
            case 2 -> dice.word(THREE_ARGUMENTS) + "(" + dice.several(3, 3, ", ", this::operand) + ")";
            case 3 -> dice.pick(NUMBERS) + "(" + dice.several(1, 4, ", ", this::operand) + ")";
            case 4, 5 ->
                operand() + " " + dice.word("+ - * * * / % << >> & | ^ && ^^ < >= == != = += *= *= /= %= <<= &=") + " "
                        + operand();
            case 6 -> dice.word("- + ! ~ ++ _ _") + operand() + dice.word("_ _ -- [1] [2] [3u] .x .gb .ww [1][2]");
            default -> texture();
        };
    }

    private String texture() {
        String[] form = dice.word(TEXTURES).split(":", -1);
        String size = dice.word("2 3");
        globals.append("uniform highp " + dice.pick(SAMPLERS) + " image;");
        String coordinates = form[0].equals("textureSize")
                ? "1"
                : (form[0].startsWith("texel") ? "ivec" : "vec") + dice.word("2 3 4") + "(1)";
        return form[0] + "(image, " + coordinates
                + form[1].replace("F", ", 1.0")
                        .replace("I", ", 1")
                        .replace("G", ", vec" + size + "(1)")
                        .replace("O", ", ivec" + size + dice.word("(7) (-8) (0) (8)"))
                + ")";
    }

    private String operand() {
        String type = dice.oneIn(4)
                ? dice.pick(NUMBERS).toString()
                : dice.oneIn(5) ? dice.word("float int uint bool") : usual;
        String name = "v" + globals.length();
        globals.append((constant ? "const " : "") + type + " " + name + " = " + type + "(1);");
        return name;
    }
}
