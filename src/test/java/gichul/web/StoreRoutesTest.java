package gichul.web;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Homes;
import gichul.judge.run.Verdict;
import gichul.runner.platform.Protection;
import gichul.store.Attempts;
import gichul.store.Drafts;
import gichul.store.Store;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreRoutesTest {
    @ParameterizedTest
    @CsvSource({"gears, draft:gears:cpp", "own-gears, draft:own-gears:cpp", "own-3fa9c2d1, draft:own:cpp"})
    void aDeletedAttemptIsAnEarlierVersionOfTheDraftThatThePageOpens(String problem, String draft) {
        Store store = Homes.store();
        Attempts attempts = store.attempts();
        long id = attempts.add(problem, "cpp", "single", Verdict.WA, Optional.empty(), Optional.empty(), "code");

        try (Server server = new Server(0, store, List.of(), Protection.OWN_CODE, Protection.OTHERS_CODE)) {
            new Client(server.address()).ask("delete?id=" + id, "");
        }

        assertThat(store.drafts().versions(List.of(draft), Long.MAX_VALUE, 1))
                .extracting(Drafts.Version::start)
                .containsExactly("code");
    }
}
