package easel.debug.pixel;

import easel.debug.Geometry;
import easel.debug.Step;
import easel.gl.Gl;
import easel.shaders.run.Accuracy;
import easel.shaders.run.Inputs;
import easel.shaders.run.Interpreter;
import easel.shaders.run.Run;
import easel.shaders.run.RunnableShader;
import easel.shaders.run.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One draw of the frame, whose shaders can be run for any vertex or fragment. */
public final class DrawCall {
    private final Workbench bench;
    private final Step step;
    private final int number;
    private final @Nullable Geometry geometry;
    private final Map<List<Object>, Run> vertexRuns = new HashMap<>();
    private final @Nullable Interpreter[] interpreters = new Interpreter[2];
    private @Nullable DrawResources resources;
    private @Nullable Rasterizer rasterizer;

    DrawCall(Workbench bench, Step step, int number, @Nullable Geometry geometry) {
        this.bench = bench;
        this.step = step;
        this.number = number;
        this.geometry = geometry;
    }

    /** Its place among the frame's draws, from 1. */
    public int number() {
        return number;
    }

    /** Its target, render state and Java line. */
    public Step step() {
        return step;
    }

    /** Its program, uniforms, textures and vertex layout. */
    public Step.Draw draw() {
        return Objects.requireNonNull(step.draw());
    }

    /** The GPU's own positions of its vertices; null if it has none, or too many. */
    public @Nullable Geometry geometry() {
        return geometry;
    }

    /** Its vertex shader. */
    public RunnableShader vertexShader() {
        return bench.shader(draw().program(), Gl.VERTEX_SHADER);
    }

    /** Its fragment shader. */
    public RunnableShader fragmentShader() {
        return bench.shader(draw().program(), Gl.FRAGMENT_SHADER);
    }

    /** Runs the vertex shader for a {@code gl_VertexID} and a {@code gl_InstanceID} that the draw has. */
    public Run vertex(int vertex, int instance) {
        return vertex(vertex, instance, Accuracy.PLAIN);
    }

    /** The texture and sampling behind a sampler, such as a read's first operand; null if the driver dropped it. */
    public Step.@Nullable TextureUse texture(Value sampler) {
        return resources().texture(sampler);
    }

    Run vertex(int vertex, int instance, Accuracy accuracy) {
        return vertexRuns.computeIfAbsent(
                List.of(vertex, instance, accuracy),
                unused -> run(vertexShader(), new Attributes(step, bench.contents, vertex, instance), 1, 0, accuracy));
    }

    Run run(RunnableShader shader, Inputs inputs, int lanes, int followed, Accuracy accuracy) {
        int stage = shader.isVertex() ? 0 : 1;
        Interpreter interpreter = interpreters[stage];
        if (interpreter == null) {
            interpreter = new Interpreter(shader, resources());
            interpreters[stage] = interpreter;
        }
        try {
            return interpreter.run(inputs, lanes, followed, accuracy);
        } finally {
            bench.quad.putAway();
        }
    }

    /** Whether a pixel's neighbors can change what the fragment shader gives. */
    boolean needsQuads() {
        RunnableShader shader = fragmentShader();
        boolean needs = shader.mentions("dFdx") || shader.mentions("dFdy") || shader.mentions("fwidth");
        for (Step.TextureUse use : draw().textures()) {
            needs |= use.sampling().minFilter != use.sampling().magFilter || use.sampling().anisotropy > 1;
        }
        return needs;
    }

    /** New fragments for the primitives that cover a pixel, in the order of drawing. None has been tested yet. */
    List<Fragment> rasterize(int x, int y) {
        if (geometry == null) {
            return List.of();
        } else if (rasterizer == null) {
            rasterizer = new Rasterizer(this, geometry, bench.coverage);
        }
        return rasterizer.at(x, y);
    }

    private DrawResources resources() {
        if (resources == null) {
            resources = new DrawResources(step, bench.contents, bench.functions);
        }
        return resources;
    }

    @Override
    public String toString() {
        return "draw " + number;
    }
}
