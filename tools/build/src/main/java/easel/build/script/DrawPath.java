package easel.build.script;

import easel.gl.EaselException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.model.MethodReference;

/**
 * The methods that run for every draw, and what {@link Flattening} does with each. A method that is not listed is copied
 * into its caller, if that is a listed one. After a change here, run the benchmarks {@code browser-draws} and {@code script}.
 */
final class DrawPath {
    /** Copied into a scene's loops. Each line is a class and some of its methods. */
    static final Set<String> INTO_LOOPS = methods("""
            easel.Pipeline draw
            easel.Uniform setTexture setFloat setVec2 setVec3 setVec4 setMat4
            """);

    /** Each becomes one function, with all that it calls copied into it. */
    static final Set<String> HOT = methods("""
            easel.Pipeline use
            easel.UniformBuffer sendChanges
            easel.BlockMember setMat4
            easel.gl.checked.CheckedDraws drawArrays validateState
            easel.gl.checked.CheckedPrograms replaceProgram
            easel.gl.checked.CheckedSampling replaceTexture
            easel.gl.checked.CheckedVertexArrays replaceVertexArray
            easel.gl.checked.CheckedBuffers bindBufferBase
            easel.gl.checked.TextureRules validate
            """);

    /** Never copied, since a steady frame seldom runs them. A class alone stands for its methods that are not hot. */
    static final Set<String> COLD = methods("""
            easel.Pipeline claimUnit
            easel.Gpu
            easel.Stencil
            easel.ShaderValue setMat4
            easel.BlockMember set
            easel.VertexInput vertexCount
            easel.gl.checked.CheckedCalls nowExists
            easel.gl.checked.CheckedRenderState startChange blendFuncSeparate blendEquationSeparate polygonOffset
            easel.gl.checked.CheckedBuffers replaceBuffer replaceNumbered
            easel.gl.checked.CheckedSampling decideKind
            easel.gl.checked.CheckedUniforms setInt setMatrixWithAllChecks storeVectorWithAllChecks
            easel.gl.checked.CheckedDraws validateIndices refuseArguments
            easel.gl.checked.CaptureRules
            easel.gl.checked.FramebufferRules
            easel.gl.checked.TextureRules
            easel.gl.checked.UniformRules
            easel.gl.checked.VertexRules validate
            easel.gl.state.IndexCopy
            easel.web.language.Checks badIndex badSize badDivisor
            """);

    private DrawPath() {}

    static boolean goesIntoLoops(MethodReference method) {
        return INTO_LOOPS.contains(nameOf(method));
    }

    static boolean isFlattened(MethodReference method) {
        return goesIntoLoops(method) || HOT.contains(nameOf(method));
    }

    /** Whether a method must stay a function of its own. What builds an error is cold without being listed. */
    static boolean staysApart(MethodReference method) {
        return HOT.contains(nameOf(method))
                || COLD.contains(nameOf(method))
                || COLD.contains(method.getClassName())
                || method.getReturnType().isObject(EaselException.class);
    }

    private static String nameOf(MethodReference method) {
        return method.getClassName() + " " + method.getName();
    }

    private static Set<String> methods(String table) {
        Set<String> methods = new HashSet<>();
        for (String line : table.lines().toList()) {
            List<String> words = List.of(line.split(" "));
            if (words.size() == 1) {
                methods.add(line);
            }
            words.stream().skip(1).forEach(method -> methods.add(words.get(0) + " " + method));
        }
        return Set.copyOf(methods);
    }
}
