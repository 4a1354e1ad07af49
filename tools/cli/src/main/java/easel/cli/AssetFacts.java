package easel.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import easel.assets.Compiled;
import easel.assets.HdrImage;
import easel.assets.Image;
import easel.assets.ImageTrailer;
import easel.assets.compiler.AssetKind;
import easel.assets.compiler.CompiledFile;
import easel.desktop.Images;
import easel.model.Clip;
import easel.model.Joint;
import easel.model.MaterialData;
import easel.model.ModelData;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector3fc;

/** What {@code easel inspect} says of one file. */
final class AssetFacts {
    private final JsonObject facts = new JsonObject();

    private AssetFacts() {}

    static JsonObject of(AssetFile file) throws IOException {
        AssetFacts result = new AssetFacts();
        String name = file.path().toString();
        result.facts.addProperty("file", name);
        if (file.compiled().error() != null) {
            result.facts.addProperty("error", name + " " + file.compiled().error());
        } else if (file.kind() == AssetKind.MODEL) {
            result.addModel(ModelData.read(name, file.bytes()), file.compiled());
        } else if (file.kind() == AssetKind.FONT) {
            result.facts.addProperty("compiledBytes", file.bytes().length);
            result.facts.add("warnings", texts(file.compiled().notes().stream()));
        } else {
            byte[] bytes = file.bytes();
            if (Compiled.HDR_IMAGE.matches(bytes)) {
                result.addHdrImage(HdrImage.read(name, bytes));
            } else {
                result.addImage(ImageTrailer.apply(Images.decode(name, bytes), bytes));
            }
            result.facts.add("warnings", texts(file.compiled().notes().stream()));
        }
        return result.facts;
    }

    private void addModel(ModelData model, CompiledFile compiled) {
        facts.addProperty("triangles", model.triangleCount());
        JsonObject bounds = new JsonObject();
        bounds.add("min", numbers(model.bounds().min()));
        bounds.add("max", numbers(model.bounds().max()));
        facts.add("bounds", bounds);
        facts.addProperty("nodes", model.nodes().size());
        facts.addProperty("meshes", model.meshes().size());
        facts.add("materials", texts(model.materials().stream().map(MaterialData::name)));
        // Two references may lead to one file.
        facts.addProperty(
                "textures",
                compiled.textures().stream()
                        .filter(texture -> texture.image().error() == null)
                        .map(texture -> Objects.requireNonNullElse(texture.source(), texture))
                        .distinct()
                        .count());
        facts.add(
                "missingTextures",
                texts(compiled.textures().stream()
                        .filter(texture -> texture.image().error() != null)
                        .map(CompiledFile.Texture::reference)));
        facts.addProperty(
                "joints", model.joints().stream().map(Joint::node).distinct().count());
        facts.addProperty("animations", model.clips().size());
        facts.add("clips", texts(model.clips().stream().map(Clip::name)));
        facts.addProperty("lines", model.lineCount());
        facts.addProperty("points", model.pointCount());
        facts.add("morphTargets", texts(model.morphNames().stream()));
        facts.add(
                "cameras",
                texts(model.cameras().stream().map(camera -> camera.node().name())));
        facts.add(
                "lights",
                texts(model.lights().stream().map(light -> light.node().name())));
        facts.add("warnings", texts(compiled.notes().stream()));
    }

    private void addImage(Image image) {
        double[] sums = new double[4];
        byte[] rgba = image.rgba();
        for (int i = 0; i < rgba.length; i++) {
            sums[i % 4] += rgba[i] & 0xFF;
        }
        addSizeAndMean(image.width(), image.height(), sums);
        facts.addProperty("bits", image.has16Bits() ? 16 : 8);
    }

    private void addHdrImage(HdrImage image) {
        double[] sums = new double[4];
        float brightest = 0;
        float[] rgba = image.rgba();
        for (int i = 0; i < rgba.length; i++) {
            sums[i % 4] += 255 * Math.max(0, Math.min(1, rgba[i]));
            brightest = i % 4 == 3 ? brightest : Math.max(brightest, rgba[i]);
        }
        addSizeAndMean(image.width(), image.height(), sums);
        facts.addProperty("brightest", brightest);
    }

    private void addSizeAndMean(int width, int height, double[] sums) {
        facts.addProperty("width", width);
        facts.addProperty("height", height);
        JsonArray mean = new JsonArray();
        for (double sum : sums) {
            mean.add(Math.round(1000 * sum / width / height) / 1000.0);
        }
        facts.add("mean", mean);
    }

    private static JsonArray numbers(Vector3fc vector) {
        JsonArray array = new JsonArray();
        Stream.of(vector.x(), vector.y(), vector.z()).forEach(array::add);
        return array;
    }

    private static JsonArray texts(Stream<String> texts) {
        JsonArray array = new JsonArray();
        texts.forEach(array::add);
        return array;
    }
}
