package easel.build;

import easel.assets.Assets;
import easel.assets.compiler.AssetKind;
import easel.build.names.FileNames;
import easel.build.names.FileNames.Role;
import easel.build.names.NamePatterns;
import easel.build.names.Words;
import easel.shaders.SceneShaders;
import easel.shaders.source.ShaderNames;
import easel.tweak.Inspector;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the files and shaders that a scene names. Whatever is chosen is published with the scene's page. */
final class AssetChoice {
    /** Sources and the copies that editors keep of them, reference pictures, and what file managers leave behind. */
    private static final Pattern NOT_AN_ASSET = Pattern.compile(
            "(?is).*\\.(java|class|vert|frag|glsl|iml)([.#].*)?|.*~|(.*/)?(reference(-old-\\w+)?\\.png|pom\\.xml|thumbs\\.db|desktop\\.ini)");

    /** Such as {@code levels/*.txt}. */
    private static final Pattern WILDCARD = Pattern.compile("[^*]*\\*[^*/]*\\.\\w+");

    private static final List<Role> KINDS = List.of(Role.DATA, Role.IMAGE, Role.MODEL, Role.SHADER);

    /** A longer file is not searched for names. */
    private static final long MOST_BYTES_SEARCHED = 4 << 20;

    private final FileNames code;
    private final Map<String, Path> filesByClass;
    private final FileLookup lookup;
    private final NavigableSet<String> candidates;
    private final ChosenFiles files;
    private final Set<String> chosen;
    private final Set<String> words;
    private boolean namesMany;

    /** Takes the names of the shaders that have been built. */
    AssetChoice(SceneSource scene, ClassCache.Entry compiled, FileLookup lookup, Collection<String> shaders)
            throws IOException {
        code = compiled.names();
        filesByClass = compiled.filesByClass();
        this.lookup = lookup;
        files = new ChosenFiles(lookup, shaders);
        chosen = files.all().keySet();
        candidates = new TreeSet<>(lookup.names());
        candidates.addAll(shaders);
        candidates.addAll(SceneShaders.libraryShaders());
        words = new HashSet<>(code.get(Role.WORD));
        candidates.stream()
                .filter(name -> Inspector.isFile(name) && lookup.own(name) != null)
                .forEach(name -> chooseFor(scene.file(), name));
        code.get(Role.NAME).forEach(name -> chooseAll(named(FileTree.composed(name)), name));
        code.get(Role.FOLDER).forEach(folder -> chooseAll(inFolder(FileTree.composed(folder)), folder));
        if (KINDS.stream().anyMatch(kind -> !code.get(kind).isEmpty())) {
            followUnknownNames();
        }
    }

    /** Chooses the file that a name means in a source file, if it is there. */
    void chooseFor(Path source, String name) {
        if (isShader(name) || isAsset(name)) {
            files.choose(name, source, false, true);
        }
    }

    /** Chooses the files that some names mean to each class that uses a string of the code. */
    private void chooseAll(Stream<String> names, String string) {
        // A name with an unknown part is put together too.
        boolean joined = code.get(Role.JOINED).contains(string)
                || !NamePatterns.start(string).equals(string);
        names.filter(name -> isShader(name) || isAsset(name))
                .forEach(name -> code.usersOf(string).stream()
                        .map(filesByClass::get)
                        .filter(Objects::nonNull)
                        .forEach(source -> files.choose(name, source, joined, code.mayBeLoaded(string))));
    }

    /** The chosen files that a scene can read. A shader such as {@code a.vs} is one, for code that compiles its text. */
    SortedMap<String, Path> assets() {
        SortedMap<String, Path> assets = new TreeMap<>();
        files.all()
                .forEach((name, file) -> file.filter(any -> isAsset(name)).ifPresent(asset -> assets.put(name, asset)));
        return assets;
    }

    /** What the scene's fonts must be able to draw: the characters in its strings, and in its files and their names. */
    String text() throws IOException {
        StringBuilder text = new StringBuilder();
        if (chosen.stream().anyMatch(name -> AssetKind.of(name) == AssetKind.FONT)) {
            code.get(Role.LETTER).forEach(number -> text.appendCodePoint(Integer.parseInt(number)));
            for (Map.Entry<String, Path> file : assets().entrySet()) {
                String contents = AssetKind.of(file.getKey()) == AssetKind.DATA ? textOf(file.getValue()) : "";
                // A file with zeros in it is not text.
                text.append(file.getKey()).append(contents.indexOf(0) < 0 ? contents : "");
            }
        }
        return text.toString();
    }

    List<String> shaders() {
        return chosen.stream().filter(AssetChoice::isShader).toList();
    }

    /** The chosen shaders. One that only the shader build can find has no file. */
    Map<String, Optional<Path>> shaderFiles() {
        SortedMap<String, Optional<Path>> shaders = new TreeMap<>(files.all());
        shaders.keySet().removeIf(name -> !isShader(name));
        return shaders;
    }

    /** The files that are not chosen, whether a scene could load them or not. */
    SortedMap<String, Path> rest() {
        SortedMap<String, Path> rest = new TreeMap<>(lookup.files());
        rest.keySet().removeIf(chosen::contains);
        return rest;
    }

    /** Whether the scene asks for the list of its files, with no string that puts a set of them on it. */
    boolean listsWithoutNaming() {
        return !code.get(Role.LISTER).isEmpty() && !namesMany;
    }

    static boolean isAsset(String name) {
        return !NOT_AN_ASSET.matcher(name).matches();
    }

    static boolean isShader(String name) {
        return ShaderNames.isShader(name);
    }

    private Stream<String> named(String pattern) {
        String start = NamePatterns.start(pattern);
        if (start.length() < pattern.length()) {
            // A number or a letter by itself is no name.
            return start.isEmpty() && NamePatterns.end(pattern).isEmpty()
                    ? Stream.empty()
                    : matching(pattern, text -> false);
        } else if (pattern.contains("*") && WILDCARD.matcher(pattern).matches()) {
            String[] parts = pattern.split("\\*", -1);
            return many(startingWith(parts[0])
                    .filter(name -> name.indexOf('/', parts[0].length()) < 0)
                    .filter(name -> name.substring(parts[0].length()).endsWith(parts[1])));
        }
        return Stream.of(pattern).filter(candidates::contains);
    }

    /** Of a folder's other files, any may be a document. Those count only if their ending is one of the code's strings. */
    private Stream<String> inFolder(String written) {
        String folder = written.replace('\\', '/');
        return many(startingWith(folder.endsWith("/") ? folder : folder + "/")
                .filter(name -> kindOf(name) != Role.DATA
                        || code.get(Role.NAME).contains(name.substring(Math.max(0, name.lastIndexOf('.'))))));
    }

    private Stream<String> many(Stream<String> names) {
        List<String> all = names.toList();
        namesMany |= all.stream().anyMatch(name -> lookup.files().containsKey(name));
        return all.stream();
    }

    /** A part that is not known is taken for a word of the code's strings, or of the files that the scene reads. */
    private void followUnknownNames() throws IOException {
        Set<String> searched = new HashSet<>();
        Predicate<String> isWord = text -> words.contains(text.toLowerCase(Locale.ROOT));
        do {
            for (String name : List.copyOf(chosen)) {
                if (searched.add(name) && kindOf(name) == Role.DATA) {
                    addWordsOf(
                            name,
                            files.all().getOrDefault(name, Optional.empty()).orElse(null));
                }
            }
            code.get(Role.DATA).forEach(pattern -> chooseAll(matching(pattern, Role.DATA, isWord).stream(), pattern));
        } while (searched.size() < chosen.size());
        for (Role kind : KINDS.subList(1, KINDS.size())) {
            for (String pattern : code.get(kind)) {
                List<String> found = matching(pattern, kind, isWord);
                if (found.isEmpty() && isNarrow(pattern)) {
                    found = matching(pattern, kind, text -> !text.contains("/"));
                }
                chooseAll(found.stream(), pattern);
            }
        }
    }

    /** Whether a pattern says more than a file's ending, so that it is safe to take all that fit. */
    private static boolean isNarrow(String pattern) {
        String start = NamePatterns.start(pattern);
        String end = NamePatterns.end(pattern);
        return start.indexOf('/') > 0 || (end.contains(".") && start.length() + end.lastIndexOf('.') > 1);
    }

    private void addWordsOf(String name, @Nullable Path file) throws IOException {
        if (file != null) {
            String folder = name.substring(0, name.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
            for (String word : Words.in(textOf(file))) {
                words.add(word);
                words.add(folder + word);
            }
        }
    }

    private static String textOf(Path file) throws IOException {
        byte[] bytes = Files.size(file) <= MOST_BYTES_SEARCHED ? Files.readAllBytes(file) : new byte[0];
        return FileTree.composed(new String(bytes, Charset.forName(Assets.encodingOf(bytes))));
    }

    private List<String> matching(String pattern, Role kind, Predicate<String> unknown) {
        return matching(FileTree.composed(pattern), unknown)
                .filter(name -> kindOf(name) == kind)
                .toList();
    }

    private Stream<String> matching(String pattern, Predicate<String> unknown) {
        String end = NamePatterns.end(pattern);
        return startingWith(NamePatterns.start(pattern))
                .filter(name -> name.endsWith(end) && NamePatterns.matches(pattern, name, unknown));
    }

    private Stream<String> startingWith(String start) {
        return candidates.subSet(start, start + Character.MAX_VALUE).stream();
    }

    static Role kindOf(String name) {
        return switch (AssetKind.of(name)) {
            case IMAGE -> Role.IMAGE;
            case MODEL -> Role.MODEL;
            case FONT -> Role.DATA;
            case DATA -> isShader(name) ? Role.SHADER : Role.DATA;
        };
    }
}
