package easel.reload;

import easel.assets.AssetSource;
import easel.assets.Assets;
import easel.assets.Image;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/** A scene's files, with a note of those that it has read. Nobody knows what it made of them, so they cannot be swapped. */
final class WatchedFiles implements AssetSource {
    AssetSource source;

    private final Set<String> readByScene = new HashSet<>();
    private Set<String> read = readByScene;

    WatchedFiles(AssetSource source) {
        this.source = source;
    }

    /** Runs a load whose outcome is known, and notes its files in a set of their own. */
    <T> T noteApart(Set<String> names, Supplier<T> load) {
        read = names;
        try {
            return load.get();
        } finally {
            read = readByScene;
        }
    }

    void countAsReadByScene(Set<String> names) {
        readByScene.addAll(names);
    }

    boolean sceneReadAnyOf(Collection<String> names) {
        return holdsAnyOf(readByScene, names);
    }

    static boolean holdsAnyOf(Set<String> set, Collection<String> names) {
        for (String name : names) {
            if (set.contains(name)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Collection<String> names() {
        return source.names();
    }

    @Override
    public String whyMissing(String kind, String name, Collection<String> known) {
        return source.whyMissing(kind, name, known);
    }

    @Override
    public void allowUnnamed(Assets assets, Runnable command) {
        source.allowUnnamed(assets, command);
    }

    @Override
    public byte[] bytes(String name) {
        read.add(name);
        return source.bytes(name);
    }

    @Override
    public String text(String name, String encoding) {
        read.add(name);
        return source.text(name, encoding);
    }

    @Override
    public Image image(String name) {
        read.add(name);
        return source.image(name);
    }

    @Override
    public Image[] images(String[] names) {
        Collections.addAll(read, names);
        return source.images(names);
    }
}
