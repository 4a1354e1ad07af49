package easel.assets.compiler;

import easel.assets.compiler.Geometry.Attribute;
import java.nio.FloatBuffer;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIUVTransform;
import org.lwjgl.assimp.Assimp;

/** Bakes KHR_texture_transform into texture coordinates. Assimp's own step for that misplaces a rotated texture. */
final class GltfUvTransforms {
    private GltfUvTransforms() {}

    /** Each set of coordinates follows the first texture that uses it, which is the base color if that does. */
    static void bake(AIMaterial material, Geometry geometry, Report report) {
        Matrix3x2f[] baked = new Matrix3x2f[2];
        for (int type = Assimp.aiTextureType_DIFFUSE; type <= Assimp.aiTextureType_DIFFUSE_ROUGHNESS; type++) {
            MaterialProperties texture = new MaterialProperties(material, type);
            int set = texture.uvSet();
            Attribute attribute = set == 0 ? Attribute.UV : Attribute.SECOND_UV;
            if (texture.file() == null || !geometry.has(attribute)) {
                continue;
            }
            Matrix3x2f transform = transform(material, type);
            if (baked[set] == null) {
                baked[set] = transform;
                apply(transform, geometry.get(attribute));
            } else if (!baked[set].equals(transform, 1e-5f)) {
                report.dropped("texture transforms that differ within a material; all follow the first");
            }
        }
    }

    private static Matrix3x2f transform(AIMaterial material, int type) {
        AIUVTransform given = AIUVTransform.create();
        String key = Assimp._AI_MATKEY_UVTRANSFORM_BASE;
        if (Assimp.aiGetMaterialUVTransform(material, key, type, 0, given) != Assimp.aiReturn_SUCCESS) {
            return new Matrix3x2f();
        }
        // The importer restates glTF's offset for a turn about the picture's middle. This recovers it.
        float cos = (float) Math.cos(given.mRotation());
        float sin = (float) -Math.sin(given.mRotation());
        float scaleU = given.mScaling().x();
        float scaleV = given.mScaling().y();
        float offsetU = given.mTranslation().x() - scaleU * (sin - cos + 1) / 2;
        float offsetV = 1 - given.mTranslation().y() + scaleV * (sin + cos - 3) / 2;
        // glTF's v points down, and Assimp's up.
        Matrix3x2f flip = new Matrix3x2f().translate(0, 1).scale(1, -1);
        return new Matrix3x2f(flip)
                .translate(offsetU, offsetV)
                .rotate(given.mRotation())
                .scale(scaleU, scaleV)
                .mul(flip);
    }

    private static void apply(Matrix3x2f transform, FloatBuffer uvs) {
        Vector2f uv = new Vector2f();
        for (int at = 0; at < uvs.limit(); at += 2) {
            transform.transformPosition(uv.set(at, uvs)).get(at, uvs);
        }
    }
}
