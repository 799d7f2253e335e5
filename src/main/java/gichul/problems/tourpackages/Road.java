package gichul.problems.tourpackages;

import gichul.description.Command;
import gichul.description.Table;
import java.util.ArrayList;
import java.util.List;

/** A road, as it is driven from one end to the other. */
record Road(int from, int to, int length) {
    /** Returns the roads of the first command, each in the direction in which it is written. */
    static List<Road> allOf(Command setUp) {
        Table table = setUp.table("roads");
        List<Road> roads = new ArrayList<>();
        for (int row = 0; row < table.rows(); row++) {
            roads.add(new Road(table.getInt(row, 0), table.getInt(row, 1), table.getInt(row, 2)));
        }
        return roads;
    }

    static List<Road> bothWays(List<Road> roads) {
        List<Road> ways = new ArrayList<>();
        for (Road road : roads) {
            ways.add(road);
            ways.add(new Road(road.to, road.from, road.length));
        }
        return ways;
    }

    static List<List<Road>> byCity(List<Road> ways, int cities) {
        List<List<Road>> leaving = new ArrayList<>();
        for (int city = 0; city < cities; city++) {
            leaving.add(new ArrayList<>());
        }
        for (Road way : ways) {
            leaving.get(way.from).add(way);
        }
        return leaving;
    }

    /** Returns the two cities, the smaller first, so all roads between the same cities give the same list. */
    List<Integer> ends() {
        return List.of(Math.min(from, to), Math.max(from, to));
    }
}
