package easel.conformance.mistakes;

import java.util.ArrayList;
import java.util.List;

/** Correct scenes that look a little like a mistake. */
final class RightScenes {
    private final List<Variant> all = new ArrayList<>();

    private RightScenes() {}

    static List<Variant> all() {
        RightScenes scenes = new RightScenes();
        scenes.addLighting();
        scenes.addViewsAndColors();
        return scenes.all;
    }

    private void addLighting() {
        add("lamps", "view-space lighting");
        add("raw", "one mvp");
        add("spot", "deferred shading");
        add("panes", "premultiplied alpha");
        add(
                "lamps",
                "a headlight",
                "b.transformPosition(new Vector3f(2, 3, 1.5f))",
                "new Vector3f()",
                "b.transformPosition(new Vector3f(-2.5f, 2, 2))",
                "new Vector3f(0.3f, 0.4f, 0)");
        add("lamps", "a premultiplied matrix", "P * e;", "mat4(mat4(1.0) + P * mv - mat4(1.0)) * vec4(a0, 1.0);");
        add("lamps", "a turn by the frame's index", "rotateZ(0.7f)", "rotateZ(f.index())");
        add("lamps", "a light along the view", "normalize(ou - q)", "vec3(0.0, 0.0, 1.0)");
        add(
                "lamps",
                "a length that is divided out",
                "vec3 l = normalize(ou - q);",
                "vec3 l = ou - q;",
                "normalize(l + ",
                "normalize(normalize(l) + ",
                "dot(l, u))",
                "dot(l, u)) / length(l)");
        add(
                "lamps",
                "a matrix that update turns",
                "update(Frame f) {}",
                "update(Frame f) { c.rotateY(0.3f); }",
                "c.identity().translate(0.4f, 1, 0).rotateZ(0.7f).scale(1.6f, 0.7f, 1)",
                "c");
        add(
                "lamps",
                "an angle that counts frames",
                "public void update(Frame f) {}",
                "float angle;",
                "rotateZ(0.7f)",
                "rotateZ(angle += 0.02f)");
        add(
                "lamps",
                "the same, beside the clock",
                "public void update(Frame f) {}",
                "float angle;",
                "rotateZ(0.7f)",
                "rotateZ(f.time() + (angle += 0.02f))");
        add("raw", "a light whose length is its strength", "normalize(vec3(1.0, 2.0, 1.5))", "vec3(0.3, 1.2, 0.6)");
    }

    private void addViewsAndColors() {
        add("raw", "a letterbox", "gl.viewport(0, 0, w, h);", "gl.viewport(40, 0, h, h); w = h;");
        add(
                "raw",
                "an orthographic view",
                "setPerspective((float) Math.toRadians(45), (float) w / h, 0.5f, 50)",
                "setOrthoSymmetric(5f * w / h, 5, 0, 50)");
        add("raw", "an infinite far plane", "0.5f, 50", "0.5f, Float.POSITIVE_INFINITY");
        add(
                "raw",
                "a view off its axis",
                "setPerspective((float) Math.toRadians(45), (float) w / h, 0.5f, 50)",
                "setFrustum(-0.1f * w / h, 0.3f * w / h, -0.2f, 0.2f, 0.5f, 50)");
        add("raw", "no gamma at all", "x = pow(x, vec3(2.2));", "", "pow(x * k, vec3(0.4545))", "x * k");
        add("raw", "a gamma of 2", "pow(x * k, vec3(0.4545))", "sqrt(x * k)");
        add(
                "panes",
                "additive blending in any order",
                "int i = 0; i < 3; i++",
                "int i = 2; i >= 0; i--",
                "Blend.PREMULTIPLIED",
                "Blend.ADD");
        add(
                "panes",
                "reversed depth",
                "1, 200)",
                "200, 1)",
                "state = RenderState.OPAQUE",
                "state = RenderState.OPAQUE.withDepthTest(Compare.GREATER)",
                "0.2f));",
                "0.2f)); f.gpu().gl().clearBufferfv(easel.gl.Gl.DEPTH, 0, new float[] {0});");
        add(
                "spot",
                "a polygon offset for a bias",
                "c.z - 0.005",
                "c.z",
                "\"empty.frag\", RenderState.OPAQUE",
                "\"empty.frag\", RenderState.OPAQUE.withPolygonOffset(3, 4)");
        add(
                "spot",
                "a bias matrix",
                "c = c * 0.5 + 0.5;",
                "",
                "\"ls\", light",
                "\"ls\", new Matrix4f().translate(0.5f, 0.5f, 0.5f).scale(0.5f).mul(light)");
        add(
                "spot",
                "packed normals in 8 bits",
                "ColorFormat.RGBA16F) // 1",
                "ColorFormat.RGBA8)",
                "normalize(Normal)",
                "normalize(Normal) * 0.5 + 0.5",
                "normalize(texture(t1, uv).xyz)",
                "normalize(texture(t1, uv).xyz * 2.0 - 1.0)");
        add(
                "spot",
                "a filmic curve with the encoding in it",
                "c = c / (c + vec3(1.0));",
                "c = max(c - 0.004, 0.0);",
                "c = pow(c, vec3(1.0 / g));",
                "c = c * (6.2 * c + 0.5) / (c * (6.2 * c + 1.7) + 0.06);");
    }

    private void add(String scene, String title, String... edits) {
        all.add(new Variant(scene, null, title, List.of(edits)));
    }
}
