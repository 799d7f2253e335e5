package gichul.problems.resignation;

import gichul.contract.Behaviour;
import gichul.picture.Scene;

/** Draws the best schedule beside a mistaken program's, and marks where they differ. */
final class ResignationContrast {
    private ResignationContrast() {}

    static Scene of(PlainResignation program, Offers offers) {
        Schedule right = ResignationSolver.solve(offers);
        Behaviour behaviour = program.run(offers);
        Agenda mistaken = new Agenda(offers);
        boolean prints = behaviour.kind() == Behaviour.Kind.PRINTS;
        return Scene.contrast(
                Agenda.TEXTS.message(prints ? "contrast" : "contrast-crash"),
                new Agenda(offers).taken(right.days()).panel(),
                right.pay(),
                (prints ? mistaken.differing(program.plan(offers), right.days()) : mistaken.dayAfterTheLast()).panel(),
                behaviour.outcome());
    }
}
