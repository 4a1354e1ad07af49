package easel.cli;

import easel.build.Checkout;
import easel.build.SceneSource;
import easel.build.SceneSurvey;
import easel.common.RelativeNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code easel list}. */
@Command(name = "list", description = "Lists the samples: name, folder and what it shows.")
final class ListCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Override
    public Integer call() throws IOException {
        Checkout checkout = Checkout.locate();
        Path root = checkout.root().toRealPath();
        SceneSurvey survey = SceneSurvey.of(checkout.samples());
        for (String reason : survey.strays().values()) {
            command.commandLine()
                    .getErr()
                    .println("warning: " + reason.lines().findFirst().orElseThrow());
        }
        List<SceneSource> samples = survey.scenes();
        Function<SceneSource, String> folder = sample -> RelativeNames.of(root, sample.folder());
        String columns = column(samples, SceneSource::name) + column(samples, folder) + "%s";
        for (SceneSource sample : samples) {
            String line = columns.formatted(sample.name(), folder.apply(sample), sample.summary());
            command.commandLine().getOut().println(line.stripTrailing());
        }
        return Easel.FINE;
    }

    private static String column(List<SceneSource> samples, Function<SceneSource, String> cell) {
        return "%-" + (samples.stream().map(cell).mapToInt(String::length).max().orElse(0) + 2) + "s";
    }
}
