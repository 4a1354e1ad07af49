package easel.conformance.rules;

import easel.Gpu;
import easel.GpuObject;
import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.state.GlObject;
import easel.gl.state.LinkedProgram;
import easel.gl.state.ProgramState;
import easel.rules.Kit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The shaders that random calls choose from, and the handles of the objects that raw calls or classes have made. */
final class Stock {
    static final String[] UNIFORMS = {
        "tint", "model", "weights", "weights[1]", "weights[7]", "lit", "steps", "first", "second", "misspelled"
    };
    static final String[] CAPTURED = {"shade", "gl_Position", "misspelled"};
    static final int[] KINDS = {
        Gl.BUFFER,
        Gl.VERTEX_ARRAY,
        Gl.TEXTURE,
        Gl.SAMPLER,
        Gl.SHADER,
        Gl.PROGRAM,
        Gl.FRAMEBUFFER,
        Gl.RENDERBUFFER,
        Gl.QUERY
    };

    /** Declarations, and then the position and the color of a vertex. */
    private static final String[][] VERTEX_STAGES = {
        {"", "vec4(gl_VertexID % 3 == 1 ? 3 : -1, gl_VertexID % 3 == 2 ? 3 : -1, 0, 1)", "vec4(0.5)"},
        {"in vec3 place;", "vec4(place, 2)", "abs(place.xyzx)"},
        {"in vec2 place; layout(location = 2) in mat2 turn; uniform mat4 model;", "vec4(turn * place, 0, 1)", "model[1]"
        },
        {"in ivec2 cell; in uint id; in vec2 place;", "vec4(place, 0, 1)", "vec4(cell, id, 9) / 9.0"},
        {"in vec2 place; uniform Camera { vec3 eye; mat3 turn; };", "vec4(place, 0, 1)", "vec4(turn * eye, 1)"},
    };

    /** Declarations, and then the body. */
    private static final String[][] FRAGMENT_STAGES = {
        {"uniform vec4 tint; out vec4 color;", "color = tint * shade;"},
        {
            "uniform float weights[3]; uniform bool lit; uniform ivec2 steps; out vec4 color;",
            "color = lit ? shade : vec4(weights[0], weights[2], steps);"
        },
        {"uniform sampler2D first; out vec4 color;", "color = texture(first, shade.xy);"},
        {
            "uniform sampler2D first; uniform samplerCube second; out vec4 color;",
            "color = texture(first, shade.xy) + texture(second, shade.xyz + 0.1);"
        },
        {
            "uniform highp sampler2DArray first; uniform highp sampler3D second; out vec4 color;",
            "color = texture(first, shade.xyz) + texture(second, shade.xyz);"
        },
        {"uniform highp sampler2DShadow first; out vec4 color;", "color = vec4(texture(first, shade.xyz));"},
        {"uniform highp usampler2D first; out uvec4 color;", "color = texture(first, shade.xy) + 1u;"},
        {"uniform Light { vec4 sun; float power; }; out ivec4 color;", "color = ivec4(8.0 * (sun + power));"},
        {
            "layout(location = 0) out vec4 color; layout(location = 1) out vec4 normal;",
            "color = shade; normal = 1.0 - shade;"
        },
        {"layout(location = 0) out vec4 color; layout(location = 2) out uvec4 id;", "color = shade; id = uvec4(7);"},
        {"", "gl_FragDepth = shade.x;"},
    };

    final Gpu gpu;
    final Gl gl;
    final Picks picks;
    private final Map<Integer, Pool<Integer>> handles = new HashMap<>();
    private int checksum;

    Stock(Gpu gpu, Picks picks) {
        this.gpu = gpu;
        this.gl = gpu.gl();
        this.picks = picks;
        for (int kind : KINDS) {
            // Programs are slow to make, so they stay until a random call deletes them.
            handles.put(kind, new Pool<>(picks, kind == Gl.PROGRAM ? 32 : 8, handle -> discard(kind, handle)));
            keep(kind, 0);
        }
    }

    String vertexSource() {
        String[] parts = picks.any(VERTEX_STAGES);
        return Kit.HEADER + parts[0] + " out vec4 shade; void main() { gl_PointSize = 1.0; gl_Position = " + parts[1]
                + "; shade = " + parts[2] + "; }";
    }

    String fragmentSource() {
        String[] parts = picks.any(FRAGMENT_STAGES);
        return Kit.HEADER + parts[0] + " in vec4 shade; void main() { " + parts[1] + " }";
    }

    int keep(int kind, int handle) {
        return handles.get(kind).add(handle);
    }

    /** Lets raw calls at an object of the classes. */
    <T extends GpuObject> T share(int kind, T object) {
        keep(kind, object.handle());
        return object;
    }

    /** Usually a recent object of this kind, and sometimes 0, one of another kind, or no handle at all. */
    int handle(int kind) {
        if (picks.chance(90)) {
            return handles.get(kind).pick();
        }
        return picks.oneOf(0, 0, 0, -1, 1 << 19, handles.get(picks.oneOf(KINDS)).pick());
    }

    /** What a program's last link gave; null if it failed, or the program is closed. */
    LinkedProgram linked(int program) {
        return GlTools.of(gl).mirror().objects.find(program) instanceof ProgramState state ? state.linked : null;
    }

    /** Folds what was read back into the checksum of the run's pictures. */
    void saw(Object array) {
        int hash = array instanceof byte[] bytes
                ? Arrays.hashCode(bytes)
                : array instanceof short[] shorts
                        ? Arrays.hashCode(shorts)
                        : array instanceof int[] ints ? Arrays.hashCode(ints) : Arrays.hashCode((float[]) array);
        checksum = 31 * checksum + hash;
    }

    int checksum() {
        return checksum;
    }

    private void discard(int kind, int handle) {
        GlObject object = GlTools.of(gl).mirror().objects.find(handle);
        if (object != null && kind != Gl.PROGRAM) {
            GlTools.of(gl).delete(object);
        }
    }
}
