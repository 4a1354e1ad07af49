package easel.rules;

import easel.ColorSpace;
import easel.OcclusionQuery;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Texture;
import easel.VertexBuffer;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.checked.GlTools;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.model.Clip;
import easel.model.ModelData;
import easel.model.Node;
import easel.model.Pose;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Mistakes with lifetimes, handles, queries and files. */
final class ObjectMistakes {

    private ObjectMistakes() {}

    static void addTo(Gallery gallery) {
        lifetimes(gallery);
        calls(gallery);
        queries(gallery);
        files(gallery);
    }

    private static void lifetimes(Gallery gallery) {
        gallery.add(
                Rule.USE_AFTER_CLOSE,
                "a texture closed after setup",
                "\"crate\"|closed at|ObjectMistakes.java",
                kit -> {
                    Pipeline lit = kit.pipeline(Kit.sampling("sampler2D", "vec2(0)"));
                    Texture crate = kit.texture(Format.RGBA8);
                    lit.setTexture("albedo", crate);
                    crate.close();
                    lit.drawVertices(Primitive.TRIANGLES, 3); // <-
                });
        gallery.add(Rule.USE_AFTER_CLOSE, "a mesh drawn after close", "\"cube\"|closed at", kit -> {
            Mesh cube = Mesh.upload(kit.gpu, Shapes.cube()).label("cube");
            cube.close();
            cube.close();
            kit.pipeline(Kit.PLACE, Kit.GREEN).draw(cube.vertexInput()); // <-
        });
        gallery.add(Rule.USE_AFTER_CLOSE, "a stale handle, raw", "\"old\"|closed at", kit -> {
            int old = kit.buffer("old", Gl.ARRAY_BUFFER, Kit.CORNERS);
            kit.gl.deleteBuffer(old);
            kit.gl.createBuffer();
            kit.gl.bindBuffer(Gl.ARRAY_BUFFER, old); // <-
        });
        gallery.add(Rule.WRONG_THREAD, "a call after the end", "ended", kit -> {
            kit.afterTheEnd = () -> {
                kit.gl.createBuffer(); // <-
            };
        });
        gallery.add(Rule.OBJECT_GROWTH, "a buffer in every frame", "60 frames|buffer", kit -> {
            VertexBuffer.of(kit.gpu, Kit.CORNERS); // <-
        });
        gallery.add(Rule.OBJECT_GROWTH, "a texture in every frame, raw", "60 frames|texture", kit -> {
            kit.gl.createTexture(); // <-
        });
    }

    private static void calls(Gallery gallery) {
        gallery.add(Rule.BAD_HANDLE, "a buffer for a texture", "texture|buffer \"corners\"", kit -> {
            kit.gl.bindTexture(Gl.TEXTURE_2D, kit.corners().handle()); // <-
        });
        gallery.add(Rule.BAD_HANDLE, "a guessed uniform location", "uniform location|getUniformLocation", kit -> {
            kit.program(Kit.GREEN);
            kit.gl.uniform1f(0, 1); // <-
        });
        gallery.add(Rule.NOTHING_BOUND, "data before bindBuffer", "bufferData|ARRAY_BUFFER", kit -> {
            kit.gl.bufferData(Gl.ARRAY_BUFFER, Kit.CORNERS, Gl.STATIC_DRAW); // <-
        });
        gallery.add(Rule.NOTHING_BOUND, "attributes without a buffer", "vertexAttribPointer|ARRAY_BUFFER", kit -> {
            kit.gl.vertexAttribPointer(0, 2, Gl.FLOAT, false, 0, 0); // <-
        });
        gallery.add(Rule.NOTHING_BOUND, "a filter for texture 0", "texParameteri|TEXTURE_2D", kit -> {
            kit.gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MIN_FILTER, Gl.LINEAR); // <-
        });
        gallery.add(Rule.NOTHING_BOUND, "storage before bindRenderbuffer", "RENDERBUFFER", kit -> {
            kit.gl.renderbufferStorage(Gl.RENDERBUFFER, Gl.DEPTH_COMPONENT24, 4, 4); // <-
        });
        gallery.add(Rule.BAD_ENUM, "a plain number as the unit", "activeTexture|TEXTURE0 + n", kit -> {
            kit.gl.activeTexture(1); // <-
        });
        gallery.add(Rule.BAD_ENUM, "a mipmap filter for magnifying", "TEXTURE_MAG_FILTER|LINEAR_MIPMAP_LINEAR", kit -> {
            kit.rawTexture("crate", Gl.RGBA8, 4);
            kit.gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_MAG_FILTER, Gl.LINEAR_MIPMAP_LINEAR); // <-
        });
        gallery.add(Rule.BAD_ENUM, "a fifth color attachment", "COLOR_ATTACHMENT3", kit -> {
            kit.emptyFramebuffer();
            kit.gl.framebufferTexture2D(Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0 + 4, Gl.TEXTURE_2D, 0, 0); // <-
        });
        gallery.add(Rule.DRIVER_ERROR, "a call that goes around the checks", Mistake.VARIES + "INVALID_ENUM", kit -> {
            GlTools.of(kit.gpu.gl()).driver().enable(Gl.TEXTURE_2D); // <-
        });
    }

    private static void queries(Gallery gallery) {
        gallery.add(Rule.QUERY_ORDER, "a result in the same frame", "\"visible\"|available", kit -> {
            int query = kit.named(Gl.QUERY, kit.gl.createQuery(), "visible");
            kit.gl.beginQuery(Gl.ANY_SAMPLES_PASSED, query);
            kit.gl.endQuery(Gl.ANY_SAMPLES_PASSED);
            kit.gl.getQueryObjecti(query, Gl.QUERY_RESULT); // <-
        });
        gallery.add(Rule.QUERY_ORDER, "occlusion with nothing rasterized", "RASTERIZER_DISCARD", kit -> {
            kit.program(Kit.GREEN);
            kit.gl.enable(Gl.RASTERIZER_DISCARD);
            OcclusionQuery.create(kit.gpu).begin();
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.QUERY_ORDER, "two at once", "still running", kit -> {
            OcclusionQuery.create(kit.gpu).begin();
            OcclusionQuery.create(kit.gpu).begin(); // <-
        });
    }

    private static void files(Gallery gallery) {
        gallery.add(Rule.ASSET_MISSING, "the wrong capitals", "\"Big.png\"|\"big.png\"", kit -> {
            Texture.load(kit.gpu, "Big.png", ColorSpace.SRGB); // <-
        });
        gallery.add(Rule.ASSET_MISSING, "a misspelled shader", Mistake.REAL + "\"flatt.vert\"|\"flat.vert\"", kit -> {
            Pipeline.load(kit.gpu, "flatt.vert", "flat.frag", RenderState.FLAT); // <-
        });
        gallery.add(Rule.ASSET_UNREADABLE, "an image that is cut short", Mistake.VARIES + "\"cut.png\"", kit -> {
            Texture.load(kit.gpu, "cut.png", ColorSpace.SRGB); // <-
        });
        gallery.add(Rule.MODEL_NAME, "a misspelled clip", "\"robot.glb\"|\"Walk\"|\"walk\"", kit -> {
            model("robot.glb").clip("Walk"); // <-
        });
        gallery.add(Rule.MODEL_MISMATCH, "a node of another model", "\"robot.glb\"|\"hips\"", kit -> {
            new Pose(model("robot.glb")).transform(model("dog.glb").node("hips")); // <-
        });
    }

    private static ModelData model(String name) {
        Node hips = new Node(0, "hips", null, new Vector3f(), new Quaternionf(), new Vector3f(1), null);
        Clip walk = new Clip("walk", 1, List.of());
        return new ModelData(name, List.of(hips), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(walk));
    }
}
