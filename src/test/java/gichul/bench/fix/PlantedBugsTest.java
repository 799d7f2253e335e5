package gichul.bench.fix;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.contract.Format;
import gichul.judge.Diagnosis;
import gichul.judge.Judging;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlantedBugsTest {
    @Test
    void aProgramWithTwoKnownMistakesHasBothNamed() {
        Bug two = Bug.all().stream()
                .filter(bug -> bug.wrong().name().contains("sideways-first-and-no-wear"))
                .findFirst()
                .orElseThrow();

        Diagnosis named = Judging.onAllCases(two.problem(), two.wrong(), Format.SINGLE)
                .diagnosis()
                .orElseThrow();

        assertThat(List.of(named.id(), named.second().orElseThrow()))
                .containsExactlyInAnyOrder("horizontal-first", "walls-not-weakened");
    }
}
