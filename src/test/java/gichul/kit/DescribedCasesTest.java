package gichul.kit;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Resources;
import gichul.description.BrokenLimits;
import gichul.description.Description;
import gichul.description.Input;
import gichul.input.Tokens;
import gichul.kit.cases.DescribedCases;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cases that follow from a description alone. In these texts a slash is a line break. */
class DescribedCasesTest {
    private static List<Input> casesOf(Description description) {
        return new DescribedCases(description)
                .families().stream()
                        .flatMap(family -> family.instances(1).stream())
                        .toList();
    }

    private static void assertLegal(Description description, String input) {
        assertThat(BrokenLimits.of(Tokens.read(input, description::read)).list())
                .as(input)
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        line N 1..10^18                                                    | 1000000000000000000
        line N -10^18..10^18, M N..10^18                                   | -1000000000000000000
        line N 1..10^9+7                                                   | 1000000007
        line N 1..200/commands N/add at most 10^2/ask prints/end           | 200
        line N 0..5/list A N: 1..3                                         | 5
        line N 1..100000/list A N: -10^9..10^9                             | 100000
        line N 1..9/list A N: 1..N/unique A                                | 9
        line N 2..1000, M 1..N/rows e M: a 1..N, b 1..N/unique e.a e.b     | 1000
        line N 2..50/rows e N-1: a 1..N, b 1..N                            | 50
        line N 1..6/grid a 2^N 2^N: 0..100                                 | 6
        line N 3..49 odd/grid a N N: 0..2/count b 1: a 2/diagonal a 0      | 49
        line N 1..30/grid word 1 N packed: one of a b c                    | 30
        line Q 1..20/rows q Q: op one of push pop, x 1..9                  | 20
        line T 1..10/repeat t T/line N 1..100/list A N: 1..100/end         | 10
        line N 1..500, M 1..500/grid a N M packed: 0..1                    | 500
        line N 5/grid a N N: 1..25                                         | 5
        """)
    void casesAreLegalAndReachTheLimit(String text, String limit) {
        Description description = Description.parse(text.replace('/', '\n'));
        List<String> cases = casesOf(description).stream().map(Input::toString).toList();

        assertThat(cases).anyMatch(input -> input.startsWith(limit + " ") || input.startsWith(limit + "\n"));
        cases.forEach(input -> assertLegal(description, input));
    }

    @Test
    void aWideRangeIsAlsoTriedNearZero() {
        assertThat(casesOf(Description.parse("line N -10^9..10^9")))
                .map(input -> input.toString().strip())
                .contains("-1", "0", "1");
    }

    @Test
    void theManualsExamplesDescribeTheirInputs() {
        List<MatchResult> examples = Pattern.compile("(?s)```description\n(.*?)```\\s*```input\n(.*?)```")
                .matcher(Resources.read(Path.of("docs/descriptions.md")))
                .results()
                .toList();

        assertThat(examples).hasSize(4).allSatisfy(example -> {
            Description description = Description.parse(example.group(1));
            assertLegal(description, example.group(2));
            assertThat(casesOf(description))
                    .hasSizeGreaterThan(100)
                    .allSatisfy(input -> assertLegal(description, input.toString()));
        });
    }
}
