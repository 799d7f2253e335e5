package gichul.problems.classroom;

import gichul.description.Input;
import gichul.grid.Cell;
import gichul.kit.Choice;
import gichul.kit.MistakeList;
import gichul.kit.Phrase;
import gichul.kit.Ranking;
import gichul.kit.board.Board;
import gichul.problems.classroom.Classroom.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Typical wrong solutions. */
final class ClassroomMistakes {
    private ClassroomMistakes() {}

    static void addTo(MistakeList<Classroom> mistakes) {
        mistakes.add(
                "best-starts-at-zero",
                whenNoSeatBeatsZero(previous -> Optional.of(new Cell(0, 0))),
                whenNoSeatBeatsZero(previous -> Optional.empty()),
                whenNoSeatBeatsZero(Optional::of),
                whenNoSeatBeatsZero(previous -> Optional.of(new Cell(-1, -1))));
        mistakes.add(
                "free-seats-misranked",
                ranking(order -> order.without("free")),
                ranking(order -> order.reversing("free")),
                ranking(order -> order.swapping("liked", "free")));
        mistakes.add("best-free-count-stale", input -> new Classroom(input) {
            @Override
            Choice<Seat> pick(List<Seat> free) {
                Seat best = free.get(0);
                int mostFree = -1;
                for (Seat seat : free.subList(1, free.size())) {
                    if (seat.liked() > best.liked()) {
                        best = seat;
                    } else if (seat.liked() == best.liked() && seat.free() > mostFree) {
                        best = seat;
                        mostFree = seat.free();
                    }
                }
                return new Choice<>(best, Phrase.NONE);
            }
        });
        mistakes.add("outside-counts-as-free", input -> new Classroom(input) {
            @Override
            int freeAround(Cell cell) {
                return super.freeAround(cell) + 4 - room.neighbours(cell).size();
            }
        });
        mistakes.add("scores-while-seating", input -> new Classroom(input) {
            private final Board likedThen = new Board(room.rows(), room.columns());

            @Override
            void sit(Student student, Seat seat) {
                super.sit(student, seat);
                likedThen.set(seat.cell(), seat.liked());
            }

            @Override
            int likedInTheEnd(Student student, Cell cell) {
                return likedThen.get(cell);
            }
        });
        mistakes.add("likes-by-input-order", input -> new Classroom(input) {
            @Override
            int likedInTheEnd(Student student, Cell cell) {
                return likedAround(students.get(student.number() - 1), cell);
            }
        });
        mistakes.add("nobody-liked-scores", input -> new Classroom(input) {
            @Override
            int score(int liked) {
                return Math.max(1, super.score(liked));
            }
        });
    }

    /**
     * If no seat has a liked or a free neighbour, the program keeps its starting value for the best seat. The student
     * then sits there, or nowhere. Python reads (-1, -1) as the last seat.
     */
    private static Function<Input, Classroom> whenNoSeatBeatsZero(Function<Cell, Optional<Cell>> fallback) {
        return input -> new Classroom(input) {
            private Cell previous = new Cell(0, 0);

            @Override
            void sit(Student student, Seat seat) {
                Optional<Cell> taken =
                        seat.liked() + seat.free() > 0 ? Optional.of(seat.cell()) : fallback.apply(previous);
                taken.ifPresent(cell -> room.set(room.wrapped(cell), student.number()));
                previous = taken.orElse(previous);
            }
        };
    }

    private static Function<Input, Classroom> ranking(UnaryOperator<Ranking<Seat>> change) {
        return input -> new Classroom(input) {
            @Override
            Ranking<Seat> bestFirst() {
                return change.apply(super.bestFirst());
            }
        };
    }
}
