package easel.assets.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import easel.Filter;
import easel.Sampling;
import easel.Wrap;
import easel.model.MaterialData;
import easel.model.MaterialData.AlphaMode;
import easel.model.MaterialData.Shading;
import easel.model.TextureSlot;
import easel.model.TextureUse;
import java.io.IOException;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class MaterialsTest extends Workbench {
    @Test
    void keepsAllOfAGltfMaterialWithItsEmbeddedImage() throws IOException {
        CompiledFile compiled = gltf("""
                'name':'brass','doubleSided':true,'alphaMode':'MASK','alphaCutoff':0.25,'emissiveFactor':[1,0.5,0],
                'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':4}},
                'normalTexture':{'index':0,'scale':2},'occlusionTexture':{'index':0,'strength':0.5,'texCoord':1},
                'pbrMetallicRoughness':{'baseColorFactor':[0.1,0.2,0.3,0.4],'metallicFactor':0.75,'roughnessFactor':0.5,
                'metallicRoughnessTexture':{'index':0}}""", "'KHR_materials_emissive_strength'");
        MaterialData material = read(compiled).materials().get(0);

        assertThat(material.name()).isEqualTo("brass");
        assertThat(material.shading()).isEqualTo(Shading.METALLIC_ROUGHNESS);
        assertThat(material.baseColor()).isEqualTo(new Vector4f(0.1f, 0.2f, 0.3f, 0.4f));
        assertThat(material.emissive()).isEqualTo(new Vector3f(4, 2, 0));
        assertThat(new float[] {material.metallic(), material.roughness(), material.shininess()})
                .containsExactly(0.75f, 0.5f, 30);
        assertThat(new float[] {material.normalScale(), material.occlusionStrength(), material.alphaCutoff()})
                .containsExactly(2, 0.5f, 0.25f);
        assertThat(material.alphaMode()).isEqualTo(AlphaMode.MASK);
        assertThat(material.doubleSided()).isTrue();
        assertThat(material.textures())
                .extracting(TextureUse::slot)
                .containsExactly(
                        TextureSlot.NORMAL, TextureSlot.METALLIC, TextureSlot.ROUGHNESS, TextureSlot.OCCLUSION);
        assertThat(material.texture(TextureSlot.OCCLUSION))
                .isEqualTo(new TextureUse(
                        TextureSlot.OCCLUSION,
                        0,
                        1,
                        new Sampling(Filter.LINEAR, Filter.NEAREST, null, Wrap.CLAMP, Wrap.MIRROR, 1, null)));
        assertThat(compiled.textures()).hasSize(1);
        assertThat(firstPixel(compiled.textures().get(0).image())).isEqualTo(ORANGE);
        assertThat(compiled.notes()).isEmpty();
    }

    @Test
    void namesWhatItDrops() throws IOException {
        CompiledFile compiled = gltf(
                "'extensions':{'KHR_materials_unlit':{},'KHR_materials_sheen':{'sheenColorFactor':[1,1,1]}}",
                "'KHR_materials_unlit','KHR_materials_sheen'");

        assertThat(read(compiled).materials().get(0).shading()).isEqualTo(Shading.UNLIT);
        assertThat(compiled.notes()).containsExactly("dropped the glTF extension KHR_materials_sheen.");
        assertThat(compile(quad("map_Ns gloss.png")).notes())
                .containsExactly("dropped the Shininess texture \"gloss.png\".");
    }

    @Test
    void keepsAPhongMaterial() throws IOException {
        MaterialData material = obj("Kd 0.1 0.2 0.3\nKs 0.5 0.5 0.25\nKe 0 1 0\nNs 30\nd 0.5");

        assertThat(material.shading()).isEqualTo(Shading.PHONG);
        assertThat(material.baseColor().equals(new Vector4f(0.1f, 0.2f, 0.3f, 0.5f), 1e-6f))
                .isTrue();
        assertThat(material.specular()).isEqualTo(new Vector3f(0.5f, 0.5f, 0.25f));
        assertThat(material.emissive()).isEqualTo(new Vector3f(0, 1, 0));
        assertThat(new float[] {material.shininess(), material.roughness(), material.metallic()})
                .containsExactly(30, 0.5f, 0);
        assertThat(material.alphaMode()).isEqualTo(AlphaMode.BLEND);
    }

    @Test
    void aFillerColorDoesNotDarkenATexture() throws IOException {
        assertThat(obj("Kd 0 0 0\nmap_Kd a.png").baseColor()).isEqualTo(new Vector4f(1));
        assertThat(obj("map_Kd a.png").baseColor()).isEqualTo(new Vector4f(1));
        assertThat(obj("Kd 1 0.5 0\nmap_Kd a.png").baseColor()).isEqualTo(new Vector4f(1, 0.5f, 0, 1));
    }

    @Test
    void tellsANormalMapFromAHeightMapByLooking() throws IOException {
        write("model/bump.png", png(0xFF8080FF));
        assertThat(obj("map_Bump bump.png").textures())
                .extracting(TextureUse::slot)
                .containsExactly(TextureSlot.NORMAL);

        write("model/bump.png", png(0xFF909090));
        assertThat(obj("map_Bump bump.png").textures())
                .extracting(TextureUse::slot)
                .containsExactly(TextureSlot.HEIGHT);
    }

    @Test
    void anOpacityMapMakesACutOut() throws IOException {
        MaterialData same = obj("map_Kd leaf.png\nmap_d leaf.png");
        MaterialData apart = obj("map_d mask.png");

        assertThat(same.alphaMode()).isEqualTo(apart.alphaMode()).isEqualTo(AlphaMode.MASK);
        assertThat(same.textures()).extracting(TextureUse::slot).containsExactly(TextureSlot.BASE_COLOR);
        assertThat(apart.textures()).extracting(TextureUse::slot).containsExactly(TextureSlot.OPACITY);
    }

    private MaterialData obj(String lines) throws IOException {
        return read(compile(quad(lines))).materials().get(0);
    }

    private CompiledFile gltf(String material, String extensions) throws IOException {
        Gltf gltf = new Gltf();
        int uvs = gltf.floats(2, 0, 0, 1, 0, 0, 1);
        String attributes = gltf.triangle() + ",'TEXCOORD_0':" + uvs + ",'TEXCOORD_1':" + uvs;
        return compile(
                write("a.glb", gltf.glb("""
                'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'material':0,'attributes':{%s}}]}],
                'materials':[{%s}],'extensionsUsed':[%s],'textures':[{'source':0,'sampler':0}],
                'samplers':[{'wrapS':33071,'wrapT':33648,'minFilter':9729,'magFilter':9728}],
                'images':[{'bufferView':%d,'mimeType':'image/png'}]
                """.formatted(attributes, material, extensions, gltf.bytes(png(ORANGE))))));
    }
}
