package gichul.problems.dragon;

import gichul.Internal;
import gichul.contract.Family;
import gichul.contract.Mistake;
import gichul.description.Input;
import gichul.description.Table;
import gichul.grid.Point;
import gichul.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Codetree's variant: a curve's line gives the row before the column. */
@Internal
public final class RowFirstDragonProblem extends DragonProblem {
    /**
     * These mistakes go wrong only in the last row or column. Codetree accepts some programs that have no room for
     * those, so the variant leaves these mistakes out.
     */
    private static final Set<String> AT_THE_EDGE =
            Set.of("count-wraps-row", "count-past-edge", "crash-at-border", "array-too-small", "last-line-skipped");

    public RowFirstDragonProblem() {
        super(FACTS.ofItsVariant("dragon-curve-codetree", 201812), """
                line N 1..20 reads 0..1000
                rows curves N: y 0..100 reads -1000000000000000..1000000000000000, \
                               x 0..100 reads -1000000000000000..1000000000000000, \
                               d one of right up left down from 0, g 0..10 reads 0..100
                """);
    }

    @Override
    protected DragonCurves instanceOf(Input input) {
        return super.instanceOf(swapped(input));
    }

    @Override
    protected Input inputOf(DragonCurves input) {
        return swapped(super.inputOf(input));
    }

    private static Input swapped(Input input) {
        Table curves = input.table("curves");
        return input.with("curves", curves.map((row, field) -> curves.get(row, field < 2 ? 1 - field : field)));
    }

    @Override
    public Optional<Message> dispute(DragonCurves input) {
        Reach reach = Reach.ofCurves(input.curves());
        return Math.max(reach.right(), reach.bottom()) == DragonLimits.EDGE
                ? Optional.of(say("disputed"))
                : Optional.empty();
    }

    @Override
    public List<Family<DragonCurves>> familiesBesideTraps() {
        return super.familiesBesideTraps().stream()
                .map(family -> family.adapted(RowFirstDragonProblem::offTheEdge, this::isFair))
                .toList();
    }

    private static DragonCurves offTheEdge(DragonCurves input) {
        List<Curve> curves = new ArrayList<>();
        for (Curve curve : input.curves()) {
            Reach reach = Reach.ofCurves(List.of(curve));
            Point start = new Point(
                    curve.start().x() - (reach.right() == DragonLimits.EDGE ? 1 : 0),
                    curve.start().y() - (reach.bottom() == DragonLimits.EDGE ? 1 : 0));
            curves.add(new Curve(start, curve.direction(), curve.generation()));
        }
        return new DragonCurves(curves);
    }

    @Override
    public List<Mistake<DragonCurves>> mistakes() {
        return super.mistakes().stream()
                .filter(mistake -> !AT_THE_EDGE.contains(mistake.id()))
                .map(mistake -> Mistake.of(facts().beside("mistakes"), mistake.id(), mistake.forms()))
                .toList();
    }
}
