package easel.conformance.rules;

import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.checked.GlTools;
import easel.gl.state.LinkedProgram;
import easel.gl.state.ProgramState;
import easel.gl.state.UniformState;
import easel.rules.Kit;
import java.util.List;

/** Random raw calls on shaders, programs, uniforms and queries. */
final class RawProgramCalls {
    private final Stock stock;
    private final Picks picks;
    private final Gl gl;
    private int location;

    RawProgramCalls(Stock stock) {
        this.stock = stock;
        this.picks = stock.picks;
        this.gl = stock.gl;
    }

    /** Adds the calls, each under its name. */
    void addTo(Moves moves) {
        programs(moves);
        uniforms(moves);
        queries(moves);
    }

    private void programs(Moves moves) {
        moves.add(
                "createShader",
                () -> stock.keep(Gl.SHADER, gl.createShader(picks.constant(Gl.VERTEX_SHADER, Gl.FRAGMENT_SHADER))));
        moves.add("deleteShader", () -> gl.deleteShader(stock.handle(Gl.SHADER)));
        moves.add("shaderSource", () -> {
            int shader = stock.handle(Gl.SHADER);
            gl.shaderSource(
                    shader,
                    picks.chance(10)
                            ? Kit.HEADER + "nonsense"
                            : picks.flip() ? stock.vertexSource() : stock.fragmentSource());
            if (picks.flip()) {
                gl.compileShader(shader);
            }
        });
        moves.add("getShader", () -> {
            gl.getShaderi(stock.handle(Gl.SHADER), picks.constant(Gl.COMPILE_STATUS));
            gl.getShaderInfoLog(stock.handle(Gl.SHADER));
        });
        moves.add(
                "attachShader",
                () -> gl.attachShader(
                        picks.chance(20) ? stock.keep(Gl.PROGRAM, gl.createProgram()) : program(),
                        stock.handle(Gl.SHADER)));
        moves.add(
                "bindAttribLocation",
                () -> gl.bindAttribLocation(program(), picks.count(5), picks.any(new String[] {
                    "place", "cell", "turn", "gl_VertexID", "", "a b"
                })));
        moves.add(
                "transformFeedbackVaryings",
                () -> gl.transformFeedbackVaryings(
                        program(),
                        picks.flip()
                                ? new String[] {picks.any(Stock.CAPTURED)}
                                : new String[] {"shade", picks.any(Stock.CAPTURED)},
                        picks.constant(Gl.INTERLEAVED_ATTRIBS, Gl.SEPARATE_ATTRIBS)));
        moves.add("link or delete", () -> {
            int program = program();
            if (picks.chance(20)) {
                gl.linkProgram(program);
            } else if (picks.chance(10)) {
                gl.deleteProgram(program);
            }
        });
        moves.add("useProgram", () -> gl.useProgram(stock.handle(Gl.PROGRAM)));
        moves.add(
                "getProgrami",
                () -> gl.getProgrami(
                        program(), picks.constant(Gl.LINK_STATUS, Gl.ACTIVE_UNIFORMS, Gl.ACTIVE_UNIFORM_BLOCKS)));
    }

    private void uniforms(Moves moves) {
        moves.add("getUniformLocation", () -> locate());
        moves.add("uniform of floats", () -> {
            float x = picks.value();
            switch (picks.below(4)) {
                case 0 -> gl.uniform1f(locate(), x);
                case 1 -> gl.uniform2f(locate(), x, 1);
                case 2 -> gl.uniform3f(locate(), x, 1, 0);
                default -> gl.uniform4f(locate(), x, 1, 0, 1);
            }
        });
        moves.add("uniform of an int", () -> gl.uniform1i(locate(), picks.count(4)));
        moves.add("uniformfv", () -> {
            GlslType type = type();
            gl.uniformfv(locate(), type, picks.floats(picks.near(16)), picks.number(type.components(), 2, 3));
        });
        moves.add("uniformiv", () -> {
            GlslType type = type();
            gl.uniformiv(locate(), type, picks.ints(picks.near(4), 4), picks.number(type.components(), 2));
        });
        moves.add("uniformBlockBinding", () -> {
            int program = program();
            gl.uniformBlockBinding(
                    program, gl.getUniformBlockIndex(program, picks.flip() ? "Light" : "Camera"), picks.count(3));
        });
    }

    private void queries(Moves moves) {
        moves.add("createQuery", () -> gl.beginQuery(queryTarget(), stock.keep(Gl.QUERY, gl.createQuery())));
        moves.add("deleteQuery", () -> gl.deleteQuery(stock.handle(Gl.QUERY)));
        moves.add("beginQuery", () -> gl.beginQuery(queryTarget(), stock.handle(Gl.QUERY)));
        moves.add("endQuery", () -> gl.endQuery(queryTarget()));
        moves.add(
                "getQueryObjecti",
                () -> gl.getQueryObjecti(stock.handle(Gl.QUERY), picks.constant(Gl.QUERY_RESULT_AVAILABLE)));
        moves.add("objectLabel", () -> {
            int kind = picks.oneOf(Stock.KINDS);
            gl.objectLabel(picks.constant(kind), stock.handle(kind), "\u00e9".repeat(picks.oneOf(0, 3, 400)));
        });
        moves.add("pushDebugGroup", () -> gl.pushDebugGroup("\u20ac".repeat(picks.oneOf(0, 3, 400))));
        moves.add("popDebugGroup", () -> gl.popDebugGroup());
        moves.add(
                "getInteger",
                () -> gl.getInteger(picks.constant(Gl.MAX_TEXTURE_SIZE, Gl.MAX_SAMPLES, Gl.MAX_UNIFORM_BLOCK_SIZE)));
        moves.add("ask the driver", () -> askTheDriver());
    }

    /** Calls whose result depends on the driver: on what it kept, on its timers, and on how soon it has a result. */
    private void askTheDriver() {
        int program = program();
        int index = picks.count(3);
        int query = stock.handle(Gl.QUERY);
        int property = picks.constant(Gl.UNIFORM_BLOCK_INDEX + picks.below(5));
        List<Runnable> questions = List.of(
                () -> gl.getActiveAttrib(program, index),
                () -> gl.getActiveUniform(program, index),
                () -> gl.getActiveUniformi(program, index, property),
                () -> gl.getActiveUniformBlockName(program, index),
                () -> gl.getUniformBlockLayout(program, index),
                () -> gl.getTransformFeedbackVarying(program, index),
                () -> gl.getProgramInfoLog(program),
                () -> gl.getQueryObjecti(query, Gl.QUERY_RESULT));
        questions.forEach(Kit::attempt);
    }

    private int program() {
        ProgramState inUse = GlTools.of(gl).mirror().program;
        return inUse != null && picks.chance(70) ? inUse.handle : stock.handle(Gl.PROGRAM);
    }

    /** Usually a uniform that the program has, and otherwise the last location, whichever program that was of. */
    private int locate() {
        int program = program();
        LinkedProgram linked = stock.linked(program);
        List<UniformState> uniforms = linked == null ? List.of() : RawSetup.usedUniforms(linked);
        if (picks.chance(80)) {
            String name = uniforms.isEmpty() || picks.chance(30)
                    ? picks.any(Stock.UNIFORMS)
                    : uniforms.get(picks.below(uniforms.size())).name;
            location = gl.getUniformLocation(program, name);
        }
        return picks.number(location);
    }

    private GlslType type() {
        GlslType[] usual = {GlslType.FLOAT, GlslType.VEC4, GlslType.MAT4, GlslType.INT, GlslType.IVEC2, GlslType.UINT};
        return picks.any(picks.chance(85) ? usual : GlslType.values());
    }

    private int queryTarget() {
        return picks.constant(
                Gl.ANY_SAMPLES_PASSED, Gl.ANY_SAMPLES_PASSED_CONSERVATIVE, Gl.TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);
    }
}
