package easel.build;

import easel.shaders.shadertoy.Channel;
import easel.shaders.shadertoy.Shadertoy;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.ShaderNames;
import easel.shaders.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds a scene that is only a fragment shader, and its files. Such a shader often lies among downloads or on a desktop,
 * so nothing in its folder belongs to it unless it names it.
 */
final class LoneShader {
    /** What an include or a {@code @Tweak} names. */
    private static final Pattern NAMED = Pattern.compile(
            "#[ \t]*+include[ \t]*+[\"<](?<include>[^\">\n]{1,255})|\\bdefault\\s*+=\\s*+\"(?<texture>[^\"\n]{1,255})");

    private static final Pattern OPENING_COMMENT = Pattern.compile("\\A\\s*+((?://.*+\\n?+)++|/\\*(?s:.*?)\\*/)");

    private LoneShader() {}

    static boolean isFragment(Path file) {
        return ShaderNames.isFragment(file.toString());
    }

    /** The scene that a file is, or null if it is not written for Shadertoy. */
    static @Nullable SceneSource read(Path file) throws IOException {
        if (!isFragment(file) || !Shadertoy.isWrittenFor(source(file))) {
            return null;
        }
        String description = description(file);
        int end = description.indexOf(". ");
        return new SceneSource(file.toRealPath(), "", end < 0 ? description : description.substring(0, end + 1));
    }

    /** The comment that it starts with, as plain text, less the lines that are meant for Easel. */
    static String description(Path file) throws IOException {
        Matcher comment = OPENING_COMMENT.matcher(source(file).text());
        String text = comment.find() ? comment.group(1) : "";
        return text.substring(0, Math.min(text.length(), SceneSource.LONGEST_DESCRIPTION))
                .replaceAll("(?im)^//[ \t]*+(iChannel\\d[ \t]*+[:=]|@Tweak).*|^[ \t]*+[/*]++|\\*++/\\z", " ")
                .replaceAll("[\\s\\p{Cc}]+", " ")
                .strip();
    }

    /** Why a file is no such scene, if its name says that it is meant as a shader. */
    static @Nullable String whyNot(Path file) {
        if (isFragment(file)) {
            return file + " cannot run by itself. Such a shader has the function " + Shadertoy.SIGNATURE
                    + ", and no #version line and no main.\nTry: write it as on Shadertoy, or give the folder of the"
                    + " scene that loads it.";
        }
        return file.toString().matches("(?i).*\\.(glsl|fs|fsh|txt|shader|shadertoy)")
                ? file + " is no scene.\nTry: if it is written for Shadertoy, rename it so that it ends in .frag."
                : null;
    }

    static SourceFile source(Path file) throws IOException {
        return SourceFile.read(file.toString(), Files.newInputStream(file));
    }

    /** The shader, the files of its folder that it names, and those that go with any scene. */
    static SortedMap<String, Path> filesOf(SceneSource scene) throws IOException {
        Set<String> names = new HashSet<>(Set.of("tweaks.txt", "reference.png"));
        Set<String> unread =
                new HashSet<>(Set.of(key(String.valueOf(scene.file().getFileName()))));
        Channel.in(source(scene.file()), new Diagnostics()).forEach(channel -> names.add(key(channel.file())));
        Set<String> code = new HashSet<>(unread);
        while (true) {
            names.addAll(code);
            SortedMap<String, Path> files = new TreeMap<>(FileTree.list(scene.folder(), folder -> {
                String start = key(scene.folder().relativize(folder).toString()) + "/";
                return names.stream().anyMatch(name -> name.startsWith(start));
            }));
            files.keySet().removeIf(name -> !names.contains(key(name)));
            if (unread.isEmpty()) {
                return files;
            }
            Set<String> found = new HashSet<>();
            for (Map.Entry<String, Path> file : files.entrySet()) {
                if (unread.contains(key(file.getKey()))) {
                    addNames(key(file.getKey()), source(file.getValue()).text(), found, names);
                }
            }
            found.removeAll(code);
            code.addAll(found);
            unread = found;
        }
    }

    private static void addNames(String file, String text, Set<String> includes, Set<String> textures) {
        String folder = file.substring(0, file.lastIndexOf('/') + 1);
        for (Matcher name = NAMED.matcher(text); name.find(); ) {
            if (name.group("include") == null) {
                textures.add(key(name.group("texture")));
            } else {
                includes.add(key(name.group("include")));
                includes.add(key(folder + name.group("include")));
            }
        }
    }

    /** A name in the form in which names are compared, as Windows and macOS compare them. */
    static String key(String name) {
        String plain = FileTree.composed(name).replace('\\', '/').toLowerCase(Locale.ROOT);
        return Objects.requireNonNullElse(FilenameUtils.normalize(plain, true), plain);
    }
}
