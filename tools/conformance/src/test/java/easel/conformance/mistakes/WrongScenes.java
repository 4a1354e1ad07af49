package easel.conformance.mistakes;

import easel.debug.mistakes.Mistake;
import java.util.ArrayList;
import java.util.List;

/** Each mistake, made in the samples and in scenes of other styles. */
final class WrongScenes {
    private final List<Variant> all = new ArrayList<>();
    private Mistake mistake;

    private WrongScenes() {}

    static List<Variant> all() {
        WrongScenes scenes = new WrongScenes();
        scenes.addShaderArithmetic();
        scenes.addLighting();
        scenes.addColors();
        scenes.addShadows();
        scenes.addMatrices();
        scenes.addTargets();
        return scenes.all;
    }

    private void addShaderArithmetic() {
        mistake = Mistake.FIRST_NAN;
        add("lamps", "pow of a cosine that is not clamped", "pow(max(dot(u, h), 0.0), 20.5)", "pow(dot(u, h), 20.5)");
        add(
                "spot",
                "a square root in the G-buffer pass",
                "0.3 * FragPos.xz);",
                "0.3 * FragPos.xz); o1.y *= sqrt(FragPos.x + 2.0);");
        add(
                "week03/lightingmaps",
                "acos past 1",
                "max(1.0 - dot(normal, toEye), 0.0)",
                "acos(1.02 * dot(normal, toEye))");
        add(
                "week08/hdrbloom",
                "a negative base before the encoding",
                "linearToSrgb(min(color, 1.0))",
                "pow(color - 0.02, vec3(1.0 / 2.2))");
        add("lamps", "an index past the end", "i < 2; i++) total", "i <= 2; i++) total");

        mistake = Mistake.READ_BEFORE_WRITE;
        add("lamps", "a total", "float total = 0.1;", "float total;");
        add("week09/shadowmapping", "a sum in a function", "float sum = 0.0;", "float sum;");
        add("week11/pbrmaterials", "a sum of lights", "vec3 sum = vec3(0.0);", "vec3 sum;");

        mistake = Mistake.PRECISION_LOSS;
        add("raw", "a texture that has scrolled for hours", "\"t\", f.time()", "\"t\", 9000 + f.time()");
        add(
                "lamps",
                "a squared distance",
                "precision highp",
                "precision mediump",
                "vec3 l = normalize(ou - q);",
                "vec3 far = 200.0 * (ou - q); vec3 l = far / sqrt(dot(far, far));");
        add("spot", "positions read at lowp", "uniform highp sampler2D t0, t1", "uniform lowp sampler2D t0, t1");
    }

    private void addLighting() {
        mistake = Mistake.NOT_NORMALIZED;
        add("lamps", "a scaled normal", "eclairer(normalize(n),", "eclairer(n,");
        add("lamps", "the way to the light", "normalize(ou - q)", "ou - q");
        add("raw", "in a vertex shader", "normalize(m2 * d)", "m2 * d");
        add("week03/blinnphong", "a halfway vector", "normalize(toLight + toEye)", "toLight + toEye");
        add("week03/lightcasters", "a normal in a helper", "normalize(worldNormal)", "worldNormal", "48.0", "4.0");
        add(
                "spot",
                "a normal in a G-buffer",
                "normalize(Normal)",
                "Normal",
                "normalize(texture(t1, uv).xyz)",
                "texture(t1, uv).xyz");

        mistake = Mistake.NORMAL_NOT_TRANSFORMED;
        add("lamps", "mat3 under an uneven scale", "mat3(transpose(inverse(mv)))", "mat3(mv)");
        add("raw", "no matrix, with one mvp", "m2 * d", "d");
        add("raw", "the model matrix, with one mvp", "m.normal(new Matrix3f())", "new Matrix3f(m)");
        add("spot", "a w of 1", "vec4(aNormal, 0.0)", "vec4(aNormal, 1.0)");
        add("spot", "no matrix, before a G-buffer", "(w * vec4(aNormal, 0.0)).xyz", "aNormal");
        add("week03/blinnphong", "no normal matrix", "normalMatrix * normal", "normal");

        add(
                "raw",
                "one tumbling object",
                "m2 * d",
                "d",
                "int i = 0;",
                "int i = 1;",
                ".rotateX(1.4f",
                ".rotateY(1).rotateX(0.7f");

        mistake = Mistake.MIXED_SPACES;
        add(
                "lamps",
                "beside a premultiplied matrix",
                "b.transformPosition(new",
                "(new",
                "gl_Position = P * e;",
                "gl_Position = mat4(mat4(1.0) + P * mv - mat4(1.0)) * vec4(a0, 1.0);");
        add("lamps", "lights in world space", "b.transformPosition(new", "(new");
        add("lamps", "a normal in world space", "inverse(mv)", "inverse(M)");
        add(
                "lamps",
                "a point and a normal in world space",
                "inverse(mv)",
                "inverse(M)",
                "q = e.xyz",
                "q = (M * vec4(a0, 1.0)).xyz");
        add("lamps", "a sun in world space", "normalize(ou - q)", "normalize(vec3(1.0, 2.0, 0.5))");
    }

    private void addColors() {
        mistake = Mistake.DOUBLE_SRGB;
        add("raw", "not decoded", "x = pow(x, vec3(2.2));", "");
        add("spot", "in two passes", "vec4(p, 1.0))), 1.0);", "vec4(p, 1.0))), 1.0); o.rgb = pow(o.rgb, vec3(0.45));");
        add("week02/rotatingcubes", "loaded as LINEAR", "ColorSpace.SRGB", "ColorSpace.LINEAR");
        add("week08/hdrbloom", "loaded as LINEAR, before bloom", "ColorSpace.SRGB", "ColorSpace.LINEAR");

        mistake = Mistake.MISSING_SRGB;
        add("raw", "decoded by the shader", "pow(x * k, vec3(0.4545))", "x * k");
        add("spot", "after tone mapping", "c = pow(c, vec3(1.0 / g));", "");
        add("week03/lightingmaps", "no linearToSrgb", "linearToSrgb(color)", "color");

        mistake = Mistake.DATA_AS_SRGB;
        add("week08/normalmapping", "a normal map", "normal, ColorSpace.LINEAR", "normal, ColorSpace.SRGB");
        add(
                "week08/parallaxmapping",
                "a height map",
                "height.jpg\", ColorSpace.LINEAR",
                "height.jpg\", ColorSpace.SRGB");
        add("week11/pbrmaterials", "a roughness map", "ColorSpace.LINEAR", "ColorSpace.SRGB");
    }

    private void addShadows() {
        mistake = Mistake.SHADOW_ACNE;
        add("spot", "compared by hand", "c.z - 0.005", "c.z");
        add("week09/shadowmapping", "a bias of 0", "float bias = 1;", "float bias = 0;");
        add("week09/pointshadows", "a cube map", "texel * (1.0 + softness)", "0.0");
        add("week09/cascadedshadows", "cascades", "cascades[layer].texel * (1.3 * normal + toSun)", "0.0");

        mistake = Mistake.SHADOW_COORDINATES;
        add("spot", "no division", "s.xyz / s.w", "s.xyz");
        add("spot", "no half", "c = c * 0.5 + 0.5;", "");
        add("spot", "no half for the depth", "c = c * 0.5 + 0.5;", "c.xy = c.xy * 0.5 + 0.5;");
        add("week09/shadowmapping", "no half, for the sun", ".xyz * 0.5 + 0.5", ".xyz");
    }

    private void addMatrices() {
        mistake = Mistake.FIELD_OF_VIEW;
        add("lamps", "degrees, by hand", "Math.toRadians(50)", "50.0");
        add("raw", "45, which looks almost right", "(float) Math.toRadians(45)", "45");
        add("week02/flycamera", "degrees", "setPerspective(fieldOfView,", "setPerspective(fieldOfViewDegrees,");

        mistake = Mistake.CAMERA_PLANES;
        add("lamps", "0, by hand", "n = 0.2f", "n = 0");
        add("raw", "near and far swapped", "0.5f, 50", "50, 0.5f");
        add("week02/flycamera", "0", "0.1f, 500", "0, 500");

        mistake = Mistake.DEPTH_PRECISION;
        add("panes", "a poster on a wall", "1, 200)", "0.0001f, 200)");
        add("week02/flycamera", "a landscape", "0.1f, 500", "0.000001f, 500");

        mistake = Mistake.ASPECT_RATIO;
        add("lamps", "ints, by hand", "(float) f.height()", "f.height()");
        add("raw", "swapped, in one mvp", "(float) w / h", "(float) h / w");
        add("spot", "ints, before a G-buffer", "f.aspect()", "f.width() / f.height()");
        add("week02/flycamera", "a fixed 4 by 3", "frame.aspect()", "800f / 600");

        mistake = Mistake.MATRIX_COMPOUNDS;
        add("lamps", "a view in a block", "b.identity().lookAt", "b.lookAt");
        add(
                "lamps",
                "a turn by the time",
                "c.identity().translate(0.4f, 1, 0).rotateZ(0.7f).scale(1.6f, 0.7f, 1)",
                "c.rotateY(f.time())");
        add("raw", "a projection", "camera.setPerspective", "camera.perspective");
        add("week03/lightingmaps", "a model", "model.rotationXYZ", "model.rotateXYZ");
    }

    private void addTargets() {
        mistake = Mistake.CLAMPED_OUTPUT;
        add("spot", "positions", "ColorFormat.RGBA32F", "ColorFormat.RGBA8");
        add("spot", "normals", "ColorFormat.RGBA16F) // 1", "ColorFormat.RGBA8)");
        add(
                "week10/deferredshading",
                "normals that are not packed",
                "normalize(facing) * 0.5 + 0.5",
                "normalize(facing)",
                ".xyz * 2.0 - 1.0",
                ".xyz");

        mistake = Mistake.BLEND_ORDER;
        add(
                "panes",
                "with no depth test",
                "int i = 0; i < 3; i++",
                "int i = 2; i >= 0; i--",
                ".withDepthWrite(false)",
                ".withDepthTest(null)");
        add("panes", "premultiplied", "int i = 0; i < 3; i++", "int i = 2; i >= 0; i--");
        add("week05/transparency", "not sorted", "sorted = true", "sorted = false");
    }

    private void add(String scene, String title, String... edits) {
        all.add(new Variant(scene, mistake, mistake.id() + ", " + title, List.of(edits)));
    }
}
