package easel.gl.checked;

import easel.gl.Gl;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.state.GlObject;
import easel.gl.state.Mirror;
import easel.gl.state.UniformLocation;

/** What lies beneath a scene's {@link Gl}, for tools that look at the scene or change it: the mirror and the driver. */
public final class GlTools {
    private final CheckedGl gl;

    GlTools(CheckedGl gl) {
        this.gl = gl;
    }

    /** The tools of a scene's {@code Gl}. */
    public static GlTools of(Gl gl) {
        return ((CheckedGl) gl).tools;
    }

    /** The scene's {@code Gl}. */
    public Gl gl() {
        return gl;
    }

    /** The mirrored state, to read. */
    public Mirror mirror() {
        return gl.mirror;
    }

    /** The scene's hints. */
    public Hints hints() {
        return gl.hints;
    }

    /** The platform around the checks, which can tell the scene's line. */
    public Host host() {
        return gl.host;
    }

    /** What the checked calls go to. It knows objects by their {@link GlObject#driverHandle}. */
    public Gl driver() {
        return gl.driver;
    }

    /** Sends the calls somewhere else, such as to a recorder that wraps the driver. */
    public void setDriver(Gl replacement) {
        gl.driver = replacement;
    }

    /** Turning this off sends even the calls that change nothing, which must give the same picture. */
    public void setSkipsRedundantCalls(boolean skips) {
        gl.setSkipsRedundantCalls(skips);
    }

    /** A number that changes whenever the render state or the framebuffer that is drawn to does. */
    public int targetVersion() {
        return gl.version(Changes.TARGET);
    }

    /** A number that changes whenever an image is made or attached, or an object is deleted. */
    public int storageVersion() {
        return gl.version(Changes.STORAGE);
    }

    /** Turning this on lets a recorder see the draws of no vertices or no instances, which are otherwise skipped. */
    public void setSendsEmptyDraws(boolean sends) {
        gl.sendsEmptyDraws = sends;
    }

    /** The mirror's record of an object, which may be closed. */
    public GlObject object(int handle) {
        GlObject object = gl.mirror.objects.find(handle);
        if (object == null) {
            throw gl.badHandle("GL object", handle, null);
        }
        return object;
    }

    /** The mirror's record of a uniform's location. */
    public UniformLocation locate(int program, String name) {
        return gl.locate(program, name);
    }

    /** Throws if an object has been closed. */
    public void requireOpen(int handle) {
        gl.enter();
        CheckedCalls.requireOpen(object(handle));
    }

    /** Throws unless a uniform of the program in use is a sampler. */
    public void requireSampler(int locationHandle) {
        UniformLocation location = gl.location(locationHandle);
        if (location.uniform != null && !location.uniform.type.isSampler()) {
            throw Rule.UNIFORM_TYPE.broken(
                    location.owner + " declares " + location.uniform + ", and it was given a texture.");
        }
    }

    /** Makes a program's samplers and blocks count as unset until they are set, rather than read unit or binding 0. */
    public void requireExplicitBindings(int program) {
        gl.program(program).explicitBindings = true;
    }

    /** Deletes an object of any kind. */
    public void delete(GlObject object) {
        switch (object.kind) {
            case Gl.BUFFER -> gl.deleteBuffer(object.handle);
            case Gl.VERTEX_ARRAY -> gl.deleteVertexArray(object.handle);
            case Gl.TEXTURE -> gl.deleteTexture(object.handle);
            case Gl.SAMPLER -> gl.deleteSampler(object.handle);
            case Gl.SHADER -> gl.deleteShader(object.handle);
            case Gl.PROGRAM -> gl.deleteProgram(object.handle);
            case Gl.FRAMEBUFFER -> gl.deleteFramebuffer(object.handle);
            case Gl.RENDERBUFFER -> gl.deleteRenderbuffer(object.handle);
            default -> gl.deleteQuery(object.handle);
        }
    }
}
