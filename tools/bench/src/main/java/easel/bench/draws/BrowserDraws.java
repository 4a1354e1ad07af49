package easel.bench.draws;

import easel.bench.Benchmark;
import easel.build.Checkout;
import easel.build.web.Chromium;
import easel.build.web.Flavor;
import easel.build.web.ProgramPage;
import easel.build.web.Replies;
import easel.build.web.ScriptCache;
import easel.build.web.ScriptRecipe;
import easel.mesh.MeshData;
import easel.mesh.Shapes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The time that {@link Cubes} takes to make its calls in a published script, beside hand-written JavaScript. */
public final class BrowserDraws implements Benchmark {
    private static final int DRAWS_PER_ROUND = 100_000;
    private static final int ROUNDS = 7;

    @Override
    public List<Comparison> run() throws IOException {
        ScriptRecipe recipe = ScriptRecipe.program(
                CubesInBrowser.class.getName(), List.of(Checkout.codeOf(Cubes.class)), Flavor.PUBLISHED);
        List<Comparison> comparisons = new ArrayList<>();
        try (InputStream floor = Objects.requireNonNull(BrowserDraws.class.getResourceAsStream("cubes-by-hand.js"));
                Chromium chromium = Chromium.start();
                ProgramPage page = ProgramPage.open(chromium, new ScriptCache().get(recipe), Map.of())) {
            String byHandScript = new String(floor.readAllBytes(), StandardCharsets.UTF_8);
            for (int count : Rounds.COUNTS) {
                comparisons.add(compare(chromium, page, byHandScript, count));
            }
        }
        return comparisons;
    }

    private static Comparison compare(Chromium chromium, ProgramPage page, String byHandScript, int count) {
        int frames = Rounds.framesFor(count, DRAWS_PER_ROUND);
        Rounds easel = new Rounds();
        Rounds byHand = new Rounds();
        page.run(Integer.toString(count), Integer.toString(frames));
        chromium.evaluate(byHandScript, describe(new CubeField(count)));
        for (int round = 0; round < ROUNDS; round++) {
            Replies replies = page.run(Integer.toString(count), Integer.toString(frames));
            List<?> floor =
                    (List<?>) Objects.requireNonNull(chromium.evaluate("return cubesByHand(arguments[0])", frames));
            easel.add(secondsForFrame(replies.text("times")));
            byHand.add(secondsForFrame(floor.get(0).toString()));
            Rounds.requireSamePicture(
                    replies.bytes("pixels"),
                    Base64.getDecoder().decode(floor.get(1).toString()));
        }
        return new Comparison(
                "A frame of " + count + " draws in Chromium", easel.median(), "bare JavaScript", byHand.median());
    }

    /** The mean of the faster half: a browser's clock is too coarse for a median, and the slower half were interrupted. */
    private static double secondsForFrame(String milliseconds) {
        double[] times = Arrays.stream(milliseconds.trim().split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .sorted()
                .toArray();
        return Arrays.stream(times, 0, times.length / 2).average().orElseThrow() / 1000;
    }

    private static Map<String, Object> describe(CubeField field) {
        MeshData cube = Shapes.cube();
        return Map.of(
                "vertex", Cubes.VERTEX,
                "fragment", Cubes.FRAGMENT,
                "positions", Arrays.toString(cube.positions()),
                "uvs", Arrays.toString(cube.uvs()),
                "indices", Arrays.toString(cube.indices()),
                "texels", Arrays.toString(field.texels),
                "viewProjection", Arrays.toString(field.viewProjection.get(new float[16])),
                "models",
                        Arrays.stream(field.models)
                                .map(model -> Arrays.toString(model.get(new float[16])))
                                .toList(),
                "tints",
                        Arrays.stream(field.tints)
                                .map(tint -> List.of(tint.x, tint.y, tint.z, tint.w))
                                .toList());
    }
}
