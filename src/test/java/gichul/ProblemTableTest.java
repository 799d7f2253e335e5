package gichul;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProblemTableTest {
    @Test
    void theDocsListTheCatalogue() {
        assertThat(ProblemTable.TABLES.keySet())
                .as("run docs/make-tables")
                .allSatisfy(page -> assertThat(Resources.read(page)).isEqualTo(ProblemTable.refreshed(page)));
    }
}
