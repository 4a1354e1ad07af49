package easel.build.names;

import easel.build.names.FileNames.Role;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Gathers the strings that the analysis comes across, and sorts them into their roles at the end. */
final class Findings {
    /** A loop that adds to a string has no end of values. */
    private static final int MOST_JOINED = 512;

    /** After this many strings the analysis gets coarser, so that code which builds long messages cannot slow a save. */
    private static final int EXACT_WORK = 10_000;

    private final FileNames names = new FileNames();
    private final Set<String> literals = new HashSet<>();
    private final Set<String> joined = new HashSet<>();
    private final Set<String> made = new HashSet<>();
    private int work;
    private String user = "";

    /** Says whose code is analyzed from now on. */
    void enter(String className) {
        user = className;
    }

    /** Notes a string in the code, and gives its pattern. */
    String literal(String text) {
        literals.add(text);
        if (NamePatterns.isPlain(text)) {
            names.usersOf(text).add(user);
        }
        return NamePatterns.isPlain(text) ? text : NamePatterns.UNKNOWN;
    }

    /** Each of the first patterns, followed by each of the second. */
    Set<String> join(Set<String> first, Set<String> second) {
        joined.addAll(first);
        joined.addAll(second);
        Set<String> results = NamePatterns.join(first, second, work < EXACT_WORK ? MOST_JOINED : 2);
        work += results.size();
        // A string that only passes through a builder still belongs to the class that holds it.
        results.stream()
                .filter(result -> !first.contains(result) && !second.contains(result))
                .forEach(this::putTogether);
        return results;
    }

    /** Notes strings that the code has put together. */
    Held made(Collection<String> patterns) {
        made.addAll(patterns);
        patterns.stream().filter(pattern -> names.usersOf(pattern).isEmpty()).forEach(this::putTogether);
        return Held.of(patterns);
    }

    private void putTogether(String pattern) {
        names.usersOf(pattern).add(user);
        names.get(Role.JOINED).add(pattern);
    }

    /** Notes the names that are given to one of Easel's loading methods. */
    void loaded(Role kind, Collection<String> patterns) {
        names.get(Role.LOADED).addAll(patterns);
        patterns.stream().filter(Findings::isOpen).forEach(pattern -> {
            names.get(kind).add(pattern);
            names.usersOf(pattern).add(user);
        });
    }

    void listsFiles(String type) {
        names.get(Role.LISTER).add(type);
    }

    FileNames names() {
        boolean lists = !names.get(Role.LISTER).isEmpty();
        for (String text : literals) {
            names.get(Role.WORD).addAll(Words.in(text));
            text.codePoints()
                    .filter(code -> code > '~')
                    .forEach(code -> names.get(Role.LETTER).add(Integer.toString(code)));
            if (NamePatterns.isPlain(text)) {
                names.get(Role.NAME).add(text);
                // Without its slash, a folder's name is as likely to be a uniform's.
                boolean folder = text.endsWith("/") || text.endsWith("\\");
                if (lists || (folder && !joined.contains(text))) {
                    names.get(Role.FOLDER).add(text);
                }
            }
        }
        made.stream().filter(pattern -> !isOpen(pattern)).forEach(names.get(Role.NAME)::add);
        for (Role kind : Set.of(Role.IMAGE, Role.MODEL, Role.SHADER, Role.DATA)) {
            // A name that is wholly unknown may be any that the code has built.
            if (names.get(kind).contains(NamePatterns.UNKNOWN)) {
                made.stream().filter(Findings::isOpen).forEach(names.get(kind)::add);
            }
        }
        return names;
    }

    private static boolean isOpen(String pattern) {
        return pattern.contains(NamePatterns.UNKNOWN);
    }
}
