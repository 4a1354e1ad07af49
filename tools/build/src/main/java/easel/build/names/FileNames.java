package easel.build.names;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What a scene's reachable Java says about its files. It depends on the Java alone, so it is cached with the classes. */
public final class FileNames {
    private static final String USED_BY = "@";

    /** What a string is to the scene. */
    public enum Role {
        /** A string in the code, or a {@link NamePatterns pattern} that it builds from strings, numbers and letters. */
        NAME,
        /** A string in the code that may name a folder, since nothing is joined to it. */
        FOLDER,
        /** One of the {@link Words} of the code's strings. */
        WORD,
        /** The code point, as a number, of a character in the code's strings that is not ASCII. */
        LETTER,
        /** A pattern with an unknown part, which is loaded as an image. */
        IMAGE,
        /** The same, loaded as a model. */
        MODEL,
        /** The same, loaded as a shader. */
        SHADER,
        /** The same, read as text or bytes. */
        DATA,
        /** A class that calls {@code Assets.names}. */
        LISTER,
        /** A string or a pattern that is given to one of the loading methods. */
        LOADED,
        /** One of the names that the code puts together, perhaps from parts that come from other classes. */
        JOINED
    }

    private final Map<Role, Set<String>> strings = new EnumMap<>(Role.class);
    private final Map<String, Set<String>> users = new TreeMap<>();

    FileNames() {}

    /** Follows the strings of the code that a scene can reach, in a folder of class files. */
    public static FileNames in(Path classes, String sceneClass) throws IOException {
        return new StringFlow(new OwnClasses(classes)).from(sceneClass.replace('.', '/'));
    }

    /** Reads what {@link #toString} gave. */
    public static FileNames parse(String text) {
        FileNames names = new FileNames();
        text.lines().forEach(line -> {
            int space = line.indexOf(' ');
            String head = line.substring(0, space);
            if (head.startsWith(USED_BY)) {
                names.usersOf(line.substring(space + 1)).add(head.substring(USED_BY.length()));
            } else {
                names.get(Role.valueOf(head)).add(line.substring(space + 1));
            }
        });
        return names;
    }

    /** The strings that have a role. */
    public Set<String> get(Role role) {
        return strings.computeIfAbsent(role, absent -> new TreeSet<>());
    }

    /** Whether a string may be the whole name in a load. Any may, if some loaded name is wholly unknown. */
    public boolean mayBeLoaded(String string) {
        return get(Role.LOADED).contains(string) || get(Role.LOADED).contains(NamePatterns.UNKNOWN);
    }

    /** The internal names of the classes that hold a string, put it together or load it. */
    public Set<String> usersOf(String string) {
        return users.computeIfAbsent(string, absent -> new TreeSet<>());
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        strings.forEach((role, all) -> all.forEach(
                string -> text.append(role).append(' ').append(string).append('\n')));
        users.forEach((string, classes) -> classes.forEach(user ->
                text.append(USED_BY).append(user).append(' ').append(string).append('\n')));
        return text.toString();
    }
}
