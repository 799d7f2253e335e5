package gichul.problems.dragon.tiles;

import gichul.grid.Point;
import java.util.List;

/**
 * The curves seen from afar. Block (i, j) holds the squares whose top left corners run from (i, j) times its side.
 *
 * @param level a block's side is 2^level
 * @param full the blocks in which every square counts
 * @param partial the other blocks that a curve touches
 */
public record Blocks(int level, List<Point> full, List<Point> partial) {}
