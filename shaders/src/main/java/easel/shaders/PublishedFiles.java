package easel.shaders;

import easel.gl.Spelling;
import easel.shaders.source.Fatal;
import easel.shaders.source.Location;
import easel.shaders.source.SourceFile;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scene's GLSL in a page. A name leads where it led in the build, and a new one to a file beside it or of that name. */
final class PublishedFiles implements ShaderLookup {
    /** The names of the files that have been looked up since this was last emptied. */
    final Set<String> reached = new LinkedHashSet<>();

    private final Map<String, ShaderText> originals = new LinkedHashMap<>();
    private final Map<String, SourceFile> files = new LinkedHashMap<>();
    private final Collection<String> assets;

    PublishedFiles(List<ShaderText> texts, Collection<String> assets) {
        texts.forEach(text -> originals.put(text.name(), text));
        this.assets = assets;
    }

    /** Gives some files these texts, and the others their own. A file that stays as it was stays the same object. */
    void edit(Map<String, String> edits) {
        originals.forEach((name, original) -> {
            String text = edits.getOrDefault(name, original.text());
            SourceFile last = files.get(name);
            if (last == null || !last.text().equals(text)) {
                files.put(name, new SourceFile(name, text));
            }
        });
    }

    /** The files that the scene's catalog is made of. */
    List<SourceFile> shaders() {
        return originals.values().stream()
                .filter(text -> !text.catalogNames().isEmpty())
                .map(text -> reach(text.name()))
                .toList();
    }

    @Override
    public SourceFile find(Location directive, String written, boolean beside) {
        String from = directive.file().name();
        String name = written.replace('\\', '/');
        String found = originalOf(directive.file()).leadsTo().get(ShaderText.key(written, beside));
        if (found == null && beside) {
            found = known(from.substring(0, from.lastIndexOf('/') + 1) + name);
        }
        found = found == null ? known(name) : found;
        if (found == null) {
            throw new Fatal(
                    directive, "there is no file \"" + written + "\". " + Spelling.suggest(name, files.keySet()));
        }
        return reach(found);
    }

    /** A page has no table of the characters' names. */
    @Override
    public String describe(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @Override
    public String assetName(SourceFile file) {
        return file.name();
    }

    @Override
    public List<String> namesOf(SourceFile file) {
        List<String> names = originalOf(file).catalogNames();
        return names.isEmpty() ? List.of(file.name()) : names;
    }

    @Override
    public Optional<SourceFile> vertexBeside(SourceFile fragment) {
        return Optional.ofNullable(originalOf(fragment).leadsTo().get(ShaderText.OWN_VERTEX))
                .map(this::reach);
    }

    @Override
    public SourceFile inLibrary(SourceFile shader, String name) {
        return vertexBeside(shader).orElseGet(() -> reach(name));
    }

    @Override
    public boolean exists(String name, SourceFile shader) {
        return assets.stream().anyMatch(asset -> asset.equalsIgnoreCase(name) || asset.endsWith("/" + name));
    }

    private ShaderText originalOf(SourceFile file) {
        return Objects.requireNonNull(originals.get(file.name()));
    }

    private @Nullable String known(String name) {
        return files.keySet().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElse(null);
    }

    private SourceFile reach(String name) {
        reached.add(name);
        return Objects.requireNonNull(files.get(name));
    }
}
