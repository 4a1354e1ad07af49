package easel.desktop.player;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/**
 * One scene of a runnable jar. Its paths are from the jar's root.
 *
 * @param name what the user calls it, such as {@code night-harbor}
 * @param className the scene's class, with its package
 * @param classes the folder of its classes
 * @param manifest the path of each asset, by the asset's name
 */
public record PackedScene(String name, String className, String classes, Map<String, String> manifest) {
    private static final String ASSET = "asset:";

    /** The path of the file that describes a jar's scene. They are numbered from 0. */
    public static String descriptionOf(int number) {
        return "scenes/" + number + ".properties";
    }

    /** The contents of that file. */
    public byte[] description() throws IOException {
        Properties values = new Properties();
        values.putAll(Map.of("name", name, "class", className, "classes", classes));
        manifest.forEach((asset, file) -> values.setProperty(ASSET + asset, file));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        values.store(bytes, null);
        return bytes.toByteArray();
    }

    /** The scenes of a jar that has been unpacked into a folder. */
    static List<PackedScene> allIn(Path folder) throws IOException {
        List<PackedScene> scenes = new ArrayList<>();
        while (Files.exists(folder.resolve(descriptionOf(scenes.size())))) {
            Properties values = new Properties();
            try (InputStream bytes = Files.newInputStream(folder.resolve(descriptionOf(scenes.size())))) {
                values.load(bytes);
            }
            Map<String, String> manifest = new TreeMap<>();
            values.stringPropertyNames().stream()
                    .filter(key -> key.startsWith(ASSET))
                    .forEach(key -> manifest.put(key.substring(ASSET.length()), values.getProperty(key)));
            scenes.add(new PackedScene(
                    values.getProperty("name"), values.getProperty("class"), values.getProperty("classes"), manifest));
        }
        return scenes;
    }
}
