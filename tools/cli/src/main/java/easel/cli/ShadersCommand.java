package easel.cli;

import easel.build.Checkout;
import easel.shaders.ShaderCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code easel shaders}. */
@Command(name = "shaders", description = "Checks that shaders compile in WebGL2, and that their pairs link.")
final class ShadersCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A shader file, such as a .vert or .frag file, or a folder to search.")
    List<Path> paths = new ArrayList<>();

    @Override
    public Integer call() {
        ShaderCheck check = ShaderCheck.of(paths, Checkout.locate()::shaderSourcesFor);
        check.diagnostics().forEach(command.commandLine().getOut()::println);
        command.commandLine()
                .getErr()
                .printf(
                        "Shaders checked: %d. Errors: %d. Warnings: %d.%n",
                        check.shaders(), check.errors(), check.diagnostics().size() - check.errors());
        return check.errors() == 0 ? Easel.FINE : Easel.FAULT;
    }
}
