package gichul.own;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.description.Description;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedDescriptionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            line N 1 .. 50                  | line N 1..50
            line N 1~50, M 1 ~ N            | line N 1..50, M 1..N
            line\u00a0N\u3000−5…5\u200b  | line N -5..5
            line N 1..1,000,000,M 1..2      | line N 1..1000000, M 1..2
            line N -2^31..2^31-1            | line N -2147483648..2147483648-1
            grid a 2 2 packed: one of . ~ # | grid a 2 2 packed: one of . ~ #
            """)
    void meansWhatThePlainFormDoes(String typed, String plain) {
        assertThat(OwnParts.Described.parse("a.txt", typed).description().parts())
                .isEqualTo(Description.parse(plain).parts());
    }
}
