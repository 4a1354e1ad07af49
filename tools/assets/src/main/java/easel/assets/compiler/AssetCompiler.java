package easel.assets.compiler;

import easel.model.ModelData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Compiles models, images and fonts into a cache. A file that has not changed costs a hash: no native library is loaded and no
 * process started. A file that cannot be used is no exception here; it fails the scene that loads it.
 */
public final class AssetCompiler implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final ImporterProcess importer;
    private final CachedConversions conversions;
    private final Consumer<String> messages;
    private final Set<String> said = ConcurrentHashMap.newKeySet();

    /**
     * A compiler that any number of others may share a cache with, in any process.
     *
     * @param cacheFolder where to keep its own folder, {@code assets}
     * @param messages takes the progress of long imports, and the warnings of {@link #manifest}
     */
    public AssetCompiler(Path cacheFolder, Consumer<String> messages) {
        this(cacheFolder, messages, messages);
    }

    /** The same, for a caller that rates files by their warnings. Progress depends only on how busy the computer is. */
    public AssetCompiler(Path cacheFolder, Consumer<String> warnings, Consumer<String> progress) {
        this(cacheFolder, warnings, new ImporterProcess(PATIENCE, progress));
    }

    AssetCompiler(Path cacheFolder, Consumer<String> messages, Duration patience) {
        this(cacheFolder, messages, new ImporterProcess(patience, messages));
    }

    private AssetCompiler(Path cacheFolder, Consumer<String> messages, ImporterProcess importer) {
        this.messages = messages;
        this.importer = importer;
        conversions = new CachedConversions(new AssetCache(cacheFolder.resolve("assets")), importer);
    }

    /**
     * Makes a scene's files ready to ship. Models, images and fonts are replaced by their compiled forms, each model's images
     * are added under {@link ModelData#imageAsset}, and files that went into a model are left out.
     *
     * @param files the scene's files, by asset name
     * @param roots the folders that models may refer into, besides their own
     */
    public SortedMap<String, Path> manifest(Map<String, Path> files, List<Path> roots) {
        return manifest(files, roots, "", file -> {});
    }

    /** The same, with fonts that can draw a scene's {@code text}. Tells of each further file that a model refers to. */
    public SortedMap<String, Path> manifest(
            Map<String, Path> files, List<Path> roots, String text, Consumer<Path> referredTo) {
        Map<String, CompiledFile> compiled = new ConcurrentHashMap<>();
        files.entrySet().parallelStream()
                .filter(file -> AssetKind.of(file.getKey()) != AssetKind.DATA)
                .forEach(file -> compiled.put(
                        file.getKey(), compile(AssetKind.of(file.getKey()), file.getValue(), roots, text)));
        SortedMap<String, Path> manifest = new TreeMap<>(files);
        Set<Path> companions = new HashSet<>();
        compiled.values().forEach(file -> companions.addAll(file.companions()));
        manifest.values()
                .removeIf(file -> companions.contains(file.toAbsolutePath().normalize()));
        new TreeMap<>(compiled).forEach((name, file) -> {
            file.addTo(manifest, name);
            file.filesReferredTo().forEach(referredTo);
            warn(name, file);
        });
        return manifest;
    }

    /** Passes on what was dropped, fixed or not found in a file, unless this compiler has said it before. */
    public void warn(String name, CompiledFile file) {
        for (String note : file.notes()) {
            if (said.add(name + note)) {
                // What a file calls things must not be able to steer the terminal.
                messages.accept((name + ": warning: " + note).replaceAll("\\p{Cc}", "?"));
            }
        }
    }

    /**
     * Compiles one model, image or font.
     *
     * @param roots the folders that a model may refer into, besides its own
     * @throws UncheckedIOException if the cache cannot be written
     */
    public CompiledFile compile(AssetKind kind, Path file, List<Path> roots) {
        return compile(kind, file, roots, "");
    }

    private CompiledFile compile(AssetKind kind, Path file, List<Path> roots, String text) {
        String letters = kind == AssetKind.FONT ? FontLetters.keptFor(text) : "";
        AssetCache.Entry entry = attempt(() -> conversions.of(kind, file, roots, letters));
        Report report = entry.report();
        Sources sources = new Sources(file, roots);
        List<String> notes = new ArrayList<>();
        List<Path> companions = new ArrayList<>();
        for (String reference : report.texts(Report.Kind.READ)) {
            References.Target target = sources.find(reference);
            Path found = target.file();
            if (found != null && AssetKind.of(Listings.name(found)) == AssetKind.DATA && !reference.isEmpty()) {
                if (!companions.contains(found) && target.remark() != null) {
                    notes.add("\"" + reference + "\" " + target.remark());
                }
                companions.add(found);
            }
        }
        // Of an image that cannot be used, it does not matter what would have been dropped.
        if (kind == AssetKind.MODEL || report.error() == null) {
            notes.addAll(report.texts(Report.Kind.NOTE));
        }
        List<Report.Line> lines = report.error() == null ? report.all(Report.Kind.TEXTURE) : List.of();
        List<References.Target> targets = lines.stream()
                .map(line -> line.field(1).isEmpty()
                        ? sources.find(line.field(0))
                        : new References.Target(entry.folder().resolve(line.field(1)), null))
                .toList();
        List<CompiledFile> images = targets.parallelStream().map(this::image).toList();
        List<CompiledFile.Texture> textures = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String reference = lines.get(i).field(0);
            boolean embedded = !lines.get(i).field(1).isEmpty();
            textures.add(new CompiledFile.Texture(
                    reference, embedded ? null : targets.get(i).file(), images.get(i)));
            String remark = images.get(i).error() != null
                    ? images.get(i).error()
                    : targets.get(i).remark();
            if (remark != null) {
                notes.add("texture \"" + reference + "\" " + remark);
            }
            images.get(i).notes().forEach(note -> notes.add("texture \"" + reference + "\": " + note));
        }
        return new CompiledFile(entry.result(), report.error(), notes, textures, companions);
    }

    private CompiledFile image(References.Target target) {
        Path file = target.file();
        if (file != null) {
            CompiledFile image = compile(AssetKind.IMAGE, file, List.of());
            return new CompiledFile(
                    ImageConverter.forModel(image.file()), image.error(), image.notes(), List.of(), List.of());
        }
        return fault(String.valueOf(target.remark()));
    }

    private CompiledFile fault(String reason) {
        AssetCache.Entry fault = attempt(() -> conversions.fault(reason));
        return new CompiledFile(fault.result(), fault.report().error(), List.of(), List.of(), List.of());
    }

    /** How many importer processes this compiler has started. */
    public int processesStarted() {
        return importer.starts();
    }

    /** Ends the importer's process, if one runs. The compiler can still be used, and starts another if need be. */
    @Override
    public void close() {
        importer.close();
    }

    private static AssetCache.Entry attempt(Lookup lookup) {
        try {
            return lookup.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The build was interrupted");
        }
    }

    private interface Lookup {
        AssetCache.Entry run() throws IOException, InterruptedException;
    }
}
