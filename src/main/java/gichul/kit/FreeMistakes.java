package gichul.kit;

import static java.util.stream.Collectors.joining;

import gichul.contract.Mistake;
import gichul.description.Description;
import gichul.description.Field;
import gichul.description.Input;
import gichul.description.Table;
import gichul.kit.lists.Lists;
import gichul.kit.shrink.InputEdits;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The mistakes that follow from a description alone: the right simulation on a misread input, or a total that
 * overflows.
 */
record FreeMistakes<S extends Simulation>(SimulatedProblem<S> problem) {
    private static final Texts TEXTS = new Texts("kit/mistakes");

    List<Mistake<Input>> all() {
        List<Mistake<Input>> all = new ArrayList<>();
        withRole(Field.Role.TURNS).forEach(turns -> {
            all.add(misreading("one-turn-too-few", Stream.of(changing(turns, value -> value - 1))));
            all.add(misreading("one-turn-too-many", Stream.of(changing(turns, value -> value + 1))));
        });
        List<Field> rows = withRole(Field.Role.ROW);
        List<Field> columns = withRole(Field.Role.COLUMN);
        if (!rows.isEmpty() && rows.size() == columns.size()) {
            all.add(misreading("row-and-column-swapped", Stream.of(input -> swapped(input, rows, columns))));
            if (problem.originMatters()) {
                all.add(origin(rows, columns));
            }
        }
        withRole(Field.Role.DIRECTION).stream().findFirst().ifPresent(field -> all.add(directionTable(field)));
        if (problem.description().answerType() == Description.AnswerType.LONG) {
            // A line such as -1 for "none" is no total, so a program with unsigned totals still prints it.
            all.add(Mistake.of(
                    TEXTS,
                    "total-overflows",
                    List.of(
                            narrowed(total -> (int) total),
                            narrowed(total -> total < 0 ? total : total & 0xFFFFFFFFL))));
        }
        return all;
    }

    /** The program uses coordinates that count from 1 as indices, or takes 1 from coordinates that count from 0. */
    private Mistake<Input> origin(List<Field> rows, List<Field> columns) {
        boolean fromOne = rows.get(0).min().is("1");
        return misreading(
                fromOne ? "coordinates-from-one" : "coordinates-from-zero",
                Stream.of(Stream.concat(rows.stream(), columns.stream()).toList(), rows, columns)
                        .map(fields -> input -> {
                            Input shifted = input;
                            for (Field field : fields) {
                                shifted = InputEdits.changed(shifted, field, value -> value + (fromOne ? 1 : -1));
                            }
                            return shifted;
                        }));
    }

    private Mistake<Input> directionTable(Field field) {
        long first = field.min().value(name -> 0);
        String codes = IntStream.range(0, field.choices().size())
                .mapToObj(index -> Long.toString(first + index))
                .collect(joining(", "));
        Message meanings = field.choices().stream()
                .map(choice -> TEXTS.message("direction." + choice))
                .reduce((one, next) -> TEXTS.message("list", one, next))
                .orElseThrow();
        Mistake<Input> permuted = misreading(
                "direction-table",
                Lists.orders(Lists.indices(field.choices().size())).stream()
                        .skip(1)
                        .map(order -> changing(field, code -> first + order.get((int) (code - first)))));
        return new Mistake<>(
                permuted.id(), permuted.name(), TEXTS.message(permuted.id(), codes, meanings), permuted.forms());
    }

    private static Input swapped(Input input, List<Field> rows, List<Field> columns) {
        Input swapped = input;
        for (int pair = 0; pair < rows.size(); pair++) {
            int part = input.description().partWith(rows.get(pair).key());
            List<Field> fields = input.description().parts().get(part).fields();
            int one = fields.indexOf(rows.get(pair));
            int other = fields.indexOf(columns.get(pair));
            Table table = swapped.table(part);
            swapped = swapped.with(
                    part, table.map((row, at) -> table.get(row, at == one ? other : at == other ? one : at)));
        }
        return swapped;
    }

    private static UnaryOperator<Input> changing(Field field, LongUnaryOperator change) {
        return input -> InputEdits.changed(input, field, change);
    }

    private Mistake<Input> misreading(String id, Stream<UnaryOperator<Input>> misreadings) {
        return Mistake.of(
                TEXTS,
                id,
                misreadings
                        .map(misread -> new MistakenRun<>(
                                problem, input -> startIfOnTheBoard(misread.apply(input)), UnaryOperator.identity()))
                        .toList());
    }

    private Optional<S> startIfOnTheBoard(Input misread) {
        boolean onTheBoard = Stream.concat(withRole(Field.Role.ROW).stream(), withRole(Field.Role.COLUMN).stream())
                .allMatch(field -> InputEdits.changed(misread, field, field.range(misread::value)::nearestTo)
                        .equals(misread));
        return onTheBoard ? Optional.of(problem.start(misread)) : Optional.empty();
    }

    private Mistake.Form<Input> narrowed(LongUnaryOperator narrow) {
        return new MistakenRun<>(
                problem,
                input -> Optional.of(problem.start(input)),
                answer -> answer.lines()
                        .map(line -> Long.toString(narrow.applyAsLong(Long.parseLong(line))))
                        .collect(joining("\n")));
    }

    private List<Field> withRole(Field.Role role) {
        return problem.description().fields().stream()
                .filter(field -> field.role() == role)
                .toList();
    }
}
