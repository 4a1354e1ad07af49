package easel.reload;

import easel.SceneRunner.TextureLoader;
import easel.Texture;
import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.state.TextureState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** The textures that a scene has loaded from files, each with the way to load it again. */
final class LoadedTextures implements TextureLoader {
    private final Gl gl;
    private final WatchedFiles files;
    private final List<Load> loads = new ArrayList<>();

    private record Load(
            Texture texture, Set<String> names, Supplier<Texture> fromFiles, BiConsumer<Texture, Texture> copySize) {}

    LoadedTextures(Gl gl, WatchedFiles files) {
        this.gl = gl;
        this.files = files;
    }

    @Override
    public Texture load(Supplier<Texture> fromFiles, BiConsumer<Texture, Texture> copySize) {
        forgetClosed();
        Set<String> names = new HashSet<>();
        Texture texture = files.noteApart(names, fromFiles);
        loads.add(new Load(texture, names, fromFiles, copySize));
        return texture;
    }

    /** A closed texture has served some purpose that only the scene knows. */
    void forgetClosed() {
        for (int i = loads.size() - 1; i >= 0; i--) {
            if (loads.get(i).texture.isClosed()) {
                files.countAsReadByScene(loads.remove(i).names);
            }
        }
    }

    boolean comeFromAnyOf(Collection<String> changed) {
        for (Load load : loads) {
            if (WatchedFiles.holdsAnyOf(load.names, changed)) {
                return true;
            }
        }
        return false;
    }

    /** Loads replacements for those whose files have changed, and says whether all of them can be swapped. */
    boolean prepare(Collection<String> changed, Swap swap) {
        for (Load load : loads) {
            if (WatchedFiles.holdsAnyOf(load.names, changed) && !prepare(load, swap)) {
                return false;
            }
        }
        return true;
    }

    private boolean prepare(Load load, Swap swap) {
        TextureState state = (TextureState) GlTools.of(gl).object(load.texture.handle());
        if (state.wasAttached()) {
            return false;
        }
        Texture fresh = loadAgain(load, swap);
        TextureState replacement = (TextureState) GlTools.of(gl).object(fresh.handle());
        swap.exchangeOnCommit(state, replacement);
        swap.onCommit(() -> {
            load.copySize.accept(load.texture, fresh);
            state.fixedLevels = replacement.fixedLevels;
            for (int face = 0; face < state.faces(); face++) {
                for (int level = 0; level < TextureState.MOST_LEVELS; level++) {
                    state.setImage(face, level, replacement.image(face, level));
                }
            }
        });
        return fresh.format() == load.texture.format();
    }

    /** A load that fails halfway has made a texture too, which the swap must free. */
    private Texture loadAgain(Load load, Swap swap) {
        Set<Object> before = new HashSet<>(GlTools.of(gl).mirror().objects.open());
        try {
            return files.noteApart(load.names, load.fromFiles);
        } finally {
            for (var object : GlTools.of(gl).mirror().objects.open()) {
                if (!before.contains(object)) {
                    swap.replacement(object.handle);
                }
            }
        }
    }
}
