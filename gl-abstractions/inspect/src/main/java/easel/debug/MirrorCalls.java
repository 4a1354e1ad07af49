package easel.debug;

import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.gl.state.Attachment;
import easel.gl.state.AttributeState;
import easel.gl.state.BufferBinding;
import easel.gl.state.FramebufferState;
import easel.gl.state.GlObject;
import easel.gl.state.Limits;
import easel.gl.state.LinkedProgram;
import easel.gl.state.Mirror;
import easel.gl.state.ProgramState;
import easel.gl.state.RasterState;
import easel.gl.state.SamplerState;
import easel.gl.state.SamplingState;
import easel.gl.state.StencilFace;
import easel.gl.state.TextureState;
import easel.gl.state.UniformLocation;
import easel.gl.state.UniformState;
import easel.gl.state.VertexArrayState;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes the calls that put a driver into the state that a mirror describes. Contents are not part of that. */
public final class MirrorCalls {
    /** The stages in the order of their bits in {@link RasterState#enabled}. */
    private static final int[] STAGES = {
        Gl.BLEND,
        Gl.CULL_FACE,
        Gl.DEPTH_TEST,
        Gl.STENCIL_TEST,
        Gl.SCISSOR_TEST,
        Gl.POLYGON_OFFSET_FILL,
        Gl.SAMPLE_ALPHA_TO_COVERAGE,
        Gl.RASTERIZER_DISCARD
    };

    private static final int[] BUFFER_TARGETS = {
        Gl.ARRAY_BUFFER, Gl.UNIFORM_BUFFER, Gl.COPY_READ_BUFFER, Gl.COPY_WRITE_BUFFER, Gl.TRANSFORM_FEEDBACK_BUFFER
    };
    private static final int[] TEXTURE_TARGETS = {Gl.TEXTURE_2D, Gl.TEXTURE_CUBE_MAP, Gl.TEXTURE_2D_ARRAY, Gl.TEXTURE_3D
    };
    private static final GlslType[] INT_VECTORS = {GlslType.INT, GlslType.IVEC2, GlslType.IVEC3, GlslType.IVEC4};

    /** Stands for a rectangle that was never set. */
    private static final int WHOLE_SURFACE = 1 << 14;

    private MirrorCalls() {}

    /** Sends the settings of every object, then every binding and the render state. */
    public static void sendAll(Mirror mirror, Gl gl) {
        sendVertexArray(mirror.defaultVertexArray, gl);
        for (GlObject object : mirror.objects.open()) {
            if (object instanceof SamplerState sampler) {
                sendSampling(sampler.sampling, gl, 0, sampler.driverHandle);
            } else if (object.existsInDriver) {
                sendObject(object, gl);
            }
        }
        sendContext(mirror, gl);
    }

    /** Sends every binding and the render state, which undoes what a tool did to them on the bare driver. */
    public static void sendContext(Mirror mirror, Gl gl) {
        sendBindings(mirror, gl);
        sendRaster(mirror.raster, gl);
    }

    /** Sends all of the render state. A {@code new RasterState()} sends GL's defaults. */
    public static void sendRaster(RasterState raster, Gl gl) {
        sendStages(raster, gl);
        int[] view = orWholeSurface(raster.viewport);
        gl.viewport(view[0], view[1], view[2], view[3]);
        int[] box = orWholeSurface(raster.scissor);
        gl.scissor(box[0], box[1], box[2], box[3]);
        gl.cullFace(raster.cullFace);
        gl.frontFace(raster.frontFace);
        gl.depthFunc(raster.depthFunc);
        gl.depthMask(raster.depthMask);
        gl.depthRangef(raster.depthNear, raster.depthFar);
        gl.polygonOffset(raster.offsetFactor, raster.offsetUnits);
        int mask = raster.colorMask;
        gl.colorMask((mask & 1) != 0, (mask & 2) != 0, (mask & 4) != 0, (mask & 8) != 0);
        int[] factors = raster.blendFactors;
        gl.blendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
        gl.blendEquationSeparate(raster.colorEquation, raster.alphaEquation);
        gl.blendColor(raster.blendColor[0], raster.blendColor[1], raster.blendColor[2], raster.blendColor[3]);
        sendStencil(Gl.FRONT, raster.front, gl);
        sendStencil(Gl.BACK, raster.back, gl);
        gl.clearColor(raster.clearColor[0], raster.clearColor[1], raster.clearColor[2], raster.clearColor[3]);
        gl.clearDepthf(raster.clearDepth);
        gl.clearStencil(raster.clearStencil);
    }

    /** Sets a uniform of the program in use, from the value's element {@code start} on, whatever its type. */
    public static void sendUniform(Step.UniformValue value, int start, int driverLocation, Gl gl) {
        GlslType type = value.uniform().type;
        float[] floats = value.floats();
        int[] ints = value.ints();
        if (floats.length > 0) {
            gl.uniformfv(driverLocation, type, Arrays.copyOfRange(floats, start, floats.length), floats.length - start);
        } else {
            GlslType sent = type.scalar() == Scalar.UINT && !type.isSampler() ? type : INT_VECTORS[type.rows() - 1];
            gl.uniformiv(driverLocation, sent, Arrays.copyOfRange(ints, start, ints.length), ints.length - start);
        }
    }

    static void sendStages(RasterState raster, Gl gl) {
        for (int bit = 0; bit < STAGES.length; bit++) {
            if (raster.isOn(1 << bit)) {
                gl.enable(STAGES[bit]);
            } else {
                gl.disable(STAGES[bit]);
            }
        }
    }

    static void sendCaptureBindings(Mirror mirror, Gl gl) {
        sendNumbered(Gl.TRANSFORM_FEEDBACK_BUFFER, mirror.captureBindings, gl);
    }

    static void sendBufferBindings(Mirror mirror, Gl gl) {
        for (int target : BUFFER_TARGETS) {
            gl.bindBuffer(target, handle(mirror.buffers[Mirror.bufferSlot(target)]));
        }
    }

    /** Binds the textures of one unit, which must be the active one. */
    static void sendTextureBindings(Mirror mirror, int unit, Gl gl) {
        for (int target : TEXTURE_TARGETS) {
            gl.bindTexture(target, handle(mirror.textures[Mirror.textureSlot(unit, target)]));
        }
    }

    static void sendTargetBindings(Mirror mirror, Gl gl) {
        gl.bindRenderbuffer(Gl.RENDERBUFFER, handle(mirror.renderbuffer));
        gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, handle(mirror.readFramebuffer));
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, handle(mirror.drawFramebuffer));
    }

    private static void sendBindings(Mirror mirror, Gl gl) {
        gl.useProgram(mirror.program == null || mirror.program.linked == null ? 0 : handle(mirror.program));
        gl.bindVertexArray(handle(mirror.vertexArray));
        sendNumbered(Gl.UNIFORM_BUFFER, mirror.blockBindings, gl);
        sendCaptureBindings(mirror, gl);
        sendBufferBindings(mirror, gl);
        for (int unit = 0; unit < Limits.TEXTURE_UNITS; unit++) {
            gl.activeTexture(Gl.TEXTURE0 + unit);
            sendTextureBindings(mirror, unit, gl);
            gl.bindSampler(unit, handle(mirror.samplers[unit]));
        }
        gl.activeTexture(Gl.TEXTURE0 + mirror.driverUnit);
        sendTargetBindings(mirror, gl);
    }

    private static void sendNumbered(int target, BufferBinding[] bindings, Gl gl) {
        for (int index = 0; index < bindings.length; index++) {
            BufferBinding binding = bindings[index];
            if (handle(binding.buffer) == 0 || binding.size == BufferBinding.WHOLE) {
                gl.bindBufferBase(target, index, handle(binding.buffer));
            } else {
                gl.bindBufferRange(target, index, handle(binding.buffer), binding.offset, binding.size);
            }
        }
    }

    private static void sendObject(GlObject object, Gl gl) {
        if (object instanceof VertexArrayState vertexArray) {
            sendVertexArray(vertexArray, gl);
        } else if (object instanceof FramebufferState framebuffer) {
            sendFramebuffer(framebuffer, gl);
        } else if (object instanceof ProgramState program && program.linked != null) {
            sendProgram(program.linked, gl);
        } else if (object instanceof TextureState texture) {
            gl.bindTexture(texture.target, texture.driverHandle);
            gl.texParameteri(texture.target, Gl.TEXTURE_BASE_LEVEL, texture.baseLevel);
            gl.texParameteri(texture.target, Gl.TEXTURE_MAX_LEVEL, texture.maxLevel);
            sendSampling(texture.sampling, gl, texture.target, 0);
        }
    }

    private static void sendVertexArray(VertexArrayState vertexArray, Gl gl) {
        gl.bindVertexArray(vertexArray.driverHandle);
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, handle(vertexArray.indexBuffer));
        for (int location = 0; location < Limits.ATTRIBUTES; location++) {
            AttributeState attribute = vertexArray.attributes[location];
            if (handle(attribute.buffer) != 0) {
                gl.bindBuffer(Gl.ARRAY_BUFFER, handle(attribute.buffer));
                if (attribute.scalar == Scalar.FLOAT) {
                    gl.vertexAttribPointer(
                            location,
                            attribute.size,
                            attribute.type,
                            attribute.normalized,
                            attribute.stride,
                            attribute.offset);
                } else {
                    gl.vertexAttribIPointer(
                            location, attribute.size, attribute.type, attribute.stride, attribute.offset);
                }
            }
            gl.vertexAttribDivisor(location, attribute.divisor);
            if (attribute.enabled) {
                gl.enableVertexAttribArray(location);
            } else {
                gl.disableVertexAttribArray(location);
            }
        }
    }

    private static void sendFramebuffer(FramebufferState framebuffer, Gl gl) {
        gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer.driverHandle);
        int[] drawn = new int[Limits.COLOR_ATTACHMENTS];
        for (int point = 0; point < drawn.length; point++) {
            sendAttachment(framebuffer, point, Gl.COLOR_ATTACHMENT0 + point, gl);
            drawn[point] = (framebuffer.drawBuffers >> point & 1) == 0 ? Gl.NONE : Gl.COLOR_ATTACHMENT0 + point;
        }
        Attachment depth = framebuffer.attachments[FramebufferState.DEPTH];
        Format format = depth.format();
        // An incomplete framebuffer can have an image of any format at both points, which the joint point refuses.
        if (format != null
                && format.hasStencil()
                && depth.isSameImage(framebuffer.attachments[FramebufferState.STENCIL])) {
            sendAttachment(framebuffer, FramebufferState.DEPTH, Gl.DEPTH_STENCIL_ATTACHMENT, gl);
        } else {
            sendAttachment(framebuffer, FramebufferState.STENCIL, Gl.STENCIL_ATTACHMENT, gl);
            sendAttachment(framebuffer, FramebufferState.DEPTH, Gl.DEPTH_ATTACHMENT, gl);
        }
        gl.drawBuffers(drawn);
        gl.readBuffer(framebuffer.readBuffer < 0 ? Gl.NONE : Gl.COLOR_ATTACHMENT0 + framebuffer.readBuffer);
    }

    private static void sendAttachment(FramebufferState framebuffer, int index, int point, Gl gl) {
        Attachment attachment = framebuffer.attachments[index];
        if (attachment.object == null || attachment.object.closed) {
            gl.framebufferRenderbuffer(Gl.FRAMEBUFFER, point, Gl.RENDERBUFFER, 0);
        } else {
            ImageRef.attach(gl, Gl.FRAMEBUFFER, point, attachment, attachment.object.driverHandle);
        }
    }

    private static void sendProgram(LinkedProgram program, Gl gl) {
        gl.useProgram(program.program.driverHandle);
        for (UniformLocation location : program.locations.values()) {
            UniformState uniform = location.uniform;
            if (uniform != null && location.driverHandle != -1) {
                sendUniform(
                        new Step.UniformValue(uniform, uniform.floats, uniform.ints),
                        location.start,
                        location.driverHandle,
                        gl);
            }
        }
        for (int index = 0; index < program.blocks.length && program.blocks[index].active; index++) {
            gl.uniformBlockBinding(program.program.driverHandle, index, program.blocks[index].binding);
        }
    }

    /** Sets the parameters of one of the driver's sampler objects. */
    public static void sendSampler(SamplingState sampling, int sampler, Gl gl) {
        sendSampling(sampling, gl, 0, sampler);
    }

    /** Sets the parameters of a sampler object, or if that is 0, of the texture that is bound to a target. */
    private static void sendSampling(SamplingState sampling, Gl gl, int target, int sampler) {
        int[] names = {
            Gl.TEXTURE_MIN_FILTER,
            Gl.TEXTURE_MAG_FILTER,
            Gl.TEXTURE_WRAP_S,
            Gl.TEXTURE_WRAP_T,
            Gl.TEXTURE_WRAP_R,
            Gl.TEXTURE_COMPARE_MODE,
            Gl.TEXTURE_COMPARE_FUNC
        };
        int[] values = {
            sampling.minFilter,
            sampling.magFilter,
            sampling.wrapS,
            sampling.wrapT,
            sampling.wrapR,
            sampling.compareMode,
            sampling.compareFunc
        };
        for (int i = 0; i < names.length; i++) {
            if (sampler == 0) {
                gl.texParameteri(target, names[i], values[i]);
            } else {
                gl.samplerParameteri(sampler, names[i], values[i]);
            }
        }
        int[] floatNames = {Gl.TEXTURE_MIN_LOD, Gl.TEXTURE_MAX_LOD, Gl.TEXTURE_MAX_ANISOTROPY};
        float[] floatValues = {sampling.minLod, sampling.maxLod, sampling.anisotropy};
        for (int i = 0; i < (gl.capabilities().maxAnisotropy() > 1 ? 3 : 2); i++) {
            if (sampler == 0) {
                gl.texParameterf(target, floatNames[i], floatValues[i]);
            } else {
                gl.samplerParameterf(sampler, floatNames[i], floatValues[i]);
            }
        }
    }

    private static void sendStencil(int face, StencilFace stencil, Gl gl) {
        gl.stencilFuncSeparate(face, stencil.comparison, stencil.reference, stencil.readMask);
        gl.stencilOpSeparate(face, stencil.stencilFail, stencil.depthFail, stencil.pass);
        gl.stencilMaskSeparate(face, stencil.writeMask);
    }

    private static int[] orWholeSurface(int[] rectangle) {
        return rectangle[2] < 0 ? new int[] {0, 0, WHOLE_SURFACE, WHOLE_SURFACE} : rectangle;
    }

    private static int handle(@Nullable GlObject object) {
        return object == null || object.closed ? 0 : object.driverHandle;
    }
}
