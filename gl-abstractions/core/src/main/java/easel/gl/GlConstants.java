package easel.gl;

/** GL's constants without their {@code GL_} prefix. Write them through {@link Gl}, as in {@code Gl.TRIANGLES}. */
public interface GlConstants {
    // Errors
    int NO_ERROR = 0x0000;
    int INVALID_ENUM = 0x0500;
    int INVALID_VALUE = 0x0501;
    int INVALID_OPERATION = 0x0502;
    int OUT_OF_MEMORY = 0x0505;
    int INVALID_FRAMEBUFFER_OPERATION = 0x0506;

    // Primitives
    int POINTS = 0x0000;
    int LINES = 0x0001;
    int LINE_LOOP = 0x0002;
    int LINE_STRIP = 0x0003;
    int TRIANGLES = 0x0004;
    int TRIANGLE_STRIP = 0x0005;
    int TRIANGLE_FAN = 0x0006;

    // Clearing
    int DEPTH_BUFFER_BIT = 0x0100;
    int STENCIL_BUFFER_BIT = 0x0400;
    int COLOR_BUFFER_BIT = 0x4000;
    int COLOR = 0x1800;
    int DEPTH = 0x1801;
    int STENCIL = 0x1802;

    // For enable and disable
    int BLEND = 0x0BE2;
    int CULL_FACE = 0x0B44;
    int DEPTH_TEST = 0x0B71;
    int STENCIL_TEST = 0x0B90;
    int SCISSOR_TEST = 0x0C11;
    int POLYGON_OFFSET_FILL = 0x8037;
    int SAMPLE_ALPHA_TO_COVERAGE = 0x809E;
    int RASTERIZER_DISCARD = 0x8C89;

    // Comparisons
    int NEVER = 0x0200;
    int LESS = 0x0201;
    int EQUAL = 0x0202;
    int LEQUAL = 0x0203;
    int GREATER = 0x0204;
    int NOTEQUAL = 0x0205;
    int GEQUAL = 0x0206;
    int ALWAYS = 0x0207;

    // Blending
    int ZERO = 0x0000;
    int ONE = 0x0001;
    int SRC_COLOR = 0x0300;
    int ONE_MINUS_SRC_COLOR = 0x0301;
    int SRC_ALPHA = 0x0302;
    int ONE_MINUS_SRC_ALPHA = 0x0303;
    int DST_ALPHA = 0x0304;
    int ONE_MINUS_DST_ALPHA = 0x0305;
    int DST_COLOR = 0x0306;
    int ONE_MINUS_DST_COLOR = 0x0307;
    int SRC_ALPHA_SATURATE = 0x0308;
    int CONSTANT_COLOR = 0x8001;
    int ONE_MINUS_CONSTANT_COLOR = 0x8002;
    int CONSTANT_ALPHA = 0x8003;
    int ONE_MINUS_CONSTANT_ALPHA = 0x8004;
    int FUNC_ADD = 0x8006;
    int MIN = 0x8007;
    int MAX = 0x8008;
    int FUNC_SUBTRACT = 0x800A;
    int FUNC_REVERSE_SUBTRACT = 0x800B;

    // Faces and stencil operations
    int FRONT = 0x0404;
    int BACK = 0x0405;
    int FRONT_AND_BACK = 0x0408;
    int CW = 0x0900;
    int CCW = 0x0901;
    int KEEP = 0x1E00;
    int REPLACE = 0x1E01;
    int INCR = 0x1E02;
    int DECR = 0x1E03;
    int INVERT = 0x150A;
    int INCR_WRAP = 0x8507;
    int DECR_WRAP = 0x8508;

    // Buffers
    int ARRAY_BUFFER = 0x8892;
    int ELEMENT_ARRAY_BUFFER = 0x8893;
    int UNIFORM_BUFFER = 0x8A11;
    int TRANSFORM_FEEDBACK_BUFFER = 0x8C8E;
    int COPY_READ_BUFFER = 0x8F36;
    int COPY_WRITE_BUFFER = 0x8F37;
    int STREAM_DRAW = 0x88E0;
    int STREAM_READ = 0x88E1;
    int STREAM_COPY = 0x88E2;
    int STATIC_DRAW = 0x88E4;
    int STATIC_READ = 0x88E5;
    int STATIC_COPY = 0x88E6;
    int DYNAMIC_DRAW = 0x88E8;
    int DYNAMIC_READ = 0x88E9;
    int DYNAMIC_COPY = 0x88EA;

    // Data types
    int BYTE = 0x1400;
    int UNSIGNED_BYTE = 0x1401;
    int SHORT = 0x1402;
    int UNSIGNED_SHORT = 0x1403;
    int INT = 0x1404;
    int UNSIGNED_INT = 0x1405;
    int FLOAT = 0x1406;
    int HALF_FLOAT = 0x140B;
    int UNSIGNED_SHORT_4_4_4_4 = 0x8033;
    int UNSIGNED_SHORT_5_5_5_1 = 0x8034;
    int UNSIGNED_SHORT_5_6_5 = 0x8363;
    int UNSIGNED_INT_2_10_10_10_REV = 0x8368;
    int UNSIGNED_INT_10F_11F_11F_REV = 0x8C3B;
    int UNSIGNED_INT_5_9_9_9_REV = 0x8C3E;
    int UNSIGNED_INT_24_8 = 0x84FA;
    int INT_2_10_10_10_REV = 0x8D9F;

    // Shaders and programs
    int FRAGMENT_SHADER = 0x8B30;
    int VERTEX_SHADER = 0x8B31;
    int COMPILE_STATUS = 0x8B81;
    int LINK_STATUS = 0x8B82;
    int ACTIVE_UNIFORMS = 0x8B86;
    int ACTIVE_ATTRIBUTES = 0x8B89;
    int ACTIVE_UNIFORM_BLOCKS = 0x8A36;
    int TRANSFORM_FEEDBACK_VARYINGS = 0x8C83;
    int UNIFORM_BLOCK_INDEX = 0x8A3A;
    int UNIFORM_OFFSET = 0x8A3B;
    int UNIFORM_ARRAY_STRIDE = 0x8A3C;
    int UNIFORM_MATRIX_STRIDE = 0x8A3D;
    int UNIFORM_IS_ROW_MAJOR = 0x8A3E;
    int UNIFORM_BLOCK_DATA_SIZE = 0x8A40;
    int INTERLEAVED_ATTRIBS = 0x8C8C;
    int SEPARATE_ATTRIBS = 0x8C8D;

    // GLSL types, beside FLOAT, INT and UNSIGNED_INT
    int FLOAT_VEC2 = 0x8B50;
    int FLOAT_VEC3 = 0x8B51;
    int FLOAT_VEC4 = 0x8B52;
    int INT_VEC2 = 0x8B53;
    int INT_VEC3 = 0x8B54;
    int INT_VEC4 = 0x8B55;
    int UNSIGNED_INT_VEC2 = 0x8DC6;
    int UNSIGNED_INT_VEC3 = 0x8DC7;
    int UNSIGNED_INT_VEC4 = 0x8DC8;
    int BOOL = 0x8B56;
    int BOOL_VEC2 = 0x8B57;
    int BOOL_VEC3 = 0x8B58;
    int BOOL_VEC4 = 0x8B59;
    int FLOAT_MAT2 = 0x8B5A;
    int FLOAT_MAT3 = 0x8B5B;
    int FLOAT_MAT4 = 0x8B5C;
    int FLOAT_MAT2X3 = 0x8B65;
    int FLOAT_MAT2X4 = 0x8B66;
    int FLOAT_MAT3X2 = 0x8B67;
    int FLOAT_MAT3X4 = 0x8B68;
    int FLOAT_MAT4X2 = 0x8B69;
    int FLOAT_MAT4X3 = 0x8B6A;
    int SAMPLER_2D = 0x8B5E;
    int SAMPLER_3D = 0x8B5F;
    int SAMPLER_CUBE = 0x8B60;
    int SAMPLER_2D_SHADOW = 0x8B62;
    int SAMPLER_2D_ARRAY = 0x8DC1;
    int SAMPLER_2D_ARRAY_SHADOW = 0x8DC4;
    int SAMPLER_CUBE_SHADOW = 0x8DC5;
    int INT_SAMPLER_2D = 0x8DCA;
    int INT_SAMPLER_3D = 0x8DCB;
    int INT_SAMPLER_CUBE = 0x8DCC;
    int INT_SAMPLER_2D_ARRAY = 0x8DCF;
    int UNSIGNED_INT_SAMPLER_2D = 0x8DD2;
    int UNSIGNED_INT_SAMPLER_3D = 0x8DD3;
    int UNSIGNED_INT_SAMPLER_CUBE = 0x8DD4;
    int UNSIGNED_INT_SAMPLER_2D_ARRAY = 0x8DD7;

    // Textures
    int TEXTURE0 = 0x84C0;
    int TEXTURE_2D = 0x0DE1;
    int TEXTURE_3D = 0x806F;
    int TEXTURE_2D_ARRAY = 0x8C1A;
    int TEXTURE_CUBE_MAP = 0x8513;
    int TEXTURE_CUBE_MAP_POSITIVE_X = 0x8515;
    int TEXTURE_CUBE_MAP_NEGATIVE_X = 0x8516;
    int TEXTURE_CUBE_MAP_POSITIVE_Y = 0x8517;
    int TEXTURE_CUBE_MAP_NEGATIVE_Y = 0x8518;
    int TEXTURE_CUBE_MAP_POSITIVE_Z = 0x8519;
    int TEXTURE_CUBE_MAP_NEGATIVE_Z = 0x851A;

    // Sampling
    int TEXTURE_MAG_FILTER = 0x2800;
    int TEXTURE_MIN_FILTER = 0x2801;
    int TEXTURE_WRAP_S = 0x2802;
    int TEXTURE_WRAP_T = 0x2803;
    int TEXTURE_WRAP_R = 0x8072;
    int TEXTURE_MIN_LOD = 0x813A;
    int TEXTURE_MAX_LOD = 0x813B;
    int TEXTURE_BASE_LEVEL = 0x813C;
    int TEXTURE_MAX_LEVEL = 0x813D;
    int TEXTURE_COMPARE_MODE = 0x884C;
    int TEXTURE_COMPARE_FUNC = 0x884D;
    int TEXTURE_MAX_ANISOTROPY = 0x84FE;
    int COMPARE_REF_TO_TEXTURE = 0x884E;
    int NEAREST = 0x2600;
    int LINEAR = 0x2601;
    int NEAREST_MIPMAP_NEAREST = 0x2700;
    int LINEAR_MIPMAP_NEAREST = 0x2701;
    int NEAREST_MIPMAP_LINEAR = 0x2702;
    int LINEAR_MIPMAP_LINEAR = 0x2703;
    int REPEAT = 0x2901;
    int CLAMP_TO_EDGE = 0x812F;
    int MIRRORED_REPEAT = 0x8370;

    // The channels of pixels in an array
    int RED = 0x1903;
    int RG = 0x8227;
    int RGB = 0x1907;
    int RGBA = 0x1908;
    int RED_INTEGER = 0x8D94;
    int RG_INTEGER = 0x8228;
    int RGB_INTEGER = 0x8D98;
    int RGBA_INTEGER = 0x8D99;
    int DEPTH_COMPONENT = 0x1902;
    int DEPTH_STENCIL = 0x84F9;

    // Internal formats
    int R8 = 0x8229;
    int RG8 = 0x822B;
    int RGB8 = 0x8051;
    int RGBA8 = 0x8058;
    int SRGB8 = 0x8C41;
    int SRGB8_ALPHA8 = 0x8C43;
    int R8_SNORM = 0x8F94;
    int RG8_SNORM = 0x8F95;
    int RGB8_SNORM = 0x8F96;
    int RGBA8_SNORM = 0x8F97;
    int RGB565 = 0x8D62;
    int RGBA4 = 0x8056;
    int RGB5_A1 = 0x8057;
    int RGB10_A2 = 0x8059;
    int R16F = 0x822D;
    int RG16F = 0x822F;
    int RGB16F = 0x881B;
    int RGBA16F = 0x881A;
    int R32F = 0x822E;
    int RG32F = 0x8230;
    int RGB32F = 0x8815;
    int RGBA32F = 0x8814;
    int R11F_G11F_B10F = 0x8C3A;
    int RGB9_E5 = 0x8C3D;
    int R8I = 0x8231;
    int R8UI = 0x8232;
    int R16I = 0x8233;
    int R16UI = 0x8234;
    int R32I = 0x8235;
    int R32UI = 0x8236;
    int RG8I = 0x8237;
    int RG8UI = 0x8238;
    int RG16I = 0x8239;
    int RG16UI = 0x823A;
    int RG32I = 0x823B;
    int RG32UI = 0x823C;
    int RGBA8I = 0x8D8E;
    int RGBA8UI = 0x8D7C;
    int RGBA16I = 0x8D88;
    int RGBA16UI = 0x8D76;
    int RGBA32I = 0x8D82;
    int RGBA32UI = 0x8D70;
    int DEPTH_COMPONENT16 = 0x81A5;
    int DEPTH_COMPONENT24 = 0x81A6;
    int DEPTH_COMPONENT32F = 0x8CAC;
    int DEPTH24_STENCIL8 = 0x88F0;
    int DEPTH32F_STENCIL8 = 0x8CAD;

    // Framebuffers
    int NONE = 0x0000;
    int FRAMEBUFFER = 0x8D40;
    int READ_FRAMEBUFFER = 0x8CA8;
    int DRAW_FRAMEBUFFER = 0x8CA9;
    int RENDERBUFFER = 0x8D41;
    int COLOR_ATTACHMENT0 = 0x8CE0;
    int COLOR_ATTACHMENT1 = 0x8CE1;
    int COLOR_ATTACHMENT2 = 0x8CE2;
    int COLOR_ATTACHMENT3 = 0x8CE3;
    int DEPTH_ATTACHMENT = 0x8D00;
    int STENCIL_ATTACHMENT = 0x8D20;
    int DEPTH_STENCIL_ATTACHMENT = 0x821A;
    int FRAMEBUFFER_COMPLETE = 0x8CD5;
    int FRAMEBUFFER_INCOMPLETE_ATTACHMENT = 0x8CD6;
    int FRAMEBUFFER_UNSUPPORTED = 0x8CDD;

    // Queries
    int ANY_SAMPLES_PASSED = 0x8C2F;
    int ANY_SAMPLES_PASSED_CONSERVATIVE = 0x8D6A;
    int TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN = 0x8C88;
    int TIME_ELAPSED = 0x88BF;
    int QUERY_RESULT = 0x8866;
    int QUERY_RESULT_AVAILABLE = 0x8867;
    int GPU_DISJOINT = 0x8FBB;

    // Kinds of object for objectLabel, beside FRAMEBUFFER and RENDERBUFFER
    int BUFFER = 0x82E0;
    int SHADER = 0x82E1;
    int PROGRAM = 0x82E2;
    int QUERY = 0x82E3;
    int SAMPLER = 0x82E6;
    int TEXTURE = 0x1702;
    int VERTEX_ARRAY = 0x8074;

    // Bindings, for getInteger
    int ACTIVE_TEXTURE = 0x84E0;
    int DRAW_FRAMEBUFFER_BINDING = 0x8CA6;
    int READ_FRAMEBUFFER_BINDING = 0x8CAA;
    int RENDERBUFFER_BINDING = 0x8CA7;

    // Limits, for getInteger
    int MAX_TEXTURE_SIZE = 0x0D33;
    int MAX_CUBE_MAP_TEXTURE_SIZE = 0x851C;
    int MAX_3D_TEXTURE_SIZE = 0x8073;
    int MAX_ARRAY_TEXTURE_LAYERS = 0x88FF;
    int MAX_RENDERBUFFER_SIZE = 0x84E8;
    int MAX_COLOR_ATTACHMENTS = 0x8CDF;
    int MAX_SAMPLES = 0x8D57;
    int MAX_VERTEX_ATTRIBS = 0x8869;
    int MAX_TEXTURE_IMAGE_UNITS = 0x8872;
    int MAX_COMBINED_TEXTURE_IMAGE_UNITS = 0x8B4D;
    int MAX_VERTEX_UNIFORM_VECTORS = 0x8DFB;
    int MAX_FRAGMENT_UNIFORM_VECTORS = 0x8DFD;
    int MAX_UNIFORM_BLOCK_SIZE = 0x8A30;
    int MAX_UNIFORM_BUFFER_BINDINGS = 0x8A2F;
    int UNIFORM_BUFFER_OFFSET_ALIGNMENT = 0x8A34;
}
