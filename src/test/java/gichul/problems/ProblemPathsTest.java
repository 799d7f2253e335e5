package gichul.problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemPathsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        15685_드래곤커브.cpp                            | dragon-curve
        백준/Gold/15683. 감시/감시.java                 | surveillance
        2024/0412/BOJ15683_v2.py                       | surveillance
        15685/Main.java                                | dragon-curve
        15685/홍길동/풀이2.cpp                          | dragon-curve
        삼성/[BOJ] 드래곤 커브.py                       | dragon-curve
        surveillance/right/a.c                         | surveillance
        15683_15685/15685.cpp                          | dragon-curve
        12345/15685.cpp                                | dragon-curve
        15683/감시_홍길동.cpp                           | surveillance
        15683_15685.cpp                                |
        15683/15685.cpp                                |
        15685_감시.cpp                                 |
        15683/17144.cpp                                |
        18428/감시.cpp                                 |
        18428_감시피하기.cpp                            |
        감시 피하기.py                                  |
        감시2.py                                       |
        115685.cpp                                     |
        a.cpp                                          |
        """)
    void namesAProblemOnlyWithoutDoubt(String path, String id) {
        for (Normalizer.Form form : List.of(Normalizer.Form.NFC, Normalizer.Form.NFD)) {
            Path file = Path.of("/study", Normalizer.normalize(path, form));

            assertThat(ProblemPaths.of(file)
                            .certain()
                            .map(problem -> problem.facts().id())
                            .orElse(null))
                    .isEqualTo(id);
        }
    }
}
