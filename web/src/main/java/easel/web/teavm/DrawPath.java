package easel.web.teavm;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.model.MethodReference;

/**
 * The methods that run for every draw, and what {@link Flattening} does with each. All others are cold, and stay calls,
 * unless they are as short as a getter. Each line below is a class and some of its methods. After a change, run the
 * benchmarks {@code browser-draws} and {@code script}.
 */
final class DrawPath {
    /** Copied into a scene's loops. */
    static final Set<String> INTO_LOOPS = methods("""
            easel.Pipeline draw
            easel.Uniform setTexture setFloat setVec2 setVec3 setVec4 setMat4
            """);

    /** Each stays a function, which is called from the loop. */
    static final Set<String> FUNCTIONS = methods("""
            easel.Framebuffer begin
            easel.UniformBuffer sendChanges
            easel.BlockMember setMat4
            easel.gl.checked.CheckedBuffers bindBufferBase
            easel.gl.checked.CheckedDraws drawArrays validateState
            easel.gl.checked.CheckedPrograms replaceProgram
            easel.gl.checked.CheckedSampling replaceTexture
            easel.gl.checked.CheckedVertexArrays replaceVertexArray
            easel.gl.checked.TextureRules validate
            """);

    /** Copied into the methods of both kinds above. */
    static final Set<String> PARTS = methods("""
            easel.Gpu switchPass endPass
            easel.GpuObject requireOpen
            easel.IndexBuffer byteOffset
            easel.Pipeline use
            easel.RenderState applyTo
            easel.UniformBuffer change
            easel.VertexInput count
            easel.gl.DataTypes length elementBytes
            easel.gl.Matrices equal isPlain copy
            easel.gl.checked.Changes noteChange
            easel.gl.checked.CheckedBuffers bindBuffer bindNumbered bufferSubData boundTo isBound usable requireInside
            easel.gl.checked.CheckedCalls enter changed find requireOpen requireBound requireNotCapturing
            easel.gl.checked.CheckedDraws drawElements validate validateArrays validateElements counted
            easel.gl.checked.CheckedPrograms useProgram program programInUse linked
            easel.gl.checked.CheckedAttachments bindFramebuffer boundFramebuffer
            easel.gl.checked.CheckedRenderState setAll takesEffect viewport setRectangle colorMask clearColor setColor
            easel.gl.checked.CheckedSampling activeTexture bindTexture slotOf sendActiveUnit
            easel.gl.checked.CheckedUniforms uniform1i uniform1f uniform2f uniform3f uniform4f uniformMatrix4fv
            easel.gl.checked.CheckedUniforms location storeVector
            easel.gl.checked.CheckedVertexArrays bindVertexArray
            easel.gl.checked.Lifecycle beginPass endPass
            easel.gl.checked.Require constant between atLeast number
            easel.gl.checked.VertexRules requireVertices requireInstances
            easel.gl.state.HandleTable find
            easel.gl.state.Mirror bufferSlot textureSlot
            easel.gl.state.UniformLocation replaceVector
            """);

    private DrawPath() {}

    static boolean goesIntoLoops(MethodReference method) {
        return INTO_LOOPS.contains(nameOf(method));
    }

    static boolean isFlattened(MethodReference method) {
        return goesIntoLoops(method) || FUNCTIONS.contains(nameOf(method));
    }

    static boolean staysAFunction(MethodReference method) {
        return FUNCTIONS.contains(nameOf(method));
    }

    /** The backend's calls count too, which only pass their arguments on to WebGL. */
    static boolean isCopied(MethodReference method) {
        return goesIntoLoops(method)
                || PARTS.contains(nameOf(method))
                || method.getClassName().startsWith("easel.web.gl.");
    }

    private static String nameOf(MethodReference method) {
        return method.getClassName() + " " + method.getName();
    }

    private static Set<String> methods(String table) {
        Set<String> methods = new HashSet<>();
        for (String line : table.lines().toList()) {
            List<String> words = List.of(line.split(" "));
            words.stream().skip(1).forEach(method -> methods.add(words.get(0) + " " + method));
        }
        return Set.copyOf(methods);
    }
}
