package easel.web.jdk.util.regex;

import easel.web.jdk.lang.Letters;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a pattern that match one character: a letter, an escape such as \d, or a class in brackets. */
final class CharacterSets {
    static final IntPredicate WORD = ranges("azAZ09__");
    static final IntPredicate VERTICAL_SPACE = ranges("\n\r\u0085\u0085\u2028\u2029");

    private final PatternText text;

    CharacterSets(PatternText text) {
        this.text = text;
    }

    IntPredicate read() {
        IntPredicate set = readSet();
        if (set != null) {
            return set;
        }
        int letter = readLetter();
        return inAnyCase(c -> c == letter);
    }

    /** Null if a single letter comes next. */
    private @Nullable IntPredicate readSet() {
        if (text.skip("[")) {
            boolean negated = text.skip("^");
            IntPredicate set = readUnion();
            while (text.skip("&&")) {
                set = text.isAt("]") ? set : set.and(readUnion());
            }
            text.take();
            return negated ? set.negate() : set;
        }
        for (char name : "dswhvp".toCharArray()) {
            if (text.skip("\\" + name)) {
                return named(name);
            } else if (text.skip("\\" + Character.toUpperCase(name))) {
                return named(name).negate();
            }
        }
        return null;
    }

    private IntPredicate readUnion() {
        IntPredicate union = readMember();
        while (!text.isAt("]") && !text.isAt("&&")) {
            union = union.or(readMember());
        }
        return union;
    }

    private IntPredicate readMember() {
        if (text.peek() < 0) {
            throw text.error("Unclosed character class");
        }
        IntPredicate set = readSet();
        if (set != null) {
            return set;
        }
        int first = readLetter();
        int last = !text.isAt("-]") && !text.isAt("-[") && text.skip("-") ? readLetter() : first;
        if (last < first) {
            throw text.error("Illegal character range");
        }
        return inAnyCase(c -> c >= first && c <= last);
    }

    private int readLetter() {
        if (!text.skip("\\")) {
            return text.take();
        }
        int name = text.take();
        int control = "tnrfae".indexOf(name);
        int letter = switch (name) {
            case '0' -> text.takeNumber(-1, 8, 3, 0xFF);
            case 'c' -> text.take() ^ 64;
            case 'u' -> text.takeNumber(-1, 16, 4, Character.MAX_VALUE);
            case 'x' -> text.skip("{") ? Integer.parseInt(text.takeUntil('}'), 16) : text.takeNumber(-1, 16, 2, 0xFF);
            default -> control >= 0 ? "\t\n\r\f\007\033".charAt(control) : name != '_' && WORD.test(name) ? -1 : name;
        };
        if (letter < 0) {
            throw text.error("Illegal/unsupported escape sequence");
        }
        return letter;
    }

    private IntPredicate named(char name) {
        return switch (name) {
            case 'd' -> ranges("09");
            case 's' -> ranges("\t\r  ");
            case 'w' -> WORD;
            case 'h' -> c -> c == '\t' || c == ' ' || c == 0x180E || (c > 127 && Letters.has("Zs", c));
            case 'v' -> VERTICAL_SPACE;
            default -> inAnyCase(property(text.skip("{") ? text.takeUntil('}') : Character.toString(text.take())));
        };
    }

    private IntPredicate property(String name) {
        return switch (name) {
            case "Lower" -> ranges("az");
            case "Upper" -> ranges("AZ");
            case "Alpha" -> ranges("azAZ");
            case "Digit" -> ranges("09");
            case "Alnum" -> ranges("azAZ09");
            case "XDigit" -> ranges("afAF09");
            case "Punct" -> ranges("!/:@[`{~");
            case "Graph" -> ranges("!~");
            case "Print" -> ranges(" ~");
            case "Blank" -> ranges("\t\t  ");
            case "Space" -> ranges("\t\r  ");
            case "Cntrl" -> ranges("\0\037\177\177");
            case "ASCII" -> ranges("\0\177");
            default -> unicodeProperty(name.startsWith("Is") ? name.substring(2) : name);
        };
    }

    private IntPredicate unicodeProperty(String name) {
        String property = Letters.isProperty(name) ? name : "Script=" + name;
        if (!Letters.isProperty(property)) {
            throw text.error("Unknown character property name {" + name + "}");
        }
        return c -> Letters.has(property, c);
    }

    private IntPredicate inAnyCase(IntPredicate set) {
        if (!text.has(Pattern.CASE_INSENSITIVE)) {
            return set;
        }
        boolean unicode = text.has(Pattern.UNICODE_CASE);
        return c -> set.test(c)
                || ((unicode || c < 128) && (set.test(Character.toLowerCase(c)) || set.test(Character.toUpperCase(c))));
    }

    /** Each two characters are the first and the last of a range. */
    private static IntPredicate ranges(String ends) {
        return c -> {
            for (int i = 0; i < ends.length(); i += 2) {
                if (c >= ends.charAt(i) && c <= ends.charAt(i + 1)) {
                    return true;
                }
            }
            return false;
        };
    }
}
