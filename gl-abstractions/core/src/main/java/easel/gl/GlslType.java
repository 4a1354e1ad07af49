package easel.gl;

import org.jspecify.annotations.Nullable;

/** The types of GLSL ES 3.00, structs and arrays aside. */
public enum GlslType {
    FLOAT("float", Gl.FLOAT, Scalar.FLOAT, 1, 1),
    VEC2("vec2", Gl.FLOAT_VEC2, Scalar.FLOAT, 1, 2),
    VEC3("vec3", Gl.FLOAT_VEC3, Scalar.FLOAT, 1, 3),
    VEC4("vec4", Gl.FLOAT_VEC4, Scalar.FLOAT, 1, 4),
    INT("int", Gl.INT, Scalar.INT, 1, 1),
    IVEC2("ivec2", Gl.INT_VEC2, Scalar.INT, 1, 2),
    IVEC3("ivec3", Gl.INT_VEC3, Scalar.INT, 1, 3),
    IVEC4("ivec4", Gl.INT_VEC4, Scalar.INT, 1, 4),
    UINT("uint", Gl.UNSIGNED_INT, Scalar.UINT, 1, 1),
    UVEC2("uvec2", Gl.UNSIGNED_INT_VEC2, Scalar.UINT, 1, 2),
    UVEC3("uvec3", Gl.UNSIGNED_INT_VEC3, Scalar.UINT, 1, 3),
    UVEC4("uvec4", Gl.UNSIGNED_INT_VEC4, Scalar.UINT, 1, 4),
    BOOL("bool", Gl.BOOL, Scalar.BOOL, 1, 1),
    BVEC2("bvec2", Gl.BOOL_VEC2, Scalar.BOOL, 1, 2),
    BVEC3("bvec3", Gl.BOOL_VEC3, Scalar.BOOL, 1, 3),
    BVEC4("bvec4", Gl.BOOL_VEC4, Scalar.BOOL, 1, 4),
    MAT2("mat2", Gl.FLOAT_MAT2, Scalar.FLOAT, 2, 2),
    MAT2X3("mat2x3", Gl.FLOAT_MAT2X3, Scalar.FLOAT, 2, 3),
    MAT2X4("mat2x4", Gl.FLOAT_MAT2X4, Scalar.FLOAT, 2, 4),
    MAT3X2("mat3x2", Gl.FLOAT_MAT3X2, Scalar.FLOAT, 3, 2),
    MAT3("mat3", Gl.FLOAT_MAT3, Scalar.FLOAT, 3, 3),
    MAT3X4("mat3x4", Gl.FLOAT_MAT3X4, Scalar.FLOAT, 3, 4),
    MAT4X2("mat4x2", Gl.FLOAT_MAT4X2, Scalar.FLOAT, 4, 2),
    MAT4X3("mat4x3", Gl.FLOAT_MAT4X3, Scalar.FLOAT, 4, 3),
    MAT4("mat4", Gl.FLOAT_MAT4, Scalar.FLOAT, 4, 4),
    SAMPLER_2D("sampler2D", Gl.SAMPLER_2D, Scalar.FLOAT, Gl.TEXTURE_2D),
    SAMPLER_3D("sampler3D", Gl.SAMPLER_3D, Scalar.FLOAT, Gl.TEXTURE_3D),
    SAMPLER_CUBE("samplerCube", Gl.SAMPLER_CUBE, Scalar.FLOAT, Gl.TEXTURE_CUBE_MAP),
    SAMPLER_2D_ARRAY("sampler2DArray", Gl.SAMPLER_2D_ARRAY, Scalar.FLOAT, Gl.TEXTURE_2D_ARRAY),
    ISAMPLER_2D("isampler2D", Gl.INT_SAMPLER_2D, Scalar.INT, Gl.TEXTURE_2D),
    ISAMPLER_3D("isampler3D", Gl.INT_SAMPLER_3D, Scalar.INT, Gl.TEXTURE_3D),
    ISAMPLER_CUBE("isamplerCube", Gl.INT_SAMPLER_CUBE, Scalar.INT, Gl.TEXTURE_CUBE_MAP),
    ISAMPLER_2D_ARRAY("isampler2DArray", Gl.INT_SAMPLER_2D_ARRAY, Scalar.INT, Gl.TEXTURE_2D_ARRAY),
    USAMPLER_2D("usampler2D", Gl.UNSIGNED_INT_SAMPLER_2D, Scalar.UINT, Gl.TEXTURE_2D),
    USAMPLER_3D("usampler3D", Gl.UNSIGNED_INT_SAMPLER_3D, Scalar.UINT, Gl.TEXTURE_3D),
    USAMPLER_CUBE("usamplerCube", Gl.UNSIGNED_INT_SAMPLER_CUBE, Scalar.UINT, Gl.TEXTURE_CUBE_MAP),
    USAMPLER_2D_ARRAY("usampler2DArray", Gl.UNSIGNED_INT_SAMPLER_2D_ARRAY, Scalar.UINT, Gl.TEXTURE_2D_ARRAY),
    SAMPLER_2D_SHADOW("sampler2DShadow", Gl.SAMPLER_2D_SHADOW, Scalar.FLOAT, Gl.TEXTURE_2D),
    SAMPLER_CUBE_SHADOW("samplerCubeShadow", Gl.SAMPLER_CUBE_SHADOW, Scalar.FLOAT, Gl.TEXTURE_CUBE_MAP),
    SAMPLER_2D_ARRAY_SHADOW("sampler2DArrayShadow", Gl.SAMPLER_2D_ARRAY_SHADOW, Scalar.FLOAT, Gl.TEXTURE_2D_ARRAY);

    private final String glslName;
    private final int glConstant;
    private final Scalar scalar;
    private final int columns;
    private final int rows;
    private final int textureTarget;

    GlslType(String glslName, int glConstant, Scalar scalar, int columns, int rows) {
        this(glslName, glConstant, scalar, columns, rows, 0);
    }

    GlslType(String glslName, int glConstant, Scalar scalar, int textureTarget) {
        this(glslName, glConstant, scalar, 1, 1, textureTarget);
    }

    GlslType(String glslName, int glConstant, Scalar scalar, int columns, int rows, int textureTarget) {
        this.glslName = glslName;
        this.glConstant = glConstant;
        this.scalar = scalar;
        this.columns = columns;
        this.rows = rows;
        this.textureTarget = textureTarget;
    }

    /** The type that a driver means by a constant such as {@code FLOAT_VEC3}. */
    public static GlslType of(int glConstant) {
        for (GlslType type : values()) {
            if (type.glConstant == glConstant) {
                return type;
            }
        }
        throw new IllegalArgumentException("No GLSL ES 3.00 type has the constant " + glConstant);
    }

    /** The type that GLSL spells this way, or null. */
    public static @Nullable GlslType named(String glslName) {
        for (GlslType type : values()) {
            if (type.glslName.equals(glslName)) {
                return type;
            }
        }
        return null;
    }

    /** The constant that drivers use for this type. */
    public int glConstant() {
        return glConstant;
    }

    /** What each component is; for a sampler, what it returns. */
    public Scalar scalar() {
        return scalar;
    }

    /** A matrix's columns; 1 for any other type. */
    public int columns() {
        return columns;
    }

    /** The components of a vector, or of one column of a matrix. */
    public int rows() {
        return rows;
    }

    /** How many numbers one value holds. */
    public int components() {
        return columns * rows;
    }

    /** The kind of texture that a sampler reads, such as {@code TEXTURE_2D}; 0 for any other type. */
    public int textureTarget() {
        return textureTarget;
    }

    /** Whether this is one of the sampler types. */
    public boolean isSampler() {
        return textureTarget != 0;
    }

    /** Whether this sampler compares depth instead of returning it. */
    public boolean isShadowSampler() {
        return this == SAMPLER_2D_SHADOW || this == SAMPLER_CUBE_SHADOW || this == SAMPLER_2D_ARRAY_SHADOW;
    }

    /** The type as GLSL spells it. */
    @Override
    public String toString() {
        return glslName;
    }
}
