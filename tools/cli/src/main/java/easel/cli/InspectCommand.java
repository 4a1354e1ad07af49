package easel.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import easel.assets.compiler.AssetCompiler;
import easel.build.Checkout;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code easel inspect}. */
@Command(name = "inspect", description = "Gives facts about models and images, and goes on past any that is faulty.")
final class InspectCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A model or an image.")
    List<Path> files = List.of();

    @Option(names = "--json", description = "One JSON object to a line.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = command.commandLine().getOut();
        int status = Easel.FINE;
        try (AssetCompiler compiler = new AssetCompiler(
                Checkout.locate().cache(), command.commandLine().getErr()::println)) {
            for (Path file : files) {
                JsonObject facts = AssetFacts.of(AssetFile.compile(file, compiler));
                status = facts.has("error") ? Easel.FAULT : status;
                out.println(json ? facts : asText(facts));
            }
        }
        return status;
    }

    private static String asText(JsonObject facts) {
        if (facts.has("error")) {
            return plain(facts.get("error"));
        }
        StringBuilder text = new StringBuilder(plain(facts.get("file")));
        for (Map.Entry<String, JsonElement> fact : facts.entrySet()) {
            if (fact.getKey().equals("warnings")) {
                fact.getValue().getAsJsonArray().forEach(warning -> text.append("\n  warning: " + plain(warning)));
            } else if (!fact.getKey().equals("file") && !plain(fact.getValue()).isEmpty()) {
                text.append("\n  %-16s %s".formatted(fact.getKey(), plain(fact.getValue())));
            }
        }
        return text.toString();
    }

    /** A value without its quotes and brackets. A file's names must not be able to steer the terminal. */
    private static String plain(JsonElement value) {
        if (value.isJsonArray()) {
            return value.getAsJsonArray().asList().stream()
                    .map(InspectCommand::plain)
                    .collect(Collectors.joining(", "));
        }
        if (value.isJsonObject()) {
            return value.getAsJsonObject().asMap().values().stream()
                    .map(corner -> "(" + plain(corner) + ")")
                    .collect(Collectors.joining(" to "));
        }
        return value.getAsString().replaceAll("\\p{Cc}", "?");
    }
}
