package easel.assets.compiler;

import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.Assimp;

/** The values in one of Assimp's materials: its own with type 0, or those of its first texture of some type. */
record MaterialProperties(AIMaterial material, int textureType) {
    MaterialProperties ofTexture(int type) {
        return new MaterialProperties(material, type);
    }

    float number(String key, float otherwise) {
        float[] value = new float[1];
        int result = Assimp.aiGetMaterialFloatArray(material, key, textureType, 0, value, new int[] {1});
        return result == Assimp.aiReturn_SUCCESS && Float.isFinite(value[0]) ? value[0] : otherwise;
    }

    int integer(String key, int otherwise) {
        int[] value = new int[1];
        int result = Assimp.aiGetMaterialIntegerArray(material, key, textureType, 0, value, new int[] {1});
        return result == Assimp.aiReturn_SUCCESS ? value[0] : otherwise;
    }

    Vector4f color(String key, float grayOtherwise) {
        AIColor4D value = AIColor4D.create();
        boolean found = Assimp.aiGetMaterialColor(material, key, textureType, 0, value) == Assimp.aiReturn_SUCCESS;
        Vector4f color = new Vector4f(value.r(), value.g(), value.b(), value.a());
        return found && color.isFinite() ? color : color.set(grayOtherwise, grayOtherwise, grayOtherwise, 1);
    }

    /** Null if it is absent or blank. */
    @Nullable
    String text(String key) {
        AIString value = AIString.create();
        boolean found = Assimp.aiGetMaterialString(material, key, textureType, 0, value) == Assimp.aiReturn_SUCCESS;
        return found && !AssimpFiles.text(value).isBlank() ? AssimpFiles.text(value) : null;
    }

    /** What the texture refers to, or null if there is no texture of this type. */
    @Nullable
    String file() {
        String file = text(Assimp._AI_MATKEY_TEXTURE_BASE);
        // Some importers make up this name, to keep their texture coordinates from being removed.
        return file == null || file.startsWith("$texture_dummy") ? null : file;
    }

    /** Which of the two sets of texture coordinates that are kept the texture uses. */
    int uvSet() {
        return integer(Assimp._AI_MATKEY_UVWSRC_BASE, 0) == 1 ? 1 : 0;
    }

    int layers() {
        return Assimp.aiGetMaterialTextureCount(material, textureType);
    }
}
