package easel.debug.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The words and signs of a shader's {@code main} and of the functions that it reaches. They are clues, not proof. */
final class ShaderText {
    private final List<String> reached = new ArrayList<>();
    private final Set<String> words = new HashSet<>();

    ShaderText(String source) {
        Map<String, List<String>> definitions = definitions(tokens(source));
        reached.add("main");
        for (int i = 0; i < reached.size(); i++) {
            if (words.add(reached.get(i))) {
                reached.addAll(definitions.getOrDefault(reached.get(i), List.of()));
            }
        }
    }

    boolean uses(String word) {
        return words.contains(word);
    }

    boolean hasRightFactor(String name) {
        return has("*", name);
    }

    private boolean has(String first, String second) {
        return Collections.indexOfSubList(reached, List.of(first, second)) >= 0;
    }

    /** The body of each function and the value of each global constant, by name. */
    private static Map<String, List<String>> definitions(List<String> tokens) {
        Map<String, List<String>> definitions = new HashMap<>();
        List<String> body = null;
        String name = "";
        int depth = 0;
        for (int i = 1; i < tokens.size(); i++) {
            String token = tokens.get(i);
            if (body == null && (token.equals("(") || token.equals("="))) {
                name = tokens.get(i - 1);
            } else if (body == null && token.equals(";")) {
                name = "";
            }
            if (body == null && (token.equals("{") || token.equals("="))) {
                body = definitions.computeIfAbsent(name, key -> new ArrayList<>());
            }
            depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
            if (body != null) {
                body.add(token);
                // The = of a layout qualifier starts no value.
                boolean qualifier = token.equals("=") && name.equals("location");
                body = depth == 0 && (token.equals("}") || token.equals(";") || qualifier) ? null : body;
            }
        }
        return definitions;
    }

    private static List<String> tokens(String source) {
        List<String> tokens = new ArrayList<>();
        int at = 0;
        while (at < source.length()) {
            int end = at + 1;
            if (source.startsWith("//", at) || source.startsWith("/*", at)) {
                String close = source.charAt(at + 1) == '/' ? "\n" : "*/";
                int found = source.indexOf(close, at + 2);
                end = found < 0 ? source.length() : found + close.length();
            } else if (source.charAt(at) > ' ') {
                boolean number = source.charAt(at) >= '0' && source.charAt(at) <= '9';
                while (isWordPart(source.charAt(at))
                        && end < source.length()
                        && (isWordPart(source.charAt(end)) || (number && source.charAt(end) == '.'))) {
                    end++;
                }
                tokens.add(source.substring(at, end));
            }
            at = end;
        }
        return tokens;
    }

    private static boolean isWordPart(char c) {
        return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
