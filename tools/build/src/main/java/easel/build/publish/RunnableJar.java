package easel.build.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import easel.build.BuiltScene;
import easel.common.Fingerprint;
import easel.common.HeldFiles;
import easel.common.RelativeNames;
import easel.common.TemporaryFolder;
import easel.desktop.Libraries;
import easel.desktop.player.PackedScene;
import easel.desktop.player.Unpacker;
import easel.web.WebBackend;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;

/** One jar that {@code java -jar} starts: built scenes, their libraries, and the desktop backend. It holds no Java sources. */
public final class RunnableJar {
    private final Map<String, ByteSource> entries = new TreeMap<>();
    private int scenes;

    /** Adds a scene, with the files that it names. A file that several scenes use is in the jar once. */
    public void add(BuiltScene scene) throws IOException {
        String classes = "scenes/" + scenes;
        addAll(classes, scene.classes());
        List<String> libraries = new ArrayList<>();
        for (Path library : Libraries.of(scene.classes())) {
            String place = "libraries/" + libraries.size() + "-" + library.getFileName();
            addAll(place, library);
            libraries.add("../../" + place);
        }
        entries.put(classes + "/" + Libraries.LIST, ByteSource.wrap(Libraries.list("", libraries)));
        Map<String, String> manifest = new TreeMap<>();
        for (Map.Entry<String, Path> asset : scene.manifest().entrySet()) {
            ByteSource contents = MoreFiles.asByteSource(asset.getValue());
            String place = "assets/" + Fingerprint.of(contents);
            entries.put(place, contents);
            manifest.put(asset.getKey(), place);
        }
        byte[] description = new PackedScene(scene.name(), scene.className(), classes, manifest).description();
        entries.put(PackedScene.descriptionOf(scenes++), ByteSource.wrap(description));
    }

    /** Adds one of the jars that the desktop backend runs on. */
    public void addToClassPath(Path jar) {
        entries.put(Unpacker.CLASS_PATH + "/" + jar.getFileName(), MoreFiles.asByteSource(jar));
    }

    private void addAll(String place, Path fileOrFolder) throws IOException {
        try (Stream<Path> files = Files.walk(fileOrFolder)) {
            files.filter(Files::isRegularFile).forEach(file -> {
                String name = RelativeNames.of(fileOrFolder, file);
                entries.put(name.isEmpty() ? place : place + "/" + name, MoreFiles.asByteSource(file));
            });
        }
    }

    /** Writes the jar, with the notices of the libraries on its class path. */
    public void write(Path jar, ByteSource notices) throws IOException {
        String jars = entries.keySet().stream()
                .filter(name -> name.endsWith(".jar"))
                .collect(Collectors.joining("\n", "", "\n"));
        entries.put("NOTICES.txt", notices);
        entries.put("notices/libraries.txt", ByteSource.wrap(jars.getBytes(UTF_8)));
        entries.put("notices/pages.txt", resource(WebBackend.class, Page.NOTICES));
        entries.put(Unpacker.class.getName().replace('.', '/') + ".class", resource(Unpacker.class, "Unpacker.class"));
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Unpacker.class.getName());
        try (TemporaryFolder draft = TemporaryFolder.in(jar.toAbsolutePath().resolveSibling(""))) {
            Path file = draft.path().resolve("jar");
            try (JarOutputStream out =
                    new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(file)), manifest)) {
                for (Map.Entry<String, ByteSource> entry : entries.entrySet()) {
                    out.setLevel(entry.getKey().endsWith(".jar") ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED);
                    out.putNextEntry(new JarEntry(entry.getKey()));
                    entry.getValue().copyTo(out);
                    out.closeEntry();
                }
            }
            HeldFiles.move(file, jar, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private static ByteSource resource(Class<?> beside, String name) {
        return Resources.asByteSource(Resources.getResource(beside, name));
    }
}
