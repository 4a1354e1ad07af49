package easel.bench.draws;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Texture;
import easel.gl.Format;
import easel.mesh.Mesh;
import easel.mesh.Shapes;

/** The scene that is timed: one draw for each cube, with all four uniforms set by name at every draw. */
final class Cubes implements Scene {
    static final int SIZE = 64;
    static final String VERTEX = """
            #version 300 es
            layout(location = 0) in vec3 position;
            layout(location = 2) in vec2 uv;
            uniform mat4 viewProjection;
            uniform mat4 model;
            out vec2 place;
            void main() {
                place = uv;
                gl_Position = viewProjection * model * vec4(position, 1.0);
            }""";
    static final String FRAGMENT = """
            #version 300 es
            precision highp float;
            uniform sampler2D albedo;
            uniform vec4 tint;
            in vec2 place;
            out vec4 color;
            void main() {
                color = tint * texture(albedo, place);
            }""";

    private final CubeField field;
    private final Pipeline pipeline;
    private final Texture texture;
    private final Mesh cube;

    Cubes(Gpu gpu, CubeField field) {
        this.field = field;
        pipeline = Pipeline.fromSource(gpu, VERTEX, FRAGMENT, RenderState.OPAQUE);
        texture = Texture.create2D(gpu, Format.RGBA8, 2, 2, Sampling.NEAREST).upload(field.texels);
        cube = Mesh.upload(gpu, Shapes.cube());
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(Clear.color(0, 0, 0));
        for (int i = 0; i < field.models.length; i++) {
            pipeline.setMat4("viewProjection", field.viewProjection);
            pipeline.setTexture("albedo", texture);
            pipeline.setMat4("model", field.models[i]);
            pipeline.setVec4("tint", field.tints[i]);
            pipeline.draw(cube.vertexInput());
        }
    }
}
