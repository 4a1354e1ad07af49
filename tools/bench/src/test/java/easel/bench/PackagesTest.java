package easel.bench;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** The other architecture tests cannot see this module, since nothing depends on it. */
class PackagesTest {
    @Test
    void thereAreNoCycles() {
        slices().matching("(**)")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter().importPackagesOf(Benchmarks.class));
    }
}
