package easel.bench;

import easel.bench.measure.Benchmark;
import easel.bench.measure.Programs;
import easel.bench.measure.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * One call of {@code easel shaders} on 2,000 files, from a cold JVM, against glslangValidator on each. The files are
 * 1,000 different pairs of lit, textured shaders, which Easel also links.
 */
final class ShaderValidation implements Benchmark {
    private static final int PAIRS = 1000;

    private static final String VERTEX = """
            #version 300 es
            layout(location = 0) in vec3 position;
            layout(location = 1) in vec3 normal;
            layout(location = 2) in vec2 texCoord;
            uniform Camera { mat4 viewProjection; vec3 eye; };
            uniform mat4 model;
            uniform float time;
            out vec3 worldPosition;
            out vec3 worldNormal;
            out vec2 uv;

            void main() {
                vec3 swayed = position + 0.1 * normal * sin(time * SEED.0 + position.y);
                worldPosition = (model * vec4(swayed, 1.0)).xyz;
                worldNormal = transpose(inverse(mat3(model))) * normal;
                uv = texCoord;
                gl_Position = viewProjection * vec4(worldPosition, 1.0);
            }
            """;

    private static final String FRAGMENT = """
            #version 300 es
            precision highp float;
            #define SHININESS (SEED.0 + 8.0)
            const int LIGHTS = 1 + SEED % 8;
            struct Light { vec3 position; vec3 color; };
            uniform Camera { mat4 viewProjection; vec3 eye; };
            uniform Light lights[LIGHTS];
            uniform sampler2D albedo;
            in vec3 worldPosition;
            in vec3 worldNormal;
            in vec2 uv;
            out vec4 color;

            vec3 shadeSEED(Light light, vec3 normal, vec3 base) {
                vec3 offset = light.position - worldPosition;
                vec3 toLight = normalize(offset);
                vec3 halfway = normalize(toLight + normalize(eye - worldPosition));
                float diffuse = max(dot(normal, toLight), 0.0);
                float highlight = diffuse > 0.0 ? pow(max(dot(normal, halfway), 0.0), SHININESS) : 0.0;
                return light.color * (base * diffuse + highlight) / (1.0 + dot(offset, offset));
            }

            void main() {
                vec4 base = texture(albedo, uv);
                if (base.a < 0.5) {
                    discard;
                }
                vec3 sum = 0.03 * base.rgb;
                for (int i = 0; i < LIGHTS; i++) {
                    sum += shadeSEED(lights[i], normalize(worldNormal), base.rgb);
                }
                color = vec4(pow(sum / (1.0 + sum), vec3(1.0 / 2.2)), 1.0);
            }
            """;

    @Override
    public List<Result> run(String name) throws IOException, InterruptedException {
        try {
            Programs.seconds(new ProcessBuilder("glslangValidator", "--version"));
        } catch (IOException e) {
            throw new IOException(
                    "its peer, glslangValidator, is missing. Install glslang, which Debian calls glslang-tools.", e);
        }
        Path folder = Files.createTempDirectory("easel-shaders");
        try {
            List<Path> files = new ArrayList<>();
            for (int i = 0; i < PAIRS; i++) {
                String seed = Integer.toString(i);
                files.add(Files.writeString(folder.resolve(i + ".vert"), VERTEX.replace("SEED", seed)));
                files.add(Files.writeString(folder.resolve(i + ".frag"), FRAGMENT.replace("SEED", seed)));
            }
            // The launcher first builds whatever is stale.
            Programs.seconds(Programs.easel("shaders", files.get(0).toString()));
            // Easel is timed before and after the peer, in case the machine's load changes.
            double before = Programs.seconds(Programs.easel("shaders", folder.toString()));
            double peer = 0;
            for (Path file : files) {
                peer += Programs.seconds(new ProcessBuilder("glslangValidator", file.toString()));
            }
            double slower = Math.max(before, Programs.seconds(Programs.easel("shaders", folder.toString())));
            return List.of(Result.of(name, peer / slower, "x glslangValidator's speed")
                    .atLeast(10)
                    .detailed(Result.milliseconds(slower) + " for 2,000 files"));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }
}
