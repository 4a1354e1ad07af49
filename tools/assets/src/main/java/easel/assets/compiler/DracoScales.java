package easel.assets.compiler;

import com.google.gson.JsonObject;
import easel.assets.compiler.Geometry.Attribute;
import java.nio.FloatBuffer;
import java.util.EnumMap;
import java.util.Map;

/**
 * What is left to do to a primitive's attributes after Assimp has had Draco decode them as floats.
 *
 * @param ones for each attribute of normalized whole numbers, the value that stands for 1
 * @param lacksAlpha whether its colors have three components
 */
record DracoScales(Map<Attribute, Float> ones, boolean lacksAlpha) {
    /** Normals, tangents and weights are missing, since they are brought to length or sum 1 anyway. */
    private static final Map<String, Attribute> SCALED = Map.of(
            "POSITION", Attribute.POSITION,
            "TEXCOORD_0", Attribute.UV,
            "TEXCOORD_1", Attribute.SECOND_UV,
            "COLOR_0", Attribute.COLOR);

    static DracoScales of(JsonObject primitive, GltfAccessors accessors) {
        JsonObject compressed = GltfJson.object(GltfJson.extension(primitive, PlainGltf.DRACO), "attributes");
        Map<Attribute, Float> ones = new EnumMap<>(Attribute.class);
        boolean lacksAlpha = false;
        for (String name : compressed.keySet()) {
            Attribute attribute = SCALED.get(name);
            if (attribute != null) {
                JsonObject accessor = accessors.get(GltfJson.whole(GltfJson.object(primitive, "attributes"), name, -1));
                if (GltfAccessors.isNormalized(accessor)) {
                    ones.put(attribute, (float) GltfAccessors.Component.of(accessor).one);
                }
                lacksAlpha |= attribute == Attribute.COLOR && GltfAccessors.width(accessor) == 3;
            }
        }
        return new DracoScales(ones, lacksAlpha);
    }

    void apply(Geometry geometry) {
        ones.forEach((attribute, one) -> {
            if (geometry.has(attribute)) {
                normalize(geometry.get(attribute), one, attribute.width == 2);
            }
        });
        if (lacksAlpha && geometry.has(Attribute.COLOR)) {
            for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
                geometry.get(Attribute.COLOR).put(4 * vertex + 3, 1);
            }
        }
    }

    /** Draco has normalized already if the encoder told it to, and then no value is past 1. Assimp has flipped v. */
    private static void normalize(FloatBuffer values, float one, boolean uvs) {
        boolean whole = false;
        for (int i = 0; i < values.limit(); i++) {
            whole |= Math.abs(uvs && i % 2 == 1 ? 1 - values.get(i) : values.get(i)) > 1.5f;
        }
        for (int i = 0; whole && i < values.limit(); i++) {
            values.put(i, uvs && i % 2 == 1 ? 1 - (1 - values.get(i)) / one : values.get(i) / one);
        }
    }
}
