package gichul.problems.surveillance.pieces;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import com.google.ortools.sat.Literal;
import gichul.problem.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;

/** Hands a piece to OR-Tools' CP-SAT: exactly one aim for each camera, and each target seen or paid for. */
final class CpSat {
    private static final long POLL_MILLIS = 20;

    /** CP-SAT looks at the clock only now and then. Later than this its answer is not waited for. */
    private static final double GRACE_SECONDS = 1;

    private final Piece piece;
    private final CpModel model = new CpModel();
    private final Literal[][] aimed;

    private CpSat(Piece piece) {
        this.piece = piece;
        aimed = new Literal[piece.cameras()][Piece.AIMS];
    }

    /** Returns the optimum, or what is known when the time is up. The native library must have been loaded. */
    static Solution improve(Piece piece, Solution known, Deadline deadline) {
        CpSat sat = new CpSat(piece);
        return sat.build(deadline) ? sat.solve(known, deadline) : known;
    }

    private boolean build(Deadline deadline) {
        for (int camera = 0; camera < aimed.length; camera++) {
            if (deadline.passed()) {
                return false;
            }
            for (int aim = 0; aim < Piece.AIMS; aim++) {
                aimed[camera][aim] =
                        Piece.has(piece.allowed[camera], aim) ? model.newBoolVar("") : model.falseLiteral();
            }
            model.addExactlyOne(literals(camera, piece.allowed[camera]));
        }
        LinearExprBuilder blindCells = LinearExpr.newBuilder();
        for (int target = 0; target < piece.targets(); target++) {
            if (deadline.passed()) {
                return false;
            }
            Literal blind = model.newBoolVar("");
            blindCells.addTerm(blind, piece.weights[target]);
            List<Literal> clause = new ArrayList<>(List.of(blind));
            for (int i = piece.firstWatcher[target]; i < piece.firstWatcher[target + 1]; i++) {
                clause.addAll(literals(Piece.end(piece.watchers[i]), piece.watchers[i]));
            }
            model.addBoolOr(clause);
        }
        model.minimize(blindCells);
        return true;
    }

    private List<Literal> literals(int camera, int aims) {
        List<Literal> literals = new ArrayList<>();
        for (int aim = 0; aim < Piece.AIMS; aim++) {
            if (Piece.has(aims, aim)) {
                literals.add(aimed[camera][aim]);
            }
        }
        return literals;
    }

    private Solution solve(Solution known, Deadline deadline) {
        CpSolver solver = new CpSolver();
        // One worker is repeatable, and with the full LP is also quickest. The reductions have done presolve's work.
        solver.getParameters()
                .setNumWorkers(1)
                .setLinearizationLevel(2)
                .setCpModelPresolve(false)
                .setCpModelProbingLevel(0)
                .setSymmetryLevel(0)
                .setCatchSigintSignal(false)
                .setMaxTimeInSeconds(Math.max(0, deadline.secondsLeft()));
        // Native code hears no interrupt, so it gets a thread of its own while this one listens.
        FutureTask<CpSolverStatus> search = new FutureTask<>(() -> solver.solve(model));
        Background.start(search);
        while (!Background.await(search, POLL_MILLIS)) {
            if (Thread.currentThread().isInterrupted() || deadline.secondsLeft() < -GRACE_SECONDS) {
                Background.start(new FutureTask<>(() -> stop(solver, search), null));
                Deadline.stopIfInterrupted();
                return known;
            }
        }
        return switch (Background.result(search)) {
            case OPTIMAL, FEASIBLE -> known.and(read(solver));
            case UNKNOWN -> known;
            default ->
                throw new IllegalStateException("CP-SAT: " + solver.response().getSolutionInfo());
        };
    }

    /** A request to stop is lost if the search has not begun, so it is repeated. */
    private static void stop(CpSolver solver, FutureTask<?> search) {
        do {
            solver.stopSearch();
        } while (!Background.await(search, POLL_MILLIS));
    }

    private Solution read(CpSolver solver) {
        int[] aims = new int[aimed.length];
        for (int camera = 0; camera < aims.length; camera++) {
            while (!solver.booleanValue(aimed[camera][aims[camera]])) {
                aims[camera]++;
            }
        }
        return new Solution(aims, piece.blind(aims), (int) solver.response().getInnerObjectiveLowerBound());
    }
}
