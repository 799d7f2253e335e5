package gichul.problems;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gichul.Depth;
import gichul.Resources;
import gichul.contract.Case;
import gichul.contract.Problem;
import gichul.contract.Trap;
import gichul.input.InputError;
import gichul.input.Tokens;
import gichul.text.Language;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for reading and solving every problem in the catalogue. */
class ReadingContractTest {
    static List<Problem<?>> problems() {
        return Cases.problems();
    }

    @ParameterizedTest
    @MethodSource("problems")
    <I> void theExampleIsLegalAndWrittenAsTheJudgeWould(Problem<I> problem) {
        String example = Resources.read(Resources.example(problem));
        I instance = Tokens.read(example, problem::read);

        assertThat(problem.brokenLimits(instance)).isEmpty();
        assertThat(problem.write(instance)).isEqualTo(example);
        assertThat(Tokens.read(example.replace('\n', ' '), problem::read)).isEqualTo(instance);
    }

    @ParameterizedTest
    @MethodSource("problems")
    <I> void everyTrapIsAmongTheCasesWithItsKnownAnswer(Problem<I> problem) {
        List<Case<I>> cases = Cases.quick(problem);

        assertThat(Trap.of(problem)).isNotEmpty().allSatisfy(trap -> {
            String input = problem.write(Tokens.read(trap.input(), problem::read));
            assertThat(cases)
                    .as(trap.name())
                    .filteredOn(one -> one.input().equals(input))
                    .extracting(one -> one.answer().replace('\n', ' '))
                    .containsExactly(trap.answer());
        });
    }

    @ParameterizedTest
    @MethodSource("problems")
    <I> void damagedInputGivesAnInstanceOrAnInputError(Problem<I> problem) {
        Random random = new Random(1);
        byte[] example = Resources.read(Resources.example(problem)).getBytes(UTF_8);
        int read = 0;
        int refused = 0;
        for (int round = 0; round < (Depth.THOROUGH ? 2000 : 700); round++) {
            try {
                I instance = Tokens.read(new ByteArrayInputStream(damaged(example, random)), problem::read, note -> {});
                assertThat(Tokens.read(problem.write(instance), problem::read)).isEqualTo(instance);
                problem.brokenLimits(instance)
                        .forEach(limit -> assertThat(limit.in(Language.KOREAN)).isNotBlank());
                read++;
            } catch (InputError error) {
                assertThat(error.reason().in(Language.KOREAN))
                        .contains(error.line() + "번째 줄 " + error.column())
                        .doesNotContain("\n");
                refused++;
            }
        }
        assertThat(List.of(read, refused)).allMatch(count -> count > 5);
    }

    private static byte[] damaged(byte[] example, Random random) {
        List<String> pieces =
                List.of("", " ", "\n", "\r", "-", "0", "1", "9", "2147483648", "9".repeat(30), "가", ",", "\0", "e");
        byte[] bytes = example;
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(bytes.length + 1);
            int resume = Math.min(bytes.length, at + random.nextInt(3));
            ByteArrayOutputStream edited = new ByteArrayOutputStream();
            edited.write(bytes, 0, at);
            edited.writeBytes(
                    random.nextInt(4) == 0
                            ? new byte[] {(byte) random.nextInt(256)}
                            : pieces.get(random.nextInt(pieces.size())).getBytes(UTF_8));
            edited.write(bytes, resume, bytes.length - resume);
            bytes = edited.toByteArray();
        }
        return bytes;
    }
}
