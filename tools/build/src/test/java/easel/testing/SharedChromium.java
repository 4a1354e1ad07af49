package easel.testing;

import easel.build.browser.Chromium;
import easel.build.browser.OtherBrowsers;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives any {@link Chromium} or {@link OtherBrowsers} parameter the one of the test run, which JUnit closes at the end. */
public final class SharedChromium implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        return type == Chromium.class || type == OtherBrowsers.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(
                        parameter.getParameter().getType(),
                        type -> type == Chromium.class ? Chromium.start() : new OtherBrowsers());
    }
}
