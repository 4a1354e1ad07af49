package easel.debug;

import easel.gl.Gl;
import easel.gl.Scalar;
import java.util.HashMap;
import java.util.Map;

/** The programs behind {@link ImageReader}. Each draws one triangle that covers the viewport. */
final class ReadingPrograms {

    private static final String VERTEX = """
            void main() {
                gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
            }
            """;

    private static final String COPIER = """
            uniform int stride;
            uniform ivec2 origin;
            uniform int slice;
            out uvec4 bits;
            vec3 direction(ivec2 texel, int side) {
                vec2 p = 2.0 * (vec2(texel) + 0.5) / float(side) - 1.0;
                return slice == 0 ? vec3(1.0, -p.y, -p.x) : slice == 1 ? vec3(-1.0, -p.y, p.x)
                     : slice == 2 ? vec3(p.x, 1.0, p.y) : slice == 3 ? vec3(p.x, -1.0, -p.y)
                     : slice == 4 ? vec3(p.x, -p.y, 1.0) : vec3(-p.x, -p.y, -1.0);
            }
            void main() {
                ivec2 texel = origin + ivec2(gl_FragCoord.xy) * stride;
                bits = floatBitsToUint(vec4(FETCH));
            }
            """;

    private static final String FILLER = """
            uniform float value;
            out vec4 color;
            void main() {
                color = vec4(value);
            }
            """;

    private static final String SPREADER = """
            uniform highp sampler2D image;
            out vec4 color;
            void main() {
                color = texelFetch(image, ivec2(gl_FragCoord.xy), 0);
                gl_FragDepth = color.r;
            }
            """;

    private final Gl gl;
    private final Map<String, Integer> programs = new HashMap<>();
    private final Map<String, Integer> locations = new HashMap<>();

    ReadingPrograms(Gl gl) {
        this.gl = gl;
    }

    /** Uses the program that writes the float bits of one face or layer of the texture on unit 0. */
    void useCopier(int target, Scalar scalar, Area area, int stride, int slice) {
        String sampler = (scalar == Scalar.INT ? "i" : scalar == Scalar.UINT ? "u" : "") + "sampler"
                + switch (target) {
                    case Gl.TEXTURE_2D -> "2D";
                    case Gl.TEXTURE_CUBE_MAP -> "Cube";
                    case Gl.TEXTURE_3D -> "3D";
                    default -> "2DArray";
                };
        String fetch = switch (target) {
            case Gl.TEXTURE_2D -> "texelFetch(image, texel, 0)";
            case Gl.TEXTURE_CUBE_MAP -> "textureLod(image, direction(texel, textureSize(image, 0).x), 0.0)";
            default -> "texelFetch(image, ivec3(texel, slice), 0)";
        };
        int program = use("#define FETCH " + fetch + "\nuniform highp " + sampler + " image;\n" + COPIER);
        gl.uniform1i(location(program, "stride"), stride);
        gl.uniform2iv(location(program, "origin"), new int[] {area.x(), area.y()});
        if (target != Gl.TEXTURE_2D) {
            gl.uniform1i(location(program, "slice"), slice);
        }
    }

    /** Uses the program that writes one value to every channel. */
    void useFiller(float value) {
        gl.uniform1f(location(use(FILLER), "value"), value);
    }

    /** Uses the program that writes the texture on unit 0 as both color and depth. */
    void useSpreader() {
        use(SPREADER);
    }

    void free() {
        gl.useProgram(0);
        for (int program : programs.values()) {
            gl.deleteProgram(program);
        }
    }

    private int use(String fragment) {
        int program = programs.computeIfAbsent(fragment, this::link);
        gl.useProgram(program);
        return program;
    }

    private int location(int program, String name) {
        return locations.computeIfAbsent(program + name, key -> gl.getUniformLocation(program, name));
    }

    private int link(String fragment) {
        return DriverObjects.link(gl, VERTEX, fragment);
    }
}
