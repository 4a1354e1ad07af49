package easel.model;

import easel.ColorSpace;
import easel.Gpu;
import easel.Sampling;
import easel.Texture;
import easel.assets.Compiled;
import easel.assets.HdrImage;
import easel.assets.Image;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** A model's textures: one for each way in which each image is used, and two that stand in for absent ones. */
final class ModelTextures {
    /** Images are decoded this many at a time: enough to keep cores busy, without holding them all in memory. */
    private static final int BATCH = 4;

    private record Use(ColorSpace colorSpace, Sampling sampling) {}

    private final Gpu gpu;
    private final ModelData model;
    private final List<Texture> all = new ArrayList<>();
    private final Texture[][] byMaterialAndSlot;

    ModelTextures(Gpu gpu, ModelData model) {
        this.gpu = gpu;
        this.model = model;
        Texture white = texel("white", 255, 255);
        Texture flat = texel("flat normal", 128, 255);
        TextureSlot[] slots = TextureSlot.values();
        byMaterialAndSlot = new Texture[model.materials().size()][slots.length];
        for (Texture[] bySlot : byMaterialAndSlot) {
            for (int i = 0; i < slots.length; i++) {
                bySlot[i] = slots[i] == TextureSlot.NORMAL ? flat : white;
            }
        }
        List<Integer> batch = new ArrayList<>();
        for (int image = 0; image < model.images().size(); image++) {
            String name = ModelData.imageAsset(model.name(), image);
            byte[] file = gpu.assets().bytes(name);
            if (Compiled.HDR_IMAGE.matches(file)) {
                HdrImage floats = HdrImage.read(name, file);
                upload(image, (label, space) -> Texture.of(gpu, label, floats));
            } else if (!Compiled.FAULT.matches(file)) {
                // The build has already named any image that cannot be used.
                batch.add(image);
            }
            if (batch.size() == BATCH || image == model.images().size() - 1) {
                load(batch);
                batch.clear();
            }
        }
    }

    @SuppressWarnings("EnumOrdinal")
    Texture get(MaterialData material, TextureSlot slot) {
        return byMaterialAndSlot[material.index()][slot.ordinal()];
    }

    void close() {
        for (Texture texture : all) {
            texture.close();
        }
    }

    private void load(List<Integer> batch) {
        String[] names = new String[batch.size()];
        for (int i = 0; i < names.length; i++) {
            names[i] = ModelData.imageAsset(model.name(), batch.get(i));
        }
        Image[] images = gpu.assets().images(names);
        for (int i = 0; i < names.length; i++) {
            Image image = images[i];
            upload(batch.get(i), (label, space) -> Texture.of(gpu, label, image, space));
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private void upload(int index, BiFunction<String, ColorSpace, Texture> create) {
        String label = model.images().get(index) + " of " + model.name();
        Map<Use, Texture> uploaded = new HashMap<>();
        for (MaterialData material : model.materials()) {
            for (TextureUse use : material.textures()) {
                if (use.image() == index) {
                    ColorSpace space = use.slot().isColor() ? ColorSpace.SRGB : ColorSpace.LINEAR;
                    byMaterialAndSlot[material.index()][use.slot().ordinal()] = uploaded.computeIfAbsent(
                            new Use(space, use.sampling()), key -> sampled(create.apply(label, space), use.sampling()));
                }
            }
        }
        all.addAll(uploaded.values());
    }

    /** A few GPUs cannot make a float texture's mipmaps. */
    private static Texture sampled(Texture texture, Sampling sampling) {
        return texture.sampling(texture.sampling().mipmaps() == null ? sampling.withMipmaps(null) : sampling);
    }

    private Texture texel(String label, int redAndGreen, int blue) {
        Image image = new Image(1, 1, new byte[] {(byte) redAndGreen, (byte) redAndGreen, (byte) blue, (byte) 255});
        Texture texture = Texture.of(gpu, label + " of " + model.name(), image, ColorSpace.LINEAR);
        all.add(texture);
        return texture;
    }
}
