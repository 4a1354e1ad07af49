package easel.shaders.language;

import java.util.List;
import java.util.regex.Pattern;

/** Turns glslang's messages into the words that a shader's author uses. */
final class GlslangWording {
    private static final Pattern MISMATCH = Pattern.compile(
            "wrong operand type|cannot convert|no matching overloaded|type does not match|extension not requested");

    private static final List<Rewrite> REWRITES = List.of(
            new Rewrite("\\b(temp|global|lowp|mediump|highp|smooth) ", ""),
            new Rewrite("(\\d)-component vector of float", "vec$1"),
            new Rewrite("(\\d)-component vector of ([iub])\\w+", "$2vec$1"),
            new Rewrite("(\\d)X\\1 matrix of float", "mat$1"),
            new Rewrite("(\\d)X(\\d) matrix of float", "mat$1x$2"),
            new Rewrite("(\\d+)-element array of +(\\w+)", "$2[$1]"),
            new Rewrite("\\s+", " "),
            new Rewrite("can't modify (shader input|gl_\\w+)", "can't modify an input"),
            new Rewrite(
                    ".*(bindless|only be used in uniform|non-uniform struct).*",
                    "a sampler can only be a uniform or a parameter"),
            new Rewrite(".*syntax error, unexpected (EQUAL|\\w+_ASSIGN).*", "only a variable can be assigned to"),
            new Rewrite("^'texel offset' : value is out of range.*", "a texel offset must be from -8 to 7"),
            new Rewrite(
                    ".*l-value required \"(\\w+)\" \\(can't modify (.*)\\).*",
                    "'$1' cannot be changed, since it is $2"),
            new Rewrite(".*l-value of swizzle.*", "a swizzle that repeats a component cannot be assigned to"),
            new Rewrite(".*l-value required.*|.*Non-L-value.*", "only a variable that is not constant can be changed"),
            new Rewrite(".*boolean expression expected.*", "a condition must be a single bool. Compare, as in x != 0"),
            new Rewrite("^'constructor' : not enough data.*", "the constructor is given too few components"),
            new Rewrite("^'constructor' : too many arguments.*", "the constructor is given too many arguments"),
            new Rewrite("^'\\W?' : ", ""),
            new Rewrite("^('[^']*') :", "$1:"));

    private GlslangWording() {}

    private record Rewrite(Pattern from, String to) {
        Rewrite(String from, String to) {
            this(Pattern.compile(from), to);
        }
    }

    static boolean isMismatch(String message) {
        return MISMATCH.matcher(message).find();
    }

    static String plain(String message) {
        // A struct's type is printed with all its members.
        String text = message.substring(0, Math.min(message.length(), 300));
        for (Rewrite rewrite : REWRITES) {
            text = rewrite.from.matcher(text).replaceAll(rewrite.to);
        }
        return text.strip();
    }
}
