package easel.shaders.bindings;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Hands out Java names that differ from each other. Callers add a prefix or suffix, so none is ever a keyword. */
final class Names {
    private final Set<String> taken = new HashSet<>();

    /** The name, with underscores added until it is new. Case does not count, as on most file systems. */
    String unique(String wanted) {
        String name = Character.isDigit(wanted.charAt(0)) ? "_" + wanted : wanted;
        while (!taken.add(name.toLowerCase(Locale.ROOT))) {
            name += "_";
        }
        return name;
    }

    boolean isTaken(String name) {
        return taken.contains(name.toLowerCase(Locale.ROOT));
    }

    /** {@code light_color}, {@code lightColor} and {@code LIGHT_COLOR} all give {@code LightColor}. */
    static String pascalCase(String text) {
        StringBuilder name = new StringBuilder();
        String plain = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        for (String word : plain.split("[^A-Za-z0-9]+", -1)) {
            if (!word.isEmpty()) {
                String rest = word.substring(1);
                name.append(Character.toUpperCase(word.charAt(0)))
                        .append(rest.matches("[A-Z0-9]*") ? rest.toLowerCase(Locale.ROOT) : rest);
            }
        }
        return name.isEmpty() ? "Unnamed" : name.toString();
    }

    static String constantCase(String text) {
        return pascalCase(text).replaceAll("(?<=.)(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
    }

    /** A string literal in plain ASCII, which is also safe inside a comment. */
    static String literal(String text) {
        return text.chars()
                .mapToObj(c -> c > 255
                        ? "\\u%04x".formatted(c)
                        : c < ' ' || c > '~' || "\"\\*".indexOf(c) >= 0 ? "\\%03o".formatted(c) : Character.toString(c))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
