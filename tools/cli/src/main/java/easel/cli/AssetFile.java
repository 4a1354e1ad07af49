package easel.cli;

import easel.assets.compiler.AssetCompiler;
import easel.assets.compiler.AssetKind;
import easel.assets.compiler.CompiledFile;
import easel.build.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A model or an image that was named on the command line, compiled.
 *
 * @param kind what it was taken for
 */
record AssetFile(Path path, AssetKind kind, CompiledFile compiled) {
    static AssetFile compile(Path path, AssetCompiler compiler) {
        List<Path> roots = List.of(Checkout.locate().sharedAssets());
        AssetKind named = AssetKind.of(path.toString());
        if (named != AssetKind.DATA) {
            return new AssetFile(path, named, compiler.compile(named, path, roots));
        }
        // The name says nothing, but both importers can tell most of their formats by looking.
        CompiledFile image = compiler.compile(AssetKind.IMAGE, path, roots);
        return image.error() == null
                ? new AssetFile(path, AssetKind.IMAGE, image)
                : new AssetFile(path, AssetKind.MODEL, compiler.compile(AssetKind.MODEL, path, roots));
    }

    byte[] bytes() throws IOException {
        return Files.readAllBytes(compiled.file());
    }
}
