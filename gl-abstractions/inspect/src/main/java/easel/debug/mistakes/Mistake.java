package easel.debug.mistakes;

import easel.debug.Reason;

/** The usual reasons why a picture is wrong. All of them are legal GL. */
public enum Mistake implements Reason {
    FIRST_NAN(
            "First NaN or undefined result",
            "Outside its domain, an operation gives NaN or whatever the GPU likes. NaN spreads, and shows as black.",
            "keep the operand in range at this line, as in pow(max(x, 0.0), y), or test it first."),
    READ_BEFORE_WRITE(
            "Read before it is written",
            "Easel and WebGL start a variable at zero, but in plain OpenGL it holds garbage.",
            "give it a value where it is declared, as in vec3 sum = vec3(0.0);"),
    PRECISION_LOSS(
            "Too little precision",
            "On a phone, mediump keeps about three digits, up to 65504, and lowp may end at 2. A desktop hides this.",
            "declare it highp, or start the shader with: precision highp float;"),
    NOT_NORMALIZED(
            "Direction not normalized",
            "A dot product is a cosine only if both vectors have length 1. Scaling and interpolation change lengths.",
            "call normalize on it, in the shader that does the lighting."),
    NORMAL_NOT_TRANSFORMED(
            "Normal not transformed",
            "A normal must turn with its surface. It is not moved, and an uneven scale needs the inverse transpose.",
            "multiply it by transpose(inverse(mat3(model))), with the matrix that the position gets."),
    MIXED_SPACES(
            "Probably mixed spaces",
            "All the vectors of a lighting formula must be in one space: world space or view space.",
            "multiply the light by the view matrix too, or do all the lighting in world space."),
    DOUBLE_SRGB(
            "Encoded to sRGB twice",
            "Colors are decoded from sRGB once, when read, and encoded once, at the end. Twice looks washed out.",
            "load color images with ColorSpace.SRGB, and encode in the last pass only."),
    MISSING_SRGB(
            "Never encoded to sRGB",
            "The screen expects sRGB. Linear colors look too dark on it.",
            "decode once, and end the last pass with linearToSrgb from color.glsl."),
    DATA_AS_SRGB(
            "Data loaded as sRGB",
            "An sRGB texture is decoded when it is read, so 0.5 becomes 0.21. That is right only for colors.",
            "load normal maps and other data with ColorSpace.LINEAR."),
    SHADOW_ACNE(
            "Shadow acne",
            "A shadow map has one depth for a whole texel, so about half of a sloping surface lies behind it.",
            "subtract a small bias from the depth that you compare, or give the shadow pass a polygon offset."),
    SHADOW_COORDINATES(
            "Wrong shadow map coordinates",
            "The light's matrix gives clip space. A texture's coordinates and depths run from 0 to 1.",
            "for a position p in the light's clip space, use p.xyz / p.w * 0.5 + 0.5."),
    FIELD_OF_VIEW(
            "Bad field of view",
            "JOML's perspective and Math.tan take radians, and a usual field of view is about 1 radian.",
            "convert from degrees exactly once, as in (float) Math.toRadians(60)."),
    CAMERA_PLANES(
            "Bad clipping planes",
            "Perspective needs 0 < near < far. Otherwise the depth test cannot tell which surface is nearer.",
            "start with a near plane of 0.1 and a far plane of 100."),
    DEPTH_PRECISION(
            "Little depth precision",
            "Most of the depth range is spent just beyond the near plane, so distant surfaces fight.",
            "move the near plane out, as far as the scene allows."),
    ASPECT_RATIO(
            "Wrong aspect ratio",
            "A projection's aspect ratio must be the viewport's width divided by its height, or shapes are stretched.",
            "use frame.aspect(), or (float) width / height, in every frame."),
    MATRIX_COMPOUNDS(
            "Matrix builds on the last frame's",
            "JOML's translate, rotate, scale, perspective and lookAt multiply the matrix that they are called on.",
            "start each frame from identity(), as in model.identity().translate(x, y, z)."),
    CLAMPED_OUTPUT(
            "Output is clamped",
            "An attachment that is not of a float format stores only numbers from 0 to 1.",
            "use ColorFormat.RGBA16F, or store a normal as n * 0.5 + 0.5 and undo that when you read it."),
    BLEND_ORDER(
            "Blended in the wrong order",
            "Blending puts each surface over what is there already, whichever is nearer.",
            "draw the opaque surfaces first, and then the see-through ones from far to near.");

    private final String title;
    private final String statement;
    private final String advice;

    Mistake(String title, String statement, String advice) {
        this.title = title;
        this.statement = statement;
        this.advice = advice;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String statement() {
        return statement;
    }

    @Override
    public String advice() {
        return advice;
    }
}
