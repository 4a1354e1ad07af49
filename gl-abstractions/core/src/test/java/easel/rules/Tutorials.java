package easel.rules;

import easel.Region;
import easel.Texture;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import java.util.List;

/** Raw GL as tutorials write it, with the habits that are harmless. */
final class Tutorials {

    private Tutorials() {}

    static void addTo(List<CorrectScene> scenes) {
        scenes.add(new CorrectScene(
                "an indexed quad, with everything unbound after setup", CorrectScene.GREEN, Tutorials::indexedQuad));
        scenes.add(new CorrectScene(
                "one texture on unit 0, three pixels wide, with the sampler never set",
                CorrectScene.GREEN,
                Tutorials::oneTexture));
        scenes.add(new CorrectScene(
                "a raw unit that stays active while a class makes a texture",
                CorrectScene.GREEN,
                Tutorials::mixedWithClasses));
        scenes.add(new CorrectScene(
                "uniforms, struct members, inputs and attributes that nothing reads",
                CorrectScene.GREEN,
                Tutorials::spareDeclarations));
        scenes.add(new CorrectScene(
                "a shadow map that stays bound while it is drawn to", CorrectScene.GREEN, Tutorials::shadowMap));
        scenes.add(new CorrectScene(
                "float passes without depth, with the depth test left on", CorrectScene.GREEN, Tutorials::bloom));
        scenes.add(new CorrectScene(
                "drawing into each face and level of a cube map", CorrectScene.GREEN, Tutorials::environment));
        scenes.add(new CorrectScene(
                "a multisampled target, resolved into the backbuffer", CorrectScene.GREEN, Tutorials::multisampling));
        scenes.add(new CorrectScene(
                "a stencil pass without color writes or outputs", CorrectScene.GREEN, Tutorials::outline));
        scenes.add(new CorrectScene(
                "a block on binding point 0, filled after it was bound", CorrectScene.GREEN, Tutorials::sharedBlock));
        scenes.add(new CorrectScene("particles that move between two buffers", "4.0 12.0", Tutorials::particles));
    }

    private static String indexedQuad(Kit kit) {
        Gl gl = kit.gl;
        int program = kit.program(
                "in vec3 place; in vec3 paint; out vec3 shade; void main() { gl_Position = vec4(place, 1); shade = paint; }",
                Kit.shading("in vec3 shade;", "vec4(shade, 1)"));
        int vertexArray = gl.createVertexArray();
        gl.bindVertexArray(vertexArray);
        kit.buffer("quad", Gl.ARRAY_BUFFER, new float[] {
            -1, -1, 0, 0, 1, 0, 1, -1, 0, 0, 1, 0, 1, 1, 0, 0, 1, 0, -1, 1, 0, 0, 1, 0
        });
        kit.buffer("order", Gl.ELEMENT_ARRAY_BUFFER, new int[] {0, 1, 2, 2, 3, 0});
        for (String input : List.of("place", "paint")) {
            int location = gl.getAttribLocation(program, input);
            gl.enableVertexAttribArray(location);
            gl.vertexAttribPointer(location, 3, Gl.FLOAT, false, 24, input.equals("place") ? 0 : 12);
        }
        gl.bindBuffer(Gl.ARRAY_BUFFER, 0);
        gl.bindVertexArray(0);
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, 0);
        gl.bindVertexArray(vertexArray);
        gl.drawElements(Gl.TRIANGLES, 6, Gl.UNSIGNED_INT, 0);
        gl.deleteVertexArray(vertexArray);
        gl.deleteProgram(program);
        gl.deleteTexture(0);
        return kit.pixel();
    }

    private static String oneTexture(Kit kit) {
        Gl gl = kit.gl;
        kit.emptyTexture("crate", Gl.TEXTURE_2D);
        gl.texImage2D(Gl.TEXTURE_2D, 0, Gl.RGB, 3, 2, Gl.RGB, Gl.UNSIGNED_BYTE, new byte[] {
            9, 9, 9, 9, 9, 9, 9, 9, 9, 0, -1, 0, 0, -1, 0, 0, -1, 0
        });
        gl.generateMipmap(Gl.TEXTURE_2D);
        kit.program(Kit.sampling("sampler2D", "vec2(0.5, 0.75)"));
        return kit.cover();
    }

    private static String mixedWithClasses(Kit kit) {
        Gl gl = kit.gl;
        gl.activeTexture(Gl.TEXTURE0 + 2);
        Texture crate = kit.texture(Format.RG8).update(Region.of(0, 0, 1, 1), new byte[] {0, -1});
        gl.bindTexture(Gl.TEXTURE_2D, crate.handle());
        gl.uniform1i(gl.getUniformLocation(kit.program(Kit.sampling("sampler2D", "vec2(0)")), "albedo"), 2);
        return kit.cover();
    }

    private static String spareDeclarations(Kit kit) {
        Gl gl = kit.gl;
        String declarations = "struct Light { vec4 color; float reach; }; uniform Light lights[4]; uniform int count;"
                + " uniform float dropped, forgotten; uniform samplerCube sky; float uncalled() { return forgotten + texture(sky, vec3(1)).r; }";
        int program =
                kit.program("in vec3 normal;\n" + Kit.PLACE, Kit.shading(declarations, "lights[count - 1].color"));
        kit.rawTriangle();
        gl.vertexAttribPointer(5, 1, Gl.FLOAT, false, 0, 0);
        gl.enableVertexAttribArray(5);
        gl.uniform1f(gl.getUniformLocation(program, "dropped"), 1);
        gl.uniform1i(gl.getUniformLocation(program, "count"), 1);
        gl.uniform4f(gl.getUniformLocation(program, "lights[0].color"), 0, 1, 0, 1);
        return kit.cover();
    }

    private static String shadowMap(Kit kit) {
        Gl gl = kit.gl;
        kit.emptyFramebuffer();
        kit.attach(Gl.DEPTH_ATTACHMENT, "shadow map", Gl.DEPTH_COMPONENT24);
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MIN_FILTER, Gl.LINEAR);
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_COMPARE_MODE, Gl.COMPARE_REF_TO_TEXTURE);
        gl.drawBuffers(new int[] {Gl.NONE});
        gl.readBuffer(Gl.NONE);
        gl.enable(Gl.DEPTH_TEST);
        gl.clear(Gl.DEPTH_BUFFER_BIT);
        kit.program("void main() {}");
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        gl.bindFramebuffer(Gl.FRAMEBUFFER, 0);
        gl.drawBuffers(new int[] {Gl.BACK});
        gl.readBuffer(Gl.BACK);
        gl.clear(Gl.COLOR_BUFFER_BIT | Gl.DEPTH_BUFFER_BIT);
        kit.program(Kit.shading(
                "uniform highp sampler2DShadow map;",
                "vec4(texture(map, vec3(0.75)), texture(map, vec3(0.25)), 0, 1)"));
        return kit.cover();
    }

    private static String bloom(Kit kit) {
        Gl gl = kit.gl;
        kit.gpu.silence(Rule.IDLE_TEST);
        gl.enable(Gl.DEPTH_TEST);
        kit.emptyFramebuffer();
        int image = kit.emptyTexture("bright", Gl.TEXTURE_2D);
        gl.texImage2D(Gl.TEXTURE_2D, 0, Gl.RGBA16F, Kit.SIZE, Kit.SIZE, Gl.RGBA, Gl.FLOAT, null);
        gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MIN_FILTER, Gl.LINEAR);
        gl.framebufferTexture2D(Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, Gl.TEXTURE_2D, image, 0);
        gl.clear(Gl.COLOR_BUFFER_BIT | Gl.DEPTH_BUFFER_BIT);
        kit.program(Kit.GREEN);
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        gl.bindFramebuffer(Gl.FRAMEBUFFER, 0);
        gl.clear(Gl.DEPTH_BUFFER_BIT);
        kit.program(Kit.sampling("sampler2D", "vec2(0.5)"));
        return kit.cover();
    }

    private static String environment(Kit kit) {
        Gl gl = kit.gl;
        kit.emptyFramebuffer();
        int sky = kit.emptyTexture("sky", Gl.TEXTURE_CUBE_MAP);
        for (int face = 0; face < 6; face++) {
            gl.texImage2D(Gl.TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, Gl.RGBA16F, 4, 4, Gl.RGBA, Gl.FLOAT, null);
        }
        gl.generateMipmap(Gl.TEXTURE_CUBE_MAP);
        kit.program(Kit.GREEN);
        for (int image = 0; image < 18; image++) {
            gl.framebufferTexture2D(
                    Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, Gl.TEXTURE_CUBE_MAP_POSITIVE_X + image % 6, sky, image / 6);
            gl.viewport(0, 0, 4 >> image / 6, 4 >> image / 6);
            gl.drawArrays(Gl.TRIANGLES, 0, 3);
        }
        gl.bindFramebuffer(Gl.FRAMEBUFFER, 0);
        gl.viewport(0, 0, Kit.SIZE, Kit.SIZE);
        kit.program(Kit.shading("uniform highp samplerCube sky;", "textureLod(sky, vec3(1), 1.5)"));
        return kit.cover();
    }

    private static String multisampling(Kit kit) {
        Gl gl = kit.gl;
        kit.emptyFramebuffer();
        int samples = gl.createRenderbuffer();
        gl.bindRenderbuffer(Gl.RENDERBUFFER, samples);
        gl.renderbufferStorageMultisample(Gl.RENDERBUFFER, 4, Gl.RGBA8, Kit.SIZE, Kit.SIZE);
        gl.framebufferRenderbuffer(Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, Gl.RENDERBUFFER, samples);
        kit.program(Kit.GREEN);
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, 0);
        gl.blitFramebuffer(0, 0, Kit.SIZE, Kit.SIZE, 0, 0, Kit.SIZE, Kit.SIZE, Gl.COLOR_BUFFER_BIT, Gl.NEAREST);
        gl.bindFramebuffer(Gl.FRAMEBUFFER, 0);
        return kit.pixel();
    }

    private static String outline(Kit kit) {
        Gl gl = kit.gl;
        gl.enable(Gl.STENCIL_TEST);
        gl.stencilMask(0xFF);
        gl.clear(Gl.STENCIL_BUFFER_BIT);
        gl.stencilOp(Gl.KEEP, Gl.KEEP, Gl.REPLACE);
        gl.stencilFunc(Gl.ALWAYS, 1, 0xFF);
        gl.colorMask(false, false, false, false);
        kit.program("void main() {}");
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        gl.colorMask(true, true, true, true);
        gl.stencilFunc(Gl.EQUAL, 1, 0xFF);
        gl.stencilMask(0);
        kit.program(Kit.GREEN);
        return kit.cover();
    }

    private static String sharedBlock(Kit kit) {
        Gl gl = kit.gl;
        int light = gl.createBuffer();
        gl.bindBufferRange(Gl.UNIFORM_BUFFER, 0, light, 0, 16);
        gl.bufferData(Gl.UNIFORM_BUFFER, 16, Gl.DYNAMIC_DRAW);
        gl.bufferSubData(Gl.UNIFORM_BUFFER, 4, new float[] {1}, 0, 1);
        gl.bindBuffer(Gl.UNIFORM_BUFFER, 0);
        kit.program(Kit.shading("layout(std140) uniform Light { vec3 sun; };", "vec4(sun, 1)"));
        return kit.cover();
    }

    private static String particles(Kit kit) {
        Gl gl = kit.gl;
        kit.program(
                "in vec2 position; out vec2 moved; void main() { moved = -2.0 * position; }",
                "void main() {}",
                "moved");
        int[] buffers = {
            kit.buffer("ping", Gl.ARRAY_BUFFER, new float[] {1, 3}), kit.buffer("pong", Gl.ARRAY_BUFFER, new float[2])
        };
        gl.enable(Gl.RASTERIZER_DISCARD);
        gl.enableVertexAttribArray(0);
        for (int from = 0; from < 2; from++) {
            gl.bindBuffer(Gl.ARRAY_BUFFER, buffers[from]);
            gl.vertexAttribPointer(0, 2, Gl.FLOAT, false, 0, 0);
            gl.bindBufferBase(Gl.TRANSFORM_FEEDBACK_BUFFER, 0, buffers[1 - from]);
            gl.beginTransformFeedback(Gl.POINTS);
            gl.drawArrays(Gl.POINTS, 0, 1);
            gl.endTransformFeedback();
        }
        float[] moved = new float[2];
        gl.getBufferSubData(Gl.TRANSFORM_FEEDBACK_BUFFER, 0, moved);
        return moved[0] + " " + moved[1];
    }
}
