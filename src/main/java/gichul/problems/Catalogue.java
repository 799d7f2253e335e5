package gichul.problems;

import gichul.contract.Problem;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Every problem that gichul knows. Scripts rely on the order of the first eight. Then come the other first problems
 * from the newest, Codetree's variants, and the second problems.
 */
public final class Catalogue {
    /** The classes are named in strings, since loading them all would be much of a small solve's time. */
    private static final List<Entry> ENTRIES = List.of(
            new Entry("dragon-curve", "dragon.DragonProblem"),
            new Entry("surveillance", "surveillance.SurveillanceProblem"),
            new Entry("robot-vacuum", "robot.RobotProblem"),
            new Entry("gears", "gears.GearsProblem"),
            new Entry("operator-insertion", "operators.OperatorsProblem"),
            new Entry("chicken-delivery", "chicken.ChickenProblem"),
            new Entry("team-split", "teams.TeamsProblem"),
            new Entry("resignation", "resignation.ResignationProblem"),
            new Entry("lake-waves", "lake.LakeProblem"),
            new Entry("baggage-belt", "baggage.BaggageProblem"),
            new Entry("baby-whale", "babywhale.BabyWhaleProblem"),
            new Entry("sea-turtles", "turtles.TurtlesProblem"),
            new Entry("robot-cleaners", "cleaners.CleanersProblem"),
            new Entry("parcel-unloading", "parcels.ParcelsProblem"),
            new Entry("microbe-study", "microbes.MicrobesProblem"),
            new Entry("mint-choco-milk", "mintchoco.MintChocoProblem"),
            new Entry("medusa", "medusa.MedusaProblem"),
            new Entry("time-wall-escape", "timewall.TimeWallProblem"),
            new Entry("golem-forest", "golems.GolemsProblem"),
            new Entry("ancient-ruins", "ruins.RuinsProblem"),
            new Entry("rudolph", "rudolph.RudolphProblem"),
            new Entry("royal-knights", "knights.KnightsProblem"),
            new Entry("maze-runner", "maze.MazeProblem"),
            new Entry("turrets", "turrets.TurretsProblem"),
            new Entry("bread-run", "breadrun.BreadRunProblem"),
            new Entry("battle-ground", "battleground.BattleGroundProblem"),
            new Entry("tree-kill", "treekill.TreeKillProblem"),
            new Entry("artistry", "artistry.ArtistryProblem"),
            new Entry("tail-catch", "tailcatch.TailCatchProblem"),
            new Entry("hide-and-seek", "hideandseek.HideAndSeekProblem"),
            new Entry("fishbowls", "fishbowls.FishbowlsProblem"),
            new Entry("shark-duplication", "duplication.DuplicationProblem"),
            new Entry("heaters", "heaters.HeatersProblem"),
            new Entry("dice-rolling-2", "dicescore.DiceScoreProblem"),
            new Entry("blizzard", "blizzard.BlizzardProblem"),
            new Entry("rain-spell", "rain.RainProblem"),
            new Entry("shark-middle-school", "middleschool.MiddleSchoolProblem"),
            new Entry("shark-elementary", "classroom.ClassroomProblem"),
            new Entry("monominodomino-2", "monomino.Monomino2Problem"),
            new Entry("firestorm", "firestorm.FirestormProblem"),
            new Entry("tornado", "tornado.TornadoProblem"),
            new Entry("fireballs", "fireballs.FireballsProblem"),
            new Entry("conveyor-robots", "conveyor.ConveyorProblem"),
            new Entry("start-taxi", "taxi.TaxiProblem"),
            new Entry("adult-shark", "adultshark.AdultSharkProblem"),
            new Entry("teen-shark", "teenshark.TeenSharkProblem"),
            new Entry("monominodomino", "monomino.MonominoProblem"),
            new Entry("new-game", "newgame.NewGameProblem"),
            new Entry("dice-yut", "yut.YutProblem"),
            new Entry("spinning-discs", "discs.DiscsProblem"),
            new Entry("gerrymandering", "gerrymandering.GerrymanderingProblem"),
            new Entry("fine-dust", "dust.DustProblem"),
            new Entry("fishing-king", "fishing.FishingProblem"),
            new Entry("laboratory-3", "laboratory3.OutbreakProblem"),
            new Entry("array-operations", "arrayops.ArrayOperationsProblem"),
            new Entry("baby-shark", "babyshark.BabySharkProblem"),
            new Entry("tree-investment", "trees.TreesProblem"),
            new Entry("population-movement", "population.PopulationProblem"),
            new Entry("ladder-rigging", "ladder.LadderProblem"),
            new Entry("cubing", "cubing.CubingProblem"),
            new Entry("ramps", "ramps.RampsProblem"),
            new Entry("laboratory", "laboratory.LaboratoryProblem"),
            new Entry("tetromino", "tetromino.TetrominoProblem"),
            new Entry("dice-rolling", "dicestamp.DiceStampProblem"),
            new Entry("game-2048", "game2048.TilesProblem"),
            new Entry("marble-escape", "marbles.MarblesProblem"),
            new Entry("exam-proctors", "proctors.ProctorsProblem"),
            new Entry("snake", "snake.SnakeProblem"),
            new Entry("pacman", "duplication.PacmanProblem"),
            new Entry("cooling-system", "heaters.CoolingProblem"),
            new Entry("cube-rounding-again", "dicescore.CubeAgainProblem"),
            new Entry("maze-tower-defense", "blizzard.TowerDefenceProblem"),
            new Entry("tree-tycoon", "rain.TreeTycoonProblem"),
            new Entry("colored-bomb", "middleschool.BombsProblem"),
            new Entry("rotating-glacier", "firestorm.GlacierProblem"),
            new Entry("odd-dart-game", "discs.DartGameProblem"),
            new Entry("dragon-curve-codetree", "dragon.RowFirstDragonProblem"),
            new Entry("arrange-operator", "operators.ArrangeOperatorsProblem"),
            new Entry("street-lights", "streetlights.StreetLightsProblem"),
            new Entry("pirate-captain", "piratecaptain.PirateCaptainProblem"),
            new Entry("queen-ant", "queenant.QueenAntProblem"),
            new Entry("frog-journey", "frogjourney.FrogJourneyProblem"),
            new Entry("color-tree", "colortree.ColorTreeProblem"),
            new Entry("food-supply", "foodsupply.FoodSupplyProblem"),
            new Entry("puzzle-workshop", "puzzleworkshop.PuzzleWorkshopProblem"),
            new Entry("jewel-workshop", "jewelworkshop.JewelWorkshopProblem"),
            new Entry("perfume-workshop", "perfumeworkshop.PerfumeWorkshopProblem"),
            new Entry("tour-packages", "tourpackages.TourPackagesProblem"),
            new Entry("omakase", "omakase.OmakaseProblem"),
            new Entry("value-db", "valuedb.ValueDbProblem"),
            new Entry("mountain-climbing", "mountainclimbing.MountainClimbingProblem"),
            new Entry("messenger", "messenger.MessengerProblem"),
            new Entry("judge-queue", "judgequeue.JudgeQueueProblem"),
            new Entry("rabbit-race", "rabbitrace.RabbitRaceProblem"),
            new Entry("gift-factory-2", "giftfactory2.GiftFactory2Problem"),
            new Entry("gift-factory", "giftfactory.GiftFactoryProblem"));

    /** Each problem is made when it is first read from this list. */
    public static final List<Problem<?>> PROBLEMS = new AbstractList<>() {
        @Override
        public Problem<?> get(int index) {
            return ENTRIES.get(index).problem();
        }

        @Override
        public int size() {
            return ENTRIES.size();
        }
    };

    private Catalogue() {}

    /** Returns the problem with exactly this id, and loads no other. */
    public static Optional<Problem<?>> withId(String id) {
        for (Entry entry : ENTRIES) {
            if (entry.id.equals(id)) {
                return Optional.of(entry.problem());
            }
        }
        return Optional.empty();
    }

    private static final class Entry {
        private final String id;
        private final String className;
        private @Nullable Problem<?> problem;

        Entry(String id, String className) {
            this.id = id;
            this.className = className;
        }

        synchronized Problem<?> problem() {
            if (problem == null) {
                try {
                    problem = Class.forName("gichul.problems." + className)
                            .asSubclass(Problem.class)
                            .getConstructor()
                            .newInstance();
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException("cannot make the problem " + id, e);
                }
            }
            return problem;
        }
    }
}
