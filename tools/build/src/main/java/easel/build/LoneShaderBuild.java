package easel.build;

import easel.assets.PropertyCode;
import easel.assets.ShaderCatalog;
import easel.assets.compiler.AssetCompiler;
import easel.assets.compiler.AssetKind;
import easel.gl.Spelling;
import easel.shaders.SceneShaders;
import easel.shaders.shadertoy.Channel;
import easel.shaders.shadertoy.Shadertoy;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.Location;
import easel.shaders.source.SourceFile;
import easel.shadertoy.ShadertoyScene;
import easel.tweak.Inspector;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rest of the build of a {@link LoneShader}, once it has been validated. It needs no javac: {@link ShadertoyScene} runs it. */
final class LoneShaderBuild {
    private static final Pattern UNIFORM = Pattern.compile("(?m)^[ \t]*+uniform(?:[ \t]++(\\w++)){2,3}");

    private final SceneSource scene;
    private final Keeper keeper;
    private final SortedMap<String, Path> own;
    private final SortedMap<String, Path> shared;
    private final SortedMap<String, Path> images = new TreeMap<>();

    /** Makes a file that lasts while a window or a page reads it. */
    interface Keeper {
        Path keep(byte[] contents) throws IOException;
    }

    /** Takes the files that it may use, by their names. */
    LoneShaderBuild(SceneSource scene, SortedMap<String, Path> own, SortedMap<String, Path> shared, Keeper keeper)
            throws IOException {
        if (LoneShader.read(scene.file()) == null) {
            throw new BuildException(String.valueOf(LoneShader.whyNot(scene.file())));
        }
        this.scene = scene;
        this.own = new TreeMap<>(own);
        this.shared = new TreeMap<>(shared);
        this.keeper = keeper;
    }

    /** All such scenes have the same empty folder of classes, and so share their scripts. */
    BuiltScene finish(SceneShaders shaders, AssetCompiler assets, List<Path> assetFolders, Path cache)
            throws IOException {
        String name = FileTree.composed(String.valueOf(scene.file().getFileName()));
        byte[] catalog = Files.readAllBytes(shaders.catalog());
        requireDefaults(ShaderCatalog.read(catalog), name, shaders.filesRead());
        String setup = name + "\n" + channels();
        for (PropertyCode property : ShaderCatalog.read(catalog).allProperties()) {
            Path file = property.namesFile() ? find(property.texture()) : null;
            if (file != null) {
                images.put(property.texture(), file);
            }
        }
        SortedMap<String, Path> manifest;
        try (assets) {
            manifest = assets.manifest(
                    images,
                    Stream.concat(Stream.of(scene.folder()), assetFolders.stream())
                            .toList());
        }
        manifest.put(ShaderCatalog.FILE, keeper.keep(catalog));
        manifest.put(ShadertoyScene.SETUP, keep(setup));

        List<Path> sources = new ArrayList<>();
        for (Path source : shaders.madeFrom().getOrDefault(name, List.of())) {
            sources.add(source.toRealPath());
        }
        List<Path> used = new ArrayList<>(sources);
        used.addAll(images.values());
        for (Map.Entry<String, Path> file : own.entrySet()) {
            String saved = Inspector.isFile(file.getKey()) ? savedValues(name, file.getValue()) : "";
            if (!saved.isBlank()) {
                manifest.put(file.getKey(), keep(saved));
                used.add(file.getValue());
            }
        }
        SortedMap<String, Path> leftOut = new TreeMap<>(own);
        leftOut.values().removeAll(used);
        own.values().retainAll(used);
        shared.values().retainAll(used);
        return new BuiltScene(
                scene.name(),
                scene.className(),
                scene.folder(),
                Files.createDirectories(cache.resolve("no-classes")),
                Collections.unmodifiableSortedMap(manifest),
                new SceneFiles(sources, own, new TreeMap<>(), shared, leftOut, shaders.texts(), null));
    }

    /** With no Java, only a {@code @Tweak} can give the author's own uniform a value. */
    private static void requireDefaults(ShaderCatalog catalog, String shader, List<Path> files) throws IOException {
        List<String> unset = new ArrayList<>(catalog.stage(shader).used());
        catalog.properties(shader).forEach(property -> unset.remove(property.name()));
        Diagnostics faults = new Diagnostics();
        for (Path file : files) {
            SourceFile source = LoneShader.source(file);
            for (Matcher uniform = UNIFORM.matcher(source.text()); uniform.find(); ) {
                String name = uniform.group(1);
                if (unset.contains(name) && !Shadertoy.isInput(name)) {
                    faults.error(
                            new Location(source, uniform.start()),
                            "nothing sets the uniform '" + name + "'. Add '// @Tweak(default = ...)' after it, or use"
                                    + " one of Shadertoy's inputs, such as iTime");
                }
            }
        }
        requireNone(faults);
    }

    private static void requireNone(Diagnostics faults) {
        if (faults.failed()) {
            throw new BuildException(
                    faults.list().stream().map(Object::toString).collect(Collectors.joining("\n")));
        }
    }

    /** Finds each channel's image, and gives the lines for {@link ShadertoyScene#SETUP}. */
    private String channels() throws IOException {
        StringBuilder lines = new StringBuilder();
        Diagnostics faults = new Diagnostics();
        for (Channel channel : Channel.in(LoneShader.source(scene.file()), new Diagnostics())) {
            Path file = find(channel.file());
            if (file == null) {
                faults.error(channel.at(), whyMissing(channel.file()));
            } else {
                String name = nameOf(file);
                images.put(name, file);
                lines.append(channel.number() + " " + String.join(" ", channel.options()) + " :" + name + "\n");
            }
        }
        requireNone(faults);
        return lines.toString();
    }

    private String whyMissing(String name) throws IOException {
        List<String> known =
                new ArrayList<>(FileTree.list(scene.folder(), folder -> false).keySet());
        known.addAll(shared.keySet());
        known.removeIf(other -> AssetKind.of(other) != AssetKind.IMAGE);
        String nearest = Spelling.nearest(name, known);
        return "there is no image \"" + name + "\" in or below the shader's folder, or in the shared assets. "
                + (nearest == null ? "Copy it beside the shader" : "Did you mean \"" + nearest + "\"?");
    }

    private @Nullable Path find(String name) {
        for (SortedMap<String, Path> files : List.of(own, shared)) {
            Path file = files.get(FileTree.composed(name));
            for (Map.Entry<String, Path> other : files.entrySet()) {
                if (file == null && LoneShader.key(other.getKey()).equals(LoneShader.key(name))) {
                    file = other.getValue();
                }
            }
            if (file != null) {
                return file;
            }
        }
        return null;
    }

    private String nameOf(Path file) {
        return Stream.concat(own.entrySet().stream(), shared.entrySet().stream())
                .filter(entry -> entry.getValue().equals(file))
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    /** The shaders of a folder share one file of saved values. Each gets only its own lines, at their own numbers. */
    private static String savedValues(String shader, Path file) throws IOException {
        String start = shader.substring(0, shader.lastIndexOf('.') + 1).replaceAll("[=#\"]", "_");
        return LoneShader.source(file)
                .text()
                .lines()
                .map(line -> line.strip().regionMatches(true, 0, start, 0, start.length()) ? line : "")
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private Path keep(String text) throws IOException {
        return keeper.keep(text.getBytes(StandardCharsets.UTF_8));
    }
}
